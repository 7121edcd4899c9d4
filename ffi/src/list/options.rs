//! How to read a word list.

use core::ffi::{c_char, c_void};
use std::borrow::ToOwned;
use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use lexicade_files::{Advice, ListOptions, OptionalNote, TierList};

use crate::args::Args;
use crate::status::*;
use crate::values::*;

/// A flag of a list's `notes`: the delicate marks, which a table always takes.
pub const LEXICADE_NOTE_DELICATE: u32 = 1;
/// A flag of a list's `notes`: how well each word is known.
pub const LEXICADE_NOTE_FAMILIARITY: u32 = 2;
/// A flag of a list's `notes`: which words are base forms.
pub const LEXICADE_NOTE_BASE: u32 = 4;
/// A flag of a list's `notes`: what the words mean.
pub const LEXICADE_NOTE_CLUES: u32 = 8;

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
    /// but not the built-in clues if it is cut down by length, `no_index` or `compact`.
    pub notes: u32,
    /// Uses the compact encoding, which is the smallest and has no index.
    pub compact: lexicade_bool,
    /// Adds the forms that a Hunspell dictionary's affix rules make. It needs the path of a .dic file.
    pub inflect: lexicade_bool,
    /// Room to grow.
    pub reserved: [u32; 7],
}

impl lexicade_list_options {
    pub(super) unsafe fn parse(&self, args: &Args) -> Result<ListOptions> {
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

/// An option that the reader advises, as a member that C's options and C++'s both have.
pub(super) fn as_member(advice: &Advice) -> String {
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
