//! The edited puzzles of Word Morph.

use core::ffi::c_char;
use core::fmt::Write;

use lexicade::{Calendar, Schedule, Series};

use crate::args::call;
use crate::puzzle::lexicade_puzzle;
use crate::record::lexicade_series;
use crate::solver::lexicade_solver;
use crate::status::lexicade_status;
use crate::values::*;

/// The Monday whose built-in puzzle and riddle have the number 1.
pub const LEXICADE_FIRST_DAY: lexicade_date = 20261130;
/// Bytes enough for any title, with its NUL.
pub const LEXICADE_TITLE_SIZE: usize = 33;

const _: () = assert!(LEXICADE_TITLE_SIZE > Calendar::MAX_TITLE_SIZE);

/// The calendar of the built-in words, packed as text.
#[cfg(feature = "english")]
#[unsafe(no_mangle)]
pub extern "C" fn lexicade_calendar_english() -> *const c_char {
    with_nul!(Calendar::ENGLISH)
}

/// The puzzle of a day, with its number. `calendar` is lexicade_calendar_english(), or your own.
/// A packed one, such as `lexicade calendar --output days.h` writes, needs no scratch, and on
/// bare metal no search. A day that names other moves needs words that have some.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_calendar_puzzle(
    solver: *mut lexicade_solver,
    calendar: *const c_char,
    date: lexicade_date,
    puzzle: *mut lexicade_puzzle,
) -> lexicade_status {
    call(|args| {
        let (mut solver, text) = (args.solver(solver)?, args.text(calendar, usize::MAX)?);
        args.out(puzzle)?.set(Calendar::new(text).puzzle(given_date(date)?, &mut solver)?.into())
    })
}

/// What joins the ends of a day's puzzle, which is empty if it has no title. See LEXICADE_TITLE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_calendar_title(
    calendar: *const c_char,
    date: lexicade_date,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let calendar = Calendar::new(args.text(calendar, usize::MAX)?);
        let text = args.out_text(text, capacity, needed)?;
        let title = calendar.title(given_date(date)?).unwrap_or_default();
        text.set_with(&|pen| pen.write_str(title))
    })
}

/// Reads all of a calendar or, for LEXICADE_SERIES_RIDDLES, of riddles. The text is empty if they
/// are sound, and otherwise names the first bad line, as in "line 3: the title is longer than 32 bytes".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_calendar_check(
    series: lexicade_series,
    days: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let schedule = Schedule::new(variant(Series::ALL, series)?, args.text(days, usize::MAX)?);
        let (text, bad) = (args.out_text(text, capacity, needed)?, schedule.check().err());
        text.set_with(&|pen| bad.map_or(Ok(()), |line| write!(pen, "{line}")))
    })
}
