//! Prints puzzles, for `puzzle`, `daily` and `calendar`.

use std::io::{self, IsTerminal, Write};
use std::mem::take;

use clap::ValueEnum;
use lexicade::{Error, Morph, MoveKinds, Puzzle, Solver, Word};
use lexicade_sheet::{Extras, Sheet};
use serde_json::json;

use super::{NO_WAY_ROUND, spelled};
use crate::failure::{Failure, Outcome, tell};

#[derive(clap::Args)]
pub struct Output {
    /// Add the ladder that hints would give
    #[arg(long)]
    solution: bool,
    /// With html, print a sheet with blanks and an answer key
    #[arg(long, default_value = "text", default_value_if("json", "true", "json"))]
    format: Format,
    /// Print JSON, an object a line
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    sheet: SheetOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Sheet")]
pub struct SheetOptions {
    /// The sheet's heading [default: the title of a list of words, or "Word ladders"]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Put a clue beside each empty row
    #[arg(long)]
    clues: bool,
    /// List the missing words at the top
    #[arg(long)]
    word_bank: bool,
    /// Say what to do at each step, such as "Change the first letter"
    #[arg(long)]
    instructions: bool,
    /// Print the words in small letters
    #[arg(long)]
    lower_case: bool,
    /// Leave out the answer key
    #[arg(long)]
    no_key: bool,
}

impl SheetOptions {
    pub fn extras(&self) -> Extras {
        let Self { ref title, clues, word_bank, instructions, lower_case, no_key } = *self;
        Extras { title: title.clone(), clues, word_bank, instructions, lower_case, no_key }
    }

    /// For a format that is no sheet.
    pub fn refuse_any(&self) -> Outcome {
        match self.extras() == Extras::default() {
            true => Ok(()),
            false => Err(Failure::bad_input(
                "--title, --clues and the other options of a sheet need --format html",
            )),
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

/// Prints text and JSON as the puzzles come, and a sheet once they are all there.
pub struct Printer<'a> {
    output: &'a Output,
    sheet: Sheet,
    out: &'a mut dyn Write,
}

impl<'a> Printer<'a> {
    pub fn new(output: &'a Output, out: &'a mut dyn Write) -> Outcome<Self> {
        if output.format != Format::Html {
            output.sheet.refuse_any()?;
        }
        Ok(Self { output, sheet: Sheet::default(), out })
    }

    pub fn is_for_sheet(&self) -> bool {
        self.output.format == Format::Html
    }

    /// Whether each puzzle appears on a terminal as it comes.
    pub fn writes_to_screen(&self) -> bool {
        !self.is_for_sheet() && io::stdout().is_terminal()
    }

    pub fn print(
        &mut self,
        puzzle: Puzzle,
        title: Option<&str>,
        solver: &mut Solver<'_>,
    ) -> Outcome {
        let is_solved = self.output.solution || self.is_for_sheet();
        let solution = if is_solved { solution(puzzle, solver)? } else { None };
        let line = match self.output.format {
            Format::Text => text(puzzle, title, solution),
            Format::Json => self.json(puzzle, title, solution, solver)?,
            Format::Html => {
                self.sheet.add(solver.words(), puzzle, title, solution.as_deref());
                return Ok(());
            }
        };
        writeln!(self.out, "{line}")?;
        Ok(self.out.flush()?)
    }

    fn json(
        &self,
        puzzle: Puzzle,
        title: Option<&str>,
        solution: Option<Vec<Word>>,
        solver: &mut Solver<'_>,
    ) -> Outcome<String> {
        let mut object = json!({
            "start": puzzle.start.as_str(),
            "target": puzzle.target.as_str(),
            "par": puzzle.par,
            "difficulty": solver.difficulty(puzzle.start, puzzle.target)?.name(),
        });
        if puzzle.move_kinds != MoveKinds::CLASSIC {
            object["resize"] = puzzle.move_kinds.resize.into();
            object["rearrange"] = puzzle.move_kinds.rearrange.into();
        }
        if let Some(date) = puzzle.date {
            object["date"] = date.to_string().into();
        }
        if let Some(number) = puzzle.number {
            object["number"] = number.into();
            object["title"] = title.into();
        }
        if self.output.solution {
            object["solution"] = solution.map(spelled).into();
        }
        Ok(object.to_string())
    }

    /// `origin` tells how to draw these puzzles again.
    pub fn finish(mut self, origin: &str) -> Outcome {
        let sheet = take(&mut self.sheet);
        if sheet.is_empty() { Ok(()) } else { self.write_sheet(&sheet, None, origin) }
    }

    /// `title` is for a sheet that was given none.
    pub fn write_sheet(self, sheet: &Sheet, title: Option<String>, origin: &str) -> Outcome {
        let mut extras = self.output.sheet.extras();
        extras.title = extras.title.or(title);
        Ok(self.out.write_all(sheet.html(&extras, origin).as_bytes())?)
    }
}

fn text(puzzle: Puzzle, title: Option<&str>, solution: Option<Vec<Word>>) -> String {
    let number = puzzle.number.map(|number| format!(" #{number}")).unwrap_or_default();
    let title = title.map(|title| format!(" \"{title}\"")).unwrap_or_default();
    let date = puzzle.date.map(|date| format!("{date}{number}{title}: "));
    let solution = solution.map(|words| format!(": {}", spelled(words).join(" ")));
    let (date, solution) = (date.unwrap_or_default(), solution.unwrap_or_default());
    let (Puzzle { start, target, par, .. }, moves) =
        (puzzle, moves_after_commas(puzzle.move_kinds));
    format!("{date}{start} to {target}, par {par}{moves}{solution}")
}

pub fn moves_after_commas(kinds: MoveKinds) -> String {
    kinds.names().split_whitespace().flat_map(|name| [", ", name]).collect()
}

/// The solution that the game would show. Where it has none, this says why.
fn solution(puzzle: Puzzle, solver: &mut Solver<'_>) -> Outcome<Option<Vec<Word>>> {
    let mut game = Morph::new();
    game.begin_puzzle(solver.words(), &puzzle)?;
    match game.solution(solver) {
        Err(Error::NoLadder) => {
            tell(format_args!("{} to {}: {NO_WAY_ROUND}", puzzle.start, puzzle.target));
            Ok(None)
        }
        ladder => Ok(Some(ladder?.collect())),
    }
}
