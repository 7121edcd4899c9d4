//! The settings of Hidden Word.

use crate::error::{Error, Result, ensure};

/// The settings of Hidden Word that a host may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HiddenRules {
    /// What a turn starts with: 0 to 1000, by default 10.
    pub points: u32,
    /// How many wrong guesses end a turn: 1 to 20, by default 5.
    pub chances: u32,
    /// What a wrong guess costs, while there are points left: 0 to 1000, by default 2.
    pub miss_cost: u32,
    /// Added for a word that can be found only across a gap: 0 to 1000, by default 1.
    pub span_bonus: u32,
    /// Whether the length of the word is a clue, which by default it is.
    pub tell_length: bool,
    /// Whether a word may run across punctuation, which by default it may not.
    pub skip_punctuation: bool,
    /// How many rounds end the match: 1 to 1000, or by default 0 for as many as the players like.
    pub rounds: u32,
}

impl HiddenRules {
    pub(super) const MAX_CHANCES: u32 = 20;
    pub(crate) const MAX_ROUNDS: u32 = 1000;

    pub(super) fn check(&self) -> Result<()> {
        let points_fit = self.points.max(self.miss_cost).max(self.span_bonus) <= 1000;
        ensure(
            points_fit
                && self.rounds <= Self::MAX_ROUNDS
                && (1..=Self::MAX_CHANCES).contains(&self.chances),
            Error::OutOfRange,
        )
    }
}

impl Default for HiddenRules {
    fn default() -> Self {
        Self {
            points: 10,
            chances: 5,
            miss_cost: 2,
            span_bonus: 1,
            tell_length: true,
            skip_punctuation: false,
            rounds: 0,
        }
    }
}
