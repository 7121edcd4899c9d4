//! `lexicade puzzle --ends`: a puzzle for each word of a file.

use std::io::Write;
use std::path::Path;

use lexicade::{Puzzle, PuzzleSpec, Scratch, Vocabulary};
use lexicade_sheet::{Lesson, Request};

use super::printer::{Output, Printer};
use crate::args::Shared;
use crate::failure::{Failure, Outcome, tell};
use crate::words::Words;

pub struct Ends<'a> {
    pub file: &'a Path,
    pub spec: PuzzleSpec,
    pub vocabulary: Vocabulary,
    pub output: &'a Output,
}

impl Ends<'_> {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let mut printer = Printer::new(self.output, out)?;
        let request = Request { spec: self.spec, vocabulary: self.vocabulary, seed: shared.seed() };
        let (words, list) = shared.list.load_with_entries(self.file)?;
        let mut lesson = Lesson::new(words.dictionary(), list.entries, request)
            .map_err(|count| Failure::BadInput(count.to_string()))?;
        while lesson.step()? {}
        tell(lesson.summary());
        if printer.is_for_sheet() && !lesson.sheet().is_empty() {
            lesson.remarks().into_iter().for_each(tell);
            return printer.write_sheet(lesson.sheet(), list.title, &lesson.origin());
        }
        lesson.remarks_on_puzzles().into_iter().for_each(tell);
        print(&lesson.puzzles(), words, &mut printer)
    }
}

/// Each puzzle has its own kinds of move.
fn print(puzzles: &[Puzzle], mut words: Words, printer: &mut Printer<'_>) -> Outcome {
    for &puzzle in puzzles {
        words = words.with_moves(puzzle.move_kinds);
        printer.print(puzzle, None, &mut words.solver(Scratch::Fast))?;
    }
    match puzzles {
        [] => Err(Failure::NoResult("None of these words has a ladder".into())),
        _ => Ok(()),
    }
}
