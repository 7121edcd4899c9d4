//! The sorted words of one length. Nothing outside this module knows how their keys are stored.

mod bound;
#[cfg_attr(not(feature = "compact"), allow(dead_code))]
mod compact;
#[cfg_attr(not(feature = "plain"), allow(dead_code))]
mod plain;

use super::alphabet::Key;
use super::layout::{Layout, LengthHeader};
use super::shape::Shape;
use super::{Pool, Tier};
pub(crate) use bound::DistanceBound;
use compact::Compact;
use plain::Plain;

/// A word's position among the words of its length.
pub(crate) type Id = u32;

#[derive(Clone, Copy)]
pub(crate) struct PackedWords<'a> {
    pub count: u32,
    encoding: Encoding<'a>,
}

/// Each has the same methods. A build that reads only one spends nothing on telling them apart.
/// One that reads neither has only empty dictionaries, for which the plain one serves.
#[derive(Clone, Copy)]
enum Encoding<'a> {
    #[cfg(any(feature = "plain", not(feature = "compact")))]
    Plain(Plain<'a>),
    #[cfg(feature = "compact")]
    Compact(Compact<'a>),
}

macro_rules! either {
    ($packed:ident.$method:ident($($argument:expr),*)) => {
        match &$packed.encoding {
            #[cfg(any(feature = "plain", not(feature = "compact")))]
            Encoding::Plain(words) => words.$method($($argument),*),
            #[cfg(feature = "compact")]
            Encoding::Compact(words) => words.$method($($argument),*),
        }
    };
}

impl<'a> PackedWords<'a> {
    pub(super) fn of(layout: Layout<'a>, row: LengthHeader<'a>) -> Self {
        let encoding = match layout.is_compact() {
            #[cfg(all(feature = "compact", feature = "plain"))]
            true => Encoding::Compact(Compact::of(layout, row)),
            #[cfg(any(feature = "plain", not(feature = "compact")))]
            _ => Encoding::Plain(Plain::of(layout, row)),
            #[cfg(all(feature = "compact", not(feature = "plain")))]
            _ => Encoding::Compact(Compact::of(layout, row)),
        };
        Self { count: layout.count(row), encoding }
    }

    /// Looks one word up, without the cost of making a `PackedWords`.
    #[inline(always)]
    pub(super) fn find(layout: Layout<'a>, key: Key, length: usize) -> Option<(Id, Tier)> {
        let row = layout.row(length)?;
        match layout.is_compact() {
            false => Plain::find(layout, row, key),
            true => Compact::find(layout, row, key, length as u32),
        }
    }

    #[inline(always)]
    pub(super) fn position(&self, key: Key, length: u32) -> Option<Id> {
        either!(self.position(key, length))
    }

    pub(super) fn key(&self, id: Id, shape: Shape) -> Key {
        either!(self.key(id, shape))
    }

    /// Visits the words of every tier that are one letter from `id`, in alphabetical order.
    pub fn neighbors(&self, id: Id, shape: Shape, bound: DistanceBound, visit: &mut dyn FnMut(Id)) {
        either!(self.neighbors(id, shape, bound, self.count, visit));
    }

    /// Whether it holds every word once, in order, spelled in the alphabet. If so, it has visited each.
    pub(super) fn is_sorted(
        &self,
        row: LengthHeader<'_>,
        shape: Shape,
        visit: impl FnMut(Key, Tier),
    ) -> bool {
        either!(self.is_sorted(row, shape, visit))
    }

    #[inline]
    pub fn tier(&self, id: Id) -> Tier {
        either!(self.tier(id))
    }

    /// The word's tier if the pool holds it, which can be quicker than finding out any tier.
    #[inline(always)]
    pub fn tier_in(&self, pool: Pool, id: Id) -> Option<Tier> {
        either!(self.tier_in(pool, id))
    }

    /// The word that has `rank` words of the pool before it.
    pub fn nth_of(&self, pool: Pool, rank: u32) -> Option<Id> {
        either!(self.nth_of(pool, rank, self.count))
    }
}
