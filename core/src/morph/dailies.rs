//! The daily puzzles that a game has begun, since each scores only once.

use core::mem::swap;

use heapless::Vec;

use crate::Date;

/// The latest dates, oldest first, each as YYYYMMDD with its length in four more bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dailies(pub Vec<u32, 24, u8>);

impl Dailies {
    /// Stands for the length of a puzzle of the calendar, which is not that day's drawn one.
    pub const CALENDAR: usize = 0;

    /// Notes a daily puzzle, and says whether it is new.
    ///
    /// Once the list is full, anything older than all of it might have been played, so it is not.
    pub fn begin(&mut self, date: Date, length: usize) -> bool {
        let daily = date.number() << 4 | length as u32;
        let is_too_old = self.0.is_full() && self.0.first() > Some(&daily);
        if is_too_old || self.0.contains(&daily) {
            return false;
        }
        // Dates are handed along because `insert` and `remove` link a panic, however they are used.
        let mut carried = daily;
        if self.0.is_full() {
            let older = self.0.iter_mut().rev().filter(|other| **other < daily);
            older.for_each(|other| swap(other, &mut carried));
            return true;
        }
        let newer = self.0.iter_mut().filter(|other| **other > daily);
        newer.for_each(|other| swap(other, &mut carried));
        self.0.push(carried).is_ok()
    }
}
