//! The sorted words of one length.

use core::hint::select_unpredictable;
use core::ops::Range;

use super::alphabet::Key;
use super::layout::{Column, Layout, Row, Slot, slot};
use super::{Pool, Tier};
use crate::IS_CHIP;

/// A word's position among the words of its length.
pub(crate) type Id = u32;

/// A key's high bits choose its bucket, and only the rest of it, the suffix, is stored.
#[derive(Clone, Copy)]
pub(crate) struct Shelf<'a> {
    pub count: u32,
    pub suffix_bits: u32,
    suffix_mask: Key,
    /// The first word of each bucket.
    buckets: &'a [Slot],
    suffixes: &'a [u8],
    /// Two bits a word.
    tiers: &'a [u8],
}

impl<'a> Shelf<'a> {
    #[inline]
    pub(super) fn of(layout: Layout<'a>, row: Row<'a>) -> Self {
        let suffix_bits = row.get(Column::SuffixBits) & 63;
        Self {
            count: layout.count(row),
            suffix_bits,
            suffix_mask: (1 << suffix_bits) - 1,
            buckets: layout.slots(row.get(Column::Buckets)),
            suffixes: layout.section(row.get(Column::Suffixes)),
            tiers: layout.section(row.get(Column::Tiers)),
        }
    }

    /// A key's bucket and suffix.
    #[inline]
    pub fn split(&self, key: Key) -> (u32, Key) {
        ((key >> self.suffix_bits) as u32, key & self.suffix_mask)
    }

    #[inline]
    pub fn bucket(&self, prefix: u32) -> Range<Id> {
        match self.buckets.get(prefix as usize..) {
            Some(&[first, end, ..]) => u32::from_le_bytes(first)..u32::from_le_bytes(end),
            _ => 0..0,
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn position(&self, key: Key) -> Option<Id> {
        let (prefix, suffix) = self.split(key);
        let ids = self.bucket(prefix);
        match self.suffix_bytes() {
            1 if IS_CHIP => search_narrow(self.suffixes, ids, suffix as u8, |byte| byte),
            2 if IS_CHIP => {
                search_narrow(self.suffixes.as_chunks().0, ids, suffix as u16, u16::from_le_bytes)
            }
            _ => self.search(ids, suffix),
        }
    }

    /// A binary search whose comparisons cause no branches.
    #[inline]
    fn search(&self, ids: Range<Id>, suffix: Key) -> Option<Id> {
        let (mut first, mut size) = (ids.start, ids.end.saturating_sub(ids.start));
        while size > 1 {
            let middle = first + size / 2;
            first = select_unpredictable(self.stored(middle)? <= suffix, middle, first);
            size -= size / 2;
        }
        ((size == 1) & (self.stored(first)? == suffix)).then_some(first)
    }

    #[inline]
    pub fn suffix(&self, id: Id) -> Key {
        self.stored(id).unwrap_or(0)
    }

    /// Reads past the suffix, which a table's padding allows.
    #[inline]
    pub(super) fn stored(&self, id: Id) -> Option<Key> {
        let offset = (id as usize).wrapping_mul(self.suffix_bytes());
        let bytes = if IS_CHIP && self.suffix_bits <= 16 {
            u16::from_le_bytes(read(self.suffixes, offset)?).into()
        } else {
            Key::from_le_bytes(read(self.suffixes, offset)?)
        };
        Some(bytes & self.suffix_mask)
    }

    #[inline]
    fn suffix_bytes(&self) -> usize {
        (self.suffix_bits as usize).div_ceil(8)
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

/// A binary search in numbers that fit a small processor's registers.
fn search_narrow<S: Copy, T: Ord>(
    suffixes: &[S],
    ids: Range<Id>,
    wanted: T,
    read: impl Fn(S) -> T,
) -> Option<Id> {
    let bucket = suffixes.get(ids.start as usize..ids.end as usize)?;
    let index = bucket.binary_search_by_key(&wanted, |&suffix| read(suffix)).ok()?;
    Some(ids.start + index as Id)
}

#[inline(always)]
fn read<const N: usize>(bytes: &[u8], offset: usize) -> Option<[u8; N]> {
    bytes.get(offset..offset.wrapping_add(N))?.try_into().ok()
}
