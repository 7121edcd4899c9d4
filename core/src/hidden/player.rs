//! The two sides of a match.

use crate::named::named_enum;

named_enum! {
    /// One of the two players of Hidden Word.
    pub enum Player {
        /// Hides first.
        One = "one",
        /// Guesses first.
        Two = "two",
    }
}

impl Player {
    /// 1 or 2.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::One { Self::Two } else { Self::One }
    }
}
