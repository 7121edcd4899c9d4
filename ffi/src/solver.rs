//! Searches, in memory that the caller lends.

use core::ffi::{c_char, c_void};

use lexicade::{Dictionary, Error, Ladder, Pool, Solver, Stats, Survey, Word};

use crate::args::{Args, call, opaque};
use crate::output::List;
use crate::status::*;
use crate::values::{lexicade_word, variant};
use crate::words::{lexicade_pool, lexicade_words};

/// The size of a lexicade_solver.
pub const LEXICADE_SOLVER_SIZE: usize = 64;
/// The size of a lexicade_survey.
pub const LEXICADE_SURVEY_SIZE: usize = 256;

/// How much memory to lend a solver: a LEXICADE_SCRATCH_ number.
pub type lexicade_scratch = u32;
/// Enough for ladders, hints, puzzles and the console. More gives the same hints and puzzles.
pub const LEXICADE_SCRATCH_LEAST: lexicade_scratch = 0;
/// Makes those faster on a table with an adjacency index.
pub const LEXICADE_SCRATCH_FAST: lexicade_scratch = 1;
/// Also enough for all ladders, distances and stats.
pub const LEXICADE_SCRATCH_FULL: lexicade_scratch = 2;

/// A dictionary together with memory to search it in. One thread at a time may use it.
#[repr(C)]
pub struct lexicade_solver {
    /// The library's own.
    opaque: [u64; 8],
}

pub(crate) struct Loan {
    words: Dictionary<'static>,
    scratch: *mut u8,
    size: usize,
    move_index: &'static [u8],
}

impl Loan {
    pub fn set_move_index(&mut self, index: &'static [u8]) -> Result<()> {
        Solver::new(self.words, &mut []).with_move_index(index)?;
        self.move_index = index;
        Ok(())
    }
}

opaque!(lexicade_solver, LEXICADE_SOLVER_SIZE, Loan, b"lx:solve");

/// Works out a lexicade_stats in short steps.
#[repr(C)]
pub struct lexicade_survey {
    /// The library's own.
    opaque: [u64; 32],
}

opaque!(lexicade_survey, LEXICADE_SURVEY_SIZE, Survey, b"lx:survy");

/// A word that a search reached.
#[repr(C)]
pub struct lexicade_reached {
    /// The word.
    pub word: lexicade_word,
    /// The moves that it takes to get there.
    pub par: u32,
}

/// The figures of the graph whose edges are the moves between words of one length, or with `resize` of all.
#[repr(C)]
pub struct lexicade_stats {
    /// The pairs of words that are one move apart.
    pub edges: u64,
    /// The words of the pool.
    pub words: u32,
    /// The groups of words that ladders join.
    pub components: u32,
    /// The words in the largest group.
    pub largest: u32,
    /// The words that have no neighbour.
    pub isolated: u32,
    /// The greatest par of any two words.
    pub diameter: u32,
    /// Two words of that par, in alphabetical order. Both are empty if there is no edge.
    pub farthest: [lexicade_word; 2],
    /// Room to grow.
    pub reserved: [u32; 11],
}

impl From<(Word, u32)> for lexicade_reached {
    fn from((word, par): (Word, u32)) -> Self {
        Self { word: word.into(), par }
    }
}

impl From<Stats> for lexicade_stats {
    fn from(stats: Stats) -> Self {
        let Stats { words, edges, components, largest, isolated, diameter, farthest, .. } = stats;
        let (first, second) = farthest.unzip();
        let farthest = [first.into(), second.into()];
        Self { edges, words, components, largest, isolated, diameter, farthest, reserved: [0; 11] }
    }
}

