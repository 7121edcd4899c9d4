//! A round that is a day's puzzle, and its place in a player's record.

use super::{Dailies, Morph, RoundStatus};
use crate::daily::round::{self, Standing};
use crate::error::{Error, Result, ensure};
use crate::{Date, MoveKinds, Record, Series, Word};

/// The fingerprint of the words that a game was last given, which no save holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct LastWords(pub u64);

impl LastWords {
    pub const UNKNOWN: Self = Self(0);
}

/// A game equals the one that its save loads as.
impl PartialEq for LastWords {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for LastWords {}

impl Morph {
    /// Brings a day's round and the player's record up to date with each other, and says whether
    /// the record has changed. Call it when the round has begun, and when it is over. A
    /// [`Daily`](crate::Daily) does all this by itself.
    ///
    /// While the round is under way, it is a replay exactly if the record has its day done. Once
    /// it is over, its result is entered, unless the day has one. A round of no day, or none that
    /// the record holds, is [`Error::NoSuchDay`]. One of another series is [`Error::OtherRecord`],
    /// and so is a drawn one that was begun or played on other words than the record's.
    pub fn keep_record(&mut self, record: &mut Record, today: Date) -> Result<bool> {
        let LastWords(words) = self.last_words;
        let is_own = self.date().is_none() || words == LastWords::UNKNOWN.0 || record.suits(words);
        ensure(is_own, Error::OtherRecord).and_then(|()| record.keep(self, today))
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
        if self.round.number > 0 { Dailies::CALENDAR } else { self.start.len() }
    }

    /// Goes on with another game's round, under this one's rules and with its score.
    pub(crate) fn take_round_of(&mut self, other: &Self) {
        self.trail.copy(&other.trail);
        (self.start, self.target, self.round) = (other.start, other.target, other.round);
    }

    /// Adds another game's round to this one's score, if it was won.
    pub(crate) fn add_score_of(&mut self, other: &Self) {
        if other.status() == RoundStatus::Won {
            self.total = self.total.saturating_add(other.score());
        }
    }

    /// Notes that the round's day has been had, if it is a day's puzzle.
    pub(crate) fn note_daily(&mut self) {
        if let Some(date) = self.date() {
            self.dailies.begin(date, self.daily_kind());
        }
    }

    /// Leaves the game with its score, and no round.
    pub(crate) fn drop_round(&mut self) {
        self.reset([Word::NONE; 2], MoveKinds::CLASSIC);
        self.round.status = RoundStatus::NotStarted;
    }

    /// Takes the round back to its start.
    pub(crate) fn restart(&mut self) {
        let super::Round { par, date, number, .. } = self.round;
        self.reset([self.start, self.target], self.move_kinds());
        self.round = super::Round { par, date, number, ..self.round };
    }
}

impl round::Round for Morph {
    fn standing(&self) -> Standing {
        let half_moves = 2 * (self.moves() + self.hints()) + self.clues();
        let over_par = half_moves.div_ceil(2).saturating_sub(self.par().unwrap_or(0));
        // An undo spends nothing, and still comes later. Alone, a switch of ends begins no day.
        let free_turns = if half_moves > 0 { self.round.free_turns.into() } else { 0 };
        Standing {
            day: self.series().zip(self.date()),
            is_over: self.is_over(),
            is_replay: self.is_replay(),
            over_par: (self.status() == RoundStatus::Won).then_some(over_par),
            effort: half_moves << 8 | free_turns,
        }
    }

    fn set_replay(&mut self, is_replay: bool) {
        self.round.is_replay = is_replay;
    }

    fn write(&self, buffer: &mut [u8], is_whole: bool) -> usize {
        self.write_with(&[], is_whole, buffer)
    }

    fn resume(&mut self, save: &[u8]) -> Result<()> {
        let mut saved = Self::new();
        saved.read(save).map(|()| self.take_round_of(&saved))
    }
}
