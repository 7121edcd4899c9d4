//! A player's daily game.

use core::ffi::{c_char, c_void};
use core::fmt::Write;
use core::ptr::slice_from_raw_parts_mut;

use lexicade::{Calendar, DailyGame, Error, Notes, Series};

use crate::args::{Args, call, call_search, opaque};
use crate::morph::lexicade_morph;
use crate::record::{lexicade_day, lexicade_series, lexicade_totals};
use crate::riddle::{as_word, lexicade_riddle};
use crate::solver::lexicade_solver;
use crate::status::*;
use crate::values::*;
use crate::words::lexicade_words;

/// The size of a lexicade_daily. A save is never larger than the structs that its game lies in.
pub const LEXICADE_DAILY_SIZE: usize = 1024;
/// The most structs that a daily game can lie in. They hold every day, and about 350 rounds.
pub const LEXICADE_DAILY_MAX_STRUCTS: u32 = 32;

/// A player's daily game: the open round, the other days' rounds, and every result. One struct
/// suits a chip: it has the totals and the streak, the latest 225 days or more one by one, and about
/// two rounds beside the open one. An array of them is one game with more room, to be copied only whole.
#[repr(C)]
pub struct lexicade_daily {
    /// The library's own.
    opaque: [u64; 128],
}

/// The start of a game, whose room runs on to the end of its structs.
#[repr(C)]
pub(crate) struct Start {
    structs: u64,
    game: DailyGame<[u8; 0]>,
}

opaque!(lexicade_daily, LEXICADE_DAILY_SIZE, Start, b"lx:daily");

const _: () =
    assert!(size_of::<u64>() + size_of::<Start>() + DailyGame::room_in(1) <= LEXICADE_DAILY_SIZE);

/// How a daily game stands.
#[repr(C)]
pub struct lexicade_daily_state {
    /// The run of puzzles that it plays.
    pub series: lexicade_series,
    /// The day that is open, or 0.
    pub date: lexicade_date,
    /// Whether it has changed since it was set up or saved: store lexicade_daily_save's bytes now.
    pub is_unsaved: lexicade_bool,
    /// Room to grow.
    pub reserved: [u32; 5],
}

/// The game in a struct that has been set up, with all its room.
unsafe fn game_at(daily: *mut lexicade_daily) -> *mut DailyGame {
    let start = Args::value_in(daily);
    let room = DailyGame::room_in((*start).structs as usize);
    // `DailyGame` is `repr(C)`, so the size of its last member moves none of the others.
    slice_from_raw_parts_mut((&raw mut (*start).game).cast::<u8>(), room) as *mut DailyGame
}

// Out of line, so that the new game's copy is off a chip's stack before a save is read.
#[inline(never)]
unsafe fn new_game_at(daily: *mut lexicade_daily, structs: u32, series: Series) -> *mut DailyGame {
    daily.write_bytes(0, structs as usize);
    Args::set_up(daily, Start { structs: structs.into(), game: DailyGame::new(series) });
    game_at(daily)
}

impl Args {
    unsafe fn daily<'a>(&mut self, daily: *const lexicade_daily) -> Result<&'a DailyGame> {
        let structs = Self::default().object(daily)?.structs;
        self.slice(daily.cast::<Uninit>(), structs as usize).map(|_| &*game_at(daily.cast_mut()))
    }

    unsafe fn daily_mut<'a>(&mut self, daily: *mut lexicade_daily) -> Result<&'a mut DailyGame> {
        let structs = Self::default().object(daily)?.structs;
        self.slice_mut(daily.cast::<Uninit>(), structs as usize)?;
        Ok(&mut *game_at(daily))
    }

    /// Borrows the structs now, and gives what makes them a new game.
    unsafe fn blank_daily<'a>(
        &mut self,
        daily: *mut lexicade_daily,
        structs: u32,
    ) -> Result<impl FnOnce(Series) -> &'a mut DailyGame + use<'a>> {
        ensure((1..=LEXICADE_DAILY_MAX_STRUCTS).contains(&structs), LEXICADE_ERROR_OUT_OF_RANGE)?;
        self.slice_mut(daily.cast::<Uninit>(), structs as usize)?;
        Ok(move |series| &mut *new_game_at(daily, structs, series))
    }
}

type Uninit = core::mem::MaybeUninit<lexicade_daily>;

