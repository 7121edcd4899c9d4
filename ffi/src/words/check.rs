//! Checks a whole ladder.

use core::ffi::c_char;

use super::lexicade_words;
use crate::args::call;
use crate::status::*;
use crate::values::*;

/// What lexicade_words_check makes of a ladder.
#[repr(C)]
pub struct lexicade_verdict {
    /// LEXICADE_OK for a sound ladder, or the first thing that is wrong with it.
    pub cause: lexicade_status,
    /// The index of the word at fault, or 0 for a sound ladder.
    pub step: u32,
    /// The number of moves of a sound ladder, or 0.
    pub moves: u32,
    /// Room to grow.
    pub reserved: [u32; 1],
}

/// Checks a ladder of `count` words, both ends included. A ladder at fault still gives
/// LEXICADE_OK: the verdict says what is wrong.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_check(
    words: *const lexicade_words,
    ladder: *const *const c_char,
    count: usize,
    start: *const c_char,
    target: *const c_char,
    verdict: *mut lexicade_verdict,
) -> lexicade_status {
    call(|args| {
        let (words, ladder) = (args.words(words)?, args.slice(ladder, count)?);
        let (start, target, verdict) =
            (args.typed(start)?, args.typed(target)?, args.out(verdict)?);
        let typed = || ladder.iter().map(|&word| args.last_text(word, LEXICADE_MAX_INPUT + 1));
        typed().try_for_each(|word| word.map(drop))?;
        let (cause, step, moves) = match words.check(typed().flatten(), start, target) {
            Ok(moves) => (LEXICADE_OK, 0, moves as u32),
            Err(fault) => (Refusal::from(fault.cause).0, fault.step as u32, 0),
        };
        verdict.set(lexicade_verdict { cause, step, moves, reserved: [0] })
    })
}
