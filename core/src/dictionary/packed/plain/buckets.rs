//! The plain encoding of keys: the high bits choose a bucket, and only the rest, the suffix, is stored.

use core::hint::select_unpredictable;
use core::ops::Range;

use super::Id;
use crate::IS_CHIP;
use crate::dictionary::alphabet::Key;
use crate::dictionary::layout::{Column, Layout, LengthHeader, MAX_PREFIX_BITS, Slot, slot};
use crate::dictionary::shape::Shape;

#[derive(Clone, Copy)]
pub(super) struct Buckets<'a> {
    suffix_bits: u32,
    suffix_mask: Key,
    /// The first word of each bucket.
    firsts: &'a [Slot],
    suffixes: &'a [u8],
}

impl<'a> Buckets<'a> {
    #[inline]
    pub fn of(layout: Layout<'a>, row: LengthHeader<'a>) -> Self {
        let suffix_bits = row.get(Column::SuffixBits) & 63;
        Self {
            suffix_bits,
            suffix_mask: (1 << suffix_bits) - 1,
            firsts: layout.slots(row.get(Column::Buckets)),
            suffixes: layout.section(row.get(Column::Suffixes)),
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

    pub fn key(&self, id: Id, shape: Shape) -> Key {
        let mut prefix = 0;
        for bit in (0..shape.key_bits().saturating_sub(self.suffix_bits)).rev() {
            let later = prefix | 1u32.wrapping_shl(bit);
            prefix = select_unpredictable(slot(self.firsts, later) <= id, later, prefix);
        }
        Key::from(prefix) << self.suffix_bits | self.suffix(id).unwrap_or(0)
    }

    /// How many of a word's first letters have a say in its bucket.
    pub fn prefix_letters(&self, shape: Shape) -> u32 {
        (0..shape.length)
            .take_while(|&place| shape.shift_of(place) + shape.letter_bits > self.suffix_bits)
            .count() as u32
    }

    /// Looks up `count` keys, from `key` on and `step` apart, all of at most 32 bits.
    ///
    /// On a chip this is quicker than one [`position`](Self::position) after another. It needs [`is_narrow`](Self::is_narrow).
    #[inline(never)]
    pub fn find_narrow(&self, mut key: u32, step: u32, count: u32, visit: &mut dyn FnMut(Id)) {
        let (suffixes, mask) = (self.suffixes.as_chunks().0, self.suffix_mask as u16);
        for _ in 0..count {
            let ids = self.bucket(key.wrapping_shr(self.suffix_bits));
            if ids.start < ids.end
                && let Some(id) =
                    search_narrow(suffixes, ids, key as u16 & mask, u16::from_le_bytes)
            {
                visit(id);
            }
            key = key.wrapping_add(step);
        }
    }

    /// Whether suffixes take two bytes, as those of English words of four and five letters do.
    #[inline(always)]
    pub fn is_narrow(&self) -> bool {
        self.suffix_bytes() == 2
    }

    /// Visits the words below `count` in the bucket of `key`, each with the bits in which it differs,
    /// and may leave out those whose difference `is_close` refuses.
    #[inline(always)]
    pub fn beside(
        &self,
        key: Key,
        count: u32,
        is_close: impl Fn(u32) -> bool,
        visit: &mut dyn FnMut(Id, Key),
    ) {
        let (prefix, own) = self.split(key);
        let Range { start, end } = self.bucket(prefix);
        let ids = start..end.min(count);
        if !self.is_narrow() {
            let differences = ids.map(|id| (id, self.suffix(id).unwrap_or(0) ^ own));
            return differences.for_each(|(id, difference)| visit(id, difference));
        }
        // A chip spends most of a search here.
        let bucket = self.suffixes.as_chunks().0.get(start as usize..ids.end as usize);
        let mut rest = bucket.unwrap_or_default();
        while let [suffix, later @ ..] = rest {
            let difference = u32::from(u16::from_le_bytes(*suffix) ^ own as u16);
            if is_close(difference) {
                visit(ids.end - rest.len() as Id, difference.into());
            }
            rest = later;
        }
    }

    /// Whether the buckets follow one another, hold the row's words, and each key passes `check`.
    pub fn all(
        &self,
        row: LengthHeader<'_>,
        shape: Shape,
        mut check: impl FnMut(Id, Key) -> bool,
    ) -> bool {
        let prefix_bits = shape.key_bits().wrapping_sub(row.get(Column::SuffixBits));
        if prefix_bits > MAX_PREFIX_BITS.min(shape.key_bits()) {
            return false;
        }
        let (count, mut next_id) = (row.get(Column::Words), 0);
        for prefix in 0..1 << prefix_bits {
            let mut bucket = self.bucket(prefix);
            let follows = bucket.start == next_id && (bucket.start..=count).contains(&bucket.end);
            next_id = bucket.end;
            let high_bits = Key::from(prefix) << self.suffix_bits;
            let passes =
                |id| self.clean_suffix(id).is_some_and(|suffix| check(id, high_bits | suffix));
            if !(follows && bucket.all(passes)) {
                return false;
            }
        }
        next_id == count
    }

    /// A key's bucket and suffix.
    #[inline(always)]
    fn split(&self, key: Key) -> (u32, Key) {
        let prefix = match u32::try_from(key) {
            // A chip shifts a `u64` by calling a routine.
            Ok(short) if IS_CHIP && self.suffix_bits < 32 => short >> self.suffix_bits,
            _ => (key >> self.suffix_bits) as u32,
        };
        (prefix, key & self.suffix_mask)
    }

    #[inline(always)]
    fn bucket(&self, prefix: u32) -> Range<Id> {
        match self.firsts.get(prefix as usize..) {
            Some(&[first, end, ..]) => u32::from_le_bytes(first)..u32::from_le_bytes(end),
            _ => 0..0,
        }
    }

    /// A binary search whose comparisons cause no branches.
    #[inline]
    fn search(&self, ids: Range<Id>, suffix: Key) -> Option<Id> {
        let (mut first, mut size) = (ids.start, ids.end.saturating_sub(ids.start));
        while size > 1 {
            let middle = first + size / 2;
            first = select_unpredictable(self.suffix(middle)? <= suffix, middle, first);
            size -= size / 2;
        }
        ((size == 1) & (self.suffix(first)? == suffix)).then_some(first)
    }

    /// A suffix whose last byte has no stray bits, since `search_narrow` compares whole bytes.
    fn clean_suffix(&self, id: Id) -> Option<Key> {
        let end = (id as usize).wrapping_add(1).wrapping_mul(self.suffix_bytes());
        let used = self.suffix_bits % 8;
        let is_clean = used == 0 || self.suffixes.get(end.wrapping_sub(1))? >> used == 0;
        self.suffix(id).filter(|_| is_clean)
    }

    /// Reads past the suffix, which a table's padding allows.
    #[inline]
    fn suffix(&self, id: Id) -> Option<Key> {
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
