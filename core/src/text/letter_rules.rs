//! The ways in which a language's writing departs from one small letter for each capital.
//!
//! A table names its letter rules. Words carry them along, since games draw and load with no table.

use super::case;
use crate::HAS_LANGUAGES;

/// A letter rule: I is the capital of ı, and İ that of i.
pub const DOTLESS_I: u8 = 1;
/// A letter rule: sigma and five Hebrew letters have another form at the end of a word.
pub const FINAL_FORMS: u8 = 2;
/// A letter rule: a zero-width non-joiner is no letter, and the Arabic ye and kaf are the Persian ones.
pub const HALF_SPACES: u8 = 4;

/// The zero-width non-joiner.
const HALF_SPACE: char = '\u{200C}';

/// A set of the flags above. Without languages it takes no room and no code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LetterRules([u8; HAS_LANGUAGES as usize]);

impl LetterRules {
    /// Those of English, and of a table with no language.
    pub const NONE: Self = Self([0; _]);

    /// The letter rules of these flags, unless one of them is unknown.
    pub const fn from_bits(bits: u8) -> Option<Self> {
        if bits & !(DOTLESS_I | FINAL_FORMS | HALF_SPACES) == 0 {
            Some(Self([bits; _]))
        } else {
            None
        }
    }

    /// The flags.
    #[inline(always)]
    pub fn bits(self) -> u8 {
        self.0.first().copied().unwrap_or(0)
    }

    #[inline(always)]
    pub(crate) fn is_none(self) -> bool {
        self.bits() == 0
    }

    #[inline(always)]
    pub(crate) fn has(self, flag: u8) -> bool {
        self.bits() & flag != 0
    }

    /// Whether a character is passed over, as no letter and no gap.
    #[inline(always)]
    pub(crate) fn is_silent(self, character: char) -> bool {
        self.has(HALF_SPACES) && character == HALF_SPACE
    }

    /// The letter that a typed character is compared as.
    #[inline(always)]
    pub fn fold(self, typed: char) -> char {
        match typed {
            'I' if self.has(DOTLESS_I) => 'ı',
            // Arabic keyboards. As aliases, these would change the fingerprint of a Persian list.
            '\u{649}' | '\u{64A}' if self.has(HALF_SPACES) => '\u{6CC}',
            '\u{643}' if self.has(HALF_SPACES) => '\u{6A9}',
            _ => self.plain(case::fold(typed)),
        }
    }

    /// The capital that a letter is shown as.
    #[inline(always)]
    pub(crate) fn upper(self, letter: char) -> char {
        match letter {
            'i' if self.has(DOTLESS_I) => 'İ',
            'ı' if self.has(DOTLESS_I) => 'I',
            'ς' if self.has(FINAL_FORMS) => 'Σ',
            _ => case::upper(letter),
        }
    }

    /// The form that a letter has inside a word.
    #[inline(always)]
    pub fn plain(self, letter: char) -> char {
        if self.has(FINAL_FORMS) && is_final(letter) { shifted(letter, 1) } else { letter }
    }

    /// The form that a letter has at the end of a word.
    pub(super) fn at_end(self, letter: char) -> char {
        Some(shifted(letter, -1)).filter(|&form| self.plain(form) == letter).unwrap_or(letter)
    }
}

/// Unicode puts each final form just before its letter.
fn is_final(character: char) -> bool {
    matches!(character, 'ς' | '\u{5DA}' | '\u{5DD}' | '\u{5DF}' | '\u{5E3}' | '\u{5E5}')
}

fn shifted(character: char, places: i32) -> char {
    char::from_u32(u32::from(character).wrapping_add_signed(places)).unwrap_or(character)
}
