//! Word lists as people have them, turned into tables.

use core::ffi::{c_char, c_void};
use core::fmt;
use std::borrow::ToOwned;
use std::format;
use std::path::PathBuf;
use std::string::{String, ToString};
use std::vec::Vec;

use lexicade::Table;
use lexicade_files::{
    Advice, ListError, ListErrorKind, ListOptions, OptionalNote, Report, TierList,
};

use crate::args::{Args, Out, call};
use crate::status::*;
use crate::values::*;

/// The room for a sentence about a file, with its NUL. A longer one is cut short.
pub const LEXICADE_MESSAGE_SIZE: usize = 2048;

/// Why an entry is not in the table: a LEXICADE_SKIP_ number, which is an index in a report.
pub type lexicade_skip_reason = u32;
/// It has more letters than a word may.
pub const LEXICADE_SKIP_TOO_LONG: lexicade_skip_reason = 0;
/// It holds something other than letters.
pub const LEXICADE_SKIP_NOT_ONE_WORD: lexicade_skip_reason = 1;
/// It starts with a capital, and the options skip those.
pub const LEXICADE_SKIP_CAPITALIZED: lexicade_skip_reason = 2;
/// Its length is not among those asked for.
pub const LEXICADE_SKIP_OTHER_LENGTH: lexicade_skip_reason = 3;
/// Its cell in the tier column names no tier.
pub const LEXICADE_SKIP_UNKNOWN_TIER: lexicade_skip_reason = 4;
/// It has one of the rarest letters of a list that uses more than a table can hold.
pub const LEXICADE_SKIP_RARE_LETTER: lexicade_skip_reason = 5;

/// A flag of a list's `notes`: the delicate marks, which a table always takes.
pub const LEXICADE_NOTE_DELICATE: u32 = 1;
/// A flag of a list's `notes`: how well each word is known.
pub const LEXICADE_NOTE_FAMILIARITY: u32 = 2;
/// A flag of a list's `notes`: which words are base forms.
pub const LEXICADE_NOTE_BASE: u32 = 4;
/// A flag of a list's `notes`: what the words mean.
pub const LEXICADE_NOTE_CLUES: u32 = 8;

/// Text for a person, which is safe to print.
#[repr(C)]
pub struct lexicade_message {
    /// The text.
    pub text: [c_char; LEXICADE_MESSAGE_SIZE],
}

/// How to turn a word list into a table. Zeros and NULLs are the defaults, which suit most lists.
#[repr(C)]
pub struct lexicade_list_options {
    /// Where the words are, if that is unclear: a heading, a number from 1, or "all".
    pub column: *const c_char,
    /// The encoding, such as "windows-1251", of a list that is neither UTF-8 nor UTF-16.
    pub encoding: *const c_char,
    /// A file of the everyday words. The others are then rare.
    pub everyday_path: *const c_char,
    /// In place of that file, the everyday words themselves, one a line.
    pub everyday_words: *const c_char,
    /// A file of words to avoid.
    pub avoid_path: *const c_char,
    /// In place of that file, the words to avoid themselves, one a line.
    pub avoid_words: *const c_char,
    /// The code of the language whose letters to follow, such as "tr", or "und" for none. By default
    /// it is taken from a Hunspell dictionary's .aff file, or from letters that leave no doubt.
    pub language: *const c_char,
    /// Room to grow.
    pub reserved_pointers: [*const c_void; 3],
    /// Keeps only words of at least this length.
    pub min_length: u32,
    /// Keeps only words of at most this length, unless it is 0.
    pub max_length: u32,
    /// Drops accents, from the list and from what players type.
    pub fold_accents: lexicade_bool,
    /// Skips entries that start with a capital letter, such as names.
    pub skip_capitalized: lexicade_bool,
    /// Leaves out the adjacency index, for a smaller table and slower searches.
    pub no_index: lexicade_bool,
    /// Lends the list the built-in tiers and notes. Words that the built-in list lacks are rare.
    pub english_tiers: lexicade_bool,
    /// The notes that the table takes: LEXICADE_NOTE_ flags joined by `|`. With 0 it takes all,
    /// but only the delicate marks if it is cut from the built-in words by length, `no_index` or
    /// `compact`.
    pub notes: u32,
    /// Uses the compact encoding, which is the smallest and has no index.
    pub compact: lexicade_bool,
    /// Adds the forms that a Hunspell dictionary's affix rules make. It needs the path of a .dic file.
    pub inflect: lexicade_bool,
    /// Room to grow.
    pub reserved: [u32; 7],
}

