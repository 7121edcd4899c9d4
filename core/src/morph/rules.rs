//! What makes a move legal, in a round and in a ladder that someone wrote down.

use core::fmt;

use super::trail::Change;
use crate::error::{Error, Result, ensure};
use crate::named::named_enum;
use crate::{Dictionary, Tier, Word};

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
    /// The ladder that hints follow, by default the shortest.
    pub hints: Hints,
}

impl MorphRules {
    pub(super) const DEFAULT: Self =
        Self { base_score: 20, hint_cost: 2, allow_avoided: false, hints: Hints::Shortest };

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
        let tier = words.tier(word).ok_or(Error::UnknownWord)?;
        ensure(tier <= self.worst_tier(), Error::AvoidedWord)?;
        Ok(word)
    }

    /// The start and the target of a round.
    pub(super) fn ends(
        &self,
        words: Dictionary<'_>,
        start: &[u8],
        target: &[u8],
    ) -> Result<[Word; 2]> {
        let start = self.word(words, start, None)?;
        let target = self.word(words, target, Some(start.len()))?;
        ensure(start != target, Error::SameWord)?;
        Ok([start, target])
    }
}

impl Default for MorphRules {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// The first thing that is wrong with a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fault {
    /// The index of the word at fault. The start word is 0, so this is also the number of the move.
    pub step: usize,
    /// What is wrong with it.
    pub cause: Error,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Step {}: {}", self.step, self.cause)
    }
}

impl core::error::Error for Fault {}

impl Dictionary<'_> {
    /// Checks a ladder of any length, both ends included, and returns its number of moves.
    ///
    /// A ladder that stops short is at fault on its last word, and one that goes on from the target
    /// on the word after it. A malformed `start` or `target` is a fault at step 0.
    ///
    /// ```
    /// # use lexicade::{Dictionary, Error};
    /// let fault = Dictionary::english().check(["cat", "cut", "dog"], "cat", "dog").unwrap_err();
    /// assert_eq!((fault.step, fault.cause), (2, Error::NotOneLetter));
    /// ```
    pub fn check(
        &self,
        ladder: impl IntoIterator<Item = impl AsRef<[u8]>>,
        start: impl AsRef<[u8]>,
        target: impl AsRef<[u8]>,
    ) -> Result<usize, Fault> {
        let at = |step| move |cause| Fault { step, cause };
        let (start, target) = (
            self.spell(start.as_ref()).map_err(at(0))?,
            self.spell(target.as_ref()).map_err(at(0))?,
        );
        let mut last = None;
        for (step, typed) in ladder.into_iter().enumerate() {
            let word = match last {
                None => self.first_step(typed.as_ref(), &start),
                Some((_, current)) => self.next_step(typed.as_ref(), &current, &target),
            };
            last = Some((step, word.map_err(at(step))?));
        }
        let (moves, word) = last.ok_or(at(0)(Error::WrongStart))?;
        ensure(word == target, Error::WrongTarget).map_err(at(moves))?;
        Ok(moves)
    }

    fn first_step(&self, typed: &[u8], start: &Word) -> Result<Word> {
        ensure(self.spell(typed)? == *start, Error::WrongStart)?;
        MorphRules::DEFAULT.word(*self, typed, None)
    }

    fn next_step(&self, typed: &[u8], current: &Word, target: &Word) -> Result<Word> {
        ensure(current != target, Error::RoundOver)?;
        let word = MorphRules::DEFAULT.word(*self, typed, Some(current.len()))?;
        Change::between(current, &word).map(|_| word)
    }
}
