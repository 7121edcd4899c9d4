//! Checks a ladder that someone wrote down.

use core::fmt;

use super::MorphRules;
use crate::error::{Error, Result, ensure};
use crate::{Dictionary, Word};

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
        let word = MorphRules::DEFAULT.word_after(current, *self, self.move_kinds(), typed)?;
        self.edit(current, &word).map(|_| word)
    }
}
