//! One day of a record, in four bits.

use crate::Date;
use crate::daily::round::Standing;

const FIRST_DAY: Date = Date::known(2026, 1, 1);
/// How many days a record has room for.
pub(crate) const DAYS: u32 = 8192;

/// How one day's puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Day {
    /// If it was won, the moves beyond par, or a riddle's misses, with one more for each hint.
    /// Four stands for more too.
    pub over_par: Option<u32>,
    /// It was finished on its day, or begun then and finished on the next.
    pub is_on_time: bool,
}

impl Day {
    pub(super) const MOST_OVER_PAR: u32 = 4;

    pub(super) fn adds_to_streak(self) -> bool {
        self.is_on_time && self.over_par.is_some()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct PackedDay(u8);

/// Each is followed by five wins, from the worst to the best.
const LOST_LATE: u8 = 2;
const LOST_ON_TIME: u8 = 8;

impl PackedDay {
    pub const NONE: Self = Self(0);
    /// On its day, and not finished.
    const BEGUN: Self = Self(1);
    /// The calendar has no puzzle for it, so a streak goes on over it.
    pub const GAP: Self = Self(14);

    /// The result of a round that was finished at some unknown time.
    pub fn late(over_par: Option<u32>) -> Self {
        Self::of(Day { over_par, is_on_time: false })
    }

    fn of(day: Day) -> Self {
        let lost = if day.is_on_time { LOST_ON_TIME } else { LOST_LATE };
        let merit = day.over_par.map_or(0, |over| 1 + Day::MOST_OVER_PAR.saturating_sub(over));
        Self(lost + merit as u8)
    }

    pub fn day(self) -> Option<Day> {
        let is_on_time = self.0 >= LOST_ON_TIME;
        let merit = self.0.checked_sub(if is_on_time { LOST_ON_TIME } else { LOST_LATE })?;
        let over_par =
            merit.checked_sub(1).map(|rank| Day::MOST_OVER_PAR.saturating_sub(rank.into()));
        (self != Self::GAP).then_some(Day { over_par, is_on_time })
    }

    /// What it becomes when its round, that of `date`, stands so on the day `today`.
    pub fn after(self, round: Standing, date: Date, today: Date) -> Self {
        // A round that was begun on its day may run past midnight.
        let is_on_time = today <= date || self == Self::BEGUN && today.days_since(date) == Some(1);
        match self.day() {
            None if round.is_over => Self::of(Day { over_par: round.over_par, is_on_time }),
            None if today <= date => Self::BEGUN,
            Some(_) | None => self,
        }
    }

    /// Of two entries for one day, the one to keep.
    pub fn or_better(self, other: Self) -> Self {
        let rank = |entry: Self| if entry == Self::GAP { 1 } else { entry.0 * 2 };
        if rank(other) > rank(self) { other } else { self }
    }

    pub fn is_sound(self) -> bool {
        self.0 <= Self::GAP.0
    }

    /// Entries lie two to a byte, the earlier in the low bits.
    pub fn read(entries: &[u8], index: u32) -> Self {
        Self(entries.get(index as usize / 2).map_or(0, |byte| byte >> (index % 2 * 4) & 0xF))
    }

    pub fn write(self, entries: &mut [u8], index: u32) {
        if let Some(byte) = entries.get_mut(index as usize / 2) {
            *byte = *byte & 0xF0 >> (index % 2 * 4) | self.0 << (index % 2 * 4);
        }
    }

    /// The entries that say something, with their indexes, of which the first here is `first`.
    pub fn all(entries: &[u8], first: u32) -> impl Entries {
        let entry = move |index| (first + index, Self::read(entries, index));
        (0..entries.len() as u32 * 2).map(entry).filter(|&(_, entry)| entry != Self::NONE)
    }
}

/// Entries with their indexes, rising.
pub(crate) trait Entries: Iterator<Item = (u32, PackedDay)> + Clone {}

impl<T: Iterator<Item = (u32, PackedDay)> + Clone> Entries for T {}

/// A day's place in a record, if it has one.
pub(crate) fn index_of(date: Date) -> Option<u32> {
    date.days_since(FIRST_DAY).filter(|&index| index < DAYS)
}

pub(crate) fn date_at(index: u32) -> Option<Date> {
    FIRST_DAY.plus_days(index.cast_signed()).ok()
}
