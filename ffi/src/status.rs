//! The status that calls return.

use core::ffi::c_char;

use lexicade::Error;

/// LEXICADE_OK, LEXICADE_PENDING or a LEXICADE_ERROR_ number. A number never changes its meaning.
pub type lexicade_status = i32;

/// Success.
pub const LEXICADE_OK: lexicade_status = 0;
/// Nothing was typed.
pub const LEXICADE_ERROR_EMPTY: lexicade_status = 1;
/// That is too long: a word or name has up to 10 characters, a phrase 80.
pub const LEXICADE_ERROR_TOO_LONG: lexicade_status = 2;
/// That is more than one word.
pub const LEXICADE_ERROR_NOT_ONE_WORD: lexicade_status = 3;
/// Control characters are not allowed.
pub const LEXICADE_ERROR_BAD_CHARACTER: lexicade_status = 4;
/// That is not UTF-8 text.
pub const LEXICADE_ERROR_INVALID_UTF8: lexicade_status = 5;
/// A name may not start with punctuation.
pub const LEXICADE_ERROR_BAD_NAME: lexicade_status = 6;
/// The words must have the same number of letters.
pub const LEXICADE_ERROR_WRONG_LENGTH: lexicade_status = 7;
/// That is not a valid word.
pub const LEXICADE_ERROR_UNKNOWN_WORD: lexicade_status = 8;
/// That word is not played in this game.
pub const LEXICADE_ERROR_AVOIDED_WORD: lexicade_status = 9;
/// The start and the target must be different words.
pub const LEXICADE_ERROR_SAME_WORD: lexicade_status = 10;
/// You must change only one letter per move.
pub const LEXICADE_ERROR_NOT_ONE_LETTER: lexicade_status = 11;
/// No round is being played.
pub const LEXICADE_ERROR_ROUND_OVER: lexicade_status = 12;
/// There is no move to undo.
pub const LEXICADE_ERROR_NOTHING_TO_UNDO: lexicade_status = 13;
/// No ladder joins those words.
pub const LEXICADE_ERROR_NO_LADDER: lexicade_status = 14;
/// Those words are more than 100 moves apart.
pub const LEXICADE_ERROR_LADDER_TOO_LONG: lexicade_status = 15;
/// No ladder leads from this word to the target.
pub const LEXICADE_ERROR_NO_HINT: lexicade_status = 16;
/// The word list has no such puzzle.
pub const LEXICADE_ERROR_NO_PUZZLE: lexicade_status = 17;
/// The ladder does not begin with the start word.
pub const LEXICADE_ERROR_WRONG_START: lexicade_status = 18;
/// The ladder does not end with the target.
pub const LEXICADE_ERROR_WRONG_TARGET: lexicade_status = 19;
/// That word is not in the phrase.
pub const LEXICADE_ERROR_NOT_IN_PHRASE: lexicade_status = 20;
/// A word is still being guessed.
pub const LEXICADE_ERROR_TURN_IN_PROGRESS: lexicade_status = 21;
/// No word is being guessed.
pub const LEXICADE_ERROR_TURN_OVER: lexicade_status = 22;
/// None of the computer's phrases hides a word of this list.
pub const LEXICADE_ERROR_NO_PHRASE: lexicade_status = 23;
/// A number is outside its range.
pub const LEXICADE_ERROR_OUT_OF_RANGE: lexicade_status = 24;
/// That is not a calendar date (YYYY-MM-DD).
pub const LEXICADE_ERROR_BAD_DATE: lexicade_status = 25;
/// The search needs more scratch memory.
pub const LEXICADE_ERROR_SCRATCH_TOO_SMALL: lexicade_status = 26;
/// The buffer is too small.
pub const LEXICADE_ERROR_BUFFER_TOO_SMALL: lexicade_status = 27;
/// That is not a word table, or it is damaged.
pub const LEXICADE_ERROR_BAD_TABLE: lexicade_status = 28;
/// That is not a save of this kind, or it is damaged.
pub const LEXICADE_ERROR_BAD_SAVE: lexicade_status = 29;
/// That was stored by a newer version of Lexicade.
pub const LEXICADE_ERROR_NEWER_FORMAT: lexicade_status = 30;
/// There is no clue for that word.
pub const LEXICADE_ERROR_NO_CLUE: lexicade_status = 31;
/// The word table does not say how familiar its words are.
pub const LEXICADE_ERROR_NO_FAMILIARITY: lexicade_status = 32;
/// There is no puzzle for that day.
pub const LEXICADE_ERROR_NO_SUCH_DAY: lexicade_status = 33;
/// That record is for other puzzles or other words.
pub const LEXICADE_ERROR_OTHER_RECORD: lexicade_status = 34;
/// The match has had all its rounds.
pub const LEXICADE_ERROR_MATCH_OVER: lexicade_status = 35;
/// This build does not read tables in that encoding.
pub const LEXICADE_ERROR_TABLE_ENCODING: lexicade_status = 36;
/// Far more of these words are one letter apart than in any language.
pub const LEXICADE_ERROR_TOO_DENSE: lexicade_status = 37;
/// The calendar or the riddles have a bad line. lexicade_calendar_check says which.
pub const LEXICADE_ERROR_BAD_CALENDAR: lexicade_status = 38;
/// There is no move to redo.
pub const LEXICADE_ERROR_NOTHING_TO_REDO: lexicade_status = 39;
/// That has punctuation or another stray character.
pub const LEXICADE_ERROR_STRAY_CHARACTER: lexicade_status = 40;
/// The phrase has other accents.
pub const LEXICADE_ERROR_OTHER_ACCENTS: lexicade_status = 41;
/// That is not the puzzle's par.
pub const LEXICADE_ERROR_WRONG_PAR: lexicade_status = 42;
/// You must change, add or drop only one letter per move.
pub const LEXICADE_ERROR_NOT_ONE_EDIT: lexicade_status = 43;
/// You must change only one letter, or rearrange them.
pub const LEXICADE_ERROR_NOT_ONE_LETTER_OR_ANAGRAM: lexicade_status = 44;
/// You must change, add or drop only one letter, or rearrange them.
pub const LEXICADE_ERROR_NOT_ONE_EDIT_OR_ANAGRAM: lexicade_status = 45;
/// The words have not been given the round's kinds of move.
pub const LEXICADE_ERROR_NO_OTHER_MOVES: lexicade_status = 46;
/// The work is not finished: take another step.
pub const LEXICADE_PENDING: lexicade_status = 100;
/// A pointer is NULL.
pub const LEXICADE_ERROR_NULL_POINTER: lexicade_status = 101;
/// A pointer is not aligned for its type.
pub const LEXICADE_ERROR_MISALIGNED: lexicade_status = 102;
/// A struct has not been set up, or is of another type.
pub const LEXICADE_ERROR_UNINITIALIZED: lexicade_status = 103;
/// An output overlaps another argument.
pub const LEXICADE_ERROR_OVERLAP: lexicade_status = 104;
/// A file could not be opened, read or written.
pub const LEXICADE_ERROR_IO: lexicade_status = 105;
/// That word list can't be used.
pub const LEXICADE_ERROR_BAD_LIST: lexicade_status = 106;
/// That is not a score file.
pub const LEXICADE_ERROR_BAD_SCORES: lexicade_status = 107;
/// Lexicade has a bug.
pub const LEXICADE_ERROR_INTERNAL: lexicade_status = 108;

