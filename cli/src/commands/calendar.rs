//! `lexicade calendar`.

use std::io::Write;
use std::iter::successors;

use lexicade::{Calendar, Date, Scratch};

use super::printer::{Output, Printer};
use crate::args::Shared;
use crate::failure::{Failure, Outcome};
use crate::values::today;

#[derive(clap::Args)]
pub struct Days {
    /// The first day [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    from: Option<Date>,
    /// The last day [default: the first]
    #[arg(long, value_name = "YYYY-MM-DD")]
    to: Option<Date>,
    #[command(flatten)]
    output: Output,
}

impl Days {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let ([first, last], mut words) = (self.ends()?, shared.list.load()?);
        if !words.are_built_in() {
            return Err(Failure::bad_input(
                "the calendar is for the built-in words as they are; `daily` works on any list",
            ));
        }
        let (calendar, solver) =
            (Calendar::new(Calendar::ENGLISH), &mut words.solver(Scratch::Fast));
        let mut printer = Printer::new(&self.output, out)?;
        let days = successors(Some(first), |day| day.plus_days(1).ok());
        for day in days.take_while(|&day| day <= last) {
            let puzzle = calendar.puzzle(day, solver).map_err(|it| Failure::from(it).about(day))?;
            printer.print(puzzle, calendar.title(day), solver)?;
        }
        let rest = if last == first { String::new() } else { format!(" to {last}") };
        printer.finish(&format!("Calendar of {first}{rest}"))
    }

    fn ends(&self) -> Outcome<[Date; 2]> {
        let first = self.from.map_or_else(today, Ok)?;
        let (last, opening) = (self.to.unwrap_or(first), Calendar::FIRST_DAY);
        let fault = match (first.min(last), self.from) {
            (day, _) if day < opening => format!("{day}: the calendar begins on {opening}"),
            _ if first <= last => return Ok([first, last]),
            (_, Some(_)) => format!("--to {last} is before --from {first}"),
            (_, None) => format!("--to {last} is before today; give --from too"),
        };
        Err(Failure::BadInput(fault))
    }
}
