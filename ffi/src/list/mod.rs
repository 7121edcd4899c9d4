//! Word lists as people have them, turned into tables.

mod options;
mod report;

use core::ffi::{c_char, c_void};
use std::vec::Vec;

use lexicade::Table;
use lexicade_files::{ListError, ListErrorKind, ListOptions, Report};

use crate::args::{Args, call};
use crate::hosted::{explain, lexicade_message};
use crate::status::*;
pub use options::*;
pub use report::*;

type Outcome = core::result::Result<(Table<Vec<u8>>, Report), ListError>;

unsafe fn read(
    options: *const lexicade_list_options,
    (bytes, capacity, size): (*mut c_void, usize, *mut usize),
    report: *mut lexicade_report,
    why: *mut lexicade_message,
    source: impl FnOnce(&mut Args, ListOptions) -> Result<Outcome>,
) -> lexicade_status {
    call(|args| {
        let out = args.out_list(bytes.cast(), capacity, size)?;
        let (report, why) = (args.optional_out(report)?, args.optional_out(why)?);
        let options = args.optional_input(options)?.map(|options| options.parse(args));
        let (table, facts) = source(args, options.transpose()?.unwrap_or_default())?
            .map_err(|error| explain(why, status_of_list(&error), error.worded(as_member)))?;
        out.set_bytes(table.dictionary().as_bytes())?;
        report.map_or(Ok(()), |report| report.set(facts.into()))
    })
}

fn status_of_list(error: &ListError) -> lexicade_status {
    match *error.kind() {
        ListErrorKind::Io(_) => LEXICADE_ERROR_IO,
        ListErrorKind::BadTable(cause) => Refusal::from(cause).0,
        _ => LEXICADE_ERROR_BAD_LIST,
    }
}

/// Turns a file into a table for lexicade_words_open. The file is a word list in any usual shape,
/// or a table. Asking for the size alone does all of the work too. If the list is refused, `why`
/// gets the cause and the way out. `options`, `report` and `why` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_list_read_path(
    path: *const c_char,
    options: *const lexicade_list_options,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
    report: *mut lexicade_report,
    why: *mut lexicade_message,
) -> lexicade_status {
    read(options, (bytes, capacity, size), report, why, |args, options| {
        Ok(options.read_path(args.path(path)?))
    })
}

/// Like lexicade_list_read_path, for a file's contents. `options`, `report` and `why` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_list_read_bytes(
    list: *const c_void,
    list_size: usize,
    options: *const lexicade_list_options,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
    report: *mut lexicade_report,
    why: *mut lexicade_message,
) -> lexicade_status {
    read(options, (bytes, capacity, size), report, why, |args, options| {
        Ok(options.read_bytes(args.slice(list.cast(), list_size)?))
    })
}

/// Like lexicade_list_read_path, for `count` strings, none of which is a header or a comment.
/// `options`, `report` and `why` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_list_read_words(
    entries: *const *const c_char,
    count: usize,
    options: *const lexicade_list_options,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
    report: *mut lexicade_report,
    why: *mut lexicade_message,
) -> lexicade_status {
    read(options, (bytes, capacity, size), report, why, |args, options| {
        let entries = args.slice(entries, count)?.iter().map(|&entry| args.string(entry));
        entries.clone().try_for_each(|entry| entry.map(drop))?;
        Ok(options.read_words(entries.flatten()))
    })
}

/// Composes the accents of what was typed (NFC), as they are in a table. No other call does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_text_nfc(
    typed: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        args.out_text(text, capacity, needed)?.set(lexicade_files::nfc(args.string(typed)?))
    })
}