/// The name and message of each status that is no cause of the core's.
const OWN: &[(lexicade_status, [&str; 2])] = &[
    (LEXICADE_OK, ["ok", "Success"]),
    (LEXICADE_PENDING, ["pending", "The work is not finished: take another step"]),
    (LEXICADE_ERROR_NULL_POINTER, ["null_pointer", "A pointer is NULL"]),
    (LEXICADE_ERROR_MISALIGNED, ["misaligned", "A pointer is not aligned for its type"]),
    (
        LEXICADE_ERROR_UNINITIALIZED,
        ["uninitialized", "A struct has not been set up, or is of another type"],
    ),
    (LEXICADE_ERROR_OVERLAP, ["overlap", "An output overlaps another argument"]),
    (LEXICADE_ERROR_IO, ["io", "A file could not be opened, read or written"]),
    (LEXICADE_ERROR_BAD_LIST, ["bad_list", "That word list can't be used"]),
    (LEXICADE_ERROR_BAD_SCORES, ["bad_scores", "That is not a score file"]),
    (LEXICADE_ERROR_INTERNAL, ["internal", "Lexicade has a bug"]),
];

const NAME: usize = 0;
const MESSAGE: usize = 1;
static NAMES: [u8; join(NAME, &mut [])] = joined(NAME);
static MESSAGES: [u8; join(MESSAGE, &mut [])] = joined(MESSAGE);

