//! Drawing puzzles a search at a time.

use super::listing::Listing;
use super::lottery::Lottery;
use super::memo::Memo;
use super::walk::Walks;
use super::{Puzzle, PuzzleSpec};
use crate::error::{Error, Result, ensure};
use crate::search::graph::{Graph, NOBODY};
use crate::{Date, IS_CHIP, Pool, Scratch, Solver, Survey};

/// After so many steps in vain, which is all the walks and a few floods, a survey may be quicker.
const STEPS_BEFORE_SURVEY: u32 = 136;

/// Fair puzzles, found in short steps. It is plain data, and any scratch memory serves any step.
///
/// ```
/// # use lexicade::{Dictionary, PuzzleSpec, Puzzles, Scratch, Solver};
/// # let words = Dictionary::english();
/// # let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
/// # let mut solver = Solver::new(words, &mut scratch);
/// let mut puzzles = Puzzles::distinct(PuzzleSpec::new(4), 7);
/// assert_ne!(puzzles.next(&mut solver)?, puzzles.next(&mut solver)?);
/// # Ok::<(), lexicade::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzles {
    spec: PuzzleSpec,
    date: Option<Date>,
    is_single: bool,
    source: Source,
}

/// Where the next pair will come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    /// The listing takes over when the walks are over.
    Walks(Walks, Listing),
    Lottery(Lottery),
    Finished,
}

impl Source {
    fn new(spec: &PuzzleSpec, seed: u64, is_single: bool) -> Self {
        match spec.vocabulary {
            Some(vocabulary) => {
                Self::Lottery(Lottery::new(vocabulary, spec.is_hard(), seed, is_single))
            }
            None if is_single => Self::Walks(Walks::new(seed), Listing::new(seed)),
            None => Self::Walks(Walks::NONE, Listing::new(seed)),
        }
    }
}

impl Puzzles {
    /// Every fair puzzle of the kind. None is the same as another, or another reversed.
    pub fn distinct(spec: PuzzleSpec, seed: u64) -> Self {
        Self { spec, date: None, is_single: false, source: Source::new(&spec, seed, false) }
    }

    /// Just the puzzle that [`Solver::puzzle`] gives, for a caller who must be able to stop.
    pub fn single(spec: PuzzleSpec, seed: u64) -> Self {
        Self { spec, date: None, is_single: true, source: Source::new(&spec, seed, true) }
    }

    /// Just the puzzle that [`Solver::daily`] gives, for a caller who must be able to stop.
    pub fn daily(date: Date, length: usize) -> Self {
        Self { date: Some(date), ..Self::single(PuzzleSpec::new(length), date.number().into()) }
    }

    /// The next puzzle, or [`Error::NoPuzzle`] when there are no more.
    pub fn next(&mut self, solver: &mut Solver<'_>) -> Result<Puzzle> {
        self.check(solver)?;
        let mut graph = Graph::new(solver.words, self.spec.length, Pool::Everyday);
        let mut steps = 0_u32;
        loop {
            if let Some(par) = self.advance(solver, &mut graph, &mut ())? {
                return Ok(self.spell_out(&graph, par));
            }
            steps = steps.saturating_add(1);
            if !IS_CHIP && steps == STEPS_BEFORE_SURVEY {
                let stats = self.survey().finish(solver);
                ensure(!stats.is_ok_and(|stats| stats.farthest.is_none()), Error::NoPuzzle)?;
            }
        }
    }

    /// Like [`next`](Self::next), but gives `None` once it has tried one start word in vain.
    pub fn step(&mut self, solver: &mut Solver<'_>) -> Result<Option<Puzzle>> {
        self.step_with(solver, &mut ())
    }

    /// A survey that finds no farthest pair if no two words are as far apart as the least par.
    #[doc(hidden)]
    pub fn survey(&self) -> Survey {
        Survey::for_par(self.spec.length, *self.spec.par().start())
    }

    #[doc(hidden)]
    pub fn step_with(
        &mut self,
        solver: &mut Solver<'_>,
        memo: &mut impl Memo,
    ) -> Result<Option<Puzzle>> {
        self.check(solver)?;
        let mut graph = Graph::new(solver.words, self.spec.length, Pool::Everyday);
        Ok(self.advance(solver, &mut graph, memo)?.map(|par| self.spell_out(&graph, par)))
    }

    fn check(&self, solver: &Solver<'_>) -> Result<()> {
        self.spec.check()?;
        let count = solver.words.count(self.spec.length);
        ensure(solver.scratch.len() >= Scratch::Least.size(count), Error::ScratchTooSmall)
    }

    /// Tries one start word. If that gives a puzzle, returns its par and leaves it as the graph's ends.
    fn advance<'a>(
        &mut self,
        solver: &mut Solver<'a>,
        graph: &mut Graph<'a>,
        memo: &mut impl Memo,
    ) -> Result<Option<u32>> {
        graph.ends = [NOBODY; 2];
        let par = match &mut self.source {
            Source::Walks(walks, _) if !walks.are_over() => {
                walks.take(solver, graph, &self.spec)?
            }
            Source::Walks(_, listing) => listing.try_next(solver, graph, &self.spec, memo)?,
            Source::Lottery(lottery) => lottery.try_next(solver, graph, &self.spec, memo)?,
            Source::Finished => return Err(Error::NoPuzzle),
        };
        if self.is_single && par.is_some() {
            self.source = Source::Finished;
        }
        Ok(par)
    }

    // Out of line, like each source, so that a chip's stack holds only one of them.
    #[inline(never)]
    fn spell_out(&self, graph: &Graph<'_>, par: u32) -> Puzzle {
        let (start, target) = (graph.words.word(graph.ends[0]), graph.words.word(graph.ends[1]));
        Puzzle { start, target, par, date: self.date, number: None }
    }
}
