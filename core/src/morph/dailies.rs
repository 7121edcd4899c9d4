//! The daily puzzles that a game has begun, since each scores only once.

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
        // The list is made anew because `insert` and `remove` link a panic, however they are used.
        let kept = self.0.iter().copied().skip(self.0.is_full().into());
        let (older, newer) =
            (kept.clone().filter(|&other| other < daily), kept.filter(|&other| other > daily));
        let mut latest = Vec::new();
        let fits = older.chain([daily]).chain(newer).all(|each| latest.push(each).is_ok());
        self.0 = latest;
        fits
    }
}
