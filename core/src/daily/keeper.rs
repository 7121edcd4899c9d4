//! What a console can be lent to keep a player's days in.

use core::fmt::Debug;

use super::kept_rounds::KeptRounds;
use super::record::{PackedDay, index_of};
use super::round::Round;
use crate::{Date, Record, Totals};

/// It is reached through a pointer, so that a program links only the kind that it lends.
// `Send` and `Sync`, so that a `Context` can cross threads, or an `await`.
pub(crate) trait DayKeeper: Debug + Send + Sync {
    fn is_done(&self, date: Date) -> bool;

    fn totals(&self, today: Date) -> Totals;

    /// Takes a round that has just been played in, and says whether that is news.
    fn take(&mut self, round: &mut dyn Round, today: Date) -> bool;

    /// The rounds that it has taken, if it keeps more than their results.
    fn rounds(&self) -> Option<KeptRounds<&[u8]>>;

    /// Is told that the console has lost a day's round, and says whether that is news.
    fn lose(&mut self, date: Date) -> bool;
}

impl DayKeeper for Record {
    fn is_done(&self, date: Date) -> bool {
        self.day(date).is_some()
    }

    fn totals(&self, today: Date) -> Totals {
        self.totals(today)
    }

    fn take(&mut self, round: &mut dyn Round, today: Date) -> bool {
        self.keep(round, today).unwrap_or(false)
    }

    fn rounds(&self) -> Option<KeptRounds<&[u8]>> {
        None
    }

    /// The day counts as given up, or it could be begun again.
    fn lose(&mut self, date: Date) -> bool {
        index_of(date).is_some_and(|index| self.enter(index, PackedDay::late(None)))
    }
}
