//! How welcome words are, and which of them a pick or a search may use.

use crate::named::named_enum;

named_enum! {
    /// How welcome a word is.
    pub enum Tier {
        /// Known to most players. Puzzles are made of these, and hints prefer them.
        Everyday = "everyday",
        /// Accepted from a player, and used by a search where needed.
        Rare = "rare",
        /// A slur or an obscenity: refused from a player, and never offered.
        Avoided = "avoided",
    }
}

named_enum! {
    /// The words that a pick or a search may use.
    #[non_exhaustive]
    pub enum Pool {
        /// Everyday words only. The two ends of a ladder may still be rare.
        Everyday = "everyday",
        /// Everyday and rare words.
        Playable = "playable",
    }
}

impl Pool {
    #[inline]
    pub(crate) fn holds(self, tier: Tier) -> bool {
        tier <= if self == Self::Everyday { Tier::Everyday } else { Tier::Rare }
    }
}