impl Args {
    pub(crate) unsafe fn solver<'a>(&mut self, solver: *mut lexicade_solver) -> Result<Solver<'a>> {
        let loan = self.object_mut(solver)?;
        self.table(loan.words)?;
        let solver = Solver::new(loan.words, self.slice_mut(loan.scratch, loan.size)?);
        if cfg!(target_os = "none") || loan.move_index.is_empty() {
            return Ok(solver);
        }
        Ok(solver.with_move_index(self.slice(loan.move_index.as_ptr(), loan.move_index.len())?)?)
    }
}

impl List<'_, lexicade_word> {
    /// By reference, since each move of a ladder is another copy on a chip's stack.
    pub(crate) fn set_ladder(self, found: &mut lexicade::Result<Ladder<'_>>) -> Result<()> {
        let ladder = found.as_mut().map_err(|cause| *cause)?;
        self.set(ladder.par() as usize + 1, ladder)
    }
}

/// Lends `size` bytes of scratch memory, which may hold anything, to searches of a dictionary.
/// lexicade_words_scratch_size says how many to lend. The solver keeps a copy of `*words`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_init(
    solver: *mut lexicade_solver,
    words: *const lexicade_words,
    scratch: *mut c_void,
    size: usize,
) -> lexicade_status {
    call(|args| {
        let (solver, words, scratch) = (args.blank(solver)?, args.words(words)?, scratch.cast());
        args.slice_mut(scratch, size)?;
        solver.set(Loan { words, scratch, size, move_index: &[] })
    })
}

/// The number of moves in a shortest ladder through the pool, or LEXICADE_ERROR_NO_LADDER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_par(
    solver: *mut lexicade_solver,
    start: *const c_char,
    target: *const c_char,
    pool: lexicade_pool,
    par: *mut u32,
) -> lexicade_status {
    call(|args| {
        let (mut solver, start, target) =
            (args.solver(solver)?, args.typed(start)?, args.typed(target)?);
        args.out(par)?.set(solver.par(start, target, variant(Pool::ALL, pool)?)?)
    })
}

/// A shortest ladder through the pool, both ends included, of any length. It has a delicate word only
/// if all have one. This is the fastest search, and which playable ladder it finds may depend on the
/// index and the memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_ladder(
    solver: *mut lexicade_solver,
    start: *const c_char,
    target: *const c_char,
    pool: lexicade_pool,
    out: *mut lexicade_word,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (mut solver, start, target) =
            (args.solver(solver)?, args.typed(start)?, args.typed(target)?);
        let out = args.out_list(out, capacity, count)?;
        out.set_ladder(&mut solver.ladder(start, target, variant(Pool::ALL, pool)?))
    })
}

/// The best of the shortest ladders. It prefers everyday words, and is the same everywhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_best_ladder(
    solver: *mut lexicade_solver,
    start: *const c_char,
    target: *const c_char,
    out: *mut lexicade_word,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (mut solver, start, target) =
            (args.solver(solver)?, args.typed(start)?, args.typed(target)?);
        args.out_list(out, capacity, count)?.set_ladder(&mut solver.best_ladder(start, target))
    })
}

/// The ladder that a person would find: through well-known words, even if that takes more moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_familiar_ladder(
    solver: *mut lexicade_solver,
    start: *const c_char,
    target: *const c_char,
    out: *mut lexicade_word,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (mut solver, start, target) =
            (args.solver(solver)?, args.typed(start)?, args.typed(target)?);
        args.out_list(out, capacity, count)?.set_ladder(&mut solver.familiar_ladder(start, target))
    })
}

/// How many shortest ladders there are: 0 if none, and UINT64_MAX if more than that.
/// Needs LEXICADE_SCRATCH_FULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_count_ladders(
    solver: *mut lexicade_solver,
    start: *const c_char,
    target: *const c_char,
    pool: lexicade_pool,
    count: *mut u64,
) -> lexicade_status {
    call(|args| {
        let (mut solver, start, target) =
            (args.solver(solver)?, args.typed(start)?, args.typed(target)?);
        args.out(count)?.set(match solver.ladders(start, target, variant(Pool::ALL, pool)?) {
            Err(Error::NoLadder) => 0,
            ladders => ladders?.count(),
        })
    })
}

