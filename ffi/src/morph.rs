//! Word Morph.

use core::ffi::{c_char, c_void};
use core::fmt::Write;

use lexicade::{Hints, Morph, MorphRules};

use crate::args::{call, call_search, opaque};
use crate::puzzle::lexicade_puzzle;
use crate::record::lexicade_record;
use crate::screen::lexicade_screen;
use crate::solver::lexicade_solver;
use crate::status::{Result, lexicade_status};
use crate::values::*;
use crate::words::lexicade_words;

/// The size of a lexicade_morph.
pub const LEXICADE_MORPH_SIZE: usize = 768;
/// Bytes enough for any save of Word Morph.
pub const LEXICADE_MORPH_SAVE_SIZE: usize = 768;
/// The most moves in a round, whose ladder has one word more.
pub const LEXICADE_MAX_MOVES: u32 = 100;

const _: () =
    assert!(LEXICADE_MORPH_SAVE_SIZE == Morph::SAVE_SIZE && LEXICADE_MAX_MOVES == Morph::MAX_MOVES);

/// How the latest round of Word Morph stands: a LEXICADE_ROUND_ number.
pub type lexicade_round_status = u32;
/// No round has been started.
pub const LEXICADE_ROUND_NOT_STARTED: lexicade_round_status = 0;
/// The round is under way.
pub const LEXICADE_ROUND_PLAYING: lexicade_round_status = 1;
/// The target was played.
pub const LEXICADE_ROUND_WON: lexicade_round_status = 2;
/// The hundredth move was not the target.
pub const LEXICADE_ROUND_LOST: lexicade_round_status = 3;
/// The player gave up.
pub const LEXICADE_ROUND_GIVEN_UP: lexicade_round_status = 4;

/// The ladder that hints and solutions follow: a LEXICADE_HINTS_ number.
pub type lexicade_hints = u32;
/// The best of the shortest ladders that pass through no delicate word.
pub const LEXICADE_HINTS_SHORTEST: lexicade_hints = 0;
/// The one that a person would find: see lexicade_solver_familiar_ladder.
pub const LEXICADE_HINTS_FAMILIAR: lexicade_hints = 1;

/// A game of Word Morph: its latest round, and the score of all its rounds.
#[repr(C)]
pub struct lexicade_morph {
    /// The library's own.
    opaque: [u64; 96],
}

opaque!(lexicade_morph, LEXICADE_MORPH_SIZE, Morph, b"lx:morph");

/// The settings of Word Morph. Begin with lexicade_morph_rules_init.
#[repr(C)]
pub struct lexicade_morph_rules {
    /// What a round scores before moves and hints are taken off: 0 to 1000, by default 20.
    pub base_score: u32,
    /// What each hint costs: 0 to 1000, by default 2. A clue costs half, rounded up.
    pub hint_cost: u32,
    /// Whether a player may use avoided words, which by default they may not.
    pub allow_avoided: lexicade_bool,
    /// The ladder that hints follow, by default the shortest.
    pub hints: lexicade_hints,
    /// Room to grow.
    pub reserved: [u32; 12],
}

/// How a game of Word Morph stands. Before the first round, its words are empty.
#[repr(C)]
pub struct lexicade_morph_state {
    /// How the latest round stands.
    pub status: lexicade_round_status,
    /// Whether no round is under way.
    pub is_over: lexicade_bool,
    /// The moves played in this round, undone ones included.
    pub moves: u32,
    /// The hints paid for in this round.
    pub hints: u32,
    /// The round's par, or 0 if it was begun unchecked.
    pub par: u32,
    /// The round's score as it stands, which can be negative. A lost or given-up round has 0.
    pub score: i32,
    /// The game score: the sum of the rounds that were won.
    pub total: i32,
    /// The date of the round if it is a daily puzzle, or 0.
    pub date: lexicade_date,
    /// Whether the round is a daily puzzle that this game has begun before, and so scores 0.
    pub is_replay: lexicade_bool,
    /// The start word.
    pub start: lexicade_word,
    /// The target.
    pub target: lexicade_word,
    /// The last word of the ladder.
    pub current: lexicade_word,
    /// The clues paid for in this round, but for those that a hint then replaced.
    pub clues: u32,
    /// The number of the round's day if it is a puzzle of the calendar, or 0.
    pub number: u32,
    /// Room to grow.
    pub reserved: [u32; 12],
}

impl From<MorphRules> for lexicade_morph_rules {
    fn from(MorphRules { base_score, hint_cost, allow_avoided, hints, .. }: MorphRules) -> Self {
        let (allow_avoided, hints) = (allow_avoided.into(), hints as lexicade_hints);
        Self { base_score, hint_cost, allow_avoided, hints, reserved: [0; 12] }
    }
}

impl lexicade_morph_rules {
    fn parse(&self) -> Result<MorphRules> {
        ensure_unused(&self.reserved)?;
        let mut rules = MorphRules::default();
        rules.base_score = self.base_score;
        rules.hint_cost = self.hint_cost;
        rules.allow_avoided = self.allow_avoided != 0;
        rules.hints = variant(Hints::ALL, self.hints)?;
        Ok(rules)
    }
}

impl From<&Morph> for lexicade_morph_state {
    fn from(game: &Morph) -> Self {
        Self {
            status: game.status() as lexicade_round_status,
            is_over: game.is_over().into(),
            moves: game.moves(),
            hints: game.hints(),
            par: game.par().unwrap_or(0),
            score: game.score(),
            total: game.total(),
            date: date_number(game.date()),
            is_replay: game.is_replay().into(),
            start: game.start().into(),
            target: game.target().into(),
            current: game.current().into(),
            clues: game.clues(),
            number: game.number().unwrap_or(0),
            reserved: [0; 12],
        }
    }
}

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

/// Begins a round with a puzzle. A daily puzzle scores only the first time that a game begins it.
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

/// Brings a day's round and the player's record up to date with each other. Call it when the round
/// has begun, which makes it a replay exactly if its day is done, and again when it is over.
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

/// Takes the last word off the ladder. Its move stays counted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_morph_undo(game: *mut lexicade_morph) -> lexicade_status {
    call(|args| Ok(args.object_mut(game)?.undo()?))
}

/// The next word from here, by the rule `hints`. Asking again before a move or an undo is free.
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
        let text = args.out_text(text, capacity, needed)?;
        // A copy pays, in case the buffer is too small.
        let mut charged = game.clone();
        let clue = charged.clue(&mut solver)?;
        text.set_with(&|pen| pen.write_str(clue)).map(|()| *game = charged)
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

/// The start word, and each word played and not undone: at most LEXICADE_MAX_MOVES + 1.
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

/// The words to offer as the next move, in alphabetical order: none once the round is over.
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
        |(game, mut solver, out)| out.set_ladder(game.solution(&mut solver)?),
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
        out.set_save::<LEXICADE_MORPH_SAVE_SIZE>(|buffer| game.save(buffer))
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
