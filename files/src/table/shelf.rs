//! The sections for the words of one length.

use lexicade::Tier;
use lexicade::layout::{Column, MAX_PREFIX_BITS};

use super::alphabet::Alphabet;
use super::{BuildError, Output};

pub struct Shelf {
    pub length: u32,
    pub letter_bits: u32,
    /// Keys in order, each once.
    pub words: Vec<(u64, Tier)>,
}

impl Shelf {
    /// `text` is words of `length` letters run together, one for each of `tiers`.
    pub fn new(alphabet: &Alphabet, length: u32, text: &str, tiers: &[Tier]) -> Self {
        let mut letters = text.chars();
        let mut next_key = || alphabet.key(letters.by_ref().take(length as usize));
        let mut words: Vec<_> = tiers.iter().map(|&tier| (next_key(), tier)).collect();
        words.sort_unstable_by_key(|&(key, tier)| key << 2 | (Tier::Avoided as u64 - tier as u64));
        words.dedup_by_key(|&mut (key, _)| key);
        Self { length, letter_bits: alphabet.letter_bits(), words }
    }

    fn key_bits(&self) -> u32 {
        self.length * self.letter_bits
    }

    /// Each bit of prefix saves a step of the binary search, which is worth a third of a byte a word.
    fn prefix_bits(&self) -> u32 {
        let count = self.words.len() as i64;
        let cost = |&bits: &u32| {
            let bytes = (4 << bits) + count * i64::from((self.key_bits() - bits).div_ceil(8));
            bytes - count * i64::from(bits) / 3
        };
        (0..=self.key_bits().min(MAX_PREFIX_BITS)).min_by_key(cost).unwrap_or(0)
    }

    pub fn write_counts(&self, out: &mut Output) {
        let count_up_to =
            |worst| self.words.iter().filter(|&&(_, tier)| tier <= worst).count() as u32;
        let columns = [
            (Column::Words, count_up_to(Tier::Avoided)),
            (Column::Everyday, count_up_to(Tier::Everyday)),
            (Column::Playable, count_up_to(Tier::Rare)),
        ];
        out.set_row(self.length, &columns);
    }

    /// Writes the buckets, suffixes and tiers.
    pub fn write_plain(&self, out: &mut Output) -> Result<(), BuildError> {
        let suffix_bits = self.key_bits() - self.prefix_bits();
        let first_of = |prefix: u64| {
            self.words.partition_point(|&(key, _)| key >> suffix_bits < prefix) as u32
        };
        let buckets = (0..=1 << self.prefix_bits()).map(|prefix| first_of(prefix).to_le_bytes());
        let suffixes = self.words.iter().flat_map(|&(key, _)| {
            let suffix = key & ((1 << suffix_bits) - 1);
            suffix.to_le_bytes().into_iter().take(suffix_bits.div_ceil(8) as usize)
        });
        let tiers = self
            .words
            .chunks(4)
            .map(|four| [four.iter().rfold(0, |byte, &(_, tier)| byte << 2 | tier as u8)]);
        let columns = [
            (Column::SuffixBits, suffix_bits),
            (Column::Buckets, out.section(buckets)?),
            (Column::Suffixes, out.section(suffixes.map(|byte| [byte]))?),
            (Column::Tiers, out.section(tiers)?),
        ];
        out.set_row(self.length, &columns);
        Ok(())
    }
}
