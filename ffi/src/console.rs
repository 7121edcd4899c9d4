//! The dialogue of both games.

use core::ffi::c_char;

use lexicade::{Console, Context, Event};

use crate::args::{Args, call, opaque};
use crate::hall::{lexicade_entry, lexicade_hall};
use crate::hidden::lexicade_hidden;
use crate::morph::lexicade_morph;
use crate::puzzle::{lexicade_vocabulary, optional_vocabulary};
use crate::screen::{LEXICADE_SCREEN_PLAIN, lexicade_screen};
use crate::solver::lexicade_solver;
use crate::status::{Result, lexicade_status};
use crate::values::{lexicade_bool, lexicade_date, optional_date, padded};

/// The size of a lexicade_console.
pub const LEXICADE_CONSOLE_SIZE: usize = 2304;

/// The menu and both games, as lines in and screens out. It does no input or output itself.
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
    /// Room to grow.
    pub reserved: [u32; 12],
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
            reserved: [0; 12],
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

/// Draws the menu's puzzles from a vocabulary. Where LEXICADE_VOCABULARY_COMMON has none of the
/// kind, any will do.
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
    call(|args| args.blank(game)?.set(args.object(console)?.morph().clone()))
}

/// Sets up `game` as a copy of the console's latest match of Hidden Word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_console_get_hidden(
    console: *const lexicade_console,
    game: *mut lexicade_hidden,
) -> lexicade_status {
    call(|args| args.blank(game)?.set(args.object(console)?.hidden_word().clone()))
}
