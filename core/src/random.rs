//! Everything that a seed decides. Seeded puzzles depend on these exact numbers.

use rand_core::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

/// Takes a seed from any source of randomness, such as a chip's generator.
pub fn seed_from(source: &mut (impl Rng + ?Sized)) -> u64 {
    source.next_u64()
}

pub(crate) struct Random {
    generator: Xoshiro128PlusPlus,
    /// How many numbers the generator has given.
    pub drawn: u32,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { generator: Xoshiro128PlusPlus::seed_from_u64(seed), drawn: 0 }
    }

    /// Goes on after `drawn` numbers. The generator isn't `Copy`, and reading its state links a panic.
    pub fn resume(seed: u64, drawn: u32) -> Self {
        let mut random = Self::new(seed);
        while random.drawn < drawn {
            random.next();
        }
        random
    }

    fn next(&mut self) -> u32 {
        self.drawn = self.drawn.wrapping_add(1);
        self.generator.next_u32()
    }

    /// An unbiased number below `bound` (0 if that is 0), drawn with no division.
    pub fn below(&mut self, bound: u32) -> u32 {
        let highest = bound.saturating_sub(1);
        loop {
            let number = self.next() & mask_over(highest);
            if number <= highest {
                return number;
            }
        }
    }

    /// Whether the `count`th candidate replaces the choice so far. Each is as likely to stay.
    pub fn replaces(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }
}

/// The `number`th of a series of unrelated seeds, which begins with `seed` itself.
pub(crate) fn nth_seed(seed: u64, number: u32) -> u64 {
    seed.wrapping_add(u64::from(number).wrapping_mul(0xD134_2543_DE82_EF95))
}

/// What stands at `position` once the numbers below `count` are shuffled, found without a list.
pub(crate) fn shuffled(seed: u64, count: u32, position: u32) -> u32 {
    let mut random = Random::new(seed);
    let keys = [(); 4].map(|()| random.next());
    let highest = count.saturating_sub(1);
    let mask = mask_over(highest | 0xF);
    let half = mask.count_ones() / 2;
    // Each round can be undone, so repeating them must lead back below `count`.
    let mut number = position.min(highest);
    loop {
        for key in keys {
            number = number.wrapping_add(key).wrapping_mul(key >> 15 | 1) & mask;
            number ^= number >> half;
        }
        if number <= highest {
            return number;
        }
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
            let mut numbers: Vec<_> = (0..count).map(|at| shuffled(7, count, at)).collect();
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
