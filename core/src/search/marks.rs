//! Three bits for each word: all the memory that a breadth-first search needs.
//!
//! Neighbours are at most one layer apart, so a depth modulo 3 tells them apart. In place of a
//! queue, a layer is found again by its mark, in the few blocks of words that it is known to touch.

use crate::dictionary::Id;
use crate::error::{Error, Result};

pub(crate) const UNSEEN: u8 = 0;
/// Which of a search's two groups of words this one is in.
pub(crate) const SIDE: u8 = 4;
/// A word that has been expanded, in a search that has no use for its depth.
pub(crate) const DONE: u8 = SIDE;

/// The mark of a word at `depth`, on side 0 or [`SIDE`].
pub(crate) fn layer(side: u8, depth: u32) -> u8 {
    side | ((depth % 3) as u8 + 1)
}

/// The marks of eight words, the first in the lowest bits.
type Group = [u8; 3];
/// The lowest bit of each mark in a group.
const ONES: u32 = 0o1111_1111;

pub(crate) struct Marks<'s> {
    groups: &'s mut [Group],
    /// The words after the last whole group, so that no memory is asked for beyond theirs.
    rest: Group,
    /// A [`Frontier`]'s blocks have `1 << block_bits` groups each.
    block_bits: u8,
}

/// The words of one layer: how many they are, and roughly where.
#[derive(Default)]
pub(crate) struct Frontier {
    pub size: u32,
    blocks: [u32; 4],
}

impl<'s> Marks<'s> {
    /// The bytes that are enough for `count` words.
    pub const fn size(count: usize) -> usize {
        count / 8 * 3 + (count % 8 * 3).div_ceil(8)
    }

    /// Unseen marks for `count` words.
    pub fn new(scratch: &'s mut [u8], count: usize) -> Result<Self> {
        let own = scratch.get_mut(..Self::size(count)).ok_or(Error::ScratchTooSmall)?;
        own.fill(UNSEEN);
        let groups = own.as_chunks_mut().0;
        let block_bits = (usize::BITS - groups.len().leading_zeros()).saturating_sub(7) as u8;
        Ok(Self { groups, rest: [UNSEEN; 3], block_bits })
    }

    /// Moves every word to side 0, after wiping those that are there now if `wipes_others`.
    pub fn drop_sides(&mut self, wipes_others: bool) {
        let kept = if wipes_others { 0 } else { ONES };
        for group in self.groups.iter_mut().chain([&mut self.rest]) {
            let [a, b, c] = *group;
            if a | b | c != UNSEEN {
                let marks = u32::from_le_bytes([a, b, c, 0]);
                let [a, b, c, _] = (marks & ((marks >> 2 & ONES | kept) * 3)).to_le_bytes();
                *group = [a, b, c];
            }
        }
    }

    #[inline]
    pub fn get(&self, id: Id) -> u8 {
        (self.group(id / 8) >> (id % 8 * 3) & 7) as u8
    }

    #[inline]
    pub fn set(&mut self, id: Id, mark: u8) {
        let shift = id % 8 * 3;
        let [a, b, c, _] =
            (self.group(id / 8) & !(7 << shift) | u32::from(mark) << shift).to_le_bytes();
        *self.groups.get_mut(id as usize / 8).unwrap_or(&mut self.rest) = [a, b, c];
    }

    /// Marks a word, and adds it to `frontier`.
    #[inline]
    pub fn add(&mut self, id: Id, mark: u8, frontier: &mut Frontier) {
        self.set(id, mark);
        let block = (id / 8).wrapping_shr(self.block_bits.into());
        if let Some(bits) = frontier.blocks.get_mut(block as usize / 32) {
            *bits |= 1 << (block % 32);
        }
        frontier.size = frontier.size.saturating_add(1);
    }

    /// Hands `expand` the words of `frontier` that have `mark`, in order.
    ///
    /// Any others near them that have it come too, so a word that must not come again is marked anew.
    pub fn each(&mut self, frontier: &Frontier, mark: u8, expand: &mut dyn FnMut(&mut Self, Id)) {
        for (first_block, &(mut bits)) in (0..).step_by(32).zip(&frontier.blocks) {
            while bits != 0 {
                let first =
                    (first_block + bits.trailing_zeros()).wrapping_shl(self.block_bits.into());
                let end = first.saturating_add(1_u32.wrapping_shl(self.block_bits.into()));
                for group in first..end.min(self.groups.len() as u32 + 1) {
                    self.each_in_group(group, mark, expand);
                }
                bits &= bits - 1;
            }
        }
    }

    #[inline]
    fn each_in_group(&mut self, group: u32, mark: u8, expand: &mut dyn FnMut(&mut Self, Id)) {
        let differences = self.group(group) ^ (u32::from(mark) * ONES);
        let mut matches = !(differences | differences >> 1 | differences >> 2) & ONES;
        let mut id = group.wrapping_mul(8);
        while matches != 0 {
            if matches & 1 != 0 {
                expand(self, id);
            }
            (matches, id) = (matches >> 3, id.wrapping_add(1));
        }
    }

    #[inline]
    fn group(&self, index: u32) -> u32 {
        let &[a, b, c] = self.groups.get(index as usize).unwrap_or(&self.rest);
        u32::from_le_bytes([a, b, c, 0])
    }
}