/// A name for programs, such as "unknown_word", or "unknown" for a number that is no status.
#[unsafe(no_mangle)]
pub extern "C" fn lexicade_status_name(status: lexicade_status) -> *const c_char {
    text_of(status, &NAMES).unwrap_or(c"unknown".as_ptr())
}

/// A sentence for players, without its full stop. It is never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn lexicade_status_message(status: lexicade_status) -> *const c_char {
    text_of(status, &MESSAGES).unwrap_or(c"Unknown status".as_ptr())
}

fn text_of(status: lexicade_status, texts: &'static [u8]) -> Option<*const c_char> {
    // `split_inclusive` has a path to a panic.
    let text = texts.split(|&byte| byte == 0).nth(usize::try_from(status).ok()?)?;
    (!text.is_empty()).then_some(text.as_ptr().cast())
}

const fn joined<const SIZE: usize>(column: usize) -> [u8; SIZE] {
    let mut texts = [0; SIZE];
    join(column, &mut texts);
    texts
}

/// Lays out a name or a message for each number, with the NUL that the core's lack, and gives the
/// size. A number that is no status has an empty one.
const fn join(column: usize, texts: &mut [u8]) -> usize {
    let (mut status, mut size, mut left) = (0, 0, Error::ALL.len() + OWN.len());
    while left > 0 {
        assert!(status <= u8::MAX as lexicade_status, "two statuses have the same number");
        if let Some(text) = column_of(status, column) {
            if !texts.is_empty() {
                texts
                    .split_at_mut(size)
                    .1
                    .split_at_mut(text.len())
                    .0
                    .copy_from_slice(text.as_bytes());
            }
            (size, left) = (size + text.len(), left - 1);
        }
        (status, size) = (status + 1, size + 1);
    }
    size
}

#[expect(clippy::indexing_slicing, reason = "it runs only at compile time")]
const fn column_of(status: lexicade_status, column: usize) -> Option<&'static str> {
    let (mut causes, mut own) = (Error::ALL, OWN);
    while let [cause, rest @ ..] = causes {
        if cause.number() as lexicade_status == status {
            return Some([cause.name(), cause.message()][column]);
        }
        causes = rest;
    }
    while let [(number, row), rest @ ..] = own {
        if *number == status {
            return Some(row[column]);
        }
        own = rest;
    }
    None
}

/// Any status but success.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Refusal(pub lexicade_status);

pub(crate) type Result<T> = core::result::Result<T, Refusal>;

impl From<Error> for Refusal {
    fn from(cause: Error) -> Self {
        Self(cause.number().into())
    }
}

pub(crate) fn status_of(outcome: Result<()>) -> lexicade_status {
    outcome.map_or_else(|refusal| refusal.0, |()| LEXICADE_OK)
}

pub(crate) fn ensure(condition: bool, status: lexicade_status) -> Result<()> {
    if condition { Ok(()) } else { Err(Refusal(status)) }
}