/// A page of the shortest ladders in alphabetical order: up to `limit` of them, after skipping
/// `skip`. They follow each other in `out`, par + 1 words each, and `count` is of words: 0 past
/// the last ladder. A call is one search, however many it skips. Needs LEXICADE_SCRATCH_FULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_ladders(
    solver: *mut lexicade_solver,
    start: *const c_char,
    target: *const c_char,
    pool: lexicade_pool,
    skip: u64,
    limit: u32,
    out: *mut lexicade_word,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (mut solver, start, target) =
            (args.solver(solver)?, args.typed(start)?, args.typed(target)?);
        let out = args.out_list(out, capacity, count)?;
        let mut ladders = solver.ladders(start, target, variant(Pool::ALL, pool)?)?;
        let page = ladders.count().saturating_sub(skip).min(limit.into());
        let mut places = out.reserve((page as usize).saturating_mul(ladders.par() as usize + 1))?;
        for index in skip..skip + page {
            for (word, place) in ladders.get(index).into_iter().flatten().zip(&mut places) {
                place.write(word.into());
            }
        }
        Ok(())
    })
}

/// Every shortest ladder as one graph, in Graphviz's DOT language. Needs LEXICADE_SCRATCH_FULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_dot(
    solver: *mut lexicade_solver,
    start: *const c_char,
    target: *const c_char,
    pool: lexicade_pool,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (mut solver, start, target) =
            (args.solver(solver)?, args.typed(start)?, args.typed(target)?);
        let text = args.out_text(text, capacity, needed)?;
        text.set(solver.ladders(start, target, variant(Pool::ALL, pool)?)?.dot())
    })
}

/// Each word that `start` reaches through the pool: itself first, then by par, then in
/// alphabetical order. Needs LEXICADE_SCRATCH_FULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_distances(
    solver: *mut lexicade_solver,
    start: *const c_char,
    pool: lexicade_pool,
    out: *mut lexicade_reached,
    capacity: usize,
    count: *mut usize,
) -> lexicade_status {
    call(|args| {
        let (mut solver, start) = (args.solver(solver)?, args.typed(start)?);
        let out = args.out_list(out, capacity, count)?;
        let reached = solver.distances(start, variant(Pool::ALL, pool)?)?;
        out.set(reached.len(), reached)
    })
}

/// The figures of the pool's words of one length. With `resize` that must be 0, for all. Needs LEXICADE_SCRATCH_FULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_solver_stats(
    solver: *mut lexicade_solver,
    length: u32,
    pool: lexicade_pool,
    stats: *mut lexicade_stats,
) -> lexicade_status {
    call(|args| {
        let (mut solver, stats) = (args.solver(solver)?, args.out(stats)?);
        stats.set(solver.stats(length as usize, variant(Pool::ALL, pool)?)?.into())
    })
}

/// Prepares to do the work of lexicade_solver_stats in steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_survey_init(
    survey: *mut lexicade_survey,
    length: u32,
    pool: lexicade_pool,
) -> lexicade_status {
    call(|args| args.blank(survey)?.set(Survey::new(length as usize, variant(Pool::ALL, pool)?)))
}

/// Does some of the work, and gives LEXICADE_PENDING until it is done. Every step needs the same
/// solver, with LEXICADE_SCRATCH_FULL, and nothing else may use its memory in between.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_survey_step(
    survey: *mut lexicade_survey,
    solver: *mut lexicade_solver,
    stats: *mut lexicade_stats,
) -> lexicade_status {
    call(|args| {
        let (survey, mut solver) = (args.object_mut(survey)?, args.solver(solver)?);
        args.out(stats)?.set(survey.step(&mut solver)?.ok_or(Refusal(LEXICADE_PENDING))?.into())
    })
}
