//! A riddle as a day's round.

use super::Riddle;
use crate::daily::round::{Round, Standing};
use crate::error::Result;
use crate::{Series, TurnStatus};

impl Round for Riddle {
    fn standing(&self) -> Standing {
        let slips = u32::from(self.misses) + u32::from(self.is_hinted);
        Standing {
            day: self.date().map(|date| (Series::Riddles, date)),
            is_over: self.is_over(),
            is_replay: self.is_replay,
            over_par: (self.status == TurnStatus::Found).then_some(slips),
            effort: slips,
        }
    }

    fn set_replay(&mut self, is_replay: bool) {
        self.is_replay = is_replay;
    }

    fn write(&self, buffer: &mut [u8], _: bool) -> usize {
        self.write_game(buffer)
    }

    fn resume(&mut self, save: &[u8]) -> Result<()> {
        Self::load(save).map(|game| *self = game)
    }
}
