//! The settings of Word Morph, and the words that they allow.

use crate::error::{Error, Result, ensure};
use crate::named::named_enum;
use crate::{Dictionary, MoveKinds, Puzzle, Tier, Word};

named_enum! {
    /// The ladder that hints and solutions follow. Neither passes through a delicate word.
    #[non_exhaustive]
    pub enum Hints {
        /// The best of the shortest such ladders.
        Shortest = "shortest",
        /// The one that a person would find: see [`Solver::familiar_ladder`](crate::Solver::familiar_ladder).
        Familiar = "familiar",
    }
}

/// The settings of Word Morph that a host may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MorphRules {
    /// What a round scores before moves and hints are taken off: 0 to 1000, by default 20.
    pub base_score: u32,
    /// What each hint costs: 0 to 1000, by default 2. A clue costs half, rounded up.
    pub hint_cost: u32,
    /// Whether a player may use avoided words, which by default they may not.
    pub allow_avoided: bool,
    /// The ladder that hints follow, by default the familiar one.
    pub hints: Hints,
    /// The kinds of move of the rounds that it begins between two words, by default classic.
    pub move_kinds: MoveKinds,
}

impl MorphRules {
    pub(super) const DEFAULT: Self = Self {
        base_score: 20,
        hint_cost: 2,
        allow_avoided: false,
        hints: Hints::Familiar,
        move_kinds: MoveKinds::CLASSIC,
    };

    pub(super) fn check(&self) -> Result<()> {
        ensure(self.base_score <= 1000 && self.hint_cost <= 1000, Error::OutOfRange)
    }

    /// The least welcome tier that a player may use.
    pub(super) fn worst_tier(&self) -> Tier {
        if self.allow_avoided { Tier::Avoided } else { Tier::Rare }
    }

    /// What was typed, if it is a word that these rules let a player use, and of `length` if given.
    pub(crate) fn word(
        &self,
        words: Dictionary<'_>,
        typed: &[u8],
        length: Option<usize>,
    ) -> Result<Word> {
        let word = words.spell(typed)?;
        ensure(length.is_none_or(|length| length == word.len()), Error::WrongLength)?;
        let tier = words.tier(word.as_ref()).ok_or(Error::UnknownWord)?;
        ensure(tier <= self.worst_tier(), Error::AvoidedWord)?;
        Ok(word)
    }

    /// The same for a word that these kinds of move are to join to `other`.
    pub(super) fn word_after(
        &self,
        other: &Word,
        words: Dictionary<'_>,
        kinds: MoveKinds,
        typed: &[u8],
    ) -> Result<Word> {
        self.word(words, typed, Some(other.len()).filter(|_| !kinds.resize))
    }

    /// The ends of a puzzle whose par is to be trusted.
    pub(crate) fn ends_to_begin(
        &self,
        words: Dictionary<'_>,
        puzzle: &Puzzle,
    ) -> Result<[Word; 2]> {
        ensure((1..=Puzzle::MAX_PAR).contains(&puzzle.par), Error::OutOfRange)?;
        self.ends(words, puzzle.move_kinds, puzzle.start.as_ref(), puzzle.target.as_ref())
    }

    /// The start and the target of a round.
    pub(super) fn ends(
        &self,
        words: Dictionary<'_>,
        kinds: MoveKinds,
        start: &[u8],
        target: &[u8],
    ) -> Result<[Word; 2]> {
        let start = self.word(words, start, None)?;
        let target = self.word_after(&start, words, kinds, target)?;
        ensure(start != target, Error::SameWord)?;
        Ok([start, target])
    }
}

impl Default for MorphRules {
    fn default() -> Self {
        Self::DEFAULT
    }
}
