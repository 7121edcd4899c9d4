//! A puzzle for each day, and what a player has made of them.

mod calendar;
mod game;
pub(crate) mod keeper;
pub(crate) mod kept_rounds;
pub(crate) mod record;
pub(crate) mod round;
pub(crate) mod schedule;

pub use calendar::Calendar;
pub use game::{Daily, DailyGame, SmallDaily};
pub use record::{Day, Record, Series, Totals, storage_key};
pub use schedule::{BadLine, Schedule, ScheduledDay};
