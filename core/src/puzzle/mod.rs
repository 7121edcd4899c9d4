//! Fair puzzles: two base forms of a vocabulary, whose par its words alone can make.
//!
//! A seed gives the same puzzle on every host. So nothing here depends on the order in which a
//! search happens to work, on an index, or on the memory that was lent.

mod difficulty;
mod fair;
mod lesson;
mod order;
mod series;
mod vocabulary;

use core::ops::RangeInclusive;

use crate::error::{Error, Result, ensure};
use crate::search::ANY_PAR;
use crate::search::graph::Graph;
use crate::{Date, MoveKinds, Pool, Solver, Word};
pub use difficulty::Difficulty;
pub use series::Puzzles;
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
    /// The kinds of move that it is played with.
    pub move_kinds: MoveKinds,
}

impl Puzzle {
    /// The length of the daily puzzle, and of any other, unless one is asked for.
    pub const DEFAULT_LENGTH: usize = 4;

    pub(crate) const MAX_PAR: u32 = 100;

    /// A puzzle that was drawn elsewhere, and is no daily puzzle until it is given a date.
    pub fn new(start: Word, target: Word, par: u32) -> Self {
        Self { start, target, par, date: None, number: None, move_kinds: MoveKinds::CLASSIC }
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
    /// Only a draw sets this, as its last resort.
    may_end_inflected: bool,
}

impl PuzzleSpec {
    /// Words of `length` letters, from 1 to 10, with a par of `m` to `m + 2`, where `m` is the
    /// length but at most 5. With `resize`, that is the start's length, and the target has any.
    pub fn new(length: usize) -> Self {
        Self { length, par: None, difficulty: None, vocabulary: None, may_end_inflected: false }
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

    /// Keeps to one vocabulary. Without this, puzzles are [`Vocabulary::Common`] for as long as
    /// there are any, and then [`Vocabulary::Everyday`]. If that gives none, and the list has under
    /// 1,000 words of the length, the ends may be inflected.
    ///
    /// No built-in word of ten letters has a common puzzle of the usual par.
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

    // Or firmware that makes no puzzle for a list would pay for the call.
    #[inline(always)]
    fn check(&self) -> Result<()> {
        let (least, most) = self.par().into_inner();
        let is_in_range = (1..=Word::MAX_LEN).contains(&self.length) && 1 <= least && least <= most;
        ensure(is_in_range && most <= Puzzle::MAX_PAR, Error::OutOfRange)
    }

    /// The least and the greatest par that suit two words which any strings would join in `distance` moves.
    fn pars_at(&self, distance: u32) -> (u32, u32) {
        let (least, most) = self.par().into_inner();
        let detours = self.difficulty.map_or((0, ANY_PAR), Difficulty::detours);
        (least.max(distance + detours.0), most.min(distance.saturating_add(detours.1)))
    }

    fn first_vocabulary(&self) -> Vocabulary {
        self.vocabulary.unwrap_or(Vocabulary::Common)
    }

    /// The vocabulary to go on with, once `spent` has no more puzzles.
    fn wider_than(&self, spent: Vocabulary, graph: &Graph<'_>) -> Option<Vocabulary> {
        // Where words have no grades, the two are the same.
        let is_narrow = spent == Vocabulary::Common && graph.has_grades();
        (is_narrow && self.vocabulary.is_none()).then_some(Vocabulary::Everyday)
    }
}

impl Solver<'_> {
    /// The fair puzzle that `seed` chooses, or [`Error::NoPuzzle`] if the words have none.
    ///
    /// Proving that there is none takes a search from every word. [`Puzzles::single`] does the same in steps.
    pub fn puzzle(&mut self, spec: PuzzleSpec, seed: u64) -> Result<Puzzle> {
        Puzzles::single(spec, seed).next(self)
    }

    /// The puzzle of two words that an editor chose, or [`Error::NoPuzzle`] unless their par suits
    /// `spec` and the words of its vocabulary can make it. The length is the start's.
    #[doc(hidden)]
    pub fn puzzle_between(
        &mut self,
        start: Word,
        target: Word,
        spec: PuzzleSpec,
    ) -> Result<Puzzle> {
        let spec = PuzzleSpec { length: start.len(), ..spec };
        spec.check()?;
        let mut graph = self.graph(self.ends(start.as_ref(), target.as_ref())?, Pool::Everyday);
        graph.filter = spec.first_vocabulary().filter(&graph)?;
        let par = fair::par(self, &mut graph, &spec)?.ok_or(Error::NoPuzzle)?;
        Ok(Puzzle { move_kinds: graph.move_kinds(), ..Puzzle::new(start, target, par) })
    }

    /// The puzzle of a calendar date: the one whose seed is the number YYYYMMDD.
    pub fn daily(&mut self, date: Date, length: usize) -> Result<Puzzle> {
        Puzzles::daily(date, length).next(self)
    }
}
