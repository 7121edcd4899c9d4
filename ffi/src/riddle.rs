//! Hidden Word for one.

use core::ffi::{c_char, c_void};
use core::fmt::Write;

use lexicade::Riddle;

use crate::args::{call, opaque};
use crate::hidden::lexicade_turn_status;
use crate::record::lexicade_record;
use crate::screen::lexicade_screen;
use crate::status::lexicade_status;
use crate::values::*;

/// The size of a lexicade_riddle.
pub const LEXICADE_RIDDLE_SIZE: usize = 256;
/// Bytes enough for any save of a riddle.
pub const LEXICADE_RIDDLE_SAVE_SIZE: usize = 256;

const _: () = assert!(LEXICADE_RIDDLE_SAVE_SIZE == Riddle::SAVE_SIZE);

/// A day's solo puzzle of Hidden Word, and how the player is getting on.
#[repr(C)]
pub struct lexicade_riddle {
    /// The library's own.
    opaque: [u64; 32],
}

opaque!(lexicade_riddle, LEXICADE_RIDDLE_SIZE, Riddle, b"lx:riddl");

/// How a riddle stands. All of it may be shown to the player.
#[repr(C)]
pub struct lexicade_riddle_state {
    /// How it stands. A guess that is not in the phrase is a miss like any other.
    pub status: lexicade_turn_status,
    /// Whether no riddle is under way.
    pub is_over: lexicade_bool,
    /// The day whose riddle it is, or 0 before the first.
    pub date: lexicade_date,
    /// That day's number, or 0.
    pub number: u32,
    /// The points at stake or, once it is over, those that it scored.
    pub points: u32,
    /// The guesses that are left.
    pub chances: u32,
    /// The number of letters in the answer, or 0.
    pub length: u32,
    /// Whether the player's record had this day done already, so that it scores 0.
    pub is_replay: lexicade_bool,
    /// The offset of the answer in the phrase, in characters (not bytes), once it is over.
    pub answer_start: u32,
    /// The offset just past the answer, or 0 until it is over.
    pub answer_end: u32,
    /// The answer's first letter, which is empty until a hint has been paid for.
    pub first_letter: lexicade_word,
    /// The answer, which is empty until it is over.
    pub answer: lexicade_word,
    /// The points that the hint would cost now: 0 once it has been paid for.
    pub hint_cost: u32,
    /// Room to grow.
    pub reserved: [u32; 7],
}

impl From<&Riddle> for lexicade_riddle_state {
    fn from(game: &Riddle) -> Self {
        let place = game.answer_place().unwrap_or_default();
        Self {
            status: game.status() as lexicade_turn_status,
            is_over: game.is_over().into(),
            date: date_number(game.date()),
            number: game.number().unwrap_or(0),
            points: game.points(),
            chances: game.chances(),
            length: game.length().unwrap_or(0) as u32,
            is_replay: game.is_replay().into(),
            answer_start: place.start as u32,
            answer_end: place.end as u32,
            first_letter: as_word(game.first_letter()),
            answer: game.answer().into(),
            hint_cost: game.hint_cost(),
            reserved: [0; 7],
        }
    }
}

pub(crate) fn as_word(letter: Option<char>) -> lexicade_word {
    let mut bytes = [0; 4];
    lexicade_word {
        text: padded(letter.map_or(&[], |letter| letter.encode_utf8(&mut bytes).as_bytes())),
    }
}

/// The built-in riddles, one a line.
#[cfg(feature = "english")]
#[unsafe(no_mangle)]
pub extern "C" fn lexicade_riddle_english() -> *const c_char {
    with_nul!(Riddle::ENGLISH)
}

/// Sets up a game with no riddle yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_init(game: *mut lexicade_riddle) -> lexicade_status {
    call(|args| args.blank(game)?.set(Riddle::new()))
}

/// Begins a day's riddle. `riddles` is lexicade_riddle_english(), or your own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_begin(
    game: *mut lexicade_riddle,
    riddles: *const c_char,
    date: lexicade_date,
) -> lexicade_status {
    call(|args| {
        Ok(args.object_mut(game)?.begin(args.text(riddles, usize::MAX)?, given_date(date)?)?)
    })
}

/// Makes a guess. One of the wrong length is refused, and any other wrong one is no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_guess(
    game: *mut lexicade_riddle,
    word: *const c_char,
) -> lexicade_status {
    call(|args| Ok(args.object_mut(game)?.guess(args.typed(word)?).map(drop)?))
}

/// The answer's first letter, which is paid for once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_hint(
    game: *mut lexicade_riddle,
    letter: *mut lexicade_word,
) -> lexicade_status {
    call(|args| {
        let (game, letter) = (args.object_mut(game)?, args.out(letter)?);
        letter.set(as_word(Some(game.hint()?)))
    })
}

/// Ends the riddle with no points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_give_up(game: *mut lexicade_riddle) -> lexicade_status {
    call(|args| Ok(args.object_mut(game)?.give_up()?))
}

/// Like lexicade_morph_keep_record, for a record of LEXICADE_SERIES_RIDDLES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_keep_record(
    game: *mut lexicade_riddle,
    record: *mut lexicade_record,
    today: lexicade_date,
    has_changed: *mut lexicade_bool,
) -> lexicade_status {
    call(|args| {
        let (game, record) = (args.object_mut(game)?, args.object_mut(record)?);
        args.out(has_changed)?.set(game.keep_record(record, given_date(today)?)?.into())
    })
}

/// How the riddle stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_get_state(
    game: *const lexicade_riddle,
    state: *mut lexicade_riddle_state,
) -> lexicade_status {
    call(|args| args.out(state)?.set(args.object(game)?.into()))
}

/// The phrase that hides the answer, which is empty before the first. See LEXICADE_PHRASE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_phrase(
    game: *const lexicade_riddle,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let game = args.object(game)?;
        args.out_text(text, capacity, needed)?
            .set_with(&|pen| pen.write_str(game.phrase().unwrap_or_default()))
    })
}

/// What the answer means, which is empty before the first. See LEXICADE_CLUE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_clue(
    game: *const lexicade_riddle,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let game = args.object(game)?;
        args.out_text(text, capacity, needed)?
            .set_with(&|pen| pen.write_str(game.clue().unwrap_or_default()))
    })
}

/// The result, with a square for each guess, which gives nothing away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_share(
    game: *const lexicade_riddle,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let game = args.object(game)?;
        args.out_text(text, capacity, needed)?.set(game.share())
    })
}

/// Draws the phrase and the clue, and what is at stake or how it ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_draw(
    game: *const lexicade_riddle,
    screen: lexicade_screen,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let game = args.object(game)?;
        args.out_text(text, capacity, needed)?.draw(screen, &|screen| game.draw(screen))
    })
}

/// Saves the game, with the answer in plain text. See LEXICADE_RIDDLE_SAVE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_save(
    game: *const lexicade_riddle,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (game, out) = (args.object(game)?, args.out_list(bytes.cast(), capacity, size)?);
        out.set_save(&|room| game.write_game(room))
    })
}

/// Sets up a game from a save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_riddle_load(
    game: *mut lexicade_riddle,
    bytes: *const c_void,
    size: usize,
) -> lexicade_status {
    call(|args| args.blank(game)?.set(Riddle::load(args.slice(bytes.cast(), size)?)?))
}
