//! A player's record.

use core::ffi::c_void;

use lexicade::{Day, Record, Series, Totals};

use crate::args::{call, opaque};
use crate::status::lexicade_status;
use crate::values::*;
use crate::words::lexicade_words;

/// The size of a lexicade_record.
pub const LEXICADE_RECORD_SIZE: usize = 4352;
/// Bytes enough for any save of a record.
pub const LEXICADE_RECORD_SAVE_SIZE: usize = 4352;

const _: () = assert!(LEXICADE_RECORD_SAVE_SIZE == Record::SAVE_SIZE);

/// A run of puzzles with one for each day: a LEXICADE_SERIES_ number.
pub type lexicade_series = u32;
/// The edited puzzles of a calendar.
pub const LEXICADE_SERIES_CALENDAR: lexicade_series = 0;
/// The puzzles that lexicade_solver_daily draws.
pub const LEXICADE_SERIES_DAILY: lexicade_series = 1;
/// The solo puzzles of Hidden Word.
pub const LEXICADE_SERIES_RIDDLES: lexicade_series = 2;

/// One player's results in one series, from 2026-01-01 to 2048-06-05.
#[repr(C)]
pub struct lexicade_record {
    /// The library's own.
    opaque: [u64; 544],
}

opaque!(lexicade_record, LEXICADE_RECORD_SIZE, Record, b"lx:recrd");

/// How one day's puzzle went.
#[repr(C)]
pub struct lexicade_day {
    /// Whether it has been finished. If not, the rest is 0.
    pub is_done: lexicade_bool,
    /// Whether it was won.
    pub is_won: lexicade_bool,
    /// If so, the moves beyond par, or a riddle's misses, and one for each hint. 4 stands for more too.
    pub over_par: u32,
    /// Whether it was finished on its day, or begun then and finished on the next.
    pub is_on_time: lexicade_bool,
    /// Room to grow.
    pub reserved: [u32; 4],
}

/// A record in figures.
#[repr(C)]
pub struct lexicade_totals {
    /// The days that are done, won or not.
    pub played: u32,
    /// The days that were won.
    pub won: u32,
    /// The days in a row that were won on time, up to today or, until that is done, yesterday.
    pub streak: u32,
    /// The longest such run.
    pub best_streak: u32,
    /// The days won in par, in one move more, and so on. The last counts four or more.
    pub over_par: [u32; 5],
    /// Room to grow.
    pub reserved: [u32; 7],
}

impl From<Option<Day>> for lexicade_day {
    fn from(day: Option<Day>) -> Self {
        let over_par = day.and_then(|day| day.over_par);
        Self {
            is_done: day.is_some().into(),
            is_won: over_par.is_some().into(),
            over_par: over_par.unwrap_or(0),
            is_on_time: day.is_some_and(|day| day.is_on_time).into(),
            reserved: [0; 4],
        }
    }
}

impl From<Totals> for lexicade_totals {
    fn from(Totals { played, won, streak, best_streak, over_par, .. }: Totals) -> Self {
        Self { played, won, streak, best_streak, over_par, reserved: [0; 7] }
    }
}

/// Sets up an empty record. The fingerprint is that of the words, and matters only to LEXICADE_SERIES_DAILY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_record_init(
    record: *mut lexicade_record,
    series: lexicade_series,
    fingerprint: u64,
) -> lexicade_status {
    call(|args| args.blank(record)?.set(Record::new(variant(Series::ALL, series)?, fingerprint)))
}

/// The record's series, and the fingerprint that it was made with or the id of its calendar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_record_get_series(
    record: *const lexicade_record,
    series: *mut lexicade_series,
    fingerprint: *mut u64,
) -> lexicade_status {
    call(|args| {
        let (record, series) = (args.object(record)?, args.out(series)?);
        args.out(fingerprint)?.set(record.fingerprint())?;
        series.set(record.series() as lexicade_series)
    })
}

/// Whether the record may be kept with these words. Only one of drawn puzzles belongs to any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_record_is_for(
    record: *const lexicade_record,
    words: *const lexicade_words,
    is_for: *mut lexicade_bool,
) -> lexicade_status {
    call(|args| args.out(is_for)?.set(args.object(record)?.is_for(args.words(words)?).into()))
}

/// How a day's puzzle went.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_record_day(
    record: *const lexicade_record,
    date: lexicade_date,
    day: *mut lexicade_day,
) -> lexicade_status {
    call(|args| args.out(day)?.set(args.object(record)?.day(given_date(date)?).into()))
}

/// The figures, as they stand on the day `today`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_record_totals(
    record: *const lexicade_record,
    today: lexicade_date,
    totals: *mut lexicade_totals,
) -> lexicade_status {
    call(|args| args.out(totals)?.set(args.object(record)?.totals(given_date(today)?).into()))
}

/// Takes in another record of the same puzzles, in any order and any number of times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_record_merge(
    record: *mut lexicade_record,
    other: *const lexicade_record,
) -> lexicade_status {
    call(|args| Ok(args.object_mut(record)?.merge(args.object(other)?)?))
}

/// Saves the record, in 25 bytes and half a byte a day. See LEXICADE_RECORD_SAVE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_record_save(
    record: *const lexicade_record,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (record, out) = (args.object(record)?, args.out_list(bytes.cast(), capacity, size)?);
        Ok(record.save(out.zeroed(record.write(&mut []))?).map(drop)?)
    })
}

/// Sets up a record from a save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_record_load(
    record: *mut lexicade_record,
    bytes: *const c_void,
    size: usize,
) -> lexicade_status {
    call(|args| {
        // The compiler checks that zeros are a record.
        const _: Record = unsafe { core::mem::zeroed() };
        let (record, bytes) = (args.blank(record)?, args.slice(bytes.cast(), size)?);
        Ok(Record::load_into(bytes, || record.zeroed())?)
    })
}