/// Sets up a game with no day open and none played, in an array of 1 to LEXICADE_DAILY_MAX_STRUCTS
/// structs. It belongs to the first calendar, riddles or words that it is given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_init(
    daily: *mut lexicade_daily,
    structs: u32,
    series: lexicade_series,
) -> lexicade_status {
    call(|args| {
        args.blank_daily(daily, structs)?(variant(Series::ALL, series)?);
        Ok(())
    })
}

/// Sets up a game from the save of one of any size. The same day is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_load(
    daily: *mut lexicade_daily,
    structs: u32,
    bytes: *const c_void,
    size: usize,
) -> lexicade_status {
    call(|args| {
        let new = args.blank_daily(daily, structs)?;
        Ok(DailyGame::load_into(args.slice(bytes.cast(), size)?, new)?)
    })
}

/// Saves the whole game, which is then no longer unsaved. A save of riddles holds their answers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_save(
    daily: *mut lexicade_daily,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (game, out) = (args.daily_mut(daily)?, args.out_list(bytes.cast(), capacity, size)?);
        let room = out.zeroed(game.write(&mut []))?;
        Ok(game.save(room).map(drop)?)
    })
}

/// Takes in a save, in any order and any number of times: that of another daily game, of a record,
/// or of a round of Word Morph or a riddle that is a day's. The day that is open stays open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_merge(
    daily: *mut lexicade_daily,
    bytes: *const c_void,
    size: usize,
) -> lexicade_status {
    call(|args| Ok(args.daily_mut(daily)?.merge(args.slice(bytes.cast(), size)?)?))
}

/// The results as the save of a record, for another device. See LEXICADE_RECORD_SAVE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_export_record(
    daily: *const lexicade_daily,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (game, out) = (args.daily(daily)?, args.out_list(bytes.cast(), capacity, size)?);
        out.set_save(&|room| game.write_record(room))
    })
}

/// Opens a day of a calendar as it was left, finished or not. That begins nothing, and the round
/// that was open is kept. `calendar` is lexicade_calendar_english(), or your own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_open(
    daily: *mut lexicade_daily,
    solver: *mut lexicade_solver,
    calendar: *const c_char,
    date: lexicade_date,
) -> lexicade_status {
    call_search(
        |args| Ok((args.daily_mut(daily)?, args.solver(solver)?, args.text(calendar, usize::MAX)?)),
        |(game, mut solver, text)| {
            Ok(game.open(&mut solver, Calendar::new(text), given_date(date)?)?)
        },
    )
}

/// Like lexicade_daily_open for LEXICADE_SERIES_DAILY, on words that have no calendar.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_open_drawn(
    daily: *mut lexicade_daily,
    solver: *mut lexicade_solver,
    date: lexicade_date,
    length: u32,
) -> lexicade_status {
    call_search(
        |args| Ok((args.daily_mut(daily)?, args.solver(solver)?)),
        |(game, mut solver)| {
            Ok(game.open_drawn(&mut solver, given_date(date)?, length as usize)?)
        },
    )
}

/// Like lexicade_daily_open for LEXICADE_SERIES_RIDDLES. `riddles` is lexicade_riddle_english(), or your own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_open_riddle(
    daily: *mut lexicade_daily,
    riddles: *const c_char,
    date: lexicade_date,
) -> lexicade_status {
    call(|args| {
        Ok(args
            .daily_mut(daily)?
            .open_riddle(args.text(riddles, usize::MAX)?, given_date(date)?)?)
    })
}

/// Plays a word of the ladder. A day is begun by its first move or hint, and scores once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_play(
    daily: *mut lexicade_daily,
    words: *const lexicade_words,
    word: *const c_char,
    today: lexicade_date,
) -> lexicade_status {
    call(|args| {
        let (game, words) = (args.daily_mut(daily)?, args.words(words)?);
        Ok(game.play(words, args.typed(word)?, given_date(today)?).map(drop)?)
    })
}

/// Takes the last word off the end in play. Its move stays counted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_undo(daily: *mut lexicade_daily) -> lexicade_status {
    call(|args| Ok(args.daily_mut(daily)?.undo()?))
}

/// Like lexicade_morph_redo.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_redo(daily: *mut lexicade_daily) -> lexicade_status {
    call(|args| Ok(args.daily_mut(daily)?.redo()?))
}

/// Like lexicade_morph_switch_end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_switch_end(daily: *mut lexicade_daily) -> lexicade_status {
    call(|args| Ok(args.daily_mut(daily)?.switch_end()?))
}

