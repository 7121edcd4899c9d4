//! The sorted words of one length. Nothing outside this module knows how their keys are stored.

mod buckets;
mod probe;

use super::alphabet::Key;
use super::layout::{Column, Layout, Row};
use super::shape::Shape;
use super::{Pool, Tier};
use buckets::Buckets;
pub(crate) use probe::Aim;

/// A word's position among the words of its length.
pub(crate) type Id = u32;

#[derive(Clone, Copy)]
pub(crate) struct Shelf<'a> {
    pub count: u32,
    keys: Buckets<'a>,
    /// Two bits a word.
    tiers: &'a [u8],
}

impl<'a> Shelf<'a> {
    #[inline]
    pub(super) fn of(layout: Layout<'a>, row: Row<'a>) -> Self {
        Self {
            count: layout.count(row),
            keys: Buckets::of(layout, row),
            tiers: layout.section(row.get(Column::Tiers)),
        }
    }

    #[inline(always)]
    pub(super) fn position(&self, key: Key) -> Option<Id> {
        self.keys.position(key)
    }

    pub(super) fn key(&self, id: Id, shape: Shape) -> Key {
        self.keys.key(id, shape)
    }

    /// Visits the words of every tier that are one letter from `id`, in alphabetical order.
    pub fn neighbors(&self, id: Id, shape: Shape, aim: Aim, visit: &mut dyn FnMut(Id)) {
        probe::neighbors(self, shape, id, aim, visit);
    }

    /// Whether it holds every word once, in order, spelled in the alphabet.
    pub(super) fn is_sorted(&self, row: Row<'_>, shape: Shape) -> bool {
        // Adding the headroom to every letter at once carries over where one is outside the alphabet.
        let ones = (0..shape.length).fold(0, |ones: Key, _| ones << shape.letter_bits | 1);
        let headroom = ones * Key::from((1 << shape.letter_bits) - shape.letter_count);
        let mut least_key = 0;
        self.keys.all(row, shape, |key| {
            let carries =
                (key.wrapping_add(headroom) ^ key ^ headroom) & (ones << shape.letter_bits);
            let is_sound = key >= least_key && carries == 0;
            least_key = key + 1;
            is_sound
        })
    }

    #[inline]
    pub fn tier(&self, id: Id) -> Tier {
        match self.tiers.get(id as usize / 4).map(|byte| byte >> (id % 4 * 2) & 3) {
            Some(0) => Tier::Everyday,
            Some(1) => Tier::Rare,
            _ => Tier::Avoided,
        }
    }

    /// The word that has `rank` words of the pool before it.
    pub fn nth_of(&self, pool: Pool, mut rank: u32) -> Option<Id> {
        let mut first = 0;
        // Whole groups of sixteen words are skipped by counting bits.
        for &group in self.tiers.as_chunks().0 {
            let tiers = u32::from_le_bytes(group);
            let outside = if pool == Pool::Everyday { tiers | tiers >> 1 } else { tiers >> 1 };
            let Some(rest) = rank.checked_sub((!outside & 0x5555_5555).count_ones()) else { break };
            (rank, first) = (rest, first + 16);
        }
        (first..self.count).filter(|&id| pool.holds(self.tier(id))).nth(rank as usize)
    }
}
