//! A dictionary's letters, and text as it spells it.

use core::ffi::c_char;
use core::fmt::Write;

use super::lexicade_words;
use crate::args::call;
use crate::status::*;
use crate::values::*;

/// Bytes enough for any alphabet, with its NUL.
pub const LEXICADE_ALPHABET_SIZE: usize = 260;

/// The letters, at most 64, as one string in code-point order. See LEXICADE_ALPHABET_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_alphabet(
    words: *const lexicade_words,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (words, text) = (args.words(words)?, args.out_text(text, capacity, needed)?);
        text.set_with(&|pen| words.alphabet().try_for_each(|letter| pen.write_char(letter)))
    })
}

/// One string in which each character that is read as another is followed by that letter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_aliases(
    words: *const lexicade_words,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (words, text) = (args.words(words)?, args.out_text(text, capacity, needed)?);
        text.set_with(&|pen| {
            words.aliases().try_for_each(|(alias, letter)| write!(pen, "{alias}{letter}"))
        })
    })
}

/// The code of the language whose letters the table follows, such as "tr", or "" if it has none.
/// Four bytes are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_language(
    words: *const lexicade_words,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (words, text) = (args.words(words)?, args.out_text(text, capacity, needed)?);
        text.set_with(&|pen| pen.write_str(words.language().unwrap_or_default()))
    })
}

/// Like lexicade_word_upper, for a word as the dictionary spells it, in the capitals of its language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_upper(
    words: *const lexicade_words,
    typed: *const c_char,
    upper: *mut lexicade_word,
) -> lexicade_status {
    call(|args| {
        let (words, typed, upper) = (args.words(words)?, args.typed(typed)?, args.out(upper)?);
        upper.set(lexicade_word { text: shown(words.spell(typed)?.upper()) })
    })
}

/// A typed word with each alias replaced by its letter. It need not be listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_spell(
    words: *const lexicade_words,
    typed: *const c_char,
    word: *mut lexicade_word,
) -> lexicade_status {
    call(|args| args.out(word)?.set(args.words(words)?.spell(args.typed(typed)?)?.into()))
}

/// A typed phrase with each alias replaced by its letter. See LEXICADE_PHRASE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_spell_phrase(
    words: *const lexicade_words,
    phrase: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (words, phrase) = (args.words(words)?, args.typed(phrase)?);
        let text = args.out_text(text, capacity, needed)?;
        let phrase = words.spell_phrase(phrase)?;
        text.set_with(&|pen| pen.write_str(phrase.as_str()))
    })
}
