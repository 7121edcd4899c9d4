//! `lexicade calendar`.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use lexicade::{Date, MoveKinds, Puzzle, Schedule, ScheduledDay, Scratch, Series, Solver};
use lexicade_files::{PackedCalendar, c_text, write_whole};

use super::printer::{Output, Printer};
use super::schedule::{Source, days_in};
use crate::args::Shared;
use crate::failure::{Failure, Outcome};
use crate::words::{Words, is_standard_stream};

#[derive(clap::Args)]
#[command(mut_arg("format", |it| it.conflicts_with_all(["check", "plan"])))]
pub struct Days {
    #[command(flatten)]
    pub source: Source,
    /// Write the days packed, by default all, for a program to read; as a C header if FILE ends in .h
    #[arg(short = 'o', long = "output", value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["check", "plan", "solution", "format", "json", "title", "clues", "word_bank"])]
    export: Option<PathBuf>,
    /// Leave the titles out of --output, where flash is scarce
    #[arg(long, requires = "export")]
    no_titles: bool,
    #[command(flatten)]
    output: Output,
}

impl Days {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let mut words = shared.list.load()?;
        let Some(text) = self.source.run(Series::Calendar, shared, words.dictionary(), out)? else {
            return Ok(());
        };
        let schedule = Schedule::new(Series::Calendar, &*text);
        let range = self.source.range(schedule, self.export.is_some())?;
        let Some(path) = &self.export else { return self.print(schedule, range, words, out) };
        self.write(path, &self.pack(schedule, range, &mut words.solver(Scratch::Fast))?, out)
    }

    fn print(
        &self,
        schedule: Schedule<'_>,
        range: RangeInclusive<Date>,
        mut words: Words,
        out: &mut dyn Write,
    ) -> Outcome {
        let (mut printer, (first, last)) =
            (Printer::new(&self.output, out)?, range.clone().into_inner());
        for day in days_in(schedule, range) {
            words = words.with_moves(day.stated()?.move_kinds);
            let solver = &mut words.solver(Scratch::Fast);
            printer.print(self.puzzle(&day, solver)?, day.title(), solver)?;
        }
        let rest = if last == first { String::new() } else { format!(" to {last}") };
        printer.finish(&format!("Calendar of {first}{rest}"))
    }

    fn pack(
        &self,
        schedule: Schedule<'_>,
        range: RangeInclusive<Date>,
        solver: &mut Solver<'_>,
    ) -> Outcome<String> {
        let goes_on = schedule.dates().any(|date| date > *range.end());
        let repeats = goes_on && self.source.from.is_none() && self.source.to.is_none();
        let refusal = || {
            Failure::bad_input(
                "a packed calendar holds up to 255 different letters, pars up to 86, and no other kind of move",
            )
        };
        let days = days_in(schedule, range).map(|day| match day.stated()?.move_kinds {
            MoveKinds::CLASSIC => {
                Ok((self.puzzle(&day, solver)?, day.title().filter(|_| !self.no_titles)))
            }
            _ => Err(refusal()),
        });
        let days = days.collect::<Outcome<_>>()?;
        PackedCalendar { id: schedule.id()?, days, repeats }.text().map_err(|_| refusal())
    }

    fn puzzle(&self, day: &ScheduledDay<'_>, solver: &mut Solver<'_>) -> Outcome<Puzzle> {
        let date = day.date()?;
        day.puzzle(solver).map_err(|cause| match &self.source.file {
            Some(path) => Failure::bad_input(format_args!(
                "{}: line {}, {date}: {cause}",
                path.display(),
                day.line()
            )),
            None => Failure::from(cause).about(date),
        })
    }

    fn write(&self, path: &Path, packed: &str, out: &mut dyn Write) -> Outcome {
        if is_standard_stream(path) {
            return Ok(out.write_all(packed.as_bytes())?);
        }
        let is_source =
            |file| path.is_file() && same_file::is_same_file(file, path).unwrap_or(false);
        if self.source.file.as_deref().filter(|file| file.is_file()).is_some_and(is_source) {
            return Err(Failure::bad_input(
                "that would replace the calendar itself; give another --output",
            ));
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_header = path.extension().is_some_and(|end| end == "h");
        let header = is_header.then(|| c_text(packed, &name, "A packed Lexicade calendar"));
        write_whole(path, header.as_deref().unwrap_or(packed).as_bytes())
            .map_err(|error| Failure::from(error).about(path.display()))
    }
}
