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
        let changes = move |place, later: bool| {
            let shift = self.shift_of(place);
            let own = self.letter_at(key, shift);
            let letters = if later { own + 1..self.letter_count } else { 0..own };
            letters.map(move |letter| key ^ Key::from(own ^ letter) << shift)
        };
        let earlier = (0..self.length).flat_map(move |place| changes(place, false));
        earlier.chain((0..self.length).rev().flat_map(move |place| changes(place, true)))
    }
}
