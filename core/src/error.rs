//! Why a call was refused.

use core::fmt;

/// The result of a call that can be refused.
pub type Result<T, E = Error> = core::result::Result<T, E>;

macro_rules! causes {
    ($($variant:ident = $number:literal, $name:literal, $message:literal;)*) => {
        /// The cause of a refusal. A refused call changes nothing.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        // As wide as a register, or a chip would take every `Result` apart byte by byte.
        #[repr(u32)]
        pub enum Error {
            // A cast has counted from 0 since the first release, and 0 is C's success.
            $(#[doc = concat!($message, ".")] $variant = $number - 1,)*
        }

        impl Error {
            /// Every cause, so that a binding can prove that it knows them all.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// A number from 1 that never changes. It is the cause's status in C.
            #[doc(hidden)]
            pub const fn number(self) -> u8 {
                self as u8 + 1
            }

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

// The numbers from 100 are the C ABI's own.
causes! {
    Empty = 1, "empty", "Nothing was typed";
    TooLong = 2, "too_long", "That is too long: a word or name has up to 10 characters, a phrase 80";
    NotOneWord = 3, "not_one_word", "That is more than one word";
    BadCharacter = 4, "bad_character", "Control characters are not allowed";
    InvalidUtf8 = 5, "invalid_utf8", "That is not UTF-8 text";
    BadName = 6, "bad_name", "A name may not start with punctuation";
    WrongLength = 7, "wrong_length", "The words must have the same number of letters";
    UnknownWord = 8, "unknown_word", "That is not a valid word";
    AvoidedWord = 9, "avoided_word", "That word is not played in this game";
    SameWord = 10, "same_word", "The start and the target must be different words";
    NotOneLetter = 11, "not_one_letter", "You must change only one letter per move";
    RoundOver = 12, "round_over", "No round is being played";
    NothingToUndo = 13, "nothing_to_undo", "There is no move to undo";
    NoLadder = 14, "no_ladder", "No ladder joins those words";
    LadderTooLong = 15, "ladder_too_long", "Those words are more than 100 moves apart";
    NoHint = 16, "no_hint", "No ladder leads from this word to the target";
    NoPuzzle = 17, "no_puzzle", "The word list has no such puzzle";
    WrongStart = 18, "wrong_start", "The ladder does not begin with the start word";
    WrongTarget = 19, "wrong_target", "The ladder does not end with the target";
    NotInPhrase = 20, "not_in_phrase", "That word is not in the phrase";
    TurnInProgress = 21, "turn_in_progress", "A word is still being guessed";
    TurnOver = 22, "turn_over", "No word is being guessed";
    NoPhrase = 23, "no_phrase", "None of the computer's phrases hides a word of this list";
    OutOfRange = 24, "out_of_range", "A number is outside its range";
    BadDate = 25, "bad_date", "That is not a calendar date (YYYY-MM-DD)";
    ScratchTooSmall = 26, "scratch_too_small", "The search needs more scratch memory";
    BufferTooSmall = 27, "buffer_too_small", "The buffer is too small";
    BadTable = 28, "bad_table", "That is not a word table, or it is damaged";
    BadSave = 29, "bad_save", "That is not a save of this kind, or it is damaged";
    NewerFormat = 30, "newer_format", "That was stored by a newer version of Lexicade";
    NoClue = 31, "no_clue", "There is no clue for that word";
    NoFamiliarity = 32, "no_familiarity", "The word table does not say how familiar its words are";
    NoSuchDay = 33, "no_such_day", "There is no puzzle for that day";
    OtherRecord = 34, "other_record", "That record is for other puzzles or other words";
    MatchOver = 35, "match_over", "The match has had all its rounds";
    TableEncoding = 36, "table_encoding", "This build does not read tables in that encoding";
    TooDense = 37, "too_dense", "Far more of these words are one letter apart than in any language";
    BadCalendar = 38, "bad_calendar", "The calendar or the riddles have a bad line";
    NothingToRedo = 39, "nothing_to_redo", "There is no move to redo";
    StrayCharacter = 40, "stray_character", "That has punctuation or another stray character";
    OtherAccents = 41, "other_accents", "The phrase has other accents";
    WrongPar = 42, "wrong_par", "That is not the puzzle's par";
    NotOneEdit = 43, "not_one_edit", "You must change, add or drop only one letter per move";
    NotOneLetterOrAnagram = 44, "not_one_letter_or_anagram", "You must change only one letter, or rearrange them";
    NotOneEditOrAnagram = 45, "not_one_edit_or_anagram", "You must change, add or drop only one letter, or rearrange them";
    NoOtherMoves = 46, "no_other_moves", "The words have not been given the round's kinds of move";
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
