//! The sections for the words of one length.

use lexicade::Tier;
use lexicade::layout::{Column, MAX_PREFIX_BITS};

use super::alphabet::Alphabet;
use super::{BuildError, Output};

pub struct SortedKeys {
    pub length: u32,
    pub letter_bits: u32,
    /// Keys in order, each once.
    pub keys: Vec<u64>,
    pub tiers: Vec<Tier>,
}

impl SortedKeys {
    /// `text` is words of `length` letters run together, one for each of `tiers`.
    pub fn new(alphabet: &Alphabet, length: u32, text: String, mut tiers: Vec<Tier>) -> Self {
        let mut letters = text.chars();
        let mut next_key = || alphabet.key(letters.by_ref().take(length as usize));
        // While they are sorted, two bits under each key put its least welcome tier first.
        let mut keys: Vec<_> =
            tiers.iter().map(|&tier| next_key() << 2 | !(tier as u64) & 3).collect();
        keys.sort_unstable();
        keys.dedup_by_key(|key| *key >> 2);
        tiers.truncate(keys.len());
        for (key, tier) in keys.iter_mut().zip(&mut tiers) {
            (*key, *tier) = (*key >> 2, Tier::ALL[(!*key & 3) as usize]);
        }
        Self { length, letter_bits: alphabet.letter_bits(), keys, tiers }
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    fn key_bits(&self) -> u32 {
        self.length * self.letter_bits
    }

    /// Each bit of prefix saves a step of the binary search, which is worth a third of a byte a word.
    fn prefix_bits(&self) -> u32 {
        let count = self.len() as i64;
        let cost = |&bits: &u32| {
            let bytes = (4 << bits) + count * i64::from((self.key_bits() - bits).div_ceil(8));
            bytes - count * i64::from(bits) / 3
        };
        (0..=self.key_bits().min(MAX_PREFIX_BITS)).min_by_key(cost).unwrap_or(0)
    }

    pub fn write_counts(&self, out: &mut Output) {
        let count_up_to = |worst| self.tiers.iter().filter(|&&tier| tier <= worst).count() as u32;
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
        let first_of =
            |prefix: u64| self.keys.partition_point(|&key| key >> suffix_bits < prefix) as u32;
        let buckets = (0..=1 << self.prefix_bits()).map(|prefix| first_of(prefix).to_le_bytes());
        let suffixes = self.keys.iter().flat_map(|&key| {
            let suffix = key & ((1 << suffix_bits) - 1);
            suffix.to_le_bytes().into_iter().take(suffix_bits.div_ceil(8) as usize)
        });
        let tiers = self
            .tiers
            .chunks(4)
            .map(|four| [four.iter().rfold(0, |byte, &tier| byte << 2 | tier as u8)]);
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
