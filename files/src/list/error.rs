//! Why a list could not be read, and what to do about it.

use std::path::{Path, PathBuf};
use std::{error, fmt, io};

use super::advice::{Advice, Spelling};
use super::format::node::MOST_DEPTH;
use super::report::Report;
use crate::input::SIZE_LIMIT;
use crate::table::BuildError;
use crate::text::Shown;

/// A list that could not be read. Its message names the file, the cause and the way out, and is
/// safe to print.
#[derive(Debug)]
pub struct ListError {
    kind: ListErrorKind,
    path: Option<PathBuf>,
    /// An option with which the list was tried, and could be read.
    remedy: Option<Advice>,
}

/// The cause of a [`ListError`].
#[derive(Debug)]
#[non_exhaustive]
pub enum ListErrorKind {
    /// The file could not be opened or read, or memory ran out: [`io::ErrorKind::OutOfMemory`].
    Io(io::Error),
    /// The input is larger than [`SIZE_LIMIT`].
    TooLarge,
    /// The input is something else, such as "a PDF".
    NotAList(&'static str),
    /// No encoding has this name.
    UnknownEncoding(String),
    /// The bytes are not text in the encoding.
    Undecodable {
        /// The encoding that was tried.
        encoding: &'static str,
        /// The first line that is not in it.
        line: usize,
    },
    /// The input starts as JSON or source code, and then breaks.
    BadJson {
        /// Where it breaks.
        line: usize,
    },
    /// The input starts as XML or YAML, and then breaks.
    BadMarkup {
        /// Which of them.
        format: &'static str,
        /// Where it breaks.
        line: usize,
    },
    /// Lists or objects lie more than 128 deep.
    TooDeep {
        /// Where they pass that.
        line: usize,
    },
    /// The input is a "workbook" or a "gzip file" that is cut short or garbled.
    Damaged(&'static str),
    /// Each of these columns could be the one with the words.
    UnclearColumn(Vec<String>),
    /// The column that was asked for isn't there.
    NoSuchColumn {
        /// Its name or number.
        asked: String,
        /// The columns that are.
        found: Vec<String>,
    },
    /// No entry is a usable word. The report says why.
    NoWords(Box<Report>),
    /// Most of the words are stuck to something else.
    PassedOver {
        /// The line of the first.
        line: usize,
        /// Its start.
        entry: String,
    },
    /// The words use more letters than a table can have.
    TooManyLetters {
        /// How many they use.
        count: usize,
        /// The rarest ones, each with its first line. None if the script itself has too many.
        rarest: Vec<(char, usize)>,
    },
    /// There are more words, or more moves between them, than a table can hold.
    TableTooLarge,
    /// The input is a compiled table, but doesn't open.
    BadTable(lexicade::Error),
    /// Every word is rare, and of a length whose rare words were to be dropped.
    AllDropped,
    /// No table is as small as was asked.
    NoRoom {
        /// The bytes of a table with one word.
        least: usize,
    },
    /// This is not the code of a language.
    UnknownLanguage(String),
    /// Inflection was asked for, and the list is no `.dic` file with an `.aff` file beside it.
    NoAffixes,
    /// The `.aff` file is there, but could not be read.
    UnreadableAffixes,
    /// The affix rules would take too long to apply.
    TooManyForms,
    /// The house words can't be used as they are, for this reason.
    BadEdit(String),
}

impl ListError {
    /// The cause.
    pub fn kind(&self) -> &ListErrorKind {
        &self.kind
    }

    /// The file at fault, which may be the list of everyday, avoided or house words.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The operating system's error, if that is the cause.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.kind {
            ListErrorKind::Io(error) => Some(error),
            _ => None,
        }
    }

    /// The message, with each option that it advises as `spell` has it.
    pub fn worded(&self, spell: fn(&Advice) -> String) -> String {
        let file = self.path.as_deref().map(|path| format!("{}: ", Shown(path)));
        let remedy = self.remedy.as_ref().map(|advice| format!("; or try {}", spell(advice)));
        file.unwrap_or_default() + &self.kind.worded(spell) + &remedy.unwrap_or_default()
    }

    pub(super) fn advising(kind: ListErrorKind, remedy: Option<Advice>) -> Self {
        Self { kind, path: None, remedy }
    }

    pub(super) fn in_file(mut self, path: &Path) -> Self {
        self.path.get_or_insert_with(|| path.to_owned());
        self
    }
}

impl From<ListErrorKind> for ListError {
    fn from(kind: ListErrorKind) -> Self {
        Self::advising(kind, None)
    }
}

impl error::Error for ListError {}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Advice::to_string))
    }
}

impl fmt::Display for ListErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Advice::to_string))
    }
}

impl ListErrorKind {
    /// For words whose letters are known to be few enough.
    pub(super) fn of_size(error: BuildError) -> Self {
        match error {
            BuildError::OutOfMemory => Self::Io(io::ErrorKind::OutOfMemory.into()),
            _ => Self::TableTooLarge,
        }
    }

