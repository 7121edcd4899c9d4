//! A table's language: its code, its letter rules, and the characters that stand for two letters.
//!
//! A table of either encoding has a language if `LANG` stands straight after the directory, at byte
//! 544. Three fields follow:
//!
//! 1. The *code* is two or three small ASCII letters, with zeros to fill four bytes.
//! 2. The *letter rules* are a `u32` sum of the flags below.
//! 3. The *pairs* are a `u32` count of at most 64, and for each three `u32` code points: a small
//!    letter, and the two that it is read as.
//!
//! | flag | letter rule |
//! |--:|---|
//! | 1 | `I` is the capital of `ı`, and `İ` that of `i`. Header slot 6 must then be 0 |
//! | 2 | `ς` and the five Hebrew final forms are stored as their other forms, and end a word of two letters or more |
//! | 4 | U+200C is passed over, U+0649 and U+064A are read as U+06CC, and U+0643 as U+06A9 |
//!
//! A reader that ignored flag 1, or flag 2 among Hebrew letters, would take one word for another.
//! Such a table has 256 added to its version, so firmware without `languages` refuses it. It reads
//! any other table without its language.

use super::Dictionary;
use super::layout::{DOTLESS_I, FRONT_SIZE, Header, LANGUAGE_TAG, Layout, NEEDS_LANGUAGE, Slot};
use crate::error::Result;
use crate::text::{self, LetterRules};
use crate::{HAS_LANGUAGES, Word};

/// A character, and the two letters that it is read as.
type Pair = [Slot; 3];

#[derive(Clone, Copy)]
pub(super) struct Language<'a> {
    code: &'a Slot,
    pub letter_rules: LetterRules,
    pairs: &'a [Pair],
}

impl<'a> Language<'a> {
    #[inline]
    pub fn of(layout: Layout<'a>) -> Option<Self> {
        let [code, [letter_rules, 0, 0, 0], count, rest @ ..] = Self::section(layout)? else {
            return None;
        };
        let pairs = rest.as_chunks().0.get(..u32::from_le_bytes(*count) as usize)?;
        Some(Self { code, letter_rules: LetterRules::from_bits(*letter_rules)?, pairs })
    }

    /// What follows the tag. The header has no slot left, so the section has a fixed place.
    #[inline(always)]
    fn section(layout: Layout<'a>) -> Option<&'a [Slot]> {
        let (tag, rest) = layout.slots(FRONT_SIZE as u32).split_first()?;
        (HAS_LANGUAGES && tag == LANGUAGE_TAG).then_some(rest)
    }

    /// Whether a table has a sound language, or has none and needs none.
    pub fn is_sound_in(layout: Layout<'a>) -> bool {
        let Some(language) = Self::of(layout) else {
            let is_needed = HAS_LANGUAGES && layout.header(Header::Version) & NEEDS_LANGUAGE != 0;
            return !is_needed && Self::section(layout).is_none();
        };
        let is_letter =
            |&slot: &Slot| char::from_u32(u32::from_le_bytes(slot)).is_some_and(text::is_letter);
        // The quick way to read a to z knows no other small I.
        let misreads_i =
            language.letter_rules.has(DOTLESS_I) && layout.header(Header::IsPlainLatin) != 0;
        matches!(language.code, [b'a'..=b'z', b'a'..=b'z', 0 | b'a'..=b'z', 0])
            && language.pairs.len() <= MAX_PAIRS
            && language.pairs.as_flattened().iter().all(is_letter)
            && !misreads_i
    }

    /// The two letters that a folded character is read as, if it is.
    pub fn pair(self, folded: char) -> Option<[char; 2]> {
        let letter = |slot: &Slot| char::from_u32(u32::from_le_bytes(*slot));
        let [_, first, second] =
            self.pairs.iter().find(|[typed, ..]| letter(typed) == Some(folded))?;
        Some([letter(first)?, letter(second)?])
    }

    #[inline(never)]
    fn read(self, typed: &[u8]) -> Result<Word> {
        let letters = Word::letters_typed(typed, self.letter_rules)?.flat_map(move |letter| {
            self.pair(letter).map_or([Some(letter), None], |pair| pair.map(Some))
        });
        Word::counted(letters.flatten(), self.letter_rules)
    }
}

/// Each typed character is compared with all of them.
const MAX_PAIRS: usize = 64;

impl<'a> Dictionary<'a> {
    /// The code of the language whose letters the table follows, such as `tr`, if it has one.
    pub fn language(&self) -> Option<&'a str> {
        Some(str::from_utf8(Language::of(self.0)?.code).ok()?.trim_end_matches('\0'))
    }

    #[inline]
    pub(crate) fn letter_rules(&self) -> LetterRules {
        Language::of(self.0).map_or(LetterRules::NONE, |language| language.letter_rules)
    }

    /// A typed word as the table's language reads it, with its aliases still in it.
    #[inline(always)]
    pub(crate) fn read(&self, typed: &[u8]) -> Result<Word> {
        match Language::of(self.0) {
            Some(language) => language.read(typed),
            None => Word::new(typed),
        }
    }
}
