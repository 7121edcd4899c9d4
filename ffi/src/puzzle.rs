//! Fair puzzles.

use core::ffi::{c_char, c_void};

use lexicade::{Difficulty, MAX_INPUT, Puzzle, PuzzleSpec, Puzzles, Vocabulary};

use crate::args::{call, call_search, opaque};
use crate::moves::move_kinds;
use crate::solver::lexicade_solver;
use crate::status::*;
use crate::values::*;

/// The size of a lexicade_puzzles.
pub const LEXICADE_PUZZLES_SIZE: usize = 128;
/// The usual length of a puzzle's words, and of the daily puzzle's.
pub const LEXICADE_DEFAULT_LENGTH: usize = 4;

const _: () = assert!(LEXICADE_DEFAULT_LENGTH == Puzzle::DEFAULT_LENGTH);

/// A LEXICADE_DIFFICULTY_ number. It goes by a puzzle's detour: the moves by which its par exceeds
/// the number of letters that differ.
pub type lexicade_difficulty = u32;
/// Asks for no difficulty in particular.
pub const LEXICADE_DIFFICULTY_ANY: lexicade_difficulty = 0;
/// No detour.
pub const LEXICADE_DIFFICULTY_EASY: lexicade_difficulty = 1;
/// A detour of one move.
pub const LEXICADE_DIFFICULTY_MEDIUM: lexicade_difficulty = 2;
/// A detour of two moves or more.
pub const LEXICADE_DIFFICULTY_HARD: lexicade_difficulty = 3;

/// The words that a puzzle may ask its player to know: a LEXICADE_VOCABULARY_ number.
pub type lexicade_vocabulary = u32;
/// Asks for none in particular: common words for as long as they have puzzles, and then everyday ones.
pub const LEXICADE_VOCABULARY_ANY: lexicade_vocabulary = 0;
/// Everyday words that every adult knows well. Where words aren't graded, all everyday ones.
pub const LEXICADE_VOCABULARY_COMMON: lexicade_vocabulary = 1;
/// Everyday words that a child of nine knows. The table must grade its words.
pub const LEXICADE_VOCABULARY_CHILDREN: lexicade_vocabulary = 2;
/// Every everyday word, however well known.
pub const LEXICADE_VOCABULARY_EVERYDAY: lexicade_vocabulary = 3;

/// A round of Word Morph, described by its words.
#[repr(C)]
pub struct lexicade_puzzle {
    /// The word to begin with.
    pub start: lexicade_word,
    /// The word to reach.
    pub target: lexicade_word,
    /// The number of moves in a shortest ladder.
    pub par: u32,
    /// The day whose daily puzzle this is, or 0.
    pub date: lexicade_date,
    /// The number of that day if this is a puzzle of the calendar, or 0.
    pub number: u32,
    /// Whether its moves may add or drop a letter.
    pub resize: lexicade_bool,
    /// Whether its moves may rearrange the letters.
    pub rearrange: lexicade_bool,
    /// Room to grow.
    pub reserved: [u32; 5],
}

/// The kind of puzzle to draw. Zero it, and set at least `length`.
#[repr(C)]
pub struct lexicade_puzzle_spec {
    /// The letters in each word, or with `resize` in the start: 1 to 10.
    pub length: u32,
    /// The least par, from 1. If this and `max_par` are 0, length and difficulty decide the range.
    pub min_par: u32,
    /// The greatest par, up to 100.
    pub max_par: u32,
    /// How hard it is to be.
    pub difficulty: lexicade_difficulty,
    /// The words that it may ask its player to know.
    pub vocabulary: lexicade_vocabulary,
    /// Room to grow.
    pub reserved: [u32; 3],
}

/// Fair puzzles, found in short steps. Any solver of the same words serves any step.
#[repr(C)]
pub struct lexicade_puzzles {
    /// The library's own.
    opaque: [u64; 16],
}

opaque!(lexicade_puzzles, LEXICADE_PUZZLES_SIZE, Puzzles, b"lx:puzls");

impl From<Puzzle> for lexicade_puzzle {
    fn from(Puzzle { start, target, par, date, number, move_kinds, .. }: Puzzle) -> Self {
        let (start, target) = (start.into(), target.into());
        Self {
            start,
            target,
            par,
            date: date_number(date),
            number: number.unwrap_or(0),
            resize: move_kinds.resize.into(),
            rearrange: move_kinds.rearrange.into(),
            reserved: [0; 5],
        }
    }
}

impl lexicade_puzzle {
    #[inline(never)]
    pub(crate) fn parse(&self) -> Result<Puzzle> {
        ensure_unused(&self.reserved)?;
        let mut puzzle = Puzzle::new(self.start.parse()?, self.target.parse()?, self.par);
        puzzle.date = optional_date(self.date)?;
        puzzle.number = Some(self.number).filter(|&number| number > 0);
        puzzle.move_kinds = move_kinds(self.resize, self.rearrange);
        Ok(puzzle)
    }
}

impl lexicade_puzzle_spec {
    #[inline(never)]
    fn parse(&self) -> Result<PuzzleSpec> {
        ensure_unused(&self.reserved)?;
        let mut spec = PuzzleSpec::new(self.length as usize);
        if (self.min_par, self.max_par) != (0, 0) {
            spec = spec.with_par(self.min_par..=self.max_par);
        }
        if self.difficulty != LEXICADE_DIFFICULTY_ANY {
            spec = spec.with_difficulty(variant(Difficulty::ALL, self.difficulty - 1)?);
        }
        if let Some(vocabulary) = optional_vocabulary(self.vocabulary)? {
            spec = spec.with_vocabulary(vocabulary);
        }
        Ok(spec)
    }
}

