//! A round that is a day's puzzle, and its place in a player's record.

use super::{Dailies, Morph, RoundStatus};
use crate::error::{Error, Result};
use crate::{Date, Record, Series};

impl Morph {
    /// Brings a day's round and the player's record up to date with each other, and says whether
    /// the record has changed. Call it when the round has begun, and when it is over.
    ///
    /// While the round is under way, it is a replay exactly if the record has its day done. Once
    /// it is over, its result is entered, unless the day has one. A round of another series is
    /// [`Error::OtherRecord`], and one of no day, or none that the record holds, [`Error::NoSuchDay`].
    /// The game holds no dictionary, so it is for the caller to check [`Record::fingerprint`].
    pub fn keep_record(&mut self, record: &mut Record, today: Date) -> Result<bool> {
        let (series, date) = self.series().zip(self.date()).ok_or(Error::NoSuchDay)?;
        if self.is_over() {
            let over_par = self.moves().saturating_sub(self.par().unwrap_or(0));
            let is_won = self.status() == RoundStatus::Won;
            return record.finish(series, date, is_won.then_some(over_par), today);
        }
        let is_news = record.begin(series, date, today)?;
        self.round.is_replay = record.day(date).is_some();
        Ok(is_news)
    }

    /// The date of the round, if it is a day's puzzle.
    pub fn date(&self) -> Option<Date> {
        self.round.date
    }

    /// The number of the round's day, if it is a puzzle of the calendar.
    pub fn number(&self) -> Option<u32> {
        Some(self.round.number).filter(|&number| number > 0)
    }

    /// Whether the round is a day's puzzle that has been had before, and so scores 0.
    pub fn is_replay(&self) -> bool {
        self.round.is_replay
    }

    pub(crate) fn series(&self) -> Option<Series> {
        self.date().map(|_| if self.round.number > 0 { Series::Calendar } else { Series::Daily })
    }

    /// What tells the round from other puzzles of its day.
    pub(super) fn daily_kind(&self) -> usize {
        if self.round.number > 0 { Dailies::CALENDAR } else { self.target.len() }
    }

    /// Goes on with another game's round, under this one's rules and with its score.
    pub(crate) fn take_round_of(&mut self, other: &Self) {
        (self.trail, self.target, self.round) = (other.trail.clone(), other.target, other.round);
        if let Some(date) = self.date() {
            self.dailies.begin(date, self.daily_kind());
        }
    }
}
