//! Arithmetic on the keys of one length.

use super::alphabet::Key;

/// How the words of one length are packed into keys.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub length: u32,
    pub letter_bits: u32,
    pub letter_count: u32,
}

impl Shape {
    pub fn key_bits(self) -> u32 {
        self.length * self.letter_bits
    }

    /// How far the letter at `place` is shifted in a key.
    pub fn shift_of(self, place: u32) -> u32 {
        (self.length - 1 - place) * self.letter_bits
    }

    /// The number of the letter that is shifted by `shift` in `key`.
    pub fn letter_at(self, key: Key, shift: u32) -> u32 {
        key.wrapping_shr(shift) as u32 & ((1 << self.letter_bits) - 1)
    }

    /// The number of places at which two keys differ.
    pub fn distance(self, key: Key, other: Key) -> u32 {
        let (mut difference, mut distance) = (key ^ other, 0);
        for _ in 0..self.length {
            distance += u32::from(self.letter_at(difference, 0) != 0);
            difference >>= self.letter_bits;
        }
        distance
    }

    /// Every key that is one letter away from `key`, in order.
    pub fn changes(self, key: Key) -> impl Iterator<Item = Key> {
        // The earlier letters of each place, and then the later ones, from the last place back.
        let (mut turn, mut letter) = (0, 0);
        core::iter::from_fn(move || {
            while turn < 2 * self.length {
                let shift = self.shift_of(turn.min(2 * self.length - 1 - turn));
                let own = self.letter_at(key, shift);
                let (first, end) =
                    if turn < self.length { (0, own) } else { (own + 1, self.letter_count) };
                letter = letter.max(first) + 1;
                if letter <= end {
                    return Some(key ^ Key::from(own ^ (letter - 1)).wrapping_shl(shift));
                }
                (turn, letter) = (turn + 1, 0);
            }
            None
        })
    }
}