pub(crate) fn optional_vocabulary(number: lexicade_vocabulary) -> Result<Option<Vocabulary>> {
    number.checked_sub(1).map(|index| variant(Vocabulary::ALL, index)).transpose()
}

/// The range that the par of such a puzzle will be in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_puzzle_spec_par(
    spec: *const lexicade_puzzle_spec,
    min_par: *mut u32,
    max_par: *mut u32,
) -> lexicade_status {
    call(|args| {
        let (spec, min_par, max_par) = (args.input(spec)?, args.out(min_par)?, args.out(max_par)?);
        let (least, most) = spec.parse()?.par().into_inner();
        min_par.set(least).and(max_par.set(most))
    })
}

/// The fair puzzle that `seed` chooses, or LEXICADE_ERROR_NO_PUZZLE. Proving that there is none
/// is quickest with full scratch, and lexicade_puzzles_init_single does the same in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_puzzle(
    solver: *mut lexicade_solver,
    spec: *const lexicade_puzzle_spec,
    seed: u64,
    puzzle: *mut lexicade_puzzle,
) -> lexicade_status {
    call_search(
        |args| Ok((args.solver(solver)?, args.input(spec)?, args.out(puzzle)?)),
        |(mut solver, spec, out)| out.set_found(&solver.puzzle(spec.parse()?, seed)),
    )
}

/// A short puzzle that starts from `word`, and ends on another of the `count` words of `list` where
/// one suits, or LEXICADE_ERROR_NO_PUZZLE. Its familiar ladder keeps to the spec's vocabulary. The
/// spec's length is not used, and the par is 2 to 5 unless it has one. Calls with the same list,
/// spec and seed never give a pair twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_puzzle_for(
    solver: *mut lexicade_solver,
    word: *const c_char,
    list: *const *const c_char,
    count: usize,
    spec: *const lexicade_puzzle_spec,
    seed: u64,
    puzzle: *mut lexicade_puzzle,
) -> lexicade_status {
    call(|args| {
        let (mut solver, word) = (args.solver(solver)?, args.typed(word)?);
        // As another type, or firmware that checks ladders would pay for sharing `slice` with this.
        let list = args.slice(list.cast::<*const c_void>(), count)?;
        let (spec, puzzle) = (args.input(spec)?, args.out(puzzle)?);
        let typed = list.iter().map(|&entry| args.last_text(entry.cast(), MAX_INPUT + 1));
        typed.clone().try_for_each(|entry| entry.map(drop))?;
        puzzle.set_found(&solver.puzzle_for(word, typed.flatten(), spec.parse()?, seed))
    })
}

/// The puzzle of a calendar date. The usual length is LEXICADE_DEFAULT_LENGTH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_daily(
    solver: *mut lexicade_solver,
    date: lexicade_date,
    length: u32,
    puzzle: *mut lexicade_puzzle,
) -> lexicade_status {
    call_search(
        |args| Ok((args.solver(solver)?, args.out(puzzle)?)),
        |(mut solver, out)| out.set_found(&solver.daily(given_date(date)?, length as usize)),
    )
}

/// How hard it is to get from one word to another in par.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_difficulty(
    solver: *mut lexicade_solver,
    start: *const c_char,
    target: *const c_char,
    difficulty: *mut lexicade_difficulty,
) -> lexicade_status {
    call(|args| {
        let (mut solver, start, target) =
            (args.solver(solver)?, args.typed(start)?, args.typed(target)?);
        args.out(difficulty)?.set(solver.difficulty(start, target)? as lexicade_difficulty + 1)
    })
}

/// Prepares to give every fair puzzle of a kind. None is the same as another, or another reversed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_puzzles_init_distinct(
    puzzles: *mut lexicade_puzzles,
    spec: *const lexicade_puzzle_spec,
    seed: u64,
) -> lexicade_status {
    call(|args| args.blank(puzzles)?.set(Puzzles::distinct(args.input(spec)?.parse()?, seed)))
}

/// Prepares to give just the first of those, as lexicade_solver_puzzle does, for a caller that can't block.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_puzzles_init_single(
    puzzles: *mut lexicade_puzzles,
    spec: *const lexicade_puzzle_spec,
    seed: u64,
) -> lexicade_status {
    call(|args| args.blank(puzzles)?.set(Puzzles::single(args.input(spec)?.parse()?, seed)))
}

/// Prepares to give just the puzzle of lexicade_solver_daily, for a caller that can't block.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_puzzles_init_daily(
    puzzles: *mut lexicade_puzzles,
    date: lexicade_date,
    length: u32,
) -> lexicade_status {
    call(|args| {
        let date = given_date(date)?;
        args.blank(puzzles)?.set(Puzzles::daily(date, length as usize))
    })
}

/// The next puzzle, or LEXICADE_ERROR_NO_PUZZLE when there are no more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_puzzles_next(
    puzzles: *mut lexicade_puzzles,
    solver: *mut lexicade_solver,
    puzzle: *mut lexicade_puzzle,
) -> lexicade_status {
    call_search(
        |args| Ok((args.object_mut(puzzles)?, args.solver(solver)?, args.out(puzzle)?)),
        |(puzzles, mut solver, out)| out.set_found(&puzzles.next(&mut solver)),
    )
}

/// Like lexicade_puzzles_next, but gives LEXICADE_PENDING after about one search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_puzzles_step(
    puzzles: *mut lexicade_puzzles,
    solver: *mut lexicade_solver,
    puzzle: *mut lexicade_puzzle,
) -> lexicade_status {
    call_search(
        |args| Ok((args.object_mut(puzzles)?, args.solver(solver)?, args.out(puzzle)?)),
        |(puzzles, mut solver, out)| match &puzzles.step(&mut solver).transpose() {
            Some(found) => out.set_found(found),
            None => Err(Refusal(LEXICADE_PENDING)),
        },
    )
}
