//! The computer player of Hidden Word.

use core::ffi::c_char;

use lexicade::Computer;

use crate::args::{call, opaque};
use crate::hidden::lexicade_hidden;
use crate::status::lexicade_status;
use crate::values::lexicade_word;
use crate::words::lexicade_words;

/// The size of a lexicade_computer.
pub const LEXICADE_COMPUTER_SIZE: usize = 64;

/// An opponent who hides words in phrases and guesses them. A seed decides all that it does.
#[repr(C)]
pub struct lexicade_computer {
    /// The library's own.
    opaque: [u64; 8],
}

opaque!(lexicade_computer, LEXICADE_COMPUTER_SIZE, Computer, b"lx:compu");

/// The built-in phrases, one a line.
#[cfg(feature = "english")]
#[unsafe(no_mangle)]
pub extern "C" fn lexicade_computer_english_phrases() -> *const c_char {
    crate::values::with_nul!(Computer::ENGLISH_PHRASES)
}

/// Sets up a player who has used no phrase yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_computer_init(
    computer: *mut lexicade_computer,
    seed: u64,
) -> lexicade_status {
    call(|args| args.blank(computer)?.set(Computer::new(seed)))
}

/// Sets up the player of whom lexicade_computer_get_state gave these numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_computer_resume(
    computer: *mut lexicade_computer,
    seed: u64,
    dealt: u32,
) -> lexicade_status {
    call(|args| args.blank(computer)?.set(Computer::resume(seed, dealt)))
}

/// All that there is to store of a player: its seed, and how many phrases it has gone through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_computer_get_state(
    computer: *const lexicade_computer,
    seed: *mut u64,
    dealt: *mut u32,
) -> lexicade_status {
    call(|args| {
        let (computer, seed, dealt) = (args.object(computer)?, args.out(seed)?, args.out(dealt)?);
        seed.set(computer.seed()).and(dealt.set(computer.dealt()))
    })
}

/// Begins a turn with the next of `phrases`, and repeats none until all are used. They are one a
/// line: your own, or lexicade_computer_english_phrases(). Lines that hide no word are passed over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_computer_hide(
    computer: *mut lexicade_computer,
    words: *const lexicade_words,
    game: *mut lexicade_hidden,
    phrases: *const c_char,
) -> lexicade_status {
    call(|args| {
        let (computer, words) = (args.object_mut(computer)?, args.words(words)?);
        Ok(computer.hide(words, args.object_mut(game)?, args.text(phrases, usize::MAX)?)?)
    })
}

/// Makes the likeliest guess. If it knows no other word it gives up, and `guess` is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_computer_guess(
    computer: *const lexicade_computer,
    words: *const lexicade_words,
    game: *mut lexicade_hidden,
    guess: *mut lexicade_word,
) -> lexicade_status {
    call(|args| {
        let (computer, words) = (args.object(computer)?, args.words(words)?);
        args.out(guess)?.set(computer.guess(words, args.object_mut(game)?)?.into())
    })
}
