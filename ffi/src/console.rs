//! The dialogue of both games.

use core::ffi::{c_char, c_void};
use core::ptr::null;

use lexicade::{Calendar, Console, Context, Event, MAX_INPUT};

use crate::args::{Args, call, opaque};
use crate::hall::{lexicade_entry, lexicade_hall};
use crate::hidden::lexicade_hidden;
use crate::morph::lexicade_morph;
use crate::puzzle::{lexicade_vocabulary, optional_vocabulary};
use crate::record::lexicade_record;
use crate::screen::{LEXICADE_SCREEN_PLAIN, lexicade_screen};
use crate::solver::lexicade_solver;
use crate::status::{Result, lexicade_status};
use crate::values::{lexicade_bool, lexicade_date, optional_date, padded};

/// The size of a lexicade_console.
pub const LEXICADE_CONSOLE_SIZE: usize = 2304;
/// Bytes enough for any save of a console.
pub const LEXICADE_CONSOLE_SAVE_SIZE: usize = 3072;

const _: () = assert!(LEXICADE_CONSOLE_SAVE_SIZE == Console::SAVE_SIZE);

/// The menu and the games, as lines in and screens out. It does no input or output itself.
#[repr(C)]
pub struct lexicade_console {
    /// The library's own.
    opaque: [u64; 288],
}

opaque!(lexicade_console, LEXICADE_CONSOLE_SIZE, Console, b"lx:consl");

/// What the host has to do after feeding the console a line.
#[repr(C)]
pub struct lexicade_event {
    /// Clear the screen and its scrollback before drawing: a secret has been typed.
    pub clear: lexicade_bool,
    /// Read the next line without echo, and keep it out of any history.
    pub secret: lexicade_bool,
    /// Draw once more, and stop.
    pub quit: lexicade_bool,
    /// Store `score`, which has just entered the hall of fame.
    pub has_score: lexicade_bool,
    /// The entry to store, or zeros.
    pub score: lexicade_entry,
    /// Store the records: one of them has changed.
    pub recorded: lexicade_bool,
    /// Room to grow.
    pub reserved: [u32; 11],
}

impl From<Event> for lexicade_event {
    fn from(event: Event) -> Self {
        let nobody = || lexicade_entry { name: padded(&[]), score: 0, reserved: [0; 4] };
        Self {
            clear: event.clear.into(),
            secret: event.secret.into(),
            quit: event.quit.into(),
            has_score: event.score.is_some().into(),
            score: event.score.as_ref().map_or_else(nobody, Into::into),
            recorded: event.recorded.into(),
            reserved: [0; 11],
        }
    }
}

unsafe fn context<'a>(
    args: &mut Args,
    solver: *mut lexicade_solver,
    hall: *mut lexicade_hall,
    today: lexicade_date,
    phrases: *const c_char,
) -> Result<Context<'a>> {
    let mut context = Context::new(args.solver(solver)?, args.object_mut(hall)?);
    context.today = optional_date(today)?;
    if !phrases.is_null() {
        context.phrases = args.text(phrases, usize::MAX)?;
    }
    Ok(context)
}

/// Lends whichever of these is not NULL. The call must have borrowed its outputs already.
unsafe fn lend_days<'a>(
    args: &mut Args,
    context: &mut Context<'a>,
    texts: [*const c_char; 3],
    records: [*mut lexicade_record; 2],
) -> Result<()> {
    for record in records.into_iter().filter(|record| !record.is_null()) {
        context.lend_record(args.object_mut(record)?)?;
    }
    let [phrases, calendar, riddles] = texts;
    let text = |text: *const c_char| {
        if text.is_null() { Ok(&[][..]) } else { args.last_text(text, usize::MAX) }
    };
    (context.phrases, context.riddles) = (text(phrases)?, text(riddles)?);
    context.calendar = Calendar::new(text(calendar)?);
    Ok(())
}

/// Sets up a console with the default rules. `seed` decides its puzzles and its computer player.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_init(
    console: *mut lexicade_console,
    seed: u64,
) -> lexicade_status {
    call(|args| args.blank(console)?.set(Console::new(seed)))
}

/// Sets up a console that takes its rules from these games, and carries on the first one's score.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_init_with_games(
    console: *mut lexicade_console,
    seed: u64,
    morph: *const lexicade_morph,
    hidden: *const lexicade_hidden,
) -> lexicade_status {
    call(|args| {
        let (console, morph, hidden) =
            (args.blank(console)?, args.object(morph)?, args.object(hidden)?);
        console.set(Console::with_games(seed, morph.clone(), hidden.clone()))
    })
}

/// Keeps the menu's puzzles to a vocabulary, as in a lexicade_puzzle_spec.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_set_vocabulary(
    console: *mut lexicade_console,
    vocabulary: lexicade_vocabulary,
) -> lexicade_status {
    call(|args| {
        args.object_mut(console)?.set_vocabulary(optional_vocabulary(vocabulary)?);
        Ok(())
    })
}

