//! What a record and a daily game need to know of a round, whichever game it is of.

use super::Series;
use crate::Date;
use crate::error::Result;

pub(crate) trait Round {
    fn standing(&self) -> Standing;

    /// A replay scores nothing.
    fn set_replay(&mut self, is_replay: bool);

    /// Writes as much as `buffer` holds of a save of this round, and returns the size of it all.
    /// Unless it `is_whole`, it is as if every move had been undone.
    fn write(&self, buffer: &mut [u8], is_whole: bool) -> usize;

    /// Goes on with the round in a save. The game keeps its own rules and its score.
    fn resume(&mut self, save: &[u8]) -> Result<()>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Standing {
    /// The day whose puzzle it is, if any.
    pub day: Option<(Series, Date)>,
    pub is_over: bool,
    pub is_replay: bool,
    /// Its result, if it was won.
    pub over_par: Option<u32>,
    /// 0 until a move has been made or help paid for, and greater after each thing that is done.
    pub effort: u32,
}

impl Standing {
    /// The least [`progress`](Self::progress) of a round that is over.
    pub const OVER: u32 = 1 << 31;

    /// Of two rounds of one day, the one with the greater number is kept.
    pub fn progress(self) -> u32 {
        let finished = || self.over_par.map_or(Self::OVER, |over| u32::MAX - over);
        if self.is_over { finished() } else { self.effort }
    }

    /// Whether dropping the round would lose something.
    pub fn is_worth_keeping(self) -> bool {
        match self.day {
            Some(_) => !self.is_replay && self.progress() > 0,
            None => !self.is_over,
        }
    }
}
