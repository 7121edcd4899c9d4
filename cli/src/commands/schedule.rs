//! What `calendar` and `riddles` share: which days they show, and planning and checking a file of them.

use std::borrow::Cow;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::ValueHint;
use lexicade::{Date, Dictionary, Error, Schedule, ScheduledDay, Series};
use lexicade_publish::{built_in_days, check, plan};
use lexicade_sheet::{Chosen, read_chosen};

use crate::args::Shared;
use crate::days::read;
use crate::failure::{Failure, Outcome, tell};
use crate::text::counted;
use crate::values::today;

#[derive(clap::Args)]
pub struct Source {
    /// The first day [default: today, or the first of a --file]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub from: Option<Date>,
    /// The last day [default: the first, or the last of a --file]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub to: Option<Date>,
    /// Read your own days instead of the built-in ones; - is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// Name each day that can't be played, is wrong, repeats another, or has a delicate or banned word
    #[arg(long, conflicts_with_all = ["from", "to", "solution", "json"])]
    check: bool,
    /// Give a day from --from to each one that is chosen as for `book`, the easiest on Mondays; - is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "from")]
    #[arg(conflicts_with_all = ["to", "file", "check", "solution", "json"])]
    pub plan: Option<PathBuf>,
}

impl Source {
    /// Plans or checks, if that is asked. Otherwise it returns the days to show.
    pub fn run(
        &self,
        series: Series,
        shared: &Shared,
        words: Dictionary<'_>,
        out: &mut dyn Write,
    ) -> Outcome<Option<Cow<'static, str>>> {
        if let Some((path, first)) = self.plan.as_deref().zip(self.from) {
            let chosen = read_chosen(&shared.list.options().read_text(path)?, words);
            let chosen = chosen.map_err(|it| Failure::bad_input(it).about(path.display()))?;
            return write_plan(series, &chosen, first, words, out).map(|()| None);
        }
        let text = self.text(series, shared, words)?;
        if self.check { review(series, &text, words, out).map(|()| None) } else { Ok(Some(text)) }
    }

    /// A file that is only to be checked may have bad lines.
    fn text(
        &self,
        series: Series,
        shared: &Shared,
        words: Dictionary<'_>,
    ) -> Outcome<Cow<'static, str>> {
        match (&self.file, shared.list.options()) {
            (Some(path), options) if self.check => Ok(options.read_text(path)?.into()),
            (Some(path), options) => read(series, path, &options).map(Cow::Owned),
            (None, _) => built_in_days(series, words).ok_or(Failure::bad_input(
                "these days are for the built-in words; give --file, or use `daily` on any list",
            )),
        }
    }

    /// The days that were asked for, of which at least one has a puzzle. `is_whole` asks for all by default.
    pub fn range(&self, schedule: Schedule<'_>, is_whole: bool) -> Outcome<RangeInclusive<Date>> {
        let (opening, stored) =
            (schedule.dates().next().ok_or(Error::NoSuchDay)?, schedule.last_stored()?);
        let is_whole = is_whole || self.file.is_some() && self.from.is_none();
        let first = self.from.map_or_else(|| if is_whole { Ok(opening) } else { today() }, Ok)?;
        let last = self.to.unwrap_or(if is_whole { stored.max(first) } else { first });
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
}

pub fn days_in(
    schedule: Schedule<'_>,
    range: RangeInclusive<Date>,
) -> impl Iterator<Item = ScheduledDay<'_>> {
    schedule
        .days(*range.start())
        .take_while(move |day| day.date().is_ok_and(|date| range.contains(&date)))
}

/// A problem is for the editor to mend in the text, which is printed all the same.
fn write_plan(
    series: Series,
    chosen: &[Chosen],
    first: Date,
    words: Dictionary<'_>,
    out: &mut dyn Write,
) -> Outcome {
    let other = if series == Series::Riddles { "calendar" } else { "riddles" };
    let advice = format!("for `lexicade {other} --plan`");
    let text = plan(series, chosen, first, words).map_err(|cause| match cause {
        Error::NoPuzzle => Failure::bad_input(format_args!("these puzzles are {advice}")),
        _ => cause.into(),
    })?;
    let puzzles = chosen.iter().filter(|it| !matches!(it, Chosen::Section { .. })).count();
    if let rest @ 1.. = puzzles.saturating_sub(Schedule::new(series, &text).dates().count()) {
        tell(format_args!("left {} {advice}", counted(rest as u64, "puzzle")));
    }
    if chosen.iter().any(|it| matches!(it, Chosen::Ladder(ladder) if !ladder.clues.is_empty())) {
        tell("a calendar holds no rungs or clues; give your clues with --edit");
    }
    out.write_all(text.as_bytes())?;
    let problems = check(series, &text, words);
    problems.iter().for_each(tell);
    match problems.iter().any(|it| it.stops_play) {
        true => Err(Failure::NoResult("mend the days before you play them".into())),
        false => Ok(()),
    }
}

fn review(series: Series, text: &str, words: Dictionary<'_>, out: &mut dyn Write) -> Outcome {
    let problems = check(series, text, words);
    problems.iter().try_for_each(|problem| writeln!(out, "{problem}"))?;
    if !problems.is_empty() {
        return Err(Failure::NoResult(counted(problems.len() as u64, "problem")));
    }
    let days = Schedule::new(series, text).stored_days().into_iter().flatten().count();
    Ok(writeln!(out, "{}, and no problem", counted(days as u64, "day"))?)
}
