//! Hints, clues and the solution: the only parts of a round that search.

use super::{Hints, Morph};
use crate::dictionary::Located;
use crate::error::{Error, Result};
use crate::{Dictionary, Ladder, Solver, Word};

/// What a player has been told of the next word. The numbers are those of a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Help {
    None = 0,
    Word = 1,
    Clue = 2,
}

impl Morph {
    /// The next word on the way to the target, or [`Error::NoHint`], which costs nothing.
    ///
    /// Once paid for, the hint can be repeated at no charge until the ladder changes. After a clue
    /// to the same word, it costs only the difference.
    pub fn hint(&mut self, solver: &mut Solver<'_>) -> Result<Word> {
        let word = self.next_word(solver)?;
        let round = &mut self.round;
        round.clues = round.clues.saturating_sub(u8::from(round.help == Help::Clue));
        round.hints = round.hints.saturating_add(u8::from(round.help != Help::Word));
        round.help = Help::Word;
        Ok(word)
    }

    /// The clue to the word that [`hint`](Self::hint) would give, for half the cost.
    ///
    /// [`Error::NoHint`] and [`Error::NoClue`] cost nothing, and nor does asking again.
    pub fn clue<'a>(&mut self, solver: &mut Solver<'a>) -> Result<&'a str> {
        let word = self.pay_for_clue(solver)?;
        solver.words().clue(word).ok_or(Error::NoClue)
    }

    /// Returns the word whose clue is to be shown.
    pub(crate) fn pay_for_clue(&mut self, solver: &mut Solver<'_>) -> Result<Word> {
        let word = self.next_word(solver)?;
        solver.words().clue_bytes(word.as_ref()).ok_or(Error::NoClue)?;
        if self.round.help == Help::None {
            (self.round.help, self.round.clues) = (Help::Clue, self.round.clues.saturating_add(1));
        }
        Ok(word)
    }

    /// The ladder that hints give from the start word of the latest round, or [`Error::NoLadder`].
    ///
    /// It can be longer than par, to go round a delicate word or to keep to familiar ones.
    pub fn solution<'s>(&self, solver: &'s mut Solver<'_>) -> Result<Ladder<'s>> {
        let ends = self.ends_from(&self.start().ok_or(Error::RoundOver)?, solver.words())?;
        match self.rules.hints {
            Hints::Shortest => solver.best_to_offer(ends),
            Hints::Familiar => solver.familiar_between(ends),
        }
    }

    fn next_word(&self, solver: &mut Solver<'_>) -> Result<Word> {
        self.ensure_playing()?;
        let ends = self.ends_from(&self.trail.last(), solver.words())?;
        let next = match self.rules.hints {
            Hints::Shortest => solver
                .best_to_offer(ends)
                .and_then(|mut ladder| ladder.nth(1).ok_or(Error::NoLadder)),
            Hints::Familiar => solver.familiar_hint(ends),
        };
        next.map_err(|cause| if cause == Error::NoLadder { Error::NoHint } else { cause })
    }

    fn ends_from(&self, word: &Word, words: Dictionary<'_>) -> Result<[Located; 2]> {
        Ok([words.locate(word.as_ref())?, words.locate(self.target.as_ref())?])
    }
}
