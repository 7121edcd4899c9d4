//! What a player does in the open round. Each call is that of its game, and keeps the result too.

use super::{DailyGame, OpenRound};
use crate::daily::record::index_of;
use crate::daily::round::{Round, Standing};
use crate::error::Result;
use crate::{Date, Dictionary, RoundStatus, Solver, TurnStatus, Word};

impl<R: AsRef<[u8]> + AsMut<[u8]> + ?Sized> DailyGame<R> {
    /// See [`Morph::play`](crate::Morph::play).
    pub fn play(
        &mut self,
        words: Dictionary<'_>,
        word: impl AsRef<[u8]>,
        today: Date,
    ) -> Result<RoundStatus> {
        self.act(today, |round| round.ladder()?.play(words, word))
    }

    /// See [`Morph::undo`](crate::Morph::undo).
    pub fn undo(&mut self) -> Result<()> {
        self.head.round.ladder()?.undo().map(|()| self.head.is_unsaved = true)
    }

    /// See [`Morph::redo`](crate::Morph::redo).
    pub fn redo(&mut self) -> Result<()> {
        self.head.round.ladder()?.redo().map(|()| self.head.is_unsaved = true)
    }

    /// See [`Morph::switch_end`](crate::Morph::switch_end).
    pub fn switch_end(&mut self) -> Result<()> {
        self.head.round.ladder()?.switch_end().map(|()| self.head.is_unsaved = true)
    }

    /// See [`Morph::hint`](crate::Morph::hint). It counts as a move over par.
    pub fn hint(&mut self, solver: &mut Solver<'_>, today: Date) -> Result<Word> {
        self.act(today, |round| round.ladder()?.hint(solver))
    }

    /// See [`Morph::clue`](crate::Morph::clue). It counts as half a move over par.
    pub fn clue<'a>(&mut self, solver: &mut Solver<'a>, today: Date) -> Result<&'a str> {
        self.act(today, |round| round.ladder()?.clue(solver))
    }

    /// See [`Riddle::guess`](crate::Riddle::guess).
    pub fn guess(&mut self, word: impl AsRef<[u8]>, today: Date) -> Result<TurnStatus> {
        self.act(today, |round| round.riddle()?.guess(word))
    }

    /// See [`Riddle::hint`](crate::Riddle::hint).
    pub fn hint_letter(&mut self, today: Date) -> Result<char> {
        self.act(today, |round| round.riddle()?.hint())
    }

    /// Ends the ladder or the riddle, as a day that was not won.
    pub fn give_up(&mut self, today: Date) -> Result<()> {
        self.act(today, |round| match round {
            OpenRound::Ladder(game) => game.give_up(),
            OpenRound::Riddle(game) => game.give_up(),
        })
    }

    fn act<T>(&mut self, today: Date, act: impl FnOnce(&mut OpenRound) -> Result<T>) -> Result<T> {
        let before = self.head.round.standing().progress();
        let outcome = act(&mut self.head.round)?;
        // Help that was paid for is free to ask for again, and changes nothing.
        if self.head.round.standing().progress() != before {
            self.head.is_unsaved = true;
            self.enter(self.head.round.standing(), today);
        }
        Ok(outcome)
    }

    /// Enters the day of a round that has just been played in: as begun, or with its result.
    pub(super) fn enter(&mut self, round: Standing, today: Date) {
        if let Some((_, date)) = round.day.filter(|_| round.is_worth_keeping())
            && let Some(index) = index_of(date)
        {
            let mut history = self.parts_mut().1;
            history.enter(index, history.entry(index).after(round, date, today));
        }
    }
}
