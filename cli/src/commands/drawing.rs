//! Draws puzzles for a printer, none of them a repeat.

use std::collections::HashSet;

use lexicade::{Error, Puzzle, Puzzles, Solver, Word};

use super::printer::Printer;
use crate::failure::Outcome;
use crate::progress::Progress;

pub struct Drawing<'a> {
    pub printer: Printer<'a>,
    wanted: u64,
    /// The ends of each puzzle so far.
    printed: HashSet<[Word; 2]>,
}

impl<'a> Drawing<'a> {
    pub fn new(printer: Printer<'a>, wanted: u64) -> Self {
        Self { printer, wanted, printed: HashSet::new() }
    }

    /// Prints new puzzles until there are enough or no more, and returns how many there are in all.
    pub fn print(&mut self, mut puzzles: Puzzles, solver: &mut Solver<'_>) -> Outcome<u64> {
        let shares_screen = self.printer.writes_to_screen();
        let mut progress = Progress::of_puzzles(self.wanted);
        while self.found() < self.wanted {
            progress.update(self.found());
            match puzzles.step(solver) {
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
