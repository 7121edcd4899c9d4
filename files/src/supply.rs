//! Puzzles, for a host that has memory to spare.

use std::collections::HashMap;

use lexicade::memo::{Memo, Visit};
use lexicade::{Dictionary, Error, Puzzle, Puzzles, Result, Scratch, Solver, Survey};

/// The most targets that are kept, in 32 MiB. The other start words are flooded from again.
const MAX_KEPT: usize = 4 << 20;
/// After this many floods with no puzzle, a survey may be the quicker way to prove that there is none.
const FLOODS_BEFORE_SURVEY: usize = 4;

/// Gives what [`Puzzles`] give, sooner where they are many or there are none.
pub struct PuzzleSupply {
    puzzles: Puzzles,
    kept: Kept,
    par: Par,
}

/// Whether any two words are far enough apart for such a puzzle.
enum Par {
    InDoubt,
    Surveying(Box<Survey>, Vec<u8>),
    Possible,
    Impossible,
}

#[derive(Default)]
struct Kept {
    targets: HashMap<u32, Vec<(u32, u32)>>,
    size: usize,
    /// The latest flood's targets did not fit in memory, so the step that asked for them is void.
    has_overflowed: bool,
}

impl PuzzleSupply {
    /// Goes on from where `puzzles` are.
    pub fn new(puzzles: Puzzles) -> Self {
        Self { puzzles, kept: Kept::default(), par: Par::InDoubt }
    }

    /// As [`Puzzles::step`].
    pub fn step(&mut self, solver: &mut Solver<'_>) -> Result<Option<Puzzle>> {
        match self.par {
            Par::Impossible => return Err(Error::NoPuzzle),
            Par::Possible => {}
            Par::InDoubt if self.kept.targets.len() < FLOODS_BEFORE_SURVEY => {}
            _ => return self.survey(solver.words()).map(|()| None),
        }
        let before = self.puzzles;
        let puzzle = self.puzzles.step_with(solver, &mut self.kept)?;
        if self.kept.has_overflowed {
            // The step is taken again, and nothing is kept from here on.
            (self.puzzles, self.kept) = (before, Kept { size: MAX_KEPT, ..Kept::default() });
            return Ok(None);
        }
        if puzzle.is_some() {
            self.par = Par::Possible;
        }
        Ok(puzzle)
    }

    /// A survey has scratch memory of its own, since others may use the solver's between steps.
    fn survey(&mut self, words: Dictionary<'_>) -> Result<()> {
        let Par::Surveying(survey, scratch) = &mut self.par else {
            let size = words.scratch_size(Scratch::Full);
            let mut scratch = Vec::new();
            scratch.try_reserve_exact(size).map_err(|_| Error::ScratchTooSmall)?;
            scratch.resize(size, 0);
            self.par = Par::Surveying(Box::new(self.puzzles.survey()), scratch);
            return Ok(());
        };
        if let Some(stats) = survey.step(&mut Solver::new(words, scratch))? {
            self.par = if stats.farthest.is_some() { Par::Possible } else { Par::Impossible };
        }
        Ok(())
    }
}

impl Memo for Kept {
    fn targets(&mut self, start: u32, flood: &mut dyn FnMut(Visit<'_>)) -> Option<&[(u32, u32)]> {
        if self.size < MAX_KEPT && !self.targets.contains_key(&start) {
            let (mut targets, mut fits) = (Vec::new(), self.targets.try_reserve(1).is_ok());
            flood(&mut |target, par| {
                fits = fits && targets.try_reserve(1).is_ok();
                targets.extend(fits.then_some((target, par)));
            });
            if !fits {
                self.has_overflowed = true;
                return Some(&[]);
            }
            targets.shrink_to_fit();
            self.size += targets.len() + 1;
            self.targets.insert(start, targets);
        }
        self.targets.get(&start).map(Vec::as_slice)
    }
}
