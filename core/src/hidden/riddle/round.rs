//! A riddle as a day's round.

use super::{CHANCES, Riddle};
use crate::daily::round::{Round, Standing};
use crate::error::{Error, Result, ensure};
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

/// An unfinished riddle as a round whose save is only its misses and its hint, for whoever can
/// begin its day again.
pub(crate) struct Slips<'a>(pub &'a mut Riddle);

impl Round for Slips<'_> {
    fn standing(&self) -> Standing {
        self.0.standing()
    }

    fn set_replay(&mut self, is_replay: bool) {
        self.0.set_replay(is_replay);
    }

    fn write(&self, buffer: &mut [u8], _: bool) -> usize {
        let save = [self.0.misses, self.0.is_hinted.into()];
        buffer.iter_mut().zip(save).for_each(|(place, byte)| *place = byte);
        save.len()
    }

    fn resume(&mut self, save: &[u8]) -> Result<()> {
        let &[misses, is_hinted] = save else { return Err(Error::BadSave) };
        ensure(u32::from(misses) < CHANCES, Error::BadSave)?;
        (self.0.misses, self.0.is_hinted) = (misses, is_hinted != 0);
        Ok(())
    }
}
