//! Fair puzzles: two everyday words whose par can be reached with everyday words alone.
//!
//! A seed keeps its puzzle in every release. So whatever is drawn here is drawn from a sorted set,
//! and never depends on the order in which a search happens to work.

mod difficulty;
mod lesson;
mod listing;
mod lottery;
pub mod memo;
mod steps;
mod vocabulary;
mod walk;

use core::ops::RangeInclusive;

use crate::dictionary::Id;
use crate::error::{Error, Result, ensure};
use crate::search::graph::Graph;
use crate::{Date, Solver, Word};
pub use difficulty::Difficulty;
pub use steps::Puzzles;
pub use vocabulary::Vocabulary;

/// A round of Word Morph, described by its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Puzzle {
    /// The word to begin with.
    pub start: Word,
    /// The word to reach.
    pub target: Word,
    /// The number of moves in a shortest ladder.
    pub par: u32,
    /// The day whose daily puzzle this is, if it is one.
    pub date: Option<Date>,
    /// The number of that day, if this is a puzzle of the [`Calendar`](crate::Calendar).
    pub number: Option<u32>,
}

impl Puzzle {
    /// The length of the daily puzzle, and of any other, unless one is asked for.
    pub const DEFAULT_LENGTH: usize = 4;

    pub(crate) const MAX_PAR: u32 = 100;

    /// A puzzle that was drawn elsewhere, and is no daily puzzle until it is given a date.
    pub fn new(start: Word, target: Word, par: u32) -> Self {
        Self { start, target, par, date: None, number: None }
    }
}

/// The kind of puzzle to draw.
///
/// ```
/// # use lexicade::{Dictionary, PuzzleSpec, Scratch, Solver};
/// # let words = Dictionary::english();
/// # let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
/// # let mut solver = Solver::new(words, &mut scratch);
/// let puzzle = solver.puzzle(PuzzleSpec::new(4).with_par(5..=6), 7)?;
/// assert!(puzzle.start.len() == 4 && (5..=6).contains(&puzzle.par));
/// # Ok::<(), lexicade::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleSpec {
    length: usize,
    par: Option<(u32, u32)>,
    difficulty: Option<Difficulty>,
    vocabulary: Option<Vocabulary>,
}

impl PuzzleSpec {
    /// Words of `length` letters, from 1 to 10, with a par of `m` to `m + 2`, where `m` is the
    /// length but at most 5.
    pub fn new(length: usize) -> Self {
        Self { length, par: None, difficulty: None, vocabulary: None }
    }

    /// Asks for a par in a range within 1 to 100.
    #[must_use]
    pub fn with_par(self, par: RangeInclusive<u32>) -> Self {
        Self { par: Some(par.into_inner()), ..self }
    }

    /// Asks for a difficulty, which brings its own range of par unless one is asked for.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Asks for base forms as ends, and for a ladder of par length that keeps to a vocabulary and
    /// has no delicate word. Such puzzles are drawn evenly, and a hard one can't be solved in par
    /// without changing a letter that is right.
    #[must_use]
    pub fn with_vocabulary(self, vocabulary: Vocabulary) -> Self {
        Self { vocabulary: Some(vocabulary), ..self }
    }

    /// The range that the par will be in.
    pub fn par(&self) -> RangeInclusive<u32> {
        let usual = self.length.min(5) as u32;
        let (least, most) = self.par.unwrap_or(match self.difficulty {
            None => (usual, usual + 2),
            Some(Difficulty::Easy) => (usual - u32::from(usual > 3), usual),
            Some(Difficulty::Medium) => (usual + 1, usual + 2),
            Some(Difficulty::Hard) => (usual + 2, usual + 4),
        });
        least..=most
    }

    fn is_hard(&self) -> bool {
        self.difficulty == Some(Difficulty::Hard)
    }

    // Or firmware that makes no puzzle for a list would pay for the call.
    #[inline(always)]
    fn check(&self) -> Result<()> {
        let (least, most) = self.par().into_inner();
        let is_in_range = (1..=Word::MAX_LEN).contains(&self.length) && 1 <= least && least <= most;
        ensure(is_in_range && most <= Puzzle::MAX_PAR, Error::OutOfRange)
    }

    /// Whether a pair with this par could be of the kind, as far as can be told with no search.
    fn allows(&self, graph: &Graph<'_>, ends: [Id; 2], par: u32) -> bool {
        let detour = || par.saturating_sub(graph.words.distance(ends));
        self.par().contains(&par) && self.difficulty.is_none_or(|wanted| wanted.allows(detour()))
    }

    /// Whether a fair pair whose par is in range is as difficult as was asked.
    fn admits<'a>(&self, solver: &mut Solver<'a>, graph: &mut Graph<'a>, par: u32) -> Result<bool> {
        self.difficulty.map_or(Ok(true), |wanted| Ok(difficulty::of(solver, graph, par)? == wanted))
    }
}

impl Solver<'_> {
    /// The fair puzzle that `seed` chooses, or [`Error::NoPuzzle`] if the words have none.
    ///
    /// Proving that there is none can take seconds. [`Puzzles::single`] does the same in steps.
    pub fn puzzle(&mut self, spec: PuzzleSpec, seed: u64) -> Result<Puzzle> {
        Puzzles::single(spec, seed).next(self)
    }

    /// The puzzle of a calendar date: the one whose seed is the number YYYYMMDD.
    pub fn daily(&mut self, date: Date, length: usize) -> Result<Puzzle> {
        Puzzles::daily(date, length).next(self)
    }
}
