//! Everything that a seed decides. Seeded puzzles depend on these exact numbers.

use rand_core::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

/// Takes a seed from any source of randomness, such as a chip's generator.
pub fn seed_from(source: &mut (impl Rng + ?Sized)) -> u64 {
    source.next_u64()
}

pub(crate) struct Random(Xoshiro128PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    /// An unbiased number below `bound` (0 if that is 0), drawn with no division.
    pub fn below(&mut self, bound: u32) -> u32 {
        let highest = bound.saturating_sub(1);
        loop {
            let number = self.0.next_u32() & mask_over(highest);
            if number <= highest {
                return number;
            }
        }
    }
}

/// The `number`th of a series of unrelated seeds, which begins with `seed` itself.
pub(crate) fn nth_seed(seed: u64, number: u32) -> u64 {
    seed.wrapping_add(u64::from(number).wrapping_mul(0xD134_2543_DE82_EF95))
}

/// An order of numbers that a seed chooses, kept without a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shuffle([u32; 4]);

impl Shuffle {
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self([(); 4].map(|()| random.0.next_u32()))
    }

    /// What stands at `position` among the numbers below `count`.
    pub fn get(&self, count: u32, position: u32) -> u32 {
        let highest = count.saturating_sub(1);
        let mask = mask_over(highest | 0xF);
        let half = mask.count_ones() / 2;
        // Each round can be undone, so repeating them must lead back below `count`.
        let mut number = position.min(highest);
        loop {
            for key in &self.0 {
                number = number.wrapping_add(*key).wrapping_mul(key >> 15 | 1) & mask;
                number ^= number >> half;
            }
            if number <= highest {
                return number;
            }
        }
    }

    /// A number that depends on the seed alone.
    pub fn salt(&self) -> u32 {
        self.0[0] ^ self.0[3]
    }
}

fn mask_over(number: u32) -> u32 {
    u32::MAX.checked_shr(number.leading_zeros()).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    #[test]
    fn a_shuffle_holds_every_number_once() {
        for count in 1..200 {
            let mut numbers: Vec<_> = (0..count).map(|at| Shuffle::new(7).get(count, at)).collect();
            numbers.sort_unstable();
            assert!(numbers.into_iter().eq(0..count));
        }
    }

    #[test]
    fn draws_are_even() {
        let mut random = Random::new(1);
        let mut counts = [0; 5];
        (0..50_000).for_each(|_| counts[random.below(5) as usize] += 1);
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }
}
