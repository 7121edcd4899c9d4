//! The score file.

use core::ffi::c_char;

use lexicade::{Entry, Name};
use lexicade_files::{ScoreError, ScoreErrorKind, ScoreFile};

use crate::args::{Out, call};
use crate::hall::{lexicade_entry, lexicade_hall};
use crate::hosted::{explain, lexicade_message};
use crate::status::*;

fn refusal(why: Option<Out<'_, lexicade_message>>, error: ScoreError) -> Refusal {
    let status = match error.kind() {
        ScoreErrorKind::Io(_) => LEXICADE_ERROR_IO,
        ScoreErrorKind::NewerFormat(_) => LEXICADE_ERROR_NEWER_FORMAT,
        _ => LEXICADE_ERROR_BAD_SCORES,
    };
    explain(why, status, error)
}

/// Where the `lexicade` command keeps its scores, or LEXICADE_ERROR_IO for a user without a home.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_scores_default_path(
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let text = args.out_text(text, capacity, needed)?;
        let file = ScoreFile::in_data_folder().ok_or(Refusal(LEXICADE_ERROR_IO))?;
        text.set(file.path().to_str().ok_or(Refusal(LEXICADE_ERROR_INVALID_UTF8))?)
    })
}

/// Sets up a hall of fame from a score file. One that doesn't exist has no scores. Lines that can't
/// be read stay in the file, and are counted in `unreadable`. `unreadable` and `why` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_scores_load(
    path: *const c_char,
    hall: *mut lexicade_hall,
    unreadable: *mut usize,
    why: *mut lexicade_message,
) -> lexicade_status {
    call(|args| {
        let (hall, unreadable) = (args.blank(hall)?, args.optional_out(unreadable)?);
        let why = args.optional_out(why)?;
        let scores =
            ScoreFile::new(args.path(path)?).load().map_err(|error| refusal(why, error))?;
        unreadable.map(|count| count.set(scores.unreadable.len()));
        hall.set(scores.hall())
    })
}

/// Every entry of a score file, the oldest first. `why` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_scores_entries(
    path: *const c_char,
    out: *mut lexicade_entry,
    capacity: usize,
    count: *mut usize,
    why: *mut lexicade_message,
) -> lexicade_status {
    call(|args| {
        let (out, why) = (args.out_list(out, capacity, count)?, args.optional_out(why)?);
        let scores =
            ScoreFile::new(args.path(path)?).load().map_err(|error| refusal(why, error))?;
        out.set(scores.entries.len(), &scores.entries)
    })
}

/// Adds an entry, creating the file and its folder if need be. It is on disk on return, and several
/// programs may share the file. `why` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_scores_append(
    path: *const c_char,
    name: *const c_char,
    score: i32,
    why: *mut lexicade_message,
) -> lexicade_status {
    call(|args| {
        let (why, name) = (args.optional_out(why)?, args.typed(name)?);
        let file = ScoreFile::new(args.path(path)?);
        file.append(Entry { name: Name::new(name)?, score }).map_err(|error| refusal(why, error))
    })
}
