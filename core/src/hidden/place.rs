//! Where a word stands in a phrase.

use core::ops::Range;

use crate::text::{Characters, LetterRules};
use crate::{Word, text};

/// The text of a [`Phrase`](crate::Phrase), and the letter rules that its letters are read by.
#[derive(Clone, Copy)]
pub(super) struct Passage<'a>(pub &'a [u8], pub LetterRules);

/// The offsets, in characters, of a word's letters in a phrase.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Place {
    offsets: [u8; Word::MAX_LEN],
    len: u8,
}

/// Whether a hidden word may run across `character`.
pub(super) fn is_gap(character: char, skip_punctuation: bool) -> bool {
    text::is_space(character) || skip_punctuation && text::is_punctuation(character)
}

/// How closely the letters of a phrase must be those of a word.
#[derive(Clone, Copy)]
struct Sameness {
    is_same: fn(char, char) -> bool,
    is_ignored: fn(char) -> bool,
}

const EXACT: Sameness = Sameness { is_same: |one, other| one == other, is_ignored: |_| false };
const ANY_APOSTROPHE: Sameness = Sameness { is_same: is_same_letter, ..EXACT };
const ANY_ACCENTS: Sameness = Sameness {
    is_same: |one, other| is_same_letter(text::unaccented(one), text::unaccented(other)),
    is_ignored: text::is_accent,
};

fn is_same_letter(one: char, other: char) -> bool {
    one == other || text::twin(one) == Some(other)
}

/// Whether two words differ in nothing but their kind of apostrophe.
pub(super) fn is_same_word(one: &Word, other: &Word) -> bool {
    one.len() == other.len() && one.chars().zip(other.chars()).all(|(a, b)| is_same_letter(a, b))
}

impl Place {
    pub const NONE: Self = Self { offsets: [0; _], len: 0 };

    /// The first place where `word` stands unbroken or, failing that, the first where it stands at all.
    ///
    /// Only if there is none may it stand there with another apostrophe.
    pub(super) fn of(word: &Word, phrase: Passage<'_>, skip_punctuation: bool) -> Option<Self> {
        Self::matching(word, phrase, skip_punctuation, EXACT)
            .or_else(|| Self::matching(word, phrase, skip_punctuation, ANY_APOSTROPHE))
    }

    /// Like [`of`](Self::of), if neither the word nor the phrase had accents.
    pub(super) fn but_for_accents(
        word: &Word,
        phrase: Passage<'_>,
        skip_punctuation: bool,
    ) -> Option<Self> {
        Self::matching(word, phrase, skip_punctuation, ANY_ACCENTS)
    }

    fn matching(
        word: &Word,
        phrase: Passage<'_>,
        skip_punctuation: bool,
        sameness: Sameness,
    ) -> Option<Self> {
        let mut first = None;
        for start in 0..Characters(phrase.0).count() as u8 {
            match Self::beginning_at(start, word, phrase, skip_punctuation, sameness) {
                Some(place) if !place.spans() => return Some(place),
                place => first = first.or(place),
            }
        }
        first
    }

    fn beginning_at(
        start: u8,
        word: &Word,
        phrase: Passage<'_>,
        skip_punctuation: bool,
        Sameness { is_same, is_ignored }: Sameness,
    ) -> Option<Self> {
        let mut rest = letters_from(start, phrase);
        let mut place = Self::NONE;
        for wanted in word.letters().filter(|&letter| !is_ignored(letter)) {
            let may_skip = |letter| {
                let is_between = is_gap(letter, skip_punctuation) || is_ignored(letter);
                place.len > 0 && !is_same(letter, wanted) && is_between
            };
            let (offset, letter) = rest.find(|&(_, letter)| !may_skip(letter))?;
            place = place.extended(offset).filter(|_| is_same(letter, wanted))?;
        }
        Some(place).filter(|place| place.len > 0)
    }

    /// This place with one more letter, unless no word is that long.
    pub fn extended(mut self, offset: u8) -> Option<Self> {
        *self.offsets.get_mut(usize::from(self.len))? = offset;
        self.len += 1;
        Some(self)
    }

    fn offsets(&self) -> &[u8] {
        self.offsets.get(..self.len.into()).unwrap_or_default()
    }

    /// From the first letter to just past the last, gaps included.
    pub fn range(&self) -> Range<usize> {
        self.offsets[0].into()..self.offsets().last().map_or(0, |&last| usize::from(last) + 1)
    }

    /// Whether anything is skipped between the letters.
    pub fn spans(&self) -> bool {
        self.range().len() > self.len.into()
    }

    pub(super) fn word(&self, phrase: Passage<'_>) -> Word {
        let letters = letters_from(self.offsets[0], phrase).take(self.range().len());
        Word::of(
            letters
                .filter(|(offset, _)| self.offsets().iter().any(|own| own == offset))
                .map(|(_, letter)| letter),
        )
        .following(phrase.1)
    }
}

/// The folded characters of a phrase from `start` on, with their offsets.
pub(super) fn letters_from(
    start: u8,
    Passage(text, letter_rules): Passage<'_>,
) -> impl Iterator<Item = (u8, char)> {
    (0..u8::MAX)
        .zip(Characters(text))
        .filter(move |&(offset, character)| offset >= start && !letter_rules.is_silent(character))
        .map(move |(offset, character)| (offset, letter_rules.fold(character)))
}
