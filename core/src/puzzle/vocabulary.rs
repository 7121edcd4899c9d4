//! Which words a puzzle may ask its player to know.

use crate::error::{Error, Result, ensure};
use crate::named::named_enum;
use crate::search::graph::{Graph, WordFilter};
use crate::{Dictionary, Familiarity, Pool, Tier};

named_enum! {
    /// The words that a puzzle may ask its player to know. None of them is delicate.
    #[non_exhaustive]
    pub enum Vocabulary {
        /// Everyday words that every adult knows well. Where words aren't graded, all everyday ones.
        Common = "common",
        /// Everyday words that a child of nine knows.
        Children = "children",
        /// Every everyday word, however well known.
        Everyday = "everyday",
    }
}

impl Vocabulary {
    fn least_known(self) -> Familiarity {
        match self {
            Self::Common => Familiarity::Common,
            Self::Children => Familiarity::Child,
            Self::Everyday => Familiarity::Obscure,
        }
    }

    /// Whether a word is one of these. For sheets.
    #[doc(hidden)]
    pub fn holds(self, words: Dictionary<'_>, word: &str) -> bool {
        let notes = words.notes(word).unwrap_or_default();
        words.tier(word) == Some(Tier::Everyday)
            && !notes.is_delicate
            && notes.familiarity.is_none_or(|grade| grade <= self.least_known())
    }

    /// Lets its words through, unless the graph's have no grades and it needs them.
    pub(super) fn filter(self, graph: &Graph<'_>) -> Result<WordFilter> {
        let least = self.least_known();
        let can_tell = graph.has_grades() || graph.starts().is_empty();
        ensure(can_tell || least != Familiarity::Child, Error::NoFamiliarity)?;
        Ok(WordFilter::offering(Pool::Everyday, least))
    }
}
