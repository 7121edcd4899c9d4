//! How equally short ladders are told apart.
//!
//! There are eight *standards*, the strictest first, and a ladder meets those that all its rungs meet.
//! The next word is one that begins a ladder of the strictest standard, so the choice depends only on
//! where the player stands, and a solution is the ladder that hints give.

use super::graph::Graph;
use crate::Tier;
use crate::dictionary::Id;

/// A bit for each standard, the strictest lowest.
pub(super) type Standards = u8;

pub(super) const ALL: Standards = 0xFF;
const ALLOW_INFLECTED: Standards = 0b1010_1010;
const ALLOW_RARE: Standards = 0b1100_1100;
const ALLOW_DELICATE: Standards = 0b1111_0000;

#[derive(Clone, Copy)]
pub(super) enum Preference {
    /// No delicate word, then no rare one, then no inflection.
    Everyday,
    /// The best-known worst word, then no inflection.
    WellKnown,
}

impl Preference {
    /// The standards that a word meets. The ends are no rungs, so they meet all.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn standards(self, graph: &Graph<'_>, id: Id) -> Standards {
        if id == graph.ends[0] || id == graph.ends[1] {
            return ALL;
        }
        let needs = |is_so: bool, standards: Standards| if is_so { standards } else { ALL };
        let word = graph.traits(id);
        let by_word = match self {
            Self::Everyday => {
                needs(word.is_delicate, ALLOW_DELICATE)
                    & needs(word.tier != Tier::Everyday, ALLOW_RARE)
            }
            Self::WellKnown => ALL << (2 * word.familiarity as u8),
        };
        by_word & needs(word.is_inflected, ALLOW_INFLECTED)
    }

    /// Orders words that are otherwise as good: by their own standards, and then by their ids.
    #[inline]
    pub fn rank(self, graph: &Graph<'_>, id: Id) -> (Standards, Id) {
        (strictest(self.standards(graph, id)), id)
    }

    /// The better of the best word so far and another.
    pub fn better(self, graph: &Graph<'_>, best: Option<Id>, other: Id) -> Option<Id> {
        Some(best.filter(|&best| self.rank(graph, best) < self.rank(graph, other)).unwrap_or(other))
    }
}

/// The lowest bit, or 0 if there is none.
pub(super) fn strictest(standards: Standards) -> Standards {
    standards & standards.wrapping_neg()
}
