//! A daily game that a console plays in.

use super::{DailyGame, OpenRound};
use crate::daily::keeper::DayKeeper;
use crate::daily::kept_rounds::KeptRounds;
use crate::daily::round::Round;
use crate::{Date, Morph, Totals};

impl<const ROOM: usize> DailyGame<[u8; ROOM]> {
    /// Puts the open round among the others, where a console looks for it.
    pub(crate) fn close(&mut self) {
        self.put_away();
        self.head.round.take(&OpenRound::new(self.series()));
    }
}

impl<const ROOM: usize> DayKeeper for DailyGame<[u8; ROOM]> {
    fn is_done(&self, date: Date) -> bool {
        self.history().is_done(date)
    }

    fn totals(&self, today: Date) -> Totals {
        self.totals(today)
    }

    fn take(&mut self, round: &mut dyn Round, today: Date) -> bool {
        let mut save = [0; Morph::SAVE_SIZE];
        let size = round.write(&mut save, true);
        let is_news = self.take_round(save.get(..size).unwrap_or_default()) == Ok(true);
        if is_news {
            self.enter(round.standing(), today);
            self.head.is_unsaved = true;
        }
        is_news
    }

    fn rounds(&self) -> Option<KeptRounds<&[u8]>> {
        Some(self.rounds())
    }

    fn lose(&mut self, _: Date) -> bool {
        false
    }
}
