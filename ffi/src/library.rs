//! What a host can ask about the library itself.

use core::ffi::c_char;

use crate::args::Args;
use crate::{
    computer, console, daily, hall, hidden, morph, moves, notes, puzzle, record, riddle, solver,
    values, words,
};

/// The first part of the version.
pub const LEXICADE_VERSION_MAJOR: u32 = 2;
/// The second part of the version.
pub const LEXICADE_VERSION_MINOR: u32 = 0;
/// The third part of the version.
pub const LEXICADE_VERSION_PATCH: u32 = 0;
/// The number in the SONAME. Additions leave it as it is.
pub const LEXICADE_ABI_VERSION: u32 = 1;
/// An alignment that suits every struct, on every platform.
pub const LEXICADE_ALIGNMENT: usize = 8;

/// The version of the library, such as "2.0.0".
#[unsafe(no_mangle)]
pub extern "C" fn lexicade_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The LEXICADE_ABI_VERSION of the library.
#[unsafe(no_mangle)]
pub extern "C" fn lexicade_abi_version() -> u32 {
    LEXICADE_ABI_VERSION
}

/// The size of the struct of this name, such as "lexicade_morph", or 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_type_size(name: *const c_char) -> usize {
    layout(name).map_or(0, |layout| layout.size.into())
}

/// The alignment of the struct of this name, or 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_type_alignment(name: *const c_char) -> usize {
    layout(name).map_or(0, |layout| layout.alignment.into())
}

struct Layout {
    name: &'static str,
    size: u16,
    alignment: u8,
}

macro_rules! layouts {
    ($($module:ident: $($type:ident),*;)*) => {
        &[$($(Layout {
            name: stringify!($type),
            size: size_of::<$module::$type>() as u16,
            alignment: align_of::<$module::$type>() as u8,
        },)*)*]
    };
}

const LAYOUTS: &[Layout] = layouts! {
    values: lexicade_word;
    words: lexicade_words, lexicade_verdict, lexicade_found;
    notes: lexicade_notes;
    solver: lexicade_solver, lexicade_reached, lexicade_stats, lexicade_survey;
    moves: lexicade_move;
    puzzle: lexicade_puzzle, lexicade_puzzle_spec, lexicade_puzzles;
    morph: lexicade_morph, lexicade_morph_rules, lexicade_morph_state, lexicade_tile;
    hidden: lexicade_hidden, lexicade_hidden_rules, lexicade_hidden_state;
    computer: lexicade_computer;
    record: lexicade_record, lexicade_day, lexicade_totals;
    riddle: lexicade_riddle, lexicade_riddle_state;
    daily: lexicade_daily, lexicade_daily_state;
    hall: lexicade_hall, lexicade_entry;
    console: lexicade_console, lexicade_event;
};

unsafe fn layout(name: *const c_char) -> Option<&'static Layout> {
    let name = Args::default().typed(name).ok()?;
    let layouts = LAYOUTS.iter();
    #[cfg(feature = "hosted")]
    let layouts = layouts.chain({
        use crate::{hosted, list};
        const HOSTED: &[Layout] =
            layouts! { list: lexicade_list_options, lexicade_report; hosted: lexicade_message; };
        HOSTED
    });
    layouts.into_iter().find(|layout| layout.name.as_bytes() == name)
}
