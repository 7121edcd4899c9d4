//! The built-in calendar and riddles, as they are played on a publisher's own words.

use std::borrow::Cow;
use std::ptr;

use lexicade::{
    Calendar, Dictionary, MoveKinds, Pool, Puzzle, Result, Riddle, Schedule, ScheduledDay, Series,
    storage_key,
};
use lexicade_files::PackedCalendar;

use crate::judge::Judge;

/// A riddle's stand-in is sought a year on, so that it has the same weekday.
const DAYS_OF_A_YEAR: usize = 364;

/// The built-in calendar, or for [`Series::Riddles`] the riddles, if these words suit them.
///
/// Words that have all the built-in ones get them fitted: each par is found again, and a day with a
/// word that is banned or delicate there has another puzzle.
pub fn built_in_days(series: Series, words: Dictionary<'_>) -> Option<Cow<'static, str>> {
    let english = Dictionary::english();
    let text = if series == Series::Riddles { Riddle::ENGLISH } else { Calendar::ENGLISH };
    let is_edited = !ptr::eq(words.as_bytes(), english.as_bytes())
        && words.len() >= english.len()
        && english.words().all(|(word, _)| words.contains(word));
    if !is_edited {
        return (storage_key(words.fingerprint()) == Schedule::ENGLISH_ID).then_some(text.into());
    }
    let days = Vec::from_iter(Schedule::new(series, text).stored_days().ok()?.flatten());
    let judge = &mut Judge::new(words);
    if series == Series::Riddles { riddles(&days, judge) } else { calendar(&days, judge).ok() }
        .map(Cow::Owned)
}

fn calendar(days: &[ScheduledDay<'_>], judge: &mut Judge<'_>) -> Result<String> {
    let days = days.iter().map(|day| fitted(day, judge)).collect::<Result<_>>()?;
    PackedCalendar { id: Schedule::ENGLISH_ID, days, repeats: true }.text()
}

fn fitted<'a>(day: &ScheduledDay<'a>, judge: &mut Judge<'_>) -> Result<(Puzzle, Option<&'a str>)> {
    let mut puzzle = day.stated()?;
    puzzle.par = 0;
    if judge.ladder(puzzle).is_empty() {
        let mut solver = judge.searcher.solver(MoveKinds::CLASSIC)?;
        puzzle.par = solver.par(puzzle.start, puzzle.target, Pool::Playable)?;
        return Ok((puzzle, day.title().filter(|title| judge.text("title", title).is_none())));
    }
    let mut drawn =
        judge.searcher.solver(MoveKinds::CLASSIC)?.daily(day.date()?, Puzzle::DEFAULT_LENGTH)?;
    drawn.number = puzzle.number;
    Ok((drawn, None))
}

fn riddles(days: &[ScheduledDay<'_>], judge: &Judge<'_>) -> Option<String> {
    let fit = |day: &ScheduledDay<'_>| {
        day.riddle().filter(|&riddle| judge.riddle(riddle).is_empty()).map(|it| it.join("\t"))
    };
    let lines = Vec::from_iter(days.iter().map(fit));
    let line_for = |index: usize| {
        let mut years = (0..lines.len()).map(|year| (index + year * DAYS_OF_A_YEAR) % lines.len());
        years.find_map(|later| lines[later].as_deref())
    };
    let lines = (0..lines.len()).map(line_for).collect::<Option<Vec<_>>>()?;
    Some(format!("id\t{:x}\n{}\n", Schedule::ENGLISH_ID, lines.join("\n")))
}
