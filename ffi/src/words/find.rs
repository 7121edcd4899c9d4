//! Finds the words in a phrase, and phrases for a word.

use core::ffi::c_char;
use core::fmt::Write;

use lexicade::{FindOptions, Found};

use super::{lexicade_tier, lexicade_words, tier_number};
use crate::args::call;
use crate::status::*;
use crate::values::*;

/// A flag of lexicade_words_find: words may run across punctuation as well as white space.
pub const LEXICADE_FIND_SKIP_PUNCTUATION: u32 = 1;
/// A flag of lexicade_words_find: avoided words are found too.
pub const LEXICADE_FIND_ALLOW_AVOIDED: u32 = 2;

/// A word at one place in a phrase.
#[repr(C)]
pub struct lexicade_found {
    /// The word, as the dictionary spells it.
    pub word: lexicade_word,
    /// Its tier.
    pub tier: lexicade_tier,
    /// The offset of its first letter, in characters (not bytes) of the phrase as it was given.
    pub start: u32,
    /// The offset just past its last letter.
    pub end: u32,
    /// Whether it runs across a gap.
    pub spans: lexicade_bool,
    /// Room to grow.
    pub reserved: [u32; 3],
}

impl From<Found> for lexicade_found {
    fn from(found: Found) -> Self {
        Self {
            word: found.word.into(),
            tier: tier_number(Some(found.tier)),
            start: found.start as u32,
            end: found.end as u32,
            spans: found.spans.into(),
            reserved: [0; 3],
        }
    }
}

/// Every word in a phrase, at each of its places: by start, and then the shortest first.
/// `flags` is 0, or LEXICADE_FIND_ flags joined by `|`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_find(
    words: *const lexicade_words,
    phrase: *const c_char,
    flags: u32,
    out: *mut lexicade_found,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (words, phrase) = (args.words(words)?, args.typed(phrase)?);
        ensure_unused(&[flags & !(LEXICADE_FIND_SKIP_PUNCTUATION | LEXICADE_FIND_ALLOW_AVOIDED)])?;
        let mut options = FindOptions::default();
        options.skip_punctuation = flags & LEXICADE_FIND_SKIP_PUNCTUATION != 0;
        options.allow_avoided = flags & LEXICADE_FIND_ALLOW_AVOIDED != 0;
        args.out_list(out, capacity, count)?.set_from(|| Ok(words.find(phrase, options)?))
    })
}

/// Up to 20 runs of two or three known words that hide `word` across a gap, the best known first.
/// Each is a line of the text, which 2,500 bytes always hold. No run has a delicate word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_hide(
    words: *const lexicade_words,
    word: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (words, word) = (args.words(words)?, args.typed(word)?);
        let (text, runs) = (args.out_text(text, capacity, needed)?, words.hide(word)?);
        text.set_with(&|pen| {
            runs.clone().try_for_each(|run| pen.write_str(run.as_str()).and(pen.write_str("\n")))
        })
    })
}
