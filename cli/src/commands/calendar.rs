//! `lexicade calendar`.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use lexicade::{Calendar, CalendarDay, Date, Error, Puzzle, Schedule, Scratch, Solver};
use lexicade_files::{PackedCalendar, c_text, write_whole};

use super::printer::{Output, Printer};
use crate::args::Shared;
use crate::failure::{Failure, Outcome};
use crate::values::today;
use crate::words::is_standard_stream;

#[derive(clap::Args)]
pub struct Days {
    /// The first day [default: today, or with --output the calendar's first]
    #[arg(long, value_name = "YYYY-MM-DD")]
    from: Option<Date>,
    /// The last day [default: the first, or with --output the calendar's last]
    #[arg(long, value_name = "YYYY-MM-DD")]
    to: Option<Date>,
    /// Read this calendar instead of the built-in one
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Write the days packed, for a program to read; as a C header if FILE ends in .h
    #[arg(short = 'o', long = "output", value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["solution", "format", "json", "title", "clues", "word_bank"])]
    export: Option<PathBuf>,
    /// Leave the titles out of --output, where flash is scarce
    #[arg(long, requires = "export")]
    no_titles: bool,
    #[command(flatten)]
    output: Output,
}

impl Days {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let own = self.file.as_deref().map(|path| read(path, shared)).transpose()?;
        let calendar = Calendar::new(own.as_deref().unwrap_or(Calendar::ENGLISH));
        let (range, mut words) = (self.range(calendar.schedule())?, shared.list.load()?);
        if own.is_none() && !words.are_built_in() {
            return Err(Failure::bad_input(
                "the calendar is for the built-in words as they are; `daily` works on any list",
            ));
        }
        let solver = &mut words.solver(Scratch::Fast);
        let Some(path) = &self.export else { return self.print(calendar, range, solver, out) };
        self.write(path, &self.pack(calendar, range, solver)?, out)
    }

    /// The days that were asked for, of which at least one has a puzzle.
    fn range(&self, schedule: Schedule<'_>) -> Outcome<RangeInclusive<Date>> {
        let (opening, stored) =
            (schedule.dates().next().ok_or(Error::NoSuchDay)?, schedule.last_stored()?);
        let is_export = self.export.is_some();
        let first = self.from.map_or_else(|| if is_export { Ok(opening) } else { today() }, Ok)?;
        let last = self.to.unwrap_or(if is_export { stored.max(first) } else { first });
        let fault = match (first.min(last), schedule.dates().find(|&date| date >= first)) {
            (day, _) if day < opening => format!("{day}: the calendar begins on {opening}"),
            _ if first > last && self.from.is_some() => {
                format!("--to {last} is before --from {first}")
            }
            _ if first > last => format!("--to {last} is before today; give --from too"),
            (_, None) => format!("{first}: the calendar ends on {stored}"),
            (_, Some(next)) if next > last => {
                format!("{first} has no puzzle; the next is on {next}")
            }
            _ => return Ok(first..=last),
        };
        Err(Failure::BadInput(fault))
    }

    fn print(
        &self,
        calendar: Calendar<'_>,
        range: RangeInclusive<Date>,
        solver: &mut Solver<'_>,
        out: &mut dyn Write,
    ) -> Outcome {
        let (mut printer, (first, last)) =
            (Printer::new(&self.output, out)?, range.clone().into_inner());
        for day in days_in(calendar, range) {
            printer.print(self.puzzle(&day, solver)?, day.title(), solver)?;
        }
        let rest = if last == first { String::new() } else { format!(" to {last}") };
        printer.finish(&format!("Calendar of {first}{rest}"))
    }

    fn pack(
        &self,
        calendar: Calendar<'_>,
        range: RangeInclusive<Date>,
        solver: &mut Solver<'_>,
    ) -> Outcome<String> {
        let schedule = calendar.schedule();
        let goes_on = schedule.dates().any(|date| date > *range.end());
        let repeats = goes_on && self.from.is_none() && self.to.is_none();
        let days = days_in(calendar, range)
            .map(|day| Ok((self.puzzle(&day, solver)?, day.title().filter(|_| !self.no_titles))));
        let packed =
            PackedCalendar { id: schedule.id()?, days: days.collect::<Outcome<_>>()?, repeats };
        packed.text().map_err(|_| {
            Failure::bad_input(
                "a packed calendar holds up to 255 different letters, and pars up to 86",
            )
        })
    }

    fn puzzle(&self, day: &CalendarDay<'_>, solver: &mut Solver<'_>) -> Outcome<Puzzle> {
        let date = day.date()?;
        day.puzzle(solver).map_err(|cause| match &self.file {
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
        if self.file.as_deref().filter(|file| file.is_file()).is_some_and(is_source) {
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

fn days_in(
    calendar: Calendar<'_>,
    range: RangeInclusive<Date>,
) -> impl Iterator<Item = CalendarDay<'_>> {
    calendar
        .days(*range.start())
        .take_while(move |day| day.date().is_ok_and(|date| range.contains(&date)))
}

fn read(path: &Path, shared: &Shared) -> Outcome<String> {
    let text = shared.list.options().read_text(path)?;
    let outcome = Calendar::new(&text).schedule().check();
    outcome.map_err(|line| Failure::bad_input(line).about(path.display())).map(|()| text)
}
