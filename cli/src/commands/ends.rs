//! `lexicade puzzle --ends`: a puzzle for each word of a file.

use std::io::Write;
use std::path::Path;

use lexicade::{PuzzleSpec, Scratch, Vocabulary};

use super::printer::{Output, Printer};
use crate::args::Shared;
use crate::failure::{Failure, Outcome, tell};
use crate::sheet::Lesson;
use crate::text::counted;

pub struct Ends<'a> {
    pub file: &'a Path,
    pub spec: PuzzleSpec,
    pub vocabulary: Vocabulary,
    pub output: &'a Output,
}

impl Ends<'_> {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let (mut printer, seed) = (Printer::new(self.output, out)?, shared.seed());
        let (mut words, entries) = shared.list.load_with_entries(self.file)?;
        let list = Lesson::distinct(words.dictionary(), entries).map_err(Failure::BadInput)?;
        let (solver, mut lesson) = (&mut words.solver(Scratch::Fast), Lesson::default());
        for entry in &list {
            lesson.add(solver, entry, &list, (self.spec, self.vocabulary, seed))?;
        }
        let count = lesson.puzzles.len() as u64;
        tell(format_args!(
            "{} for {}",
            counted(count, "ladder"),
            counted(list.len() as u64, "word")
        ));
        lesson.remarks().for_each(tell);
        if printer.is_for_sheet() && !lesson.sheet.is_empty() {
            return printer.write_sheet(&lesson.sheet, &Lesson::origin(self.vocabulary, seed));
        }
        lesson.puzzles.iter().try_for_each(|&puzzle| printer.print(puzzle, None, solver))?;
        if count == 0 {
            Err(Failure::NoResult("None of these words has a ladder".into()))
        } else {
            Ok(())
        }
    }
}
