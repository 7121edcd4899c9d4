//! Gives puzzles their days, so that each week rises from an easy Monday to a hard Sunday.

use lexicade::{Calendar, Date, Dictionary, Error, Puzzle, Result, Schedule, Series, Word};
use lexicade_sheet::{Chosen, ChosenLadder, ChosenRiddle, Searcher};

struct Row {
    hardness: [usize; 3],
    /// The ends, or the answer.
    words: Vec<Word>,
    /// The line without its date.
    fields: String,
}

/// The text of a calendar of the chosen ladders, or for [`Series::Riddles`] of the chosen riddles,
/// one a day from `first`. If there is none of them, that is [`Error::NoPuzzle`].
///
/// A ladder is harder for its par and then its detour, and a riddle for the length of its answer
/// and then of its phrase.
pub fn plan(
    series: Series,
    chosen: &[Chosen],
    first: Date,
    words: Dictionary<'_>,
) -> Result<String> {
    let (mut searcher, of_riddles) = (Searcher::new(words), series == Series::Riddles);
    let rows = chosen.iter().filter_map(|it| match it {
        Chosen::Ladder(ladder) if !of_riddles => Some(ladder_row(ladder, &mut searcher)),
        Chosen::Riddle(riddle) if of_riddles => Some(Ok(riddle_row(riddle))),
        _ => None,
    });
    let rows = rows.collect::<Result<Vec<_>>>()?;
    let heading =
        if of_riddles { "phrase\tanswer\tclue" } else { "start\ttarget\tpar\ttitle\tmoves" };
    if rows.is_empty() {
        return Err(Error::NoPuzzle);
    }
    // With its id stated, the first day can be changed and the players keep their records.
    let days = dated(rows, first)?;
    Ok(format!("id\t{:016x}\n# date\t{heading}\n{days}", Schedule::new(series, &days).id()?))
}

fn ladder_row(ladder: &ChosenLadder, searcher: &mut Searcher<'_>) -> Result<Row> {
    let Puzzle { start, target, par, move_kinds, .. } = ladder.puzzle;
    let detour = searcher.solver(move_kinds)?.difficulty(start, target)? as usize;
    let (title, moves) = (ladder.title.as_deref().unwrap_or_default(), move_kinds.names());
    let fields = format!("{start}\t{target}\t{par}\t{title}\t{moves}").trim_end().into();
    Ok(Row { hardness: [par as usize, detour, start.len()], words: vec![start, target], fields })
}

fn riddle_row(ChosenRiddle { phrase, answer, clue, .. }: &ChosenRiddle) -> Row {
    let hardness = [answer.len(), phrase.chars().count(), 0];
    Row { hardness, words: vec![*answer], fields: format!("{phrase}\t{answer}\t{clue}") }
}

fn dated(rows: Vec<Row>, first: Date) -> Result<String> {
    let dates = (0..rows.len() as i32).map(|day| first.plus_days(day));
    let dates = dates.collect::<Result<Vec<_>>>()?;
    let (mut pools, mut yesterday) = (by_weekday(rows, &dates), Vec::new());
    let mut text = String::new();
    for date in dates {
        let pool = &mut pools[weekday(date)];
        let fresh = pool.iter().position(|row| !row.words.iter().any(|it| yesterday.contains(it)));
        let row = pool.remove(fresh.unwrap_or(0));
        text += &format!("{date}\t{}\n", row.fields);
        yesterday = row.words;
    }
    Ok(text)
}

/// The Mondays get the easiest rows, the Tuesdays the next, and so on.
fn by_weekday(mut rows: Vec<Row>, dates: &[Date]) -> [Vec<Row>; 7] {
    rows.sort_by_key(|row| row.hardness);
    let mut rows = rows.into_iter();
    let count = |day| dates.iter().filter(|&&date| weekday(date) == day).count();
    std::array::from_fn(|day| rows.by_ref().take(count(day)).collect())
}

/// Monday is 0.
fn weekday(date: Date) -> usize {
    let monday = Calendar::FIRST_DAY;
    let before = || 7 - monday.days_since(date).unwrap_or_default() % 7;
    date.days_since(monday).unwrap_or_else(before) as usize % 7
}
