//! The keys that the other moves make of a key, each once and in order.

use core::iter::successors;

use crate::Word;
use crate::dictionary::Key;
use crate::dictionary::shape::Shape;

impl Shape {
    /// The keys with one letter fewer.
    pub(super) fn drops(self, key: Key) -> impl Iterator<Item = Key> {
        let all = (0..self.length).map(move |place| self.without(key, place));
        successors(all.clone().min(), move |&last| all.clone().filter(|&it| it > last).min())
    }

    /// Each key with one letter fewer, once but in no order.
    pub(super) fn unordered_drops(self, key: Key) -> impl Iterator<Item = Key> {
        let letter = move |place| self.letter_at(key, self.shift_of(place));
        let places = (0..self.length).filter(move |&at| at == 0 || letter(at - 1) != letter(at));
        places.map(move |place| self.without(key, place))
    }

    /// The keys with one letter more.
    pub(super) fn additions(self, key: Key) -> impl Iterator<Item = Key> {
        // A letter that is added before its like is that letter added after it.
        let own = move |place| self.letter_at(key, self.shift_of(place));
        let earlier = (0..self.length).map(move |place| (place, 0..own(place)));
        let later = (0..self.length).rev().map(move |at| (at, own(at) + 1..self.letter_count));
        let places = earlier.chain([(self.length, 0..self.letter_count)]).chain(later);
        places.flat_map(move |(place, letters)| letters.map(move |it| self.with(key, place, it)))
    }

    fn without(self, key: Key, place: u32) -> Key {
        let (head, tail) = split(key, self.shift_of(place));
        (head >> self.letter_bits).wrapping_shl(self.shift_of(place)) | tail
    }

    fn with(self, key: Key, place: u32, letter: u32) -> Key {
        let shift = (self.length - place) * self.letter_bits;
        let (head, tail) = split(key, shift);
        (head << self.letter_bits | Key::from(letter)).wrapping_shl(shift) | tail
    }
}

fn split(key: Key, shift: u32) -> (Key, Key) {
    let head = key.wrapping_shr(shift);
    (head, key ^ head.wrapping_shl(shift))
}

/// A word's letters in no order, which its anagrams share.
#[derive(Clone, Copy)]
pub(super) struct Bag {
    shape: Shape,
    sorted: [u8; Word::MAX_LEN],
}

impl Bag {
    pub fn of(key: Key, shape: Shape) -> Self {
        let mut sorted = [u8::MAX; Word::MAX_LEN];
        for place in 0..shape.length {
            let mut carried = shape.letter_at(key, shape.shift_of(place)) as u8;
            for letter in &mut sorted {
                (*letter, carried) = (carried.min(*letter), carried.max(*letter));
            }
        }
        Self { shape, sorted }
    }

    /// The first order of its letters.
    pub fn first(&self) -> Key {
        self.completed(0, 0)
    }

    /// The first order of its letters that is not before `least`.
    pub fn first_from(&self, least: Key) -> Option<Key> {
        if least.wrapping_shr(self.shape.key_bits()) != 0 {
            return None;
        }
        // It follows `least` for as long as it can, and then leaves it at the last place where it could.
        let (mut head, mut used, mut later) = (0, 0, None);
        for place in 0..self.shape.length {
            let wanted = self.shape.letter_at(least, self.shape.shift_of(place));
            let taking = |(bit, letter): (u16, u32)| (self.then(head, letter), used | bit);
            later = self.unused(used).find(|&(_, letter)| letter > wanted).map(taking).or(later);
            match self.unused(used).find(|&(_, letter)| letter == wanted).map(taking) {
                Some(next) => (head, used) = next,
                None => return later.map(|(head, used)| self.completed(head, used)),
            }
        }
        Some(head)
    }

    /// The letters that `used` has no bit for, in order, each after its bit.
    fn unused(&self, used: u16) -> impl Iterator<Item = (u16, u32)> {
        let letters = (0..self.shape.length).zip(self.sorted);
        letters.map(|(at, it)| (1 << at, it.into())).filter(move |(bit, _)| used & bit == 0)
    }

    fn completed(&self, head: Key, used: u16) -> Key {
        self.unused(used).fold(head, |head, (_, letter)| self.then(head, letter))
    }

    fn then(&self, head: Key, letter: u32) -> Key {
        head << self.shape.letter_bits | Key::from(letter)
    }
}
