//! The sorted words of one length.

use core::hint::select_unpredictable;
use core::ops::Range;

use super::alphabet::Key;
use super::layout::{Column, Layout, Row, Slot, slot};
use super::{Pool, Tier};

/// A word's position among the words of its length.
pub(crate) type Id = u32;

/// A key's high bits choose its bucket, and only the rest of it, the suffix, is stored.
#[derive(Clone, Copy)]
pub(crate) struct Shelf<'a> {
    pub count: u32,
    pub suffix_bits: u32,
    /// The first word of each bucket.
    buckets: &'a [Slot],
    suffixes: &'a [u8],
    /// Two bits a word.
    tiers: &'a [u8],
}

impl<'a> Shelf<'a> {
    #[inline]
    pub(super) fn of(layout: Layout<'a>, row: Row<'a>) -> Self {
        Self {
            count: row.get(Column::Words),
            suffix_bits: row.get(Column::SuffixBits) & 63,
            buckets: layout.slots(row.get(Column::Buckets)),
            suffixes: layout.section(row.get(Column::Suffixes)),
            tiers: layout.section(row.get(Column::Tiers)),
        }
    }

    /// A key's bucket and suffix.
    #[inline]
    pub fn split(&self, key: Key) -> (u32, Key) {
        ((key >> self.suffix_bits) as u32, key & ((1 << self.suffix_bits) - 1))
    }

    #[inline]
    pub fn bucket(&self, prefix: u32) -> Range<Id> {
        match self.buckets.get(prefix as usize..) {
            Some(&[first, end, ..]) => u32::from_le_bytes(first)..u32::from_le_bytes(end),
            _ => 0..0,
        }
    }

    #[inline]
    pub fn position(&self, key: Key) -> Option<Id> {
        let (prefix, suffix) = self.split(key);
        let Range { start: mut first, end } = self.bucket(prefix);
        let mut size = end.checked_sub(first).filter(|&size| size > 0)?;
        while size > 1 {
            let middle = first + size / 2;
            first = select_unpredictable(self.suffix(middle) <= suffix, middle, first);
            size -= size / 2;
        }
        (self.suffix(first) == suffix).then_some(first)
    }

    #[inline]
    pub fn suffix(&self, id: Id) -> Key {
        let width = self.suffix_bits.div_ceil(8) as usize;
        let from_here = self.suffixes.get((id as usize).wrapping_mul(width)..).unwrap_or_default();
        // One wide read, which a table's padding allows, is only cheap on a wide processor.
        if cfg!(target_pointer_width = "64") {
            let wide = from_here.first_chunk().map_or(0, |&bytes| Key::from_le_bytes(bytes));
            wide & ((1 << self.suffix_bits) - 1)
        } else {
            let bytes = from_here.get(..width).unwrap_or_default();
            bytes.iter().rfold(0, |suffix, &byte| suffix << 8 | Key::from(byte))
        }
    }

    /// The key of a word whose keys have `key_bits` bits.
    pub fn key(&self, id: Id, key_bits: u32) -> Key {
        let mut prefix = 0;
        for bit in (0..key_bits.saturating_sub(self.suffix_bits)).rev() {
            let later = prefix | 1u32.wrapping_shl(bit);
            prefix = select_unpredictable(slot(self.buckets, later) <= id, later, prefix);
        }
        Key::from(prefix) << self.suffix_bits | self.suffix(id)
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