/// What was kept of a list, what was skipped and why.
#[repr(C)]
pub struct lexicade_report {
    /// How many words the table has.
    pub kept: u32,
    /// How many entries repeated an earlier word.
    pub duplicates: u32,
    /// How many entries were skipped, for each lexicade_skip_reason.
    pub skipped: [u32; 16],
    /// The line of the first of them, from 1, or 0 if there was none.
    pub first_line: [u32; 16],
    /// All of that in lines of text, with what the reader decided, such as the column.
    pub summary: lexicade_message,
    /// Room to grow.
    pub reserved: [u32; 14],
}

impl From<Report> for lexicade_report {
    fn from(report: Report) -> Self {
        let (mut skipped, mut first_line) = ([0; 16], [0; 16]);
        for entries in &report.skipped {
            let reason = entries.reason as usize;
            if let Some((count, line)) = skipped.get_mut(reason).zip(first_line.get_mut(reason)) {
                (*count, *line) = (entries.count as u32, entries.first_line as u32);
            }
        }
        let (kept, duplicates) = (report.kept as u32, report.duplicates as u32);
        let summary = lexicade_message { text: shown(report.worded(as_member)) };
        Self { kept, duplicates, skipped, first_line, summary, reserved: [0; 14] }
    }
}

/// An option that the reader advises, as a member that C's options and C++'s both have.
fn as_member(advice: &Advice) -> String {
    match advice {
        Advice::Column => "options.column".into(),
        Advice::ColumnNamed(heading) => format!("options.column = \"{heading}\""),
        Advice::AllColumns => "options.column = \"all\"".into(),
        Advice::Encoding => "options.encoding".into(),
        Advice::FoldAccents => "options.fold_accents".into(),
        Advice::Inflect => "options.inflect".into(),
        Advice::Language => "options.language".into(),
        Advice::Lengths => "options.max_length".into(),
        other => other.to_string(),
    }
}

impl lexicade_list_options {
    unsafe fn parse(&self, args: &Args) -> Result<ListOptions> {
        ensure_unused(&self.reserved)?;
        let is_unused = self.reserved_pointers.iter().all(|pointer| pointer.is_null());
        ensure(is_unused, LEXICADE_ERROR_OUT_OF_RANGE)?;
        let text = |text: *const c_char| (!text.is_null()).then(|| args.string(text)).transpose();
        let mut options = ListOptions::default();
        options.column = text(self.column)?.map(Into::into);
        options.encoding = text(self.encoding)?.map(Into::into);
        options.language = text(self.language)?.map(Into::into);
        options.inflect = self.inflect != 0;
        options.everyday = tier_list(args, self.everyday_path, self.everyday_words)?;
        options.avoid = tier_list(args, self.avoid_path, self.avoid_words)?;
        options.lengths = match (self.min_length.max(1) as usize, self.max_length as usize) {
            (1, 0) => None,
            (least, 0) => Some(least..=LEXICADE_MAX_LENGTH),
            (least, most) => Some(least..=most),
        };
        options.fold_accents = self.fold_accents != 0;
        options.skip_capitalized = self.skip_capitalized != 0;
        options.index = self.no_index == 0;
        options.english_tiers = self.english_tiers != 0;
        options.notes = chosen_notes(self.notes)?;
        options.compact = self.compact != 0;
        Ok(options)
    }
}

fn chosen_notes(flags: u32) -> Result<Option<Vec<OptionalNote>>> {
    let optional = [
        (LEXICADE_NOTE_FAMILIARITY, OptionalNote::Familiarity),
        (LEXICADE_NOTE_BASE, OptionalNote::Base),
        (LEXICADE_NOTE_CLUES, OptionalNote::Clues),
    ];
    let known = optional.iter().fold(LEXICADE_NOTE_DELICATE, |known, (flag, _)| known | flag);
    ensure_unused(&[flags & !known])?;
    let chosen = optional.into_iter().filter(|(flag, _)| flags & flag != 0).map(|(_, note)| note);
    Ok((flags != 0).then(|| chosen.collect()))
}

