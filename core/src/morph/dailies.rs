//! The daily puzzles that a game has begun, since each scores only once.

use heapless::Vec;

use crate::Date;

/// The latest dates, oldest first, each as YYYYMMDD with its length in four more bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dailies(pub Vec<u32, 24, u8>);

impl Dailies {
    /// Notes a daily puzzle, and says whether it is new.
    ///
    /// Once the list is full, anything older than all of it might have been played, so it is not.
    pub fn begin(&mut self, date: Date, length: usize) -> bool {
        let mut daily = date.number() << 4 | length as u32;
        if self.0.contains(&daily) {
            return false;
        }
        if self.0.is_full() {
            let is_new = self.0.first() < Some(&daily);
            for older in self.0.iter_mut().rev() {
                (*older, daily) = (daily.max(*older), daily.min(*older));
            }
            return is_new;
        }
        for newer in &mut self.0 {
            (*newer, daily) = (daily.min(*newer), daily.max(*newer));
        }
        self.0.push(daily).is_ok()
    }
}
