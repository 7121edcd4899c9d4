//! The rounds of Word Morph that were left for another: one for each day, and one that is no day's.

use super::MorphDialogue;
use crate::console::Context;
use crate::daily::kept_rounds::KeptRounds;
use crate::daily::round::Round;
use crate::error::{Error, Result, ensure};
use crate::save::Reader;
use crate::{Morph, Series};

impl MorphDialogue {
    /// Keeps the round in play, unless neither it nor the next is a day's.
    pub(super) fn put_away(&mut self, is_next_free: bool, context: &mut Context<'_>) {
        if !is_next_free || self.game.date().is_some() {
            context.put_away(&self.game, &mut self.left.0);
        }
    }

    /// Goes on with what was left of the day that has just been begun. A round of no day replaces
    /// the one that was left.
    pub(super) fn take_up_left(&mut self) {
        if self.game.date().is_some() {
            self.left.catch_up(&mut self.game);
        }
        self.left.forget(self.game.standing().day);
    }

    /// Makes the round in play the one to resume: that of no day, or else the latest day's.
    pub(super) fn bring_back(&mut self, context: &mut Context<'_>) {
        if !self.game.is_over() {
            context.catch_up(&mut self.game);
            context.keep(&mut self.game);
            if self.game.is_replay() && context.holds(&self.game) {
                self.game.drop_round();
            }
        }
        let is_open = |series, date| !context.is_done(series, date);
        if let Some(kept) = self.left.of(None).or_else(|| self.left.latest(&is_open))
            && self.game.is_over()
            && self.game.resume(kept.save).is_ok()
        {
            self.left.forget(self.game.standing().day);
        }
        context.resume_latest(Series::Calendar, &mut self.game);
        context.resume_latest(Series::Daily, &mut self.game);
    }

    pub(in crate::console) fn take_rounds_of(&mut self, earlier: &Self) {
        self.left = earlier.left;
        if !earlier.game.is_over() {
            self.game.take_round_of(&earlier.game);
        }
        if let Some(round) = earlier.free_round() {
            self.set_free_round(Some(round));
        }
    }

    /// The unfinished round that is no day's, in a game of its own.
    pub(in crate::console) fn free_round(&self) -> Option<Morph> {
        let mut round = Morph::new();
        if self.has_free_round_in_play() {
            round.take_round_of(&self.game);
        } else {
            round.resume(self.left.of(None)?.save).ok()?;
        }
        Some(round)
    }

    /// Puts it in play, since only the menu's offer leads back to it.
    pub(in crate::console) fn set_free_round(&mut self, round: Option<Morph>) {
        self.left.forget(None);
        if self.has_free_round_in_play() {
            self.game.drop_round();
        }
        let is_day_left = !self.game.is_over() && self.game.standing().is_worth_keeping();
        match round {
            Some(round) if is_day_left && !self.left.keep(&self.game) => _ = self.left.keep(&round),
            Some(round) => self.game.take_round_of(&round),
            None => {}
        }
    }

    fn has_free_round_in_play(&self) -> bool {
        !self.game.is_over() && self.game.date().is_none()
    }

    pub(in crate::console) fn read_left(&mut self, reader: &mut Reader<'_>) -> Result<()> {
        self.left = KeptRounds::read(reader)?;
        self.left.all().try_for_each(|kept| {
            ensure(
                !kept.is_over() && kept.is_of(Morph::load(kept.save)?.standing()),
                Error::BadSave,
            )
        })
    }
}
