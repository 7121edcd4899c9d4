//! The choices that a user has in reading a list.

use std::convert::Infallible;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use encoding_rs::Encoding;

use super::error::ListErrorKind;
use crate::language::Language;
use crate::text::excerpt;

/// How to turn a word list into a table. The defaults suit most lists.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListOptions {
    /// Where the words are, for a file that leaves it unclear. If this names a heading, that
    /// heading's row is the header.
    pub column: Option<Column>,
    /// The encoding, such as `windows-1251`, of a file that is not UTF-8 and has no byte-order mark.
    pub encoding: Option<String>,
    /// The code of the language whose letters to follow, such as `tr`, or `und` for none.
    ///
    /// By default it is that of a table or of an `.aff` file, or one that the letters leave no doubt of.
    pub language: Option<String>,
    /// Adds the forms that a Hunspell dictionary's affix rules make.
    pub inflect: bool,
    /// Drops accents, from the list and from what players type.
    pub fold_accents: bool,
    /// Skips entries that start with a capital letter, such as names.
    pub skip_capitalized: bool,
    /// Keeps only the words of these lengths.
    pub lengths: Option<RangeInclusive<usize>>,
    /// Adds the adjacency index, which makes searches faster and the table larger. On by default.
    pub index: bool,
    /// Uses the compact encoding, which is the smallest. It has no index, whatever `index` says.
    pub compact: bool,
    /// Lends the list the built-in tiers and notes. Words that the built-in list lacks are rare.
    pub english_tiers: bool,
    /// The everyday words. The others are rare, and avoided words stay avoided.
    pub everyday: Option<TierList>,
    /// Words to avoid, whatever else is said of them.
    pub avoid: Option<TierList>,
    /// House words, laid over all the rest. A word that is new is added, and each cell that is
    /// filled in replaces a word's tier or note. The tier `avoided` or `banned` bans it and
    /// its regular inflections.
    pub edit: Option<TierList>,
    /// The notes that the table takes, besides the delicate marks, which it always does.
    ///
    /// By default it takes all. With an option that makes it smaller, such as `lengths` or
    /// `compact`, it does without the built-in clues.
    pub notes: Option<Vec<OptionalNote>>,
    /// Leaves out the rare words of these lengths.
    pub drop_rare: Option<RangeInclusive<usize>>,
    /// Leaves out the least useful words until the table takes at most this many bytes.
    pub max_bytes: Option<usize>,
}

impl Default for ListOptions {
    fn default() -> Self {
        Self {
            column: None,
            encoding: None,
            language: None,
            inflect: false,
            fold_accents: false,
            skip_capitalized: false,
            lengths: None,
            index: true,
            compact: false,
            english_tiers: false,
            everyday: None,
            avoid: None,
            edit: None,
            notes: None,
            drop_rare: None,
            max_bytes: None,
        }
    }
}

impl ListOptions {
    /// Whether words that the list holds may be left out, to make the table smaller.
    pub(super) fn drop_words(&self) -> bool {
        self.drop_rare.is_some() || self.max_bytes.is_some()
    }

    pub(super) fn known_encoding(&self) -> Result<Option<&'static Encoding>, ListErrorKind> {
        let Some(label) = &self.encoding else { return Ok(None) };
        let encoding = Encoding::for_label_no_replacement(label.as_bytes());
        encoding.map(Some).ok_or_else(|| ListErrorKind::UnknownEncoding(excerpt(label)))
    }

    pub(super) fn known_language(&self) -> Option<Language> {
        Language::named(self.language.as_deref()?)
            .filter(|language| language.name() != Language::NONE)
    }

    /// These options, with the language that the source declares unless they name one.
    pub(super) fn or_in(&self, declared: Option<&str>) -> Self {
        Self { language: self.language.clone().or(declared.map(Into::into)), ..self.clone() }
    }

    /// Whether a compiled table would come out any different.
    pub(super) fn change_a_table(&self) -> bool {
        let lacks_one = |notes: &Vec<_>| OptionalNote::ALL.iter().any(|note| !notes.contains(note));
        self.fold_accents
            || self.language.is_some()
            || self.inflect
            || self.lengths.is_some()
            || !self.index
            || self.compact
            || self.drop_words()
            || self.english_tiers
            || self.everyday.is_some()
            || self.avoid.is_some()
            || self.edit.is_some()
            || self.notes.as_ref().is_some_and(lacks_one)
    }
}

/// A kind of note that a table can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OptionalNote {
    /// How well each word is known.
    Familiarity,
    /// Which words are base forms.
    Base,
    /// What the words mean.
    Clues,
}

impl OptionalNote {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Familiarity, Self::Base, Self::Clues];

    /// A fixed name for programs: `familiarity`, `base` or `clues`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Familiarity => "familiarity",
            Self::Base => "base",
            Self::Clues => "clues",
        }
    }

    /// The kind that has this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|note| note.name() == name)
    }
}

/// The column that holds the words. As text it is a number, `all`, or else a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// By its heading, its key, or the name of its list or its sheet, in any case.
    Name(String),
    /// By its place, counted from 1.
    Number(usize),
    /// Every column.
    All,
}

impl From<&str> for Column {
    fn from(text: &str) -> Self {
        match text.trim().parse() {
            Ok(number) => Self::Number(number),
            Err(_) if text == "all" => Self::All,
            Err(_) => Self::Name(text.to_owned()),
        }
    }
}

impl FromStr for Column {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.into())
    }
}

/// A second list, which sorts the words of the first into tiers or edits them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TierList {
    /// A file in any of the shapes that a word list can have.
    File(PathBuf),
    /// The words themselves.
    Words(Vec<String>),
}
