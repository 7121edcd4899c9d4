//! The round that a daily game has open.

use crate::daily::round::{Round, Standing};
use crate::error::{Error, Result};
use crate::{Morph, Riddle, Series};

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move it to")]
pub(super) enum OpenRound {
    Ladder(Morph),
    Riddle(Riddle),
}

impl OpenRound {
    /// With no round begun.
    pub const fn new(series: Series) -> Self {
        match series {
            Series::Riddles => Self::Riddle(Riddle::new()),
            Series::Calendar | Series::Daily => Self::Ladder(Morph::new()),
        }
    }

    /// Checks a save of a series' game, and says how its round stands.
    pub fn standing_in(series: Series, save: &[u8]) -> Result<Standing> {
        let mut round = Self::new(series);
        round.read(save).map(|()| round.standing())
    }

    /// Becomes a save of its own game. If that is refused, it is of no further use.
    pub fn read(&mut self, save: &[u8]) -> Result<()> {
        match self {
            Self::Ladder(game) => game.read(save),
            Self::Riddle(game) => game.read(save),
        }
    }

    pub fn ladder(&mut self) -> Result<&mut Morph> {
        if let Self::Ladder(game) = self { Ok(game) } else { Err(Error::RoundOver) }
    }

    pub fn riddle(&mut self) -> Result<&mut Riddle> {
        if let Self::Riddle(game) = self { Ok(game) } else { Err(Error::TurnOver) }
    }

    /// Goes on with another's round of the same game, and keeps its own score.
    pub fn take(&mut self, other: &Self) {
        match (self, other) {
            (Self::Ladder(own), Self::Ladder(other)) => own.take_round_of(other),
            (Self::Riddle(own), Self::Riddle(other)) => own.clone_from(other),
            (Self::Ladder(_), Self::Riddle(_)) | (Self::Riddle(_), Self::Ladder(_)) => {}
        }
    }

    /// Takes the round back to its start.
    pub fn restart(&mut self) {
        match self {
            Self::Ladder(game) => game.restart(),
            Self::Riddle(game) => game.restart(),
        }
    }

    fn game(&self) -> &dyn Round {
        match self {
            Self::Ladder(game) => game,
            Self::Riddle(game) => game,
        }
    }

    fn game_mut(&mut self) -> &mut dyn Round {
        match self {
            Self::Ladder(game) => game,
            Self::Riddle(game) => game,
        }
    }
}

impl Round for OpenRound {
    fn standing(&self) -> Standing {
        self.game().standing()
    }

    fn set_replay(&mut self, is_replay: bool) {
        self.game_mut().set_replay(is_replay);
    }

    fn write(&self, buffer: &mut [u8], is_whole: bool) -> usize {
        self.game().write(buffer, is_whole)
    }

    fn resume(&mut self, save: &[u8]) -> Result<()> {
        self.game_mut().resume(save)
    }
}
