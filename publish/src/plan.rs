//! Gives puzzles their days, so that each week rises from an easy Monday to a hard Sunday.

use lexicade::{Calendar, Date, Dictionary, MoveKinds, Puzzle, Result, printable};

use crate::judge::Judge;

/// The text of a calendar with these puzzles and titles, one a day from `first`.
///
/// A puzzle is harder for a longer par, and then for a longer detour.
pub fn plan_calendar(
    puzzles: &[(Puzzle, Option<&str>)],
    first: Date,
    words: Dictionary<'_>,
) -> Result<String> {
    let mut judge = Judge::new(words);
    let mut rows = Vec::new();
    for &(Puzzle { start, target, par, move_kinds, .. }, title) in puzzles {
        let detour = judge.solver(move_kinds).difficulty(start, target)? as usize;
        let (title, moves) = (printable(title.unwrap_or_default()), moves_field(move_kinds));
        let row = format!("{start}\t{target}\t{par}\t{title}\t{moves}");
        rows.push(([par as usize, detour, start.len()], row));
    }
    dated("start\ttarget\tpar\ttitle\tmoves", rows, first)
}

/// Like [`plan_calendar`], for each riddle's phrase, answer and clue. A longer answer is harder,
/// and then a longer phrase.
pub fn plan_riddles(riddles: &[[&str; 3]], first: Date) -> Result<String> {
    let row = |riddle @ &[phrase, answer, _]: &[&str; 3]| {
        let fields = riddle.map(|field| printable(field).to_string());
        ([answer, phrase].map(|text| text.chars().count()), fields.join("\t"))
    };
    dated("phrase\tanswer\tclue", riddles.iter().map(row).collect(), first)
}

fn moves_field(kinds: MoveKinds) -> String {
    let names = [(kinds.resize, "resize"), (kinds.rearrange, "rearrange")];
    Vec::from_iter(names.into_iter().filter_map(|(is_on, name)| is_on.then_some(name))).join(" ")
}

/// The Mondays get the easiest rows, the Tuesdays the next, and so on. The heading is a comment,
/// so that one month's text can be added to the last one's.
fn dated(heading: &str, mut rows: Vec<(impl Ord, String)>, first: Date) -> Result<String> {
    let dates = (0..rows.len() as i32).map(|day| first.plus_days(day));
    let mut dates = dates.collect::<Result<Vec<_>>>()?;
    dates.sort_by_key(|&date| weekday(date));
    rows.sort_by(|(one, _), (other, _)| one.cmp(other));
    let mut days = Vec::from_iter(dates.into_iter().zip(rows));
    days.sort_by_key(|&(date, _)| date);
    let lines = days.iter().map(|(date, (_, row))| format!("{date}\t{}\n", row.trim_end()));
    Ok(format!("# date\t{heading}\n{}", String::from_iter(lines)))
}

/// Monday is 0.
fn weekday(date: Date) -> u32 {
    let monday = Calendar::FIRST_DAY;
    let before = || 7 - monday.days_since(date).unwrap_or_default() % 7;
    date.days_since(monday).unwrap_or_else(before) % 7
}
