//! Four bits for each word: all the memory that a breadth-first search needs.
//!
//! Neighbours are at most one layer apart, so a depth modulo 3 tells them apart. In place of a
//! queue, the words that wait to be expanded are marked open.

use crate::dictionary::Id;
use crate::error::{Error, Result};

pub(crate) const UNSEEN: u8 = 0;
/// Which of a search's two groups of words this one is in.
pub(crate) const SIDE: u8 = 4;
pub(crate) const OPEN: u8 = 8;

/// The mark of a word at `depth`, on side 0 or [`SIDE`].
pub(crate) fn layer(side: u8, depth: u32) -> u8 {
    side | ((depth % 3) as u8 + 1)
}

pub(crate) struct Marks<'s> {
    cells: &'s mut [u8],
    /// A [`Frontier`]'s blocks have `1 << block_bits` words each.
    block_bits: u32,
}

/// The open words of one layer: how many they are, and roughly where.
#[derive(Clone, Default)]
pub(crate) struct Frontier {
    pub size: u32,
    blocks: [u32; 8],
}

impl<'s> Marks<'s> {
    /// Unseen marks for `count` words, and what is left of `scratch`.
    pub fn new(scratch: &'s mut [u8], count: usize) -> Result<(Self, &'s mut [u8])> {
        let (cells, rest) =
            scratch.split_at_mut_checked(count.div_ceil(2)).ok_or(Error::ScratchTooSmall)?;
        cells.fill(UNSEEN);
        let block_bits = (usize::BITS - count.leading_zeros()).saturating_sub(8).max(1);
        Ok((Self { cells, block_bits }, rest))
    }

    pub fn clear(&mut self) {
        self.cells.fill(UNSEEN);
    }

    #[inline]
    pub fn get(&self, id: Id) -> u8 {
        self.cells.get(id as usize / 2).map_or(UNSEEN, |cell| cell >> (id % 2 * 4) & 0xF)
    }

    #[inline]
    pub fn set(&mut self, id: Id, mark: u8) {
        if let Some(cell) = self.cells.get_mut(id as usize / 2) {
            *cell = *cell & 0xF0 >> (id % 2 * 4) | mark << (id % 2 * 4);
        }
    }

    /// Marks a word, and adds it to `frontier`.
    #[inline]
    pub fn open(&mut self, id: Id, mark: u8, frontier: &mut Frontier) {
        self.set(id, mark | OPEN);
        let block = id.wrapping_shr(self.block_bits);
        if let Some(bits) = frontier.blocks.get_mut(block as usize / 32) {
            *bits |= 1 << (block % 32);
        }
        frontier.size = frontier.size.saturating_add(1);
    }

    /// Closes each word of `frontier` that is open with `mark`, in order, and hands it to `expand`.
    pub fn close(&mut self, frontier: Frontier, mark: u8, expand: &mut dyn FnMut(&mut Self, Id)) {
        for (first_block, mut bits) in (0..).step_by(32).zip(frontier.blocks) {
            while bits != 0 {
                self.close_block(first_block + bits.trailing_zeros(), mark, expand);
                bits &= bits - 1;
            }
        }
    }

    fn close_block(&mut self, block: u32, mark: u8, expand: &mut dyn FnMut(&mut Self, Id)) {
        let first_cell = |block: u32| block.wrapping_shl(self.block_bits - 1);
        for cell in first_cell(block)..first_cell(block + 1) {
            if self.cells.get(cell as usize).is_none_or(|cell| cell & (OPEN << 4 | OPEN) == 0) {
                continue;
            }
            for id in 2 * cell..2 * cell + 2 {
                if self.get(id) == mark | OPEN {
                    self.set(id, mark);
                    expand(self, id);
                }
            }
        }
    }
}