/// Like lexicade_morph_hint. It counts as a move over par.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_hint(
    daily: *mut lexicade_daily,
    solver: *mut lexicade_solver,
    today: lexicade_date,
    hint: *mut lexicade_word,
) -> lexicade_status {
    call_search(
        |args| Ok((args.daily_mut(daily)?, args.solver(solver)?, args.out(hint)?)),
        |(game, mut solver, out)| out.set_found(&game.hint(&mut solver, given_date(today)?)),
    )
}

/// Like lexicade_morph_clue, with room for any clue: LEXICADE_CLUE_SIZE. It counts as half a move over par.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_clue(
    daily: *mut lexicade_daily,
    solver: *mut lexicade_solver,
    today: lexicade_date,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (game, mut solver) = (args.daily_mut(daily)?, args.solver(solver)?);
        let (mut text, today) = (args.out_text(text, capacity, needed)?, given_date(today)?);
        if capacity <= Notes::MAX_CLUE_SIZE {
            text =
                text.ensure_room(game.morph().ok_or(Error::RoundOver)?.free_clue(&mut solver)?)?;
        }
        let clue = game.clue(&mut solver, today)?;
        text.set_with(&|pen| pen.write_str(clue))
    })
}

/// Makes a guess at the riddle, as lexicade_riddle_guess does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_guess(
    daily: *mut lexicade_daily,
    word: *const c_char,
    today: lexicade_date,
) -> lexicade_status {
    call(|args| {
        Ok(args.daily_mut(daily)?.guess(args.typed(word)?, given_date(today)?).map(drop)?)
    })
}

/// The first letter of the riddle's answer, which is paid for once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_hint_letter(
    daily: *mut lexicade_daily,
    today: lexicade_date,
    letter: *mut lexicade_word,
) -> lexicade_status {
    call(|args| {
        let (game, letter) = (args.daily_mut(daily)?, args.out(letter)?);
        letter.set(as_word(Some(game.hint_letter(given_date(today)?)?)))
    })
}

/// Ends the ladder or the riddle, as a day that was not won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_give_up(
    daily: *mut lexicade_daily,
    today: lexicade_date,
) -> lexicade_status {
    call(|args| Ok(args.daily_mut(daily)?.give_up(given_date(today)?)?))
}

/// Begins the open day again, if it is done, in a round that scores nothing. The day keeps its
/// result, and opening it shows its own round again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_replay(daily: *mut lexicade_daily) -> lexicade_status {
    call(|args| args.daily_mut(daily).map(DailyGame::replay))
}

/// How the game stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_get_state(
    daily: *const lexicade_daily,
    state: *mut lexicade_daily_state,
) -> lexicade_status {
    call(|args| {
        let game = args.daily(daily)?;
        args.out(state)?.set(lexicade_daily_state {
            series: game.series() as lexicade_series,
            date: date_number(game.date()),
            is_unsaved: game.is_unsaved().into(),
            reserved: [0; 5],
        })
    })
}

/// Sets up `game` as a copy of the open round, to draw or to share. A game of riddles has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_get_morph(
    daily: *const lexicade_daily,
    game: *mut lexicade_morph,
) -> lexicade_status {
    call(|args| args.blank(game)?.copy(args.daily(daily)?.morph().ok_or(Error::RoundOver)?))
}

/// Sets up `game` as a copy of the open riddle, to draw or to share. Only a game of riddles has one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_get_riddle(
    daily: *const lexicade_daily,
    game: *mut lexicade_riddle,
) -> lexicade_status {
    call(|args| args.blank(game)?.copy(args.daily(daily)?.riddle().ok_or(Error::TurnOver)?))
}

/// How a day's puzzle went.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_day(
    daily: *const lexicade_daily,
    date: lexicade_date,
    day: *mut lexicade_day,
) -> lexicade_status {
    call(|args| args.out(day)?.set(args.daily(daily)?.day(given_date(date)?).into()))
}

/// The streak and the other figures, as they stand on the day `today`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_totals(
    daily: *const lexicade_daily,
    today: lexicade_date,
    totals: *mut lexicade_totals,
) -> lexicade_status {
    call(|args| args.out(totals)?.set(args.daily(daily)?.totals(given_date(today)?).into()))
}

/// The days that were begun and are not done, the earliest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_daily_unfinished(
    daily: *const lexicade_daily,
    out: *mut lexicade_date,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let game = args.daily(daily)?;
        let dates = || Ok(game.unfinished().map(lexicade::Date::number));
        args.out_list(out, capacity, count)?.set_from(dates)
    })
}
