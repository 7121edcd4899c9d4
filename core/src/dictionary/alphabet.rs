//! Words to keys and back.

use super::layout::{Header, Layout, Slot, slot};
use crate::{HAS_UNICODE, IS_CHIP, Word, text};

/// A word's letters as numbers, the first in the highest bits, so that keys sort as words do.
pub(crate) type Key = u64;

#[derive(Clone, Copy)]
pub(super) struct Alphabet<'a> {
    pub letter_bits: u32,
    /// The character of each letter number.
    pub letters: &'a [Slot],
    /// Each character that may be typed, shifted up a byte over its letter number, in order.
    pub spellings: &'a [Slot],
}

impl<'a> Alphabet<'a> {
    pub fn of(layout: Layout<'a>) -> Self {
        let list = |offset, count| {
            let slots = layout.slots(layout.header(offset));
            slots.get(..layout.header(count) as usize).unwrap_or_default()
        };
        Self {
            letter_bits: layout.header(Header::LetterBits) & 7,
            letters: list(Header::Letters, Header::LetterCount),
            spellings: list(Header::Spellings, Header::SpellingCount),
        }
    }

    pub fn number_of(&self, typed: char) -> Option<u32> {
        if !HAS_UNICODE {
            return u32::from(typed).checked_sub('a'.into()).filter(|&number| number < 26);
        }
        let character_of = |spelling: &Slot| u32::from_le_bytes(*spelling) >> 8;
        let find =
            |typed: char| self.spellings.binary_search_by_key(&typed.into(), character_of).ok();
        let index = find(typed).or_else(|| find(text::twin(typed)?))?;
        Some(slot(self.spellings, index as u32) & 0xFF)
    }

    #[inline]
    pub fn letter(&self, number: u32) -> char {
        char::from_u32(slot(self.letters, number)).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    pub fn unalias(&self, typed: char) -> char {
        self.number_of(typed).filter(|_| HAS_UNICODE).map_or(typed, |number| self.letter(number))
    }

    pub fn spell(&self, word: &Word) -> Word {
        Word::of(word.letters().map(|typed| self.unalias(typed))).following(word.letter_rules())
    }

    pub fn key(&self, word: &Word) -> Option<Key> {
        word.letters().try_fold(0, |key, typed| {
            Some(key << self.letter_bits | Key::from(self.number_of(typed)?))
        })
    }

    pub fn word(&self, key: Key, length: u32) -> Word {
        let mask = (1 << self.letter_bits) - 1;
        let number_at = |place: u32| key.wrapping_shr(place * self.letter_bits) as u32 & mask;
        Word::of((0..length).rev().map(|place| self.letter(number_at(place))))
    }
}

/// The key of up to 10 bytes that are all in A to Z, in either case.
#[inline(always)]
pub(super) fn plain_latin_key(typed: &[u8]) -> Option<Key> {
    let Some(last) = typed.len().checked_sub(4).filter(|_| !IS_CHIP) else {
        return typed.iter().try_fold(0, |key, byte| {
            let number = (byte | 0x20).wrapping_sub(b'a');
            (number < 26).then_some(key << 5 | Key::from(number))
        });
    };
    // Three overlapping reads cover every length without a branch. Where they overlap, they agree.
    let read = |at: usize| {
        let four = u32::from_be_bytes(*typed.get(at..)?.first_chunk()?);
        Some(Key::from(pack(four)?).wrapping_shl(5 * (last - at) as u32))
    };
    Some(read(0)? | read(last / 2)? | read(last)?)
}

/// Four ASCII letters as four five-bit numbers.
#[inline]
fn pack(four: u32) -> Option<u32> {
    let lower = four | 0x2020_2020;
    // The top bit of a byte is left set when it is ASCII, at least `a` and at most `z`.
    let in_range = !four & lower.wrapping_add(0x1F1F_1F1F) & !lower.wrapping_add(0x0505_0505);
    let numbers = lower.wrapping_sub(0x6161_6161);
    let pairs = numbers & 0x001F_001F | (numbers & 0x1F00_1F00) >> 3;
    (in_range & 0x8080_8080 == 0x8080_8080).then_some(pairs & 0x3FF | pairs >> 16 << 10)
}
