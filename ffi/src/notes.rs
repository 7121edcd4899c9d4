//! What a table says about its words, besides their tiers.

use core::ffi::c_char;
use core::fmt::Write;

use lexicade::Notes;

use crate::args::call;
use crate::status::lexicade_status;
use crate::values::{ensure_utf8, lexicade_bool};
use crate::words::lexicade_words;

/// Bytes enough for any clue, with its NUL.
pub const LEXICADE_CLUE_SIZE: usize = 124;

const _: () = assert!(LEXICADE_CLUE_SIZE > Notes::MAX_CLUE_SIZE);

/// How well a word is known: a LEXICADE_FAMILIARITY_ number.
pub type lexicade_familiarity = u32;
/// The table doesn't say.
pub const LEXICADE_FAMILIARITY_NONE: lexicade_familiarity = 0;
/// A child of nine knows it.
pub const LEXICADE_FAMILIARITY_CHILD: lexicade_familiarity = 1;
/// Every adult knows it well.
pub const LEXICADE_FAMILIARITY_COMMON: lexicade_familiarity = 2;
/// Most adults recognise it.
pub const LEXICADE_FAMILIARITY_KNOWN: lexicade_familiarity = 3;
/// Few people know it.
pub const LEXICADE_FAMILIARITY_OBSCURE: lexicade_familiarity = 4;

/// The notes on a word. lexicade_words_clue gives its clue.
#[repr(C)]
pub struct lexicade_notes {
    /// Whether the word is listed. If not, the other members are 0.
    pub is_listed: lexicade_bool,
    /// A player may use it, but it is never offered.
    pub is_delicate: lexicade_bool,
    /// How well it is known.
    pub familiarity: lexicade_familiarity,
    /// Whether the table says if it is a base form.
    pub has_form: lexicade_bool,
    /// Whether it is known to be no plural, tense or other inflection, and no regional spelling.
    pub is_base_form: lexicade_bool,
    /// Room to grow.
    pub reserved: [u32; 7],
}

impl From<Option<Notes<'_>>> for lexicade_notes {
    fn from(listed: Option<Notes<'_>>) -> Self {
        let Notes { is_delicate, familiarity, is_base_form, .. } = listed.unwrap_or_default();
        Self {
            is_listed: listed.is_some().into(),
            is_delicate: is_delicate.into(),
            familiarity: familiarity.map_or(LEXICADE_FAMILIARITY_NONE, |grade| grade as u32 + 1),
            has_form: is_base_form.is_some().into(),
            is_base_form: (is_base_form == Some(true)).into(),
            reserved: [0; 7],
        }
    }
}

/// The notes on a word. Any UTF-8 that is no word counts as not listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_notes(
    words: *const lexicade_words,
    word: *const c_char,
    notes: *mut lexicade_notes,
) -> lexicade_status {
    call(|args| {
        let (words, word, out) = (args.words(words)?, args.typed(word)?, args.out(notes)?);
        ensure_utf8(word)?;
        out.set(words.notes(word).into())
    })
}

/// The word's commonest sense, which is empty if it has no clue or is not listed.
/// See LEXICADE_CLUE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_clue(
    words: *const lexicade_words,
    word: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (words, word) = (args.words(words)?, args.typed(word)?);
        let text = args.out_text(text, capacity, needed)?;
        ensure_utf8(word)?;
        let clue = words.clue(word).unwrap_or_default();
        text.set_with(&|pen| pen.write_str(clue))
    })
}
