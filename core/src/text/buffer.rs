//! The fixed buffer under words, names and phrases.

use core::cmp::Ordering;
use core::hash::{Hash, Hasher};

use super::LetterRules;
use crate::HAS_LANGUAGES;

/// UTF-8 followed by zeros, so that the order of the bytes is code-point order.
/// The last byte, which no text reaches, holds a word's letter rules.
///
/// Unlike a `heapless` string it is `Copy`, which lets words be passed like numbers.
#[derive(Clone, Copy)]
// A chip then copies it four bytes at a time.
#[repr(align(4))]
pub(super) struct Buffer<const BYTES: usize> {
    bytes: [u8; BYTES],
    characters: u8,
    size: u16,
}

impl<const BYTES: usize> Buffer<BYTES> {
    pub const EMPTY: Self = Self { bytes: [0; BYTES], characters: 0, size: 0 };

    /// Callers count characters first, and `BYTES` has room for the widest of them.
    #[inline]
    pub fn of(characters: impl IntoIterator<Item = char>) -> Self {
        let mut buffer = Self::EMPTY;
        for character in characters {
            buffer.push(character);
        }
        buffer
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn push(&mut self, character: char) {
        let room = self.bytes.get_mut(self.size.into()..).and_then(<[u8]>::first_chunk_mut::<4>);
        if let Some(room) = room {
            self.size += character.encode_utf8(room).len() as u16;
            self.characters += 1;
        }
    }

    pub fn len(&self) -> usize {
        self.characters.into()
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.get(..self.size.into()).unwrap_or_default()
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).unwrap_or_default()
    }

    #[inline(always)]
    pub fn letter_rules(&self) -> LetterRules {
        self.bytes
            .last()
            .and_then(|&bits| LetterRules::from_bits(bits))
            .unwrap_or(LetterRules::NONE)
    }

    pub fn set_letter_rules(&mut self, letter_rules: LetterRules) {
        if let Some(last) = self.bytes.last_mut() {
            *last = letter_rules.bits();
        }
    }

    #[inline(always)]
    fn has_letter_rules(&self) -> bool {
        HAS_LANGUAGES && !matches!(self.bytes.as_slice(), [.., 0])
    }

    /// The bytes with no letter rules and no final sigma, so that a table's word equals `Word::new` of it.
    #[cold]
    fn compared(&self) -> [u8; BYTES] {
        let mut plain = *self;
        plain.set_letter_rules(LetterRules::NONE);
        let end = plain.bytes.get_mut(..self.size.into()).and_then(<[u8]>::last_chunk_mut::<2>);
        if let Some(end) = end.filter(|end| self.has_letter_rules() && *end == "ς".as_bytes()) {
            'σ'.encode_utf8(end);
        }
        plain.bytes
    }
}

impl<const BYTES: usize> PartialEq for Buffer<BYTES> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match self.has_letter_rules() || other.has_letter_rules() {
            true => self.compared() == other.compared(),
            false => self.bytes == other.bytes,
        }
    }
}

impl<const BYTES: usize> Eq for Buffer<BYTES> {}

impl<const BYTES: usize> Ord for Buffer<BYTES> {
    fn cmp(&self, other: &Self) -> Ordering {
        match self.has_letter_rules() || other.has_letter_rules() {
            true => self.compared().cmp(&other.compared()),
            false => self.bytes.cmp(&other.bytes),
        }
    }
}

impl<const BYTES: usize> PartialOrd for Buffer<BYTES> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<const BYTES: usize> Hash for Buffer<BYTES> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        if self.has_letter_rules() { self.compared() } else { self.bytes }.hash(state);
    }
}
