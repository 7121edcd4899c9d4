//! `lexicade puzzle` and `lexicade daily`.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU64;
use std::ops::RangeInclusive;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use lexicade::{Date, Difficulty, Error, Morph, Puzzle, PuzzleSpec, Puzzles, Scratch, Solver};
use serde_json::json;

use super::sheet::Sheet;
use super::spelled;
use crate::args::{Shared, range, today, word_length};
use crate::failure::{Failure, Outcome};
use crate::progress::Progress;
use crate::text::counted;

#[derive(clap::Args)]
pub struct Draw {
    /// The number of letters
    #[arg(long, value_name = "N", value_parser = word_length())]
    #[arg(default_value_t = Puzzle::DEFAULT_LENGTH)]
    length: usize,
    /// The moves in a shortest ladder, as a range or one number
    #[arg(long, value_name = "A-B", value_parser = |text: &str| range(text, Morph::MAX_MOVES))]
    par: Option<RangeInclusive<u32>>,
    /// How far the ladder must stray from the target
    #[arg(long, value_name = "LEVEL", value_parser = difficulty())]
    difficulty: Option<Difficulty>,
    /// Draw this many, none of them a repeat
    #[arg(long, value_name = "N")]
    count: Option<NonZeroU64>,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
pub struct Daily {
    /// The day [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// The number of letters
    #[arg(long, value_name = "N", value_parser = word_length())]
    #[arg(default_value_t = Puzzle::DEFAULT_LENGTH)]
    length: usize,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
struct Output {
    /// Add the best ladder of each puzzle
    #[arg(long)]
    solution: bool,
    /// With html, print a sheet with blanks and an answer key
    #[arg(long, default_value = "text", default_value_if("json", "true", "json"))]
    format: Format,
    /// Print JSON, an object a line
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.iter().map(|difficulty| difficulty.name()))
        .try_map(|name| Difficulty::from_name(&name).ok_or(Error::OutOfRange))
}

impl Draw {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let (mut words, seed) = (shared.list.load()?, shared.seed());
        let solver = &mut words.solver(Scratch::Fast);
        let puzzles = match self.count {
            Some(_) => Puzzles::distinct(self.spec(), seed),
            None => Puzzles::single(self.spec(), seed),
        };
        let printer = Printer::new(&self.output, format!("Seed {seed}"), out);
        let found = printer.print(puzzles, self.wanted(), solver)?;
        if found < self.wanted() { Err(self.shortage(found)) } else { Ok(()) }
    }

    fn wanted(&self) -> u64 {
        self.count.map_or(1, NonZeroU64::get)
    }

    fn spec(&self) -> PuzzleSpec {
        let spec = PuzzleSpec::new(self.length);
        let spec = self.par.clone().map_or(spec, |par| spec.with_par(par));
        self.difficulty.map_or(spec, |difficulty| spec.with_difficulty(difficulty))
    }

    fn shortage(&self, found: u64) -> Failure {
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
        Failure::NoResult(format!("The word list has {amount} of {letters} with par {par}"))
    }
}

impl Daily {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let (mut words, date) = (shared.list.load()?, self.date.map_or_else(today, Ok)?);
        let solver = &mut words.solver(Scratch::Fast);
        let printer = Printer::new(&self.output, format!("Puzzle of {date}"), out);
        let found = printer.print(Puzzles::daily(date, self.length), 1, solver)?;
        if found == 0 { Err(Error::NoPuzzle.into()) } else { Ok(()) }
    }
}

/// Prints text and JSON as the puzzles come, and a sheet once they are all there.
struct Printer<'a> {
    output: &'a Output,
    sheet: Sheet,
    out: &'a mut dyn Write,
}

impl<'a> Printer<'a> {
    fn new(output: &'a Output, origin: String, out: &'a mut dyn Write) -> Self {
        Self { output, sheet: Sheet::new(origin), out }
    }

    /// Prints up to `wanted` puzzles, and returns how many there were.
    fn print(mut self, mut puzzles: Puzzles, wanted: u64, solver: &mut Solver<'_>) -> Outcome<u64> {
        let shares_screen = self.output.format != Format::Html && io::stdout().is_terminal();
        let (mut progress, mut found) = (Progress::of_puzzles(wanted), 0);
        while found < wanted {
            progress.update(found);
            match puzzles.step(solver) {
                Ok(Some(puzzle)) if shares_screen => {
                    progress.suspend(|| self.add(puzzle, solver))?
                }
                Ok(Some(puzzle)) => self.add(puzzle, solver)?,
                Ok(None) => continue,
                Err(Error::NoPuzzle) => break,
                Err(cause) => return Err(cause.into()),
            }
            found += 1;
        }
        // The bar leaves the screen before a sheet can come there.
        drop(progress);
        self.finish().map(|()| found)
    }

    fn add(&mut self, puzzle: Puzzle, solver: &mut Solver<'_>) -> Outcome {
        let line = match self.output.format {
            Format::Text => self.text(puzzle, solver)?,
            Format::Json => self.json(puzzle, solver)?,
            Format::Html => {
                self.sheet.add(solver.best_ladder(puzzle.start, puzzle.target)?.collect());
                return Ok(());
            }
        };
        writeln!(self.out, "{line}")?;
        Ok(self.out.flush()?)
    }

    fn text(&self, puzzle: Puzzle, solver: &mut Solver<'_>) -> Outcome<String> {
        let date = puzzle.date.map(|date| format!("{date}: "));
        let solution = self.solution(puzzle, solver)?.map(|words| format!(": {}", words.join(" ")));
        let (date, solution) = (date.unwrap_or_default(), solution.unwrap_or_default());
        Ok(format!("{date}{} to {}, par {}{solution}", puzzle.start, puzzle.target, puzzle.par))
    }

    fn json(&self, puzzle: Puzzle, solver: &mut Solver<'_>) -> Outcome<String> {
        let mut object = json!({
            "start": puzzle.start.as_str(),
            "target": puzzle.target.as_str(),
            "par": puzzle.par,
            "difficulty": solver.difficulty(puzzle.start, puzzle.target)?.name(),
        });
        if let Some(date) = puzzle.date {
            object["date"] = date.to_string().into();
        }
        if let Some(solution) = self.solution(puzzle, solver)? {
            object["solution"] = solution.into();
        }
        Ok(object.to_string())
    }

    fn solution(&self, puzzle: Puzzle, solver: &mut Solver<'_>) -> Outcome<Option<Vec<String>>> {
        let search = || solver.best_ladder(puzzle.start, puzzle.target).map(spelled);
        Ok(self.output.solution.then(search).transpose()?)
    }

    fn finish(self) -> Outcome {
        if self.sheet.is_empty() { Ok(()) } else { Ok(self.sheet.write(self.out)?) }
    }
}
