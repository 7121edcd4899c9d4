//! A player's results, day by day.
//!
//! Only days are stored. Every total follows from them, so records merge in any order, any number
//! of times, and no clock can take anything away.

mod packed_day;
mod save;

use core::fmt;

use crate::Date;
use crate::error::{Error, Result, ensure};
use crate::named::named_enum;
pub use packed_day::Day;
use packed_day::PackedDay;

const FIRST_DAY: Date = Date::known(2026, 1, 1);
const DAYS: u32 = 8192;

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

/// What one player has made of one series on one dictionary, from 2026-01-01 to 2048-06-05.
///
/// It is plain data, of about 4 KiB. A game writes in it with `keep_record`.
///
/// ```
/// # use lexicade::{Date, Dictionary, Record, Riddle, Series};
/// let (today, mut game) = (Date::new(2027, 1, 1)?, Riddle::new());
/// let mut record = Record::new(Series::Riddles, Dictionary::english().fingerprint());
/// game.begin("A gentle breeze\tagent\tspy", today)?;
/// game.guess("agent")?;
/// game.keep_record(&mut record, today)?;
/// assert_eq!(record.totals(today).streak, 1);
/// # Ok::<(), lexicade::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Record {
    series: Series,
    fingerprint: u64,
    /// Two days a byte, the earlier in the low bits.
    entries: [u8; DAYS as usize / 2],
}

/// A record in figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Totals {
    /// The days that are done, won or not.
    pub played: u32,
    /// The days that were won.
    pub won: u32,
    /// The days in a row that were won on time, up to today or, until that is done, yesterday.
    pub streak: u32,
    /// The longest such run.
    pub best_streak: u32,
    /// The days won in par, in one move more, and so on. The last counts four or more.
    pub over_par: [u32; Day::MOST_OVER_PAR as usize + 1],
}

impl Record {
    /// An empty record, for the dictionary that has this fingerprint.
    pub const fn new(series: Series, fingerprint: u64) -> Self {
        Self { series, fingerprint, entries: [0; _] }
    }

    /// The series that it belongs to.
    pub fn series(&self) -> Series {
        self.series
    }

    /// The fingerprint of the dictionary that it belongs to.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// How a day's puzzle went, if it is done.
    pub fn day(&self, date: Date) -> Option<Day> {
        self.entry(index_of(date).ok()?).day()
    }

    /// The figures, as they stand on the day `today`.
    pub fn totals(&self, today: Date) -> Totals {
        let (mut totals, mut run) = (Totals::default(), 0);
        for day in (0..DAYS).map(|index| self.entry(index).day()) {
            let over_par = day.and_then(|day| day.over_par);
            totals.played += u32::from(day.is_some());
            if let Some(count) = over_par.and_then(|over| totals.over_par.get_mut(over as usize)) {
                (*count, totals.won) = (*count + 1, totals.won + 1);
            }
            run = if day.is_some_and(Day::adds_to_streak) { run + 1 } else { 0 };
            totals.best_streak = totals.best_streak.max(run);
        }
        Totals { streak: index_of(today).map_or(0, |today| self.streak(today)), ..totals }
    }

    /// Days after today count too, since a clock may have gone back.
    fn streak(&self, today: u32) -> u32 {
        let counts = |&index: &u32| self.entry(index).day().is_some_and(Day::adds_to_streak);
        if self.entry(today).day().is_some() && !counts(&today) {
            return 0;
        }
        let before = (0..today).rev().take_while(counts).count();
        (before + (today..DAYS).take_while(counts).count()) as u32
    }

    /// Takes in another record of the same series and dictionary, or [`Error::OtherRecord`].
    ///
    /// Of two results for one day it keeps the one that was on time, and then the better.
    pub fn merge(&mut self, other: &Self) -> Result<()> {
        let is_alike = self.series == other.series && self.fingerprint == other.fingerprint;
        ensure(is_alike, Error::OtherRecord)?;
        (0..DAYS).for_each(|index| self.set(index, self.entry(index).max(other.entry(index))));
        Ok(())
    }

    /// Notes that a day's puzzle is being played, and says whether that is news.
    pub(crate) fn begin(&mut self, series: Series, date: Date, today: Date) -> Result<bool> {
        let index = self.index_in(series, date)?;
        let is_news = self.entry(index) == PackedDay::NONE && today <= date;
        if is_news {
            self.set(index, PackedDay::BEGUN);
        }
        Ok(is_news)
    }

    /// Notes a day's first result, which is `None` if it was not won, and says whether this is that.
    pub(crate) fn finish(
        &mut self,
        series: Series,
        date: Date,
        over_par: Option<u32>,
        today: Date,
    ) -> Result<bool> {
        let index = self.index_in(series, date)?;
        let entry = self.entry(index);
        // A round that was begun on its day may run past midnight.
        let is_on_time =
            today <= date || entry == PackedDay::BEGUN && today.days_since(date) == Some(1);
        if entry.day().is_none() {
            self.set(index, PackedDay::of(Day { over_par, is_on_time }));
        }
        Ok(entry.day().is_none())
    }

    fn index_in(&self, series: Series, date: Date) -> Result<u32> {
        ensure(series == self.series, Error::OtherRecord).and_then(|()| index_of(date))
    }

    fn entry(&self, index: u32) -> PackedDay {
        PackedDay(
            self.entries.get(index as usize / 2).map_or(0, |byte| byte >> (index % 2 * 4) & 0xF),
        )
    }

    fn set(&mut self, index: u32, entry: PackedDay) {
        if let Some(byte) = self.entries.get_mut(index as usize / 2) {
            *byte = *byte & 0xF0 >> (index % 2 * 4) | entry.0 << (index % 2 * 4);
        }
    }
}

fn index_of(date: Date) -> Result<u32> {
    date.days_since(FIRST_DAY).filter(|&index| index < DAYS).ok_or(Error::NoSuchDay)
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let played = self.totals(FIRST_DAY).played;
        write!(
            f,
            "Record({}, fingerprint {:016x}, {played} played)",
            self.series.name(),
            self.fingerprint
        )
    }
}
