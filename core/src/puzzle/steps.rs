//! Drawing puzzles a search at a time.

use super::listing::Listing;
use super::lottery::Lottery;
use super::walk::Walks;
use super::{Pair, Puzzle, PuzzleSpec};
use crate::error::{Error, Result, ensure};
use crate::{Date, Scratch, Solver};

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
    Walks(Walks, Listing),
    Listing(Listing),
    Lottery(Lottery),
    Finished,
}

impl Puzzles {
    /// Every fair puzzle of the kind. None is the same as another, or another reversed.
    pub fn distinct(spec: PuzzleSpec, seed: u64) -> Self {
        let source = match spec.vocabulary {
            Some(vocabulary) => Source::Lottery(Lottery::new(vocabulary, seed)),
            None => Source::Listing(Listing::new(seed)),
        };
        Self { spec, date: None, is_single: false, source }
    }

    /// Just the puzzle that [`Solver::puzzle`] gives, for a caller who must be able to stop.
    pub fn single(spec: PuzzleSpec, seed: u64) -> Self {
        let mut puzzles = Self { is_single: true, ..Self::distinct(spec, seed) };
        if let Source::Listing(listing) = puzzles.source {
            puzzles.source = Source::Walks(Walks::new(seed), listing);
        }
        puzzles
    }

    /// Just the puzzle that [`Solver::daily`] gives, for a caller who must be able to stop.
    pub fn daily(date: Date, length: usize) -> Self {
        Self { date: Some(date), ..Self::single(PuzzleSpec::new(length), date.number().into()) }
    }

    /// The next puzzle, or [`Error::NoPuzzle`] when there are no more.
    pub fn next(&mut self, solver: &mut Solver<'_>) -> Result<Puzzle> {
        loop {
            if let Some(puzzle) = self.step(solver)? {
                return Ok(puzzle);
            }
        }
    }

    /// Like [`next`](Self::next), but gives `None` once it has tried one start word in vain.
    pub fn step(&mut self, solver: &mut Solver<'_>) -> Result<Option<Puzzle>> {
        self.advance(solver)?.map(|pair| self.spell_out(pair, solver)).transpose()
    }

    fn spell_out(
        &self,
        Pair { ends: [start, target], par }: Pair,
        solver: &Solver<'_>,
    ) -> Result<Puzzle> {
        let volume = solver.words.volume(self.spec.length)?;
        Ok(Puzzle {
            start: volume.word(start),
            target: volume.word(target),
            par,
            date: self.date,
            number: None,
        })
    }

    fn advance(&mut self, solver: &mut Solver<'_>) -> Result<Option<Pair>> {
        self.spec.check()?;
        let count = solver.words.count(self.spec.length);
        ensure(solver.scratch.len() >= Scratch::Least.size(count), Error::ScratchTooSmall)?;
        let pair = match &mut self.source {
            Source::Walks(walks, listing) if walks.are_over() => {
                listing.try_next(solver, &self.spec)?
            }
            Source::Walks(walks, _) => walks.take(solver, &self.spec)?,
            Source::Listing(listing) => listing.try_next(solver, &self.spec)?,
            Source::Lottery(lottery) => lottery.try_next(solver, &self.spec)?,
            Source::Finished => return Err(Error::NoPuzzle),
        };
        if self.is_single && pair.is_some() {
            self.source = Source::Finished;
        }
        Ok(pair)
    }
}
