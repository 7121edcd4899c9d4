//! Why a call was refused.

use core::fmt;

/// The result of a call that can be refused.
pub type Result<T, E = Error> = core::result::Result<T, E>;

macro_rules! causes {
    ($($variant:ident, $name:literal, $message:literal;)*) => {
        /// The cause of a refusal. A refused call changes nothing.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Error {
            $(#[doc = concat!($message, ".")] $variant,)*
        }

        impl Error {
            /// Every cause, so that a binding can prove that it knows them all.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// A name for programs, such as `unknown_word`, that never changes.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// A sentence for players, without its full stop.
            pub const fn message(self) -> &'static str {
                match self {
                    $(Self::$variant => $message,)*
                }
            }
        }
    };
}

causes! {
    Empty, "empty", "Nothing was typed";
    TooLong, "too_long", "That is too long: a word or name has up to 10 characters, a phrase 80";
    NotOneWord, "not_one_word", "That is more than one word";
    BadCharacter, "bad_character", "Control characters are not allowed";
    InvalidUtf8, "invalid_utf8", "That is not UTF-8 text";
    BadName, "bad_name", "A name may not start with punctuation";
    WrongLength, "wrong_length", "The words must have the same number of letters";
    UnknownWord, "unknown_word", "That is not a valid word";
    AvoidedWord, "avoided_word", "That word is not played in this game";
    SameWord, "same_word", "The start and the target must be different words";
    NotOneLetter, "not_one_letter", "You must change only one letter per move";
    RoundOver, "round_over", "No round is being played";
    NothingToUndo, "nothing_to_undo", "There is no move to undo";
    NoLadder, "no_ladder", "No ladder joins those words";
    LadderTooLong, "ladder_too_long", "Those words are more than 100 moves apart";
    NoHint, "no_hint", "No ladder leads from this word to the target";
    NoPuzzle, "no_puzzle", "The word list has no such puzzle";
    WrongStart, "wrong_start", "The ladder does not begin with the start word";
    WrongTarget, "wrong_target", "The ladder does not end with the target";
    NotInPhrase, "not_in_phrase", "That word is not in the phrase";
    TurnInProgress, "turn_in_progress", "A word is still being guessed";
    TurnOver, "turn_over", "No word is being guessed";
    NoPhrase, "no_phrase", "None of the computer's phrases hides a word of this list";
    OutOfRange, "out_of_range", "A number is outside its range";
    BadDate, "bad_date", "That is not a calendar date (YYYY-MM-DD)";
    ScratchTooSmall, "scratch_too_small", "The search needs more scratch memory";
    BufferTooSmall, "buffer_too_small", "The buffer is too small";
    BadTable, "bad_table", "That is not a word table, or it is damaged";
    BadSave, "bad_save", "That is not a save of this kind, or it is damaged";
    NewerFormat, "newer_format", "That was stored by a newer version of Lexicade";
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for Error {}

/// Refuses with `cause` unless `condition` holds.
pub(crate) fn ensure(condition: bool, cause: Error) -> Result<()> {
    if condition { Ok(()) } else { Err(cause) }
}
