//! Moves that add, drop and rearrange letters.

use core::ffi::{c_char, c_void};

use lexicade::{Move, MoveKinds, Word};

use crate::args::call;
use crate::solver::lexicade_solver;
use crate::status::lexicade_status;
use crate::values::lexicade_bool;
use crate::words::lexicade_words;

/// What a move did: a LEXICADE_ACTION_ number.
pub type lexicade_action = u32;
/// No one move joins the two words.
pub const LEXICADE_ACTION_NONE: lexicade_action = 0;
/// It changed a letter.
pub const LEXICADE_ACTION_CHANGE: lexicade_action = 1;
/// It added a letter.
pub const LEXICADE_ACTION_ADD: lexicade_action = 2;
/// It dropped a letter.
pub const LEXICADE_ACTION_DROP: lexicade_action = 3;
/// It put the same letters in another order.
pub const LEXICADE_ACTION_REARRANGE: lexicade_action = 4;

/// The move that turns one word into another.
#[repr(C)]
pub struct lexicade_move {
    /// What it did.
    pub action: lexicade_action,
    /// The place of the letter that it changed, added or dropped, from 0.
    pub place: u32,
    /// Room to grow.
    pub reserved: [u32; 2],
}

impl From<Option<Move>> for lexicade_move {
    fn from(found: Option<Move>) -> Self {
        let action = match found {
            Some(Move::Change(_)) => LEXICADE_ACTION_CHANGE,
            Some(Move::Add(_)) => LEXICADE_ACTION_ADD,
            Some(Move::Drop(_)) => LEXICADE_ACTION_DROP,
            Some(Move::Rearrange) => LEXICADE_ACTION_REARRANGE,
            _ => LEXICADE_ACTION_NONE,
        };
        Self { action, place: found.and_then(Move::place).unwrap_or(0) as u32, reserved: [0; 2] }
    }
}

pub(crate) fn move_kinds(resize: lexicade_bool, rearrange: lexicade_bool) -> MoveKinds {
    MoveKinds { resize: resize != 0, rearrange: rearrange != 0 }
}

/// The one move, of any kind, that turns the first word into the second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_move_between(
    first: *const c_char,
    second: *const c_char,
    found: *mut lexicade_move,
) -> lexicade_status {
    call(|args| {
        let (first, second, out) = (args.typed(first)?, args.typed(second)?, args.out(found)?);
        out.set(Move::between(&Word::new(first)?, &Word::new(second)?).into())
    })
}

/// Sets the kinds of move that join the words besides a change of one letter: `resize` adds or drops
/// one, and `rearrange` makes any other anagram. Neighbours, checks, searches, puzzles and new rounds
/// all follow them. Call it before lexicade_words_scratch_size and lexicade_solver_init. A program
/// that never calls it links none of their searches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_set_moves(
    words: *mut lexicade_words,
    resize: lexicade_bool,
    rearrange: lexicade_bool,
) -> lexicade_status {
    call(|args| {
        let words = args.object_mut(words)?;
        *words = words.with_moves(move_kinds(resize, rearrange));
        Ok(())
    })
}

/// Works out an index for lexicade_solver_set_move_index, which serves every kind of move. It needs
/// more room than the index then takes, and gives LEXICADE_ERROR_TOO_DENSE for words that are joined
/// far more densely than a language's. A call that fails may have written to `bytes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_words_write_move_index(
    words: *const lexicade_words,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (words, out) = (args.words(words)?, args.out_list(bytes.cast(), capacity, size)?);
        out.work_in(words.move_index_size(), |room| words.write_move_index(room))
    })
}

/// Lends a solver the move index of its words, whose bytes must stay where they are. It changes no
/// answer, but makes searches with other moves far quicker, except on bare metal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_set_move_index(
    solver: *mut lexicade_solver,
    index: *const c_void,
    size: usize,
) -> lexicade_status {
    call(|args| args.object_mut(solver)?.set_move_index(args.slice(index.cast(), size)?))
}
