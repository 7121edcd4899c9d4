//! The plain encoding, of version 1: buckets of keys, and two bits for each word's tier.

mod buckets;
mod probe;

use super::{DistanceBound, Id};
use crate::dictionary::alphabet::Key;
use crate::dictionary::layout::{Column, Layout, LengthHeader};
use crate::dictionary::shape::Shape;
use crate::{Pool, Tier};
use buckets::Buckets;

#[derive(Clone, Copy)]
pub(super) struct Plain<'a> {
    keys: Buckets<'a>,
    tiers: &'a [u8],
}

impl<'a> Plain<'a> {
    #[inline(always)]
    pub fn of(layout: Layout<'a>, row: LengthHeader<'a>) -> Self {
        Self { keys: Buckets::of(layout, row), tiers: layout.section(row.get(Column::Tiers)) }
    }

    #[inline(always)]
    pub fn find(layout: Layout<'a>, row: LengthHeader<'a>, key: Key) -> Option<(Id, Tier)> {
        let words = Self::of(layout, row);
        let id = words.keys.position(key)?;
        Some((id, words.tier(id)))
    }

    #[inline(always)]
    pub fn position(&self, key: Key, _length: u32) -> Option<Id> {
        self.keys.position(key)
    }

    pub fn key(&self, id: Id, shape: Shape) -> Key {
        self.keys.key(id, shape)
    }

    /// Apart, so that a compact table doesn't pay for its stack.
    #[cfg_attr(feature = "compact", inline(never))]
    pub fn neighbors(
        &self,
        id: Id,
        shape: Shape,
        bound: DistanceBound,
        count: u32,
        visit: &mut dyn FnMut(Id),
    ) {
        probe::neighbors(&self.keys, count, shape, id, bound, visit);
    }

    pub fn is_sorted(
        &self,
        row: LengthHeader<'_>,
        shape: Shape,
        mut visit: impl FnMut(Key, Tier),
    ) -> bool {
        // Adding the headroom to every letter at once carries over where one is outside the alphabet.
        let ones = (0..shape.length).fold(0, |ones: Key, _| ones << shape.letter_bits | 1);
        let headroom = ones * Key::from((1 << shape.letter_bits) - shape.letter_count);
        let mut least_key = 0;
        self.keys.all(row, shape, |id, key| {
            visit(key, self.tier(id));
            let carries =
                (key.wrapping_add(headroom) ^ key ^ headroom) & (ones << shape.letter_bits);
            let is_sound = key >= least_key && carries == 0;
            least_key = key + 1;
            is_sound
        })
    }

    #[inline(always)]
    pub fn tier(&self, id: Id) -> Tier {
        let Some(byte) = self.tiers.get(id as usize / 4) else { return Tier::Avoided };
        match byte >> (id % 4 * 2) & 3 {
            0 => Tier::Everyday,
            1 => Tier::Rare,
            _ => Tier::Avoided,
        }
    }

    #[inline(always)]
    pub fn tier_in(&self, pool: Pool, id: Id) -> Option<Tier> {
        let tier = self.tier(id);
        pool.holds(tier).then_some(tier)
    }

    pub fn nth_of(&self, pool: Pool, mut rank: u32, count: u32) -> Option<Id> {
        let mut first = 0;
        // Whole groups of sixteen words are skipped by counting bits.
        for &group in self.tiers.as_chunks().0 {
            let tiers = u32::from_le_bytes(group);
            let outside = if pool == Pool::Everyday { tiers | tiers >> 1 } else { tiers >> 1 };
            let Some(rest) = rank.checked_sub((!outside & 0x5555_5555).count_ones()) else { break };
            (rank, first) = (rest, first + 16);
        }
        (first..count).filter(|&id| pool.holds(self.tier(id))).nth(rank as usize)
    }
}
