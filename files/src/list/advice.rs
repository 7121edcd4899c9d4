//! The options that messages advise, which each host spells in its own terms.

use std::fmt;

/// An option that a message advises. The reader writes the sentence, and a host spells the option.
///
/// ```
/// use lexicade_files::{Advice, ListOptions};
///
/// let error = ListOptions::default().read_bytes(b"caf\xe9").unwrap_err();
/// let message = error.worded(|advice| match advice {
///     Advice::Encoding => "the Encoding box".into(),
///     other => other.to_string(),
/// });
/// assert!(message.contains("give the Encoding box a name such as"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// The column option, with no value.
    Column,
    /// The column option, set to this heading.
    ColumnNamed(String),
    /// The column option, set to every column.
    AllColumns,
    /// The encoding option, with no value.
    Encoding,
    /// The option that folds accents, turned on.
    FoldAccents,
    /// The option that keeps some lengths, with no value.
    Lengths,
    /// The language option, with no value.
    Language,
    /// The option that applies a Hunspell dictionary's affixes, turned on.
    Inflect,
}

/// The option in the terms of [`ListOptions`](super::ListOptions), as messages have it by default.
impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Column => f.write_str("`column`"),
            Self::ColumnNamed(heading) => write!(f, "`Column::from(\"{heading}\")`"),
            Self::AllColumns => f.write_str("`Column::All`"),
            Self::Encoding => f.write_str("`encoding`"),
            Self::FoldAccents => f.write_str("`fold_accents`"),
            Self::Lengths => f.write_str("`lengths`"),
            Self::Language => f.write_str("`language`"),
            Self::Inflect => f.write_str("`inflect`"),
        }
    }
}

/// How a host spells an option.
pub(super) type Spelling = fn(&Advice) -> String;

/// What the reader decided, which may end with the option that decides otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Remark {
    pub text: String,
    pub advice: Option<Advice>,
}

impl Remark {
    pub fn worded(&self, spell: Spelling) -> String {
        match &self.advice {
            Some(advice) => format!("{} {}", self.text, spell(advice)),
            None => self.text.clone(),
        }
    }
}
