//! One day of a record, in four bits.

/// How one day's puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Day {
    /// If it was won, the moves beyond par, or a riddle's misses and hint. Four stands for more too.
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

/// The greater of two entries is the one to keep.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PackedDay(pub u8);

/// Each is followed by five wins, from the worst to the best.
const LOST_LATE: u8 = 2;
const LOST_ON_TIME: u8 = 8;

impl PackedDay {
    pub const NONE: Self = Self(0);
    /// On its day, and not finished.
    pub const BEGUN: Self = Self(1);
    pub const BEST: Self = Self(LOST_ON_TIME + 1 + Day::MOST_OVER_PAR as u8);

    pub fn of(day: Day) -> Self {
        let lost = if day.is_on_time { LOST_ON_TIME } else { LOST_LATE };
        let merit = day.over_par.map_or(0, |over| 1 + Day::MOST_OVER_PAR.saturating_sub(over));
        Self(lost + merit as u8)
    }

    pub fn day(self) -> Option<Day> {
        let is_on_time = self.0 >= LOST_ON_TIME;
        let merit = self.0.checked_sub(if is_on_time { LOST_ON_TIME } else { LOST_LATE })?;
        let over_par =
            merit.checked_sub(1).map(|rank| Day::MOST_OVER_PAR.saturating_sub(rank.into()));
        Some(Day { over_par, is_on_time })
    }
}
