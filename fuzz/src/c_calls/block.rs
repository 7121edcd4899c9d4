//! Memory to lend to C.

use std::cell::Cell;

const BLANK: u8 = 0xA5;
const GUARD_SIZE: usize = 64;

/// Bytes that suit any struct and never move, with a guard after them that shows an overrun.
pub struct Block {
    memory: Vec<Cell<u64>>,
    size: usize,
}

impl Block {
    pub fn blank(size: usize) -> Self {
        let blank = Cell::new(u64::from_ne_bytes([BLANK; 8]));
        Self { memory: vec![blank; (size + GUARD_SIZE).div_ceil(8)], size }
    }

    pub fn of(bytes: &[u8]) -> Self {
        let block = Self::blank(bytes.len());
        // SAFETY: the block is new, and longer than the bytes.
        unsafe { block.start::<u8>().copy_from(bytes.as_ptr(), bytes.len()) };
        block
    }

    pub fn start<T>(&self) -> *mut T {
        self.memory.as_ptr().cast_mut().cast()
    }

    pub fn to_vec(&self) -> Vec<u8> {
        self.with_guard()[..self.size].to_vec()
    }

    pub fn is_blank(&self) -> bool {
        is_blank(self.with_guard())
    }

    pub fn is_guard_whole(&self) -> bool {
        is_blank(&self.with_guard()[self.size..])
    }

    fn with_guard(&self) -> &[u8] {
        // SAFETY: that is within the memory, and no call is under way while it is read.
        unsafe { std::slice::from_raw_parts(self.start(), self.size + GUARD_SIZE) }
    }
}

/// One comparison, since a loop is slow under the fuzzer's instrumentation.
fn is_blank(bytes: &[u8]) -> bool {
    bytes[0] == BLANK && bytes[1..] == bytes[..bytes.len() - 1]
}
