//! Word Morph.

mod rules;
mod state;

use core::ffi::{c_char, c_void};
use core::fmt::Write;

use lexicade::{Morph, MorphRules, Notes};

use crate::args::{call, call_search, opaque};
use crate::puzzle::lexicade_puzzle;
use crate::record::lexicade_record;
use crate::screen::lexicade_screen;
use crate::solver::lexicade_solver;
use crate::status::lexicade_status;
use crate::values::*;
use crate::words::lexicade_words;
pub use rules::*;
pub use state::*;

/// The size of a lexicade_morph.
pub const LEXICADE_MORPH_SIZE: usize = 768;
/// Bytes enough for any save of Word Morph.
pub const LEXICADE_MORPH_SAVE_SIZE: usize = 768;
/// The most moves in a round, whose ladder has one word more.
pub const LEXICADE_MAX_MOVES: u32 = 100;

const _: () =
    assert!(LEXICADE_MORPH_SAVE_SIZE == Morph::SAVE_SIZE && LEXICADE_MAX_MOVES == Morph::MAX_MOVES);

/// A game of Word Morph: its latest round, and the score of all its rounds.
#[repr(C)]
pub struct lexicade_morph {
    /// The library's own.
    opaque: [u64; 96],
}

opaque!(lexicade_morph, LEXICADE_MORPH_SIZE, Morph, b"lx:morph");

/// Fills in the default rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_rules_init(
    rules: *mut lexicade_morph_rules,
) -> lexicade_status {
    call(|args| args.out(rules)?.set(MorphRules::default().into()))
}

/// Sets up a game with no round yet. `rules` may be NULL, for the default ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_init(
    game: *mut lexicade_morph,
    rules: *const lexicade_morph_rules,
) -> lexicade_status {
    call(|args| {
        let (game, rules) = (args.blank(game)?, args.optional_input(rules)?);
        let rules = rules.map(lexicade_morph_rules::parse).transpose()?;
        game.set(Morph::with_rules(rules.unwrap_or_default())?)
    })
}

/// Begins a round between two words that a ladder joins, and gives up any that is under way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_begin(
    game: *mut lexicade_morph,
    solver: *mut lexicade_solver,
    start: *const c_char,
    target: *const c_char,
) -> lexicade_status {
    call(|args| {
        let (game, mut solver) = (args.object_mut(game)?, args.solver(solver)?);
        Ok(game.begin(&mut solver, args.typed(start)?, args.typed(target)?)?)
    })
}

/// Like lexicade_morph_begin with no search: the par is unknown, and there may be no ladder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_begin_unchecked(
    game: *mut lexicade_morph,
    words: *const lexicade_words,
    start: *const c_char,
    target: *const c_char,
) -> lexicade_status {
    call(|args| {
        let (game, words) = (args.object_mut(game)?, args.words(words)?);
        Ok(game.begin_unchecked(words, args.typed(start)?, args.typed(target)?)?)
    })
}

/// Begins a round with a puzzle whose par is trusted, and so with no search. A daily puzzle scores
/// only the first time that a game begins it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_begin_puzzle(
    game: *mut lexicade_morph,
    words: *const lexicade_words,
    puzzle: *const lexicade_puzzle,
) -> lexicade_status {
    call(|args| {
        let (game, words) = (args.object_mut(game)?, args.words(words)?);
        Ok(game.begin_puzzle(words, &args.input(puzzle)?.parse()?)?)
    })
}

/// Like lexicade_morph_begin_puzzle, for a puzzle that anyone may have made up. It searches for the
/// par, and refuses another as LEXICADE_ERROR_WRONG_PAR. A par of 0 claims nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_begin_checked(
    game: *mut lexicade_morph,
    solver: *mut lexicade_solver,
    puzzle: *const lexicade_puzzle,
) -> lexicade_status {
    call(|args| {
        let (game, mut solver) = (args.object_mut(game)?, args.solver(solver)?);
        Ok(game.begin_checked(&mut solver, &args.input(puzzle)?.parse()?)?)
    })
}

/// Brings a day's round and the player's record up to date with each other. Call it when the round
/// has begun, which makes it a replay exactly if its day is done, and again when it is over.
/// A record of another series is refused, and so is one of drawn puzzles on other words than the
/// round was begun or played with. A lexicade_daily does all this by itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_keep_record(
    game: *mut lexicade_morph,
    record: *mut lexicade_record,
    today: lexicade_date,
    has_changed: *mut lexicade_bool,
) -> lexicade_status {
    call(|args| {
        let (game, record) = (args.object_mut(game)?, args.object_mut(record)?);
        args.out(has_changed)?.set(game.keep_record(record, given_date(today)?)?.into())
    })
}

/// Plays a word. lexicade_morph_get_state says how the round then stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_play(
    game: *mut lexicade_morph,
    words: *const lexicade_words,
    word: *const c_char,
) -> lexicade_status {
    call(|args| Ok(args.object_mut(game)?.play(args.words(words)?, args.typed(word)?).map(drop)?))
}

