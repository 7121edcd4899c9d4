//! Finds what is wrong with the days of a calendar, or with riddles.

use std::collections::HashMap;
use std::fmt;

use lexicade::{BadLine, Date, Dictionary, Schedule, ScheduledDay, Series, Word};

use crate::judge::{Fault, Judge};

/// Something that an editor should mend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The line that it is on, from 1.
    pub line: u32,
    /// The day, if its date can be read.
    pub date: Option<Date>,
    /// What is wrong, safe to print.
    pub cause: String,
    /// Whether a game would refuse the day.
    pub stops_play: bool,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = self.date.map(|date| format!(", {date}")).unwrap_or_default();
        write!(f, "line {}{date}: {}", self.line, self.cause)
    }
}

impl From<BadLine> for Problem {
    fn from(line: BadLine) -> Self {
        Self { line: line.number, date: None, cause: line.cause().into(), stops_play: true }
    }
}

/// Every problem of a calendar, or for [`Series::Riddles`] of riddles, in the order of their lines.
pub fn check(series: Series, text: &str, words: Dictionary<'_>) -> Vec<Problem> {
    let schedule = Schedule::new(series, text);
    let mut review = Review { judge: Judge::new(words), seen: HashMap::new() };
    let mut problems = Vec::new();
    for day in schedule.stored_days().into_iter().flatten() {
        problems.extend(day.map_or_else(|line| vec![line.into()], |day| review.problems(day)));
    }
    // A text may have no day at all, or be damaged as a whole.
    let is_new = |line: &BadLine| problems.iter().all(|it| it.cause != line.cause());
    let whole = schedule.check().err().filter(is_new);
    whole.map(Problem::from).into_iter().chain(problems).collect()
}

struct Review<'a> {
    judge: Judge<'a>,
    /// The first day of each pair of ends, in their order, and of each answer.
    seen: HashMap<Vec<Word>, Date>,
}

impl Review<'_> {
    fn problems(&mut self, day: ScheduledDay<'_>) -> Vec<Problem> {
        let mut faults = Vec::from_iter(day.check().err().map(|it| Fault::fatal(it.cause())));
        let mut key = Vec::new();
        if let Some(riddle @ [_, answer, _]) = day.riddle() {
            faults.extend(self.judge.riddle(riddle));
            key.extend(Word::new(answer));
        } else if let Ok(puzzle) = day.stated() {
            faults.extend(self.judge.ladder(puzzle));
            faults.extend(self.judge.text("title", day.title().unwrap_or_default()));
            key.extend([puzzle.start, puzzle.target]);
        }
        faults.extend(day.date().ok().and_then(|date| self.repeat(key, date)));
        let (line, date) = (day.line(), day.date().ok());
        let problem = |Fault { cause, stops_play }| Problem { line, date, cause, stops_play };
        faults.into_iter().map(problem).collect()
    }

    fn repeat(&mut self, mut key: Vec<Word>, date: Date) -> Option<Fault> {
        key.iter_mut().for_each(|word| *word = self.judge.words.spell(*word).unwrap_or(*word));
        key.sort_unstable();
        let what = match key[..] {
            [] => return None,
            [_] => "answer",
            _ => "puzzle",
        };
        let first = *self.seen.entry(key).or_insert(date);
        (first != date).then(|| Fault::minor(format!("it repeats the {what} of {first}")))
    }
}
