//! A player's results, day by day.
//!
//! Only days are stored. Every total follows from them, so records merge in any order, any number
//! of times, and no clock can take anything away.

mod owner;
mod packed_day;
mod save;
mod tally;

use core::fmt;

use super::round::Round;
use crate::error::{Error, Result};
use crate::named::named_enum;
use crate::{Calendar, Date, Dictionary};
pub(crate) use owner::Owner;
pub use owner::storage_key;
pub use packed_day::Day;
pub(crate) use packed_day::{DAYS, Entries, PackedDay, date_at, index_of};
pub(crate) use save::RecordSave;
pub(crate) use tally::Tally;
pub use tally::Totals;

named_enum! {
    /// A run of puzzles with one for each day.
    #[non_exhaustive]
    pub enum Series {
        /// The edited puzzles of a [`Calendar`](crate::Calendar).
        Calendar = "calendar",
        /// The puzzles that [`Solver::daily`](crate::Solver::daily) draws.
        Daily = "daily",
        /// The solo puzzles of Hidden Word: each a [`Riddle`](crate::Riddle).
        Riddles = "riddles",
    }
}

/// One player's results in one series, from 2026-01-01 to 2048-06-05.
///
/// It is plain data, of about 4 KiB. A [`Daily`](crate::Daily) exports one and merges one, and a
/// [`Console`](crate::Console) keeps up those that it is lent.
#[derive(Clone, PartialEq, Eq)]
pub struct Record {
    owner: Owner,
    entries: [u8; DAYS as usize / 2],
}

impl Record {
    /// An empty record. The fingerprint is that of the words, and matters only to [`Series::Daily`].
    pub const fn new(series: Series, fingerprint: u64) -> Self {
        Self { owner: Owner::of_words(series, fingerprint), entries: [0; _] }
    }

    /// The series that it belongs to.
    pub fn series(&self) -> Series {
        self.owner.series
    }

    /// The fingerprint that it was made with or, once it has days of a [`Daily`](crate::Daily),
    /// the [id](crate::Schedule::id) of that game's calendar or riddles.
    pub fn fingerprint(&self) -> u64 {
        self.owner.id
    }

    /// Whether it may be kept with these words. Only a record of drawn puzzles belongs to any, and
    /// every edition of the built-in words is the same to it.
    pub fn is_for(&self, words: Dictionary<'_>) -> bool {
        self.suits(words.fingerprint())
    }

    pub(crate) fn suits(&self, fingerprint: u64) -> bool {
        self.owner.joined(Owner::of_words(self.series(), fingerprint)).is_ok()
    }

    /// How a day's puzzle went, if it is done.
    pub fn day(&self, date: Date) -> Option<Day> {
        PackedDay::read(&self.entries, index_of(date)?).day()
    }

    /// The figures, as they stand on the day `today`.
    pub fn totals(&self, today: Date) -> Totals {
        Tally::default().totals(self.entries(), today)
    }

    /// Takes in another record of the same puzzles, or [`Error::OtherRecord`].
    ///
    /// Of two results for one day it keeps the one that was on time, and then the better.
    pub fn merge(&mut self, other: &Self) -> Result<()> {
        self.owner = self.owner.joined(other.owner)?;
        other.entries().for_each(|(index, entry)| _ = self.enter(index, entry));
        Ok(())
    }

    /// Enters a round's day as begun, or its first result, and says whether that is news. A round
    /// that is under way becomes a replay exactly if its day is done.
    pub(crate) fn keep(&mut self, round: &mut dyn Round, today: Date) -> Result<bool> {
        let standing = round.standing();
        let (series, date) = standing.day.ok_or(Error::NoSuchDay)?;
        self.owner.joined(Owner::unknown(series))?;
        let index = index_of(date).ok_or(Error::NoSuchDay)?;
        let entry = PackedDay::read(&self.entries, index);
        if !standing.is_over {
            round.set_replay(entry.day().is_some());
        }
        Ok(self.enter(index, entry.after(standing, date, today)))
    }

    /// Enters a day, unless it has a better entry, and says whether it did.
    pub(crate) fn enter(&mut self, index: u32, entry: PackedDay) -> bool {
        let old = PackedDay::read(&self.entries, index);
        old.or_better(entry).write(&mut self.entries, index);
        old.or_better(entry) != old
    }

    fn entries(&self) -> impl Entries {
        PackedDay::all(&self.entries, 0)
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (series, played) = (self.series().name(), self.totals(Calendar::FIRST_DAY).played);
        write!(f, "Record({series}, fingerprint {:016x}, {played} played)", self.fingerprint())
    }
}
