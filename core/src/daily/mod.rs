//! A puzzle for each day, and what a player has made of them.

mod calendar;
mod record;
pub(crate) mod schedule;

pub use calendar::{Calendar, CalendarDay};
pub use record::{Day, Record, Series, Totals};
pub use schedule::{BadLine, Schedule};
