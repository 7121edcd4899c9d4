//! `lexicade puzzle` and `lexicade daily`.

use std::io::Write;
use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use lexicade::{
    Date, Difficulty, Error, Morph, Puzzle, PuzzleSpec, Puzzles, Scratch, Solver, Split, Vocabulary,
};
use lexicade_publish::{Request, Theme};

use super::ends::Ends;
use super::printer::{Output, Printer, moves_after_commas};
use crate::args::Shared;
use crate::failure::{Failure, Outcome, tell};
use crate::progress::Progress;
use crate::text::counted;
use crate::values::{one_of, range, today, vocabulary, word_length};
use crate::words::Words;

#[derive(clap::Args)]
pub struct Draw {
    /// The number of letters, or with --resize those of the start
    #[arg(long, value_name = "N", value_parser = word_length())]
    #[arg(default_value_t = Puzzle::DEFAULT_LENGTH)]
    length: usize,
    /// The moves in a shortest ladder, as a range or one number
    #[arg(long, value_name = "A-B", value_parser = |text: &str| range(text, Morph::MAX_MOVES))]
    par: Option<RangeInclusive<u32>>,
    /// How far the ladder must stray from the target
    #[arg(long, value_name = "LEVEL", value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// The words that a player must know [default: common as far as it goes, and then everyday]
    #[arg(long, value_name = "NAME", value_parser = vocabulary())]
    vocabulary: Option<Vocabulary>,
    /// Draw this many, none of them a repeat
    #[arg(long, value_name = "N")]
    count: Option<NonZeroU64>,
    /// Keep to part K of N, or parts A-B. No pair is in two parts, whatever the seeds
    #[arg(long, value_name = "K/N")]
    split: Option<Split>,
    /// Make a short puzzle for each word of this list; - is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["length", "count", "split"])]
    ends: Option<PathBuf>,
    /// Draw puzzles with both ends from this list, by default with a par of 3 to 10; - is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["length", "ends", "split"])]
    theme: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
pub struct Daily {
    /// The day [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// The number of letters, or with --resize those of the start
    #[arg(long, value_name = "N", value_parser = word_length())]
    #[arg(default_value_t = Puzzle::DEFAULT_LENGTH)]
    length: usize,
    #[command(flatten)]
    output: Output,
}

impl Draw {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        if let Some(file) = &self.ends {
            let vocabulary = self.vocabulary.unwrap_or(Vocabulary::Common);
            return Ends { file, spec: self.spec(), vocabulary, output: &self.output }
                .run(shared, out);
        }
        let (mut printer, seed) = (Printer::new(&self.output, out)?, shared.seed());
        let shortage = match &self.theme {
            Some(file) => self.print_theme(file, shared, seed, &mut printer)?,
            None => self.print_series(shared.list.load()?, seed, &mut printer)?,
        };
        let vocabulary = self.vocabulary.map(|it| format!(", vocabulary {}", it.name()));
        let split = self.split.map(|it| format!(", split {it}"));
        let moves = Some(moves_after_commas(shared.list.move_kinds()));
        let request: String = vocabulary.into_iter().chain(split).chain(moves).collect();
        printer.finish(&format!("Seed {seed}{request}"))?;
        shortage.map(Failure::NoResult).map_or(Ok(()), Err)
    }

    /// Returns what to say if there are too few.
    fn print_series(
        &self,
        words: Words,
        seed: u64,
        printer: &mut Printer<'_>,
    ) -> Outcome<Option<String>> {
        let spec = self.vocabulary.map_or(self.spec(), |it| self.spec().with_vocabulary(it));
        let mut puzzles = Puzzles::distinct(spec, seed);
        let found = self.print(words, printer, |solver| puzzles.step(solver))?;
        Ok((found < self.wanted()).then(|| self.shortage(found)))
    }

    fn print_theme(
        &self,
        file: &Path,
        shared: &Shared,
        seed: u64,
        printer: &mut Printer<'_>,
    ) -> Outcome<Option<String>> {
        let (words, list) = shared.list.load_with_entries(file)?;
        let spec = self.spec().with_par(self.par.clone().unwrap_or(Theme::USUAL_PAR));
        let request = Request { spec, vocabulary: self.vocabulary, count: self.wanted(), seed };
        let theme = Theme::new(words.dictionary(), &list.entries, request);
        let mut theme = theme.map_err(Failure::bad_input)?;
        theme.remarks().into_iter().for_each(tell);
        let advice = if words.dictionary().move_kinds().resize { "" } else { "; try --resize" };
        let found = self.print(words, printer, |solver| theme.step(solver))?;
        Ok((found < self.wanted()).then(|| theme.shortage(found) + advice))
    }

    /// Prints puzzles until there are enough or no more, and returns how many that was.
    fn print(
        &self,
        mut words: Words,
        printer: &mut Printer<'_>,
        mut step: impl FnMut(&mut Solver<'_>) -> lexicade::Result<Option<Puzzle>>,
    ) -> Outcome<u64> {
        let (solver, mut found) = (&mut words.solver(Scratch::Full), 0);
        let mut progress = Progress::of_puzzles(self.wanted());
        let is_wanted =
            |it: &Puzzle| self.split.is_none_or(|part| part.contains(it.start, it.target));
        while found < self.wanted() {
            progress.update(found);
            let puzzle = match step(solver) {
                Err(Error::NoPuzzle) => break,
                step => step?,
            };
            let Some(puzzle) = puzzle.filter(is_wanted) else { continue };
            match printer.writes_to_screen() {
                true => progress.suspend(|| printer.print(puzzle, None, solver))?,
                false => printer.print(puzzle, None, solver)?,
            }
            found += 1;
        }
        Ok(found)
    }

    fn wanted(&self) -> u64 {
        self.count.map_or(1, NonZeroU64::get)
    }

    fn spec(&self) -> PuzzleSpec {
        let spec = PuzzleSpec::new(self.length);
        let spec = self.par.clone().map_or(spec, |par| spec.with_par(par));
        self.difficulty.map_or(spec, |difficulty| spec.with_difficulty(difficulty))
    }

    fn shortage(&self, found: u64) -> String {
        let kind = format!("{} puzzle", self.difficulty.map_or("fair", Difficulty::name));
        let amount = match found {
            0 => format!("no {kind}"),
            _ => format!("only {}", counted(found, &kind)),
        };
        let par = match self.spec().par().into_inner() {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least}-{most}"),
        };
        let letters = counted(self.length as u64, "letter");
        let words = self.vocabulary.map(|it| format!(" in the vocabulary \"{}\"", it.name()));
        let split = self.split.map(|it| format!(" in the split {it}"));
        let words = words.into_iter().chain(split).collect::<String>();
        format!("The word list has {amount} of {letters} with par {par}{words}")
    }
}

impl Daily {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let (mut words, date) = (shared.list.load()?, self.date.map_or_else(today, Ok)?);
        let (solver, mut printer) =
            (&mut words.solver(Scratch::Full), Printer::new(&self.output, out)?);
        printer.print(solver.daily(date, self.length)?, None, solver)?;
        printer.finish(&format!("Puzzle of {date}"))
    }
}
