//! Slips of typing, which are refused so that they cost nothing.

use super::place::{Passage, Place};
use crate::Word;
use crate::error::{Error, Result, ensure};
use crate::text::{Characters, is_accent, is_punctuation};

/// Refuses a word that its player can't have meant. Only the phrase decides, and never the answer.
pub(super) fn ensure_meant(word: &Word, phrase: Passage<'_>, skip_punctuation: bool) -> Result<()> {
    // In a decomposed phrase, the accent of a word's last letter comes after it.
    let is_whole = |at: Place| !Characters(phrase.0).nth(at.range().end).is_some_and(is_accent);
    let is_in_phrase = Place::of(word, phrase, skip_punctuation).is_some_and(is_whole);
    for (place, character) in (1..).zip(word.chars()) {
        // NEST. is a slip even in a phrase that ends so, but DON'T is none in one that has it.
        let is_suspect = !is_in_phrase || place == 1 || place == word.len();
        ensure(!is_suspect || !is_sign(character), Error::StrayCharacter)?;
        ensure(is_in_phrase || !character.is_ascii_digit(), Error::StrayCharacter)?;
        ensure(is_in_phrase || !is_accent(character), Error::OtherAccents)?;
    }
    let is_misspelt =
        !is_in_phrase && Place::but_for_accents(word, phrase, skip_punctuation).is_some();
    ensure(!is_misspelt, Error::OtherAccents)
}

/// Punctuation in any script that the games are played in, a symbol, or something invisible.
fn is_sign(character: char) -> bool {
    is_punctuation(character)
        || matches!(
            u32::from(character),
            0xA1..=0xBF | 0xD7 | 0xF7 | 0x2C6..=0x2DD // Latin signs, and accents typed alone.
            | 0x37E | 0x384 | 0x387 | 0x589 | 0x5BE | 0x5F3 | 0x5F4 // Greek, Armenian and Hebrew.
            | 0x60C | 0x61B | 0x61F | 0x640 | 0x6D4 | 0x964 | 0x965 // Arabic and Indic.
            | 0x2000..=0x2BFF | 0x3001..=0x3003 | 0x3008..=0x301F // Symbols, and East Asian.
            | 0xFE00..=0xFE6F | 0xFEFF..=0xFF20 | 0xFFFD | 0x1F000..=0x1FAFF // Wide forms and emoji.
        )
}