    fn worded(&self, spell: Spelling) -> String {
        let (column, encoding) = (spell(&Advice::Column), spell(&Advice::Encoding));
        match self {
            Self::Io(error) if error.kind() == io::ErrorKind::OutOfMemory => format!(
                "there is not enough memory for this list; keep fewer words, with {} for one",
                spell(&Advice::Lengths)
            ),
            Self::Io(error) => error.to_string(),
            Self::TooLarge => format!(
                "too large: a word list may have at most {} MiB; use a shorter one",
                SIZE_LIMIT >> 20
            ),
            Self::NotAList(format) => {
                format!("this is {format}, not a word list; {}", way_out(format))
            }
            Self::UnknownEncoding(label) => {
                format!("no encoding is called \"{label}\"; {encoding} takes {ENCODINGS}")
            }
            Self::Undecodable { encoding: tried, line } => format!(
                "line {line} is not {tried} text; save the file as UTF-8, or give {encoding} {ENCODINGS}"
            ),
            Self::BadJson { line } => {
                format!(
                    "the JSON is broken on line {line}, or the code's brackets are; mend it, or write a word a line"
                )
            }
            Self::BadMarkup { format, line } => {
                format!("the {format} is broken on line {line}; mend it, or write a word a line")
            }
            Self::TooDeep { line } => {
                format!("line {line} is nested more than {MOST_DEPTH} deep, which is the limit")
            }
            Self::Damaged(format) => format!("this {format} is damaged; save or download it again"),
            Self::UnclearColumn(columns) => format!(
                "the words could be in column {}; choose with {column}, by name or number, or take them all with {}",
                columns.join(" or "),
                spell(&Advice::AllColumns)
            ),
            Self::NoSuchColumn { asked, found } if found.is_empty() => {
                format!(
                    "there is no column {asked}; this list has no columns, so leave {column} out"
                )
            }
            Self::NoSuchColumn { asked, found } => {
                format!("there is no column {asked}; {column} can be {}", found.join(" or "))
            }
            Self::NoWords(report) => format!(
                "no usable word: a list needs words of 1 to 10 letters, one a line or in a column that {column} names{}",
                String::from_iter(
                    report.worded(spell).to_string().lines().skip(1).flat_map(|it| ["; ", it])
                )
            ),
            Self::PassedOver { line, entry } => format!(
                "most of the words are stuck to something else, as on line {line}: {entry}; divide them with tabs or commas, or keep only the plain ones with {}",
                spell(&Advice::AllColumns)
            ),
            Self::TooManyLetters { count, rarest } => too_many_letters(*count, rarest),
            Self::UnknownLanguage(name) => format!(
                "\"{name}\" is not the code of a language; {} takes one such as tr, sv or de, or und for none",
                spell(&Advice::Language)
            ),
            Self::NoAffixes => format!(
                "{} needs the path of a Hunspell .dic file that has its .aff file beside it",
                spell(&Advice::Inflect)
            ),
            Self::UnreadableAffixes => {
                "the .aff file beside it can't be read, or is too large".into()
            }
            Self::TooManyForms => format!(
                "the affix rules make too many forms to try; keep only short words, with {}",
                spell(&Advice::Lengths)
            ),
            Self::BadEdit(fault) => format!(
                "{fault}; write a word a line, or a file with the headings word,tier,grade,clue. A tier is everyday, rare or banned, a grade is child, common, known or obscure, and a clue with a comma needs quotation marks"
            ),
            Self::AllDropped => "no word is left once the rare ones are dropped".into(),
            Self::NoRoom { least } => {
                format!("no table is that small: one with a single word takes {least} bytes")
            }
            Self::TableTooLarge => format!(
                "the list is too large for a table; keep fewer words, with {} for one",
                spell(&Advice::Lengths)
            ),
            Self::BadTable(cause) => {
                format!("this compiled table doesn't open ({cause}); build it again from its list")
            }
        }
    }
}

const ENCODINGS: &str = "a name such as windows-1252 (Western), windows-1250 (Central European), \
    windows-1251 (Cyrillic) or windows-1253 (Greek)";

fn way_out(format: &str) -> &'static str {
    if format.contains("workbook") {
        "save it as CSV or plain text, and use that file"
    } else if format.contains("archive") {
        "unpack it first"
    } else if format.contains("HTML") || format.contains("pointer") {
        "download the raw list, or copy the words into a plain text file"
    } else {
        "put the words in a plain UTF-8 text file, one a line"
    }
}

fn too_many_letters(count: usize, rarest: &[(char, usize)]) -> String {
    let rarest: Vec<String> =
        rarest.iter().map(|(letter, line)| format!("{letter} (line {line})")).collect();
    let way_out = match rarest.is_empty() {
        true => "this script has too many to be played".into(),
        false => format!("remove the words with the rarest letters: {}", rarest.join(", ")),
    };
    format!("the words use {count} different letters, and a table can have 64; {way_out}")
}
