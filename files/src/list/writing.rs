//! What a list's language, and folding accents, do to its letters.

use std::borrow::Cow;

use lexicade::layout::DOTLESS_I;
use unicode_normalization::UnicodeNormalization;

use super::letters::{base_letter, is_accent};
use super::options::ListOptions;
use crate::language::{Letters, USUAL};

#[derive(Clone, Copy)]
pub(super) struct Writing {
    letters: &'static Letters,
    folds_accents: bool,
}

impl Writing {
    pub fn of(options: &ListOptions) -> Self {
        let letters = options.known_language().map_or(&USUAL, |language| language.letters);
        Self { letters, folds_accents: options.fold_accents }
    }

    /// Whether a to z and their capitals are as in English.
    pub fn keeps_ascii(self) -> bool {
        self.letters.letter_rules().bits() & DOTLESS_I == 0
    }

    /// The letters as the table holds them, but perhaps still in capitals.
    pub fn apply(self, text: &str) -> Cow<'_, str> {
        let mut text = Cow::Borrowed(text);
        if *self.letters != USUAL {
            text =
                text.chars().map(|c| self.standard(self.letters.letter_rules().fold(c))).collect();
        }
        if self.folds_accents { self.without_accents(&text).into() } else { text }
    }

    /// Each character that may be typed for a letter, with that letter.
    pub fn aliases(self) -> impl Iterator<Item = (char, char)> {
        let latin_greek_and_cyrillic = ('\u{C0}'..='\u{4FF}').chain('\u{1E00}'..='\u{1FFF}');
        let accented = latin_greek_and_cyrillic
            .filter(move |&c| {
                self.folds_accents && c.is_lowercase() && [c].into_iter().nfc().eq([c])
            })
            .filter(move |&c| self.pair(c).is_none())
            .map(move |c| (c, self.base(self.standard(c))))
            .filter(|(c, base)| c != base);
        accented.chain(self.letters.variants.iter().copied())
    }

    fn standard(self, typed: char) -> char {
        let variant = self.letters.variants.iter().find(|&&(variant, _)| variant == typed);
        variant.map_or(typed, |&(_, letter)| letter)
    }

    fn without_accents(self, text: &str) -> String {
        let mut folded = String::with_capacity(text.len());
        for c in text.chars().flat_map(char::to_lowercase).filter(|&c| !is_accent(c)) {
            let base = self.base(c);
            match self.pair(c).or_else(|| self.pair(base)) {
                Some(pair) => folded.extend(pair),
                None => folded.push(base),
            }
        }
        folded
    }

    fn base(self, letter: char) -> char {
        if self.letters.own.contains(letter) { letter } else { base_letter(letter) }
    }

    fn pair(self, letter: char) -> Option<[char; 2]> {
        self.letters.pairs().find(|&(character, _)| character == letter).map(|(_, pair)| pair)
    }
}

/// The text in lower case without accents, in no language. Œ and æ become two letters, and ß stays.
pub(super) fn fold_accents(text: &str) -> String {
    Writing { letters: &USUAL, folds_accents: true }.without_accents(text)
}