/// Takes the last word off the end in play. Its move stays counted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_undo(game: *mut lexicade_morph) -> lexicade_status {
    call(|args| Ok(args.object_mut(game)?.undo()?))
}

/// Puts back the word that was last undone at the end in play, at no cost, until another is played.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_redo(game: *mut lexicade_morph) -> lexicade_status {
    call(|args| Ok(args.object_mut(game)?.redo()?))
}

/// Makes the next word extend the other end. The round is won by playing any word that the other has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_switch_end(game: *mut lexicade_morph) -> lexicade_status {
    call(|args| Ok(args.object_mut(game)?.switch_end()?))
}

/// The next word from here, by the rule `hints`. Once paid for at a word, it is free there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_hint(
    game: *mut lexicade_morph,
    solver: *mut lexicade_solver,
    hint: *mut lexicade_word,
) -> lexicade_status {
    call_search(
        |args| Ok((args.object_mut(game)?, args.solver(solver)?, args.out(hint)?)),
        |(game, mut solver, out)| out.set_found(&game.hint(&mut solver)),
    )
}

/// The clue to the word that lexicade_morph_hint would give, for half the cost. A call that fails
/// costs nothing, and nor does asking again. See LEXICADE_CLUE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_clue(
    game: *mut lexicade_morph,
    solver: *mut lexicade_solver,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (game, mut solver) = (args.object_mut(game)?, args.solver(solver)?);
        let mut text = args.out_text(text, capacity, needed)?;
        if capacity <= Notes::MAX_CLUE_SIZE {
            text = text.ensure_room(game.free_clue(&mut solver)?)?;
        }
        let clue = game.clue(&mut solver)?;
        text.set_with(&|pen| pen.write_str(clue))
    })
}

/// Ends the round with no score.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_give_up(game: *mut lexicade_morph) -> lexicade_status {
    call(|args| Ok(args.object_mut(game)?.give_up()?))
}

/// How the game stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_get_state(
    game: *const lexicade_morph,
    state: *mut lexicade_morph_state,
) -> lexicade_status {
    call(|args| args.out(state)?.set(args.object(game)?.into()))
}

/// The rules that the game is played by.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_get_rules(
    game: *const lexicade_morph,
    rules: *mut lexicade_morph_rules,
) -> lexicade_status {
    call(|args| args.out(rules)?.set(args.object(game)?.rules().into()))
}

/// The start word, and each word played from it and not undone, or once the round is won the whole
/// ladder: at most LEXICADE_MAX_MOVES + 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_ladder(
    game: *const lexicade_morph,
    out: *mut lexicade_word,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let game = args.object(game)?;
        args.out_list(out, capacity, count)?.set_from(|| Ok(game.ladder()))
    })
}

/// The words played from the target and not undone, the latest first, until the round is won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_lower_ladder(
    game: *const lexicade_morph,
    out: *mut lexicade_word,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let game = args.object(game)?;
        args.out_list(out, capacity, count)?.set_from(|| Ok(game.lower_ladder()))
    })
}

/// The letters of a row of the board: at most LEXICADE_MAX_LENGTH. The ladder begins at row 0, and
/// the lower ladder follows it. A row past those has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_tiles(
    game: *const lexicade_morph,
    row: u32,
    out: *mut lexicade_tile,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let game = args.object(game)?;
        args.out_list(out, capacity, count)?.set_from(|| Ok(game.tiles(row as usize)))
    })
}

/// The words that the next move may be, unfiltered and in the order of neighbours: none once the round is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_legal_moves(
    game: *const lexicade_morph,
    words: *const lexicade_words,
    out: *mut lexicade_word,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (game, words) = (args.object(game)?, args.words(words)?);
        args.out_list(out, capacity, count)?.set_from(|| Ok(game.legal_moves(words)))
    })
}

/// The ladder that hints follow, from the start word of the latest round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_solution(
    game: *const lexicade_morph,
    solver: *mut lexicade_solver,
    out: *mut lexicade_word,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call_search(
        |args| Ok((args.object(game)?, args.solver(solver)?, args.out_list(out, capacity, count)?)),
        |(game, mut solver, out)| out.set_ladder(&mut game.solution(&mut solver)),
    )
}

/// Draws the classic board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_draw(
    game: *const lexicade_morph,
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

/// The round's result, with a row of squares for each move, which gives no word away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_share(
    game: *const lexicade_morph,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| args.out_text(text, capacity, needed)?.set(args.object(game)?.share()))
}

/// Saves the game. Store these bytes, never the struct. See LEXICADE_MORPH_SAVE_SIZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_save(
    game: *const lexicade_morph,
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
pub unsafe extern "C" fn lexicade_morph_load(
    game: *mut lexicade_morph,
    bytes: *const c_void,
    size: usize,
) -> lexicade_status {
    call(|args| {
        let (game, bytes) = (args.blank(game)?, args.slice(bytes.cast(), size)?);
        let mut loaded = Morph::new();
        loaded.read(bytes)?;
        game.set(loaded)
    })
}
