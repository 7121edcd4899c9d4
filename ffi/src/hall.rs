//! The hall of fame.

use core::ffi::{c_char, c_void};

use lexicade::{Entry, HallOfFame, Name};

use crate::args::{call, opaque};
use crate::status::lexicade_status;
use crate::values::{LEXICADE_WORD_SIZE, padded};

/// The size of a lexicade_hall.
pub const LEXICADE_HALL_SIZE: usize = 1024;
/// Bytes enough for any save of a hall of fame.
pub const LEXICADE_HALL_SAVE_SIZE: usize = 768;
/// The most entries that lexicade_hall_best gives.
pub const LEXICADE_MAX_BEST: usize = 10;
/// The most entries that lexicade_hall_latest gives.
pub const LEXICADE_MAX_LATEST: usize = 5;

const _: () = assert!(
    LEXICADE_HALL_SAVE_SIZE == HallOfFame::SAVE_SIZE && LEXICADE_WORD_SIZE > 4 * Name::MAX_LEN
);

/// The hall of fame: the ten best and the five latest game scores.
#[repr(C)]
pub struct lexicade_hall {
    /// The library's own.
    opaque: [u64; 128],
}

opaque!(lexicade_hall, LEXICADE_HALL_SIZE, HallOfFame, b"lx:hall_");

/// A name and the game score that it earned.
#[repr(C)]
pub struct lexicade_entry {
    /// Who played, padded with NULs.
    pub name: [c_char; LEXICADE_WORD_SIZE],
    /// The game score.
    pub score: i32,
    /// Room to grow.
    pub reserved: [u32; 4],
}

impl From<&Entry> for lexicade_entry {
    fn from(entry: &Entry) -> Self {
        Self { name: padded(entry.name.as_ref()), score: entry.score, reserved: [0; 4] }
    }
}

/// Sets up a hall with nobody in it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hall_init(hall: *mut lexicade_hall) -> lexicade_status {
    call(|args| args.blank(hall)?.set(HallOfFame::new()))
}

/// Enters a score. A name has one to ten characters, and doesn't start with punctuation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hall_add(
    hall: *mut lexicade_hall,
    name: *const c_char,
    score: i32,
) -> lexicade_status {
    call(|args| {
        args.object_mut(hall)?.add(Entry { name: Name::new(args.typed(name)?)?, score });
        Ok(())
    })
}

/// The best entries: the highest score first, and the earlier entry first on a tie.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hall_best(
    hall: *const lexicade_hall,
    out: *mut lexicade_entry,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let best = args.object(hall)?.best();
        args.out_list(out, capacity, count)?.set(best.len(), best)
    })
}

/// The latest entries, the newest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hall_latest(
    hall: *const lexicade_hall,
    out: *mut lexicade_entry,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let latest = args.object(hall)?.latest();
        args.out_list(out, capacity, count)?.set(latest.len(), latest)
    })
}

/// Draws the board of the best entries, as plain text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hall_draw(
    hall: *const lexicade_hall,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| args.out_text(text, capacity, needed)?.set(args.object(hall)?))
}

/// Saves the hall. See LEXICADE_HALL_SAVE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hall_save(
    hall: *const lexicade_hall,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (hall, out) = (args.object(hall)?, args.out_list(bytes.cast(), capacity, size)?);
        out.set_save(&|room| hall.write(room))
    })
}

/// Sets up a hall from a save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_hall_load(
    hall: *mut lexicade_hall,
    bytes: *const c_void,
    size: usize,
) -> lexicade_status {
    call(|args| args.blank(hall)?.set(HallOfFame::load(args.slice(bytes.cast(), size)?)?))
}
