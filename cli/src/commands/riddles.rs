//! `lexicade riddles`.

use std::io::Write;

use lexicade::{Error, Schedule, ScheduledDay, Series};
use serde_json::json;

use super::schedule::{Source, days_in};
use crate::args::Shared;
use crate::failure::Outcome;

#[derive(clap::Args)]
pub struct Riddles {
    #[command(flatten)]
    source: Source,
    /// Add the answer
    #[arg(long)]
    solution: bool,
    /// Print JSON, an object a line
    #[arg(long)]
    json: bool,
}

impl Riddles {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let words = shared.list.load()?;
        let Some(text) = self.source.run(Series::Riddles, shared, words.dictionary(), out)? else {
            return Ok(());
        };
        let schedule = Schedule::new(Series::Riddles, &*text);
        for day in days_in(schedule, self.source.range(schedule, false)?) {
            writeln!(out, "{}", self.line(day)?)?;
        }
        Ok(())
    }

    fn line(&self, day: ScheduledDay<'_>) -> Outcome<String> {
        let [phrase, answer, clue] = day.riddle().ok_or(Error::BadCalendar)?;
        let (date, number, length) =
            (day.date()?.to_string(), day.number(), answer.chars().count());
        let answer = Some(answer).filter(|_| self.solution);
        if !self.json {
            let answer = answer.map(|answer| format!(": {answer}")).unwrap_or_default();
            return Ok(format!("{date} #{number} \"{phrase}\": {clue} ({length}){answer}"));
        }
        let mut object = json!({ "date": date, "number": number, "phrase": phrase, "clue": clue, "length": length });
        if let Some(answer) = answer {
            object["solution"] = answer.into();
        }
        Ok(object.to_string())
    }
}
