//! The words of one length together with their alphabet: ids, keys and words, each from the others.

use super::Pool;
use super::alphabet::{Alphabet, Key};
use super::layout::{Column, Layout, Row};
use super::links::Links;
use super::shelf::{Id, Shelf};
use crate::Word;
use crate::random::Random;

#[derive(Clone, Copy)]
pub(crate) struct Volume<'a> {
    pub length: u32,
    pub shelf: Shelf<'a>,
    pub(super) alphabet: Alphabet<'a>,
    pub(super) row: Row<'a>,
    layout: Layout<'a>,
}

impl<'a> Volume<'a> {
    pub(super) fn of(layout: Layout<'a>, length: usize) -> Option<Self> {
        let row = layout.row(length)?;
        let shelf = Shelf::of(layout, row);
        Some(Self { length: length as u32, shelf, alphabet: Alphabet::of(layout), row, layout })
    }

    pub fn links(&self) -> Option<Links<'a>> {
        Links::of(self.layout, self.row)
    }

    pub fn letter_bits(&self) -> u32 {
        self.alphabet.letter_bits
    }

    pub fn letter_count(&self) -> u32 {
        self.alphabet.letters.len() as u32
    }

    pub fn key_bits(&self) -> u32 {
        self.length * self.letter_bits()
    }

    pub fn key(&self, id: Id) -> Key {
        self.shelf.key(id, self.key_bits())
    }

    pub fn word(&self, id: Id) -> Word {
        self.alphabet.word(self.key(id), self.length)
    }

    /// How far the letter at `place` is shifted in a key.
    pub fn shift_of(&self, place: u32) -> u32 {
        (self.length - 1 - place) * self.letter_bits()
    }

    /// The number of the letter that is shifted by `shift` in `key`.
    pub fn letter_at(&self, key: Key, shift: u32) -> u32 {
        key.wrapping_shr(shift) as u32 & ((1 << self.letter_bits()) - 1)
    }

    /// How many of a word's first letters have a say in its bucket.
    pub fn prefix_letters(&self) -> u32 {
        (0..self.length)
            .take_while(|&place| self.shift_of(place) + self.letter_bits() > self.shelf.suffix_bits)
            .count() as u32
    }

    /// The number of places at which two keys differ.
    pub fn distance(&self, key: Key, other: Key) -> u32 {
        let (mut difference, mut distance) = (key ^ other, 0);
        for _ in 0..self.length {
            distance += u32::from(self.letter_at(difference, 0) != 0);
            difference >>= self.letter_bits();
        }
        distance
    }

    pub fn pick(&self, pool: Pool, random: &mut Random) -> Option<Id> {
        let column = if pool == Pool::Everyday { Column::Everyday } else { Column::Playable };
        self.shelf.nth_of(pool, random.below(self.row.get(column)))
    }

    /// The playable words one letter away from `key`, in order.
    pub(super) fn neighbors(self, key: Key) -> impl Iterator<Item = Word> {
        let changes = move |place, later: bool| {
            let shift = self.shift_of(place);
            let own = self.letter_at(key, shift);
            let letters = if later { own + 1..self.letter_count() } else { 0..own };
            letters.map(move |letter| key ^ Key::from(own ^ letter) << shift)
        };
        let earlier = (0..self.length).flat_map(move |place| changes(place, false));
        let later = (0..self.length).rev().flat_map(move |place| changes(place, true));
        let is_playable = move |id| Pool::Playable.holds(self.shelf.tier(id));
        earlier
            .chain(later)
            .filter(move |&key| self.shelf.position(key).is_some_and(is_playable))
            .map(move |key| self.alphabet.word(key, self.length))
    }
}