unsafe fn tier_list(
    args: &Args,
    path: *const c_char,
    words: *const c_char,
) -> Result<Option<TierList>> {
    Ok(match (path.is_null(), words.is_null()) {
        (true, true) => None,
        (false, true) => Some(TierList::File(args.path(path)?)),
        (true, false) => {
            Some(TierList::Words(args.string(words)?.lines().map(str::to_owned).collect()))
        }
        (false, false) => return Err(Refusal(LEXICADE_ERROR_OUT_OF_RANGE)),
    })
}

/// Like `last_text`, these are for a call that has borrowed its outputs already.
impl Args {
    unsafe fn string<'a>(&self, text: *const c_char) -> Result<&'a str> {
        utf8(self.last_text(text, usize::MAX)?)
    }

    pub(crate) unsafe fn path(&self, path: *const c_char) -> Result<PathBuf> {
        // On Unix a file's name is any bytes, as it is for `fopen`.
        #[cfg(unix)]
        return Ok(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(
            self.last_text(path, usize::MAX)?,
        )
        .into());
        #[cfg(not(unix))]
        self.string(path).map(Into::into)
    }
}

/// Refuses with `status`, and says why to a caller who asked.
pub(crate) fn explain(
    why: Option<Out<'_, lexicade_message>>,
    status: lexicade_status,
    error: impl fmt::Display,
) -> Refusal {
    why.map(|why| why.set(lexicade_message { text: shown(error) }));
    Refusal(status)
}

type Outcome = core::result::Result<(Table<Vec<u8>>, Report), ListError>;

unsafe fn read(
    options: *const lexicade_list_options,
    (bytes, capacity, size): (*mut c_void, usize, *mut usize),
    report: *mut lexicade_report,
    why: *mut lexicade_message,
    source: impl FnOnce(&mut Args, ListOptions) -> Result<Outcome>,
) -> lexicade_status {
    call(|args| {
        let out = args.out_list(bytes.cast(), capacity, size)?;
        let (report, why) = (args.optional_out(report)?, args.optional_out(why)?);
        let options = args.optional_input(options)?.map(|options| options.parse(args));
        let (table, facts) = source(args, options.transpose()?.unwrap_or_default())?
            .map_err(|error| explain(why, status_of_list(&error), error.worded(as_member)))?;
        out.set_bytes(table.dictionary().as_bytes())?;
        report.map_or(Ok(()), |report| report.set(facts.into()))
    })
}

fn status_of_list(error: &ListError) -> lexicade_status {
    match *error.kind() {
        ListErrorKind::Io(_) => LEXICADE_ERROR_IO,
        ListErrorKind::BadTable(cause) => Refusal::from(cause).0,
        _ => LEXICADE_ERROR_BAD_LIST,
    }
}

/// Turns a file into a table for lexicade_words_open. The file is a word list in any usual shape,
/// or a table. Asking for the size alone does all of the work too. If the list is refused, `why`
/// gets the cause and the way out. `options`, `report` and `why` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_list_read_path(
    path: *const c_char,
    options: *const lexicade_list_options,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
    report: *mut lexicade_report,
    why: *mut lexicade_message,
) -> lexicade_status {
    read(options, (bytes, capacity, size), report, why, |args, options| {
        Ok(options.read_path(args.path(path)?))
    })
}

/// Like lexicade_list_read_path, for a file's contents. `options`, `report` and `why` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_list_read_bytes(
    list: *const c_void,
    list_size: usize,
    options: *const lexicade_list_options,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
    report: *mut lexicade_report,
    why: *mut lexicade_message,
) -> lexicade_status {
    read(options, (bytes, capacity, size), report, why, |args, options| {
        Ok(options.read_bytes(args.slice(list.cast(), list_size)?))
    })
}

/// Like lexicade_list_read_path, for `count` strings, none of which is a header or a comment.
/// `options`, `report` and `why` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_list_read_words(
    entries: *const *const c_char,
    count: usize,
    options: *const lexicade_list_options,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
    report: *mut lexicade_report,
    why: *mut lexicade_message,
) -> lexicade_status {
    read(options, (bytes, capacity, size), report, why, |args, options| {
        let entries = args.slice(entries, count)?.iter().map(|&entry| args.string(entry));
        entries.clone().try_for_each(|entry| entry.map(drop))?;
        Ok(options.read_words(entries.flatten()))
    })
}

/// Composes the accents of what was typed (NFC), as they are in a table. No other call does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_text_nfc(
    typed: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        args.out_text(text, capacity, needed)?.set(lexicade_files::nfc(args.string(typed)?))
    })
}
