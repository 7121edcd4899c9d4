//! What a player does in the open round. Each call is that of its game, and keeps the result too.

use super::{DailyGame, OpenRound};
use crate::daily::record::index_of;
use crate::daily::round::Round;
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
            self.enter_open_round(today);
        }
        Ok(outcome)
    }

    pub(super) fn enter_open_round(&mut self, today: Date) -> bool {
        let (head, mut history, _) = self.parts_mut();
        let open = head.round.standing();
        let Some((_, date)) = open.day.filter(|_| open.is_worth_keeping()) else { return false };
        index_of(date)
            .is_some_and(|at| history.enter(at, history.entry(at).after(open, date, today)))
    }
}
