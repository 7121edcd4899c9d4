//! Draws puzzles for a printer, none of them a repeat.

use std::collections::HashSet;

use lexicade::{Error, Puzzle, Puzzles, Solver, Word};
use lexicade_files::{PuzzleSupply, Split};

use super::printer::Printer;
use crate::failure::Outcome;
use crate::progress::Progress;

pub struct Drawing<'a> {
    pub printer: Printer<'a>,
    /// The parts that the puzzles must be in.
    pub split: Option<Split>,
    wanted: u64,
    /// The ends of each puzzle so far.
    printed: HashSet<[Word; 2]>,
}

impl<'a> Drawing<'a> {
    pub fn new(printer: Printer<'a>, wanted: u64) -> Self {
        Self { printer, split: None, wanted, printed: HashSet::new() }
    }

    /// Prints new puzzles until there are enough or no more, and returns how many there are in all.
    pub fn print(&mut self, puzzles: Puzzles, solver: &mut Solver<'_>) -> Outcome<u64> {
        let mut puzzles = PuzzleSupply::new(puzzles);
        self.print_steps(|solver| puzzles.step(solver), solver)
    }

    /// The same, from whatever steps as `Puzzles` does.
    pub fn print_steps(
        &mut self,
        mut step: impl FnMut(&mut Solver<'_>) -> lexicade::Result<Option<Puzzle>>,
        solver: &mut Solver<'_>,
    ) -> Outcome<u64> {
        let shares_screen = self.printer.writes_to_screen();
        let mut progress = Progress::of_puzzles(self.wanted);
        while self.found() < self.wanted {
            progress.update(self.found());
            match step(solver) {
                Ok(Some(puzzle)) if !self.is_in_split(puzzle) => {}
                Ok(Some(puzzle)) if shares_screen => {
                    progress.suspend(|| self.add(puzzle, solver))?
                }
                Ok(Some(puzzle)) => self.add(puzzle, solver)?,
                Ok(None) => {}
                Err(Error::NoPuzzle) => break,
                Err(cause) => return Err(cause.into()),
            }
        }
        Ok(self.found())
    }

    fn is_in_split(&self, puzzle: Puzzle) -> bool {
        self.split.is_none_or(|split| split.contains(puzzle.start, puzzle.target))
    }

    fn found(&self) -> u64 {
        self.printed.len() as u64
    }

    fn add(&mut self, puzzle: Puzzle, solver: &mut Solver<'_>) -> Outcome {
        let Puzzle { start, target, .. } = puzzle;
        if self.printed.contains(&[target, start]) || !self.printed.insert([start, target]) {
            return Ok(());
        }
        self.printer.print(puzzle, None, solver)
    }
}