/// Finds out what the menu can offer. Call it before the first drawing. With `today` 0 there is no
/// daily puzzle. `phrases` are the computer's, one a line, and may be NULL: then it does not play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_open(
    console: *mut lexicade_console,
    solver: *mut lexicade_solver,
    hall: *mut lexicade_hall,
    today: lexicade_date,
    phrases: *const c_char,
) -> lexicade_status {
    call(|args| {
        Ok(args.object_mut(console)?.open(&mut context(args, solver, hall, today, phrases)?)?)
    })
}

/// Takes a line that was typed, with the arguments of lexicade_console_open. Whatever the line
/// holds, the call succeeds: a refusal is part of the next screen. `phrases` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_feed(
    console: *mut lexicade_console,
    solver: *mut lexicade_solver,
    hall: *mut lexicade_hall,
    today: lexicade_date,
    phrases: *const c_char,
    line: *const c_char,
    event: *mut lexicade_event,
) -> lexicade_status {
    call(|args| {
        let (console, line) = (args.object_mut(console)?, args.typed(line)?);
        let mut context = context(args, solver, hall, today, phrases)?;
        args.out(event)?.set(console.feed(line, &mut context).into())
    })
}

/// Like lexicade_console_open, with a puzzle and a riddle for each day, and the player's records of
/// them, which must be for the solver's words. `phrases`, `calendar`, `riddles`, `puzzle_record` and
/// `riddle_record` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_open_with_days(
    console: *mut lexicade_console,
    solver: *mut lexicade_solver,
    hall: *mut lexicade_hall,
    today: lexicade_date,
    phrases: *const c_char,
    calendar: *const c_char,
    riddles: *const c_char,
    puzzle_record: *mut lexicade_record,
    riddle_record: *mut lexicade_record,
) -> lexicade_status {
    call(|args| {
        let console = args.object_mut(console)?;
        let mut context = context(args, solver, hall, today, null())?;
        lend_days(
            args,
            &mut context,
            [phrases, calendar, riddles],
            [puzzle_record, riddle_record],
        )?;
        Ok(console.open(&mut context)?)
    })
}

/// Like lexicade_console_feed, with the arguments of lexicade_console_open_with_days. `phrases`,
/// `calendar`, `riddles`, `puzzle_record` and `riddle_record` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_feed_with_days(
    console: *mut lexicade_console,
    solver: *mut lexicade_solver,
    hall: *mut lexicade_hall,
    today: lexicade_date,
    phrases: *const c_char,
    calendar: *const c_char,
    riddles: *const c_char,
    puzzle_record: *mut lexicade_record,
    riddle_record: *mut lexicade_record,
    line: *const c_char,
    event: *mut lexicade_event,
) -> lexicade_status {
    call(|args| {
        let (console, event) = (args.object_mut(console)?, args.out(event)?);
        let mut context = context(args, solver, hall, today, null())?;
        lend_days(
            args,
            &mut context,
            [phrases, calendar, riddles],
            [puzzle_record, riddle_record],
        )?;
        event.set(console.feed(args.last_text(line, MAX_INPUT + 1)?, &mut context).into())
    })
}

/// Draws what follows the last line fed, in whole lines. Drawing again gives the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_draw(
    console: *const lexicade_console,
    hall: *const lexicade_hall,
    screen: lexicade_screen,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (console, hall) = (args.object(console)?, args.object(hall)?);
        args.out_text(text, capacity, needed)?.draw(screen, &|screen| console.draw(hall, screen))
    })
}

/// Draws the prompt, which has no line end and no highlights, and is empty after the last screen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_draw_prompt(
    console: *const lexicade_console,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (console, text) = (args.object(console)?, args.out_text(text, capacity, needed)?);
        text.draw(LEXICADE_SCREEN_PLAIN, &|screen| console.draw_prompt(screen))
    })
}

/// Sets up `game` as a copy of the console's game of Word Morph, to read or to save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_get_morph(
    console: *const lexicade_console,
    game: *mut lexicade_morph,
) -> lexicade_status {
    call(|args| args.blank(game)?.copy(args.object(console)?.morph()))
}

/// Sets up `game` as a copy of the console's latest match of Hidden Word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_get_hidden(
    console: *const lexicade_console,
    game: *mut lexicade_hidden,
) -> lexicade_status {
    call(|args| args.blank(game)?.copy(args.object(console)?.hidden_word()))
}

/// Offers again, in the menu, whatever an earlier console left unfinished. Scores are not carried on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_offer_rounds_of(
    console: *mut lexicade_console,
    earlier: *const lexicade_console,
) -> lexicade_status {
    call(|args| {
        args.object_mut(console)?.offer_rounds_of(args.object(earlier)?);
        Ok(())
    })
}

/// Saves the games, the settings and the screen, with any hidden word in plain text.
/// See LEXICADE_CONSOLE_SAVE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_save(
    console: *const lexicade_console,
    bytes: *mut c_void,
    capacity: usize,
    size: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (console, out) = (args.object(console)?, args.out_list(bytes.cast(), capacity, size)?);
        out.set_save(&|room| console.write(room))
    })
}

/// Sets up a console from a save. It draws the same screen, and need not be opened.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_load(
    console: *mut lexicade_console,
    bytes: *const c_void,
    size: usize,
) -> lexicade_status {
    call(|args| args.blank(console)?.set(Console::load(args.slice(bytes.cast(), size)?)?))
}
