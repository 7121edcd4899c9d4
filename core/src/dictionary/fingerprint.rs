//! The hash that names a table's words.
//!
//! It is the CRC-64/XZ of the spellings and then, for each length, the `u32` number of words and
//! each word as the `u64` `key << 2 | tier`. `layout.rs` defines spellings, keys and tiers.
#![allow(missing_docs, reason = "only the table writer of `lexicade-files` sees it")]

use super::Tier;

/// The fastest method has 32 KiB of tables, which only a desktop can spare.
#[cfg(any(target_os = "none", target_family = "wasm"))]
type Method = crc::NoTable;
#[cfg(not(any(target_os = "none", target_family = "wasm")))]
type Method = crc::Table<16>;

static CRC: crc::Crc<u64, Method> = crc::Crc::<u64, Method>::new(&crc::CRC_64_XZ);

/// That method is fast only on many bytes at a time.
const BATCH: usize = if crate::IS_CHIP { 1 } else { 64 };

pub struct Fingerprint {
    digest: crc::Digest<'static, u64, Method>,
    waiting: [[u8; 8]; BATCH],
    count: usize,
}

impl Fingerprint {
    pub fn new(spellings: impl Iterator<Item = u32>) -> Self {
        let mut digest = CRC.digest();
        spellings.for_each(|spelling| digest.update(&spelling.to_le_bytes()));
        Self { digest, waiting: [[0; 8]; BATCH], count: 0 }
    }

    /// Comes before the words of each length.
    pub fn begin_length(&mut self, words: u32) {
        self.flush();
        self.digest.update(&words.to_le_bytes());
    }

    #[inline]
    pub fn add(&mut self, key: u64, tier: Tier) {
        if let Some(place) = self.waiting.get_mut(self.count) {
            *place = (key << 2 | tier as u64).to_le_bytes();
        }
        self.count += 1;
        if self.count == BATCH {
            self.flush();
        }
    }

    pub fn finish(mut self) -> u64 {
        self.flush();
        self.digest.finalize()
    }

    #[inline(never)]
    fn flush(&mut self) {
        self.digest.update(self.waiting.get(..self.count).unwrap_or_default().as_flattened());
        self.count = 0;
    }
}
