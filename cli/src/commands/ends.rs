//! `lexicade puzzle --ends`: a puzzle for each word of a file.

use std::io::Write;
use std::path::Path;

use lexicade::{PuzzleSpec, Scratch, Vocabulary};
use lexicade_sheet::{Lesson, Request};

use super::printer::{Output, Printer};
use crate::args::Shared;
use crate::failure::{Failure, Outcome, tell};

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
        let (mut words, list) = shared.list.load_with_entries(self.file)?;
        let solver = &mut words.solver(Scratch::Fast);
        let mut lesson = Lesson::new(&[solver.words()], list.entries, request)
            .map_err(|count| Failure::BadInput(count.to_string()))?;
        while lesson.step()? {}
        tell(lesson.summary());
        lesson.remarks().for_each(tell);
        if printer.is_for_sheet() && !lesson.sheet().is_empty() {
            return printer.write_sheet(lesson.sheet(), &lesson.origin());
        }
        lesson.puzzles().iter().try_for_each(|&puzzle| printer.print(puzzle, None, solver))?;
        if lesson.puzzles().is_empty() {
            Err(Failure::NoResult("None of these words has a ladder".into()))
        } else {
            Ok(())
        }
    }
}
