//! A line with cells: a row of a calendar, of riddles or of a spreadsheet.

use lexicade::Date;

use super::line::{Line, WrittenLadder};
use super::{ChosenRiddle, Outcome, quoted};

pub(super) const COLUMNS: &str = "a row has perhaps a date, and then start, target, par, title and \
    moves, or else phrase, answer and clue, in that order and with tabs between";

/// Without the empty ones at either end, or the quotation marks that a spreadsheet adds.
pub(super) fn cells(line: &str, separator: char) -> Vec<String> {
    let line = line.trim_matches(|it: char| it == separator || it.is_whitespace());
    line.split_terminator(separator).map(|cell| unquoted(cell.trim())).collect()
}

fn unquoted(cell: &str) -> String {
    match cell.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => {
            inner.trim().replace("\"\"", "\"")
        }
        _ => cell.into(),
    }
}

pub(super) fn parse(cells: &[String]) -> Outcome<Line> {
    if names_columns(cells) {
        return Ok(Line::Nothing);
    }
    refuse_other_names(&cells.join("\t"))?;
    let (date, cells) = match cells {
        [first, ..] if first.starts_with("LXCA1") => {
            return Err("this calendar is packed; `lexicade calendar --file` lists its days".into());
        }
        [first, rest @ ..] if !first.contains(char::is_alphabetic) => (Some(date(first)?), rest),
        _ => (None, cells),
    };
    let is_word = |cell: &String| !cell.is_empty() && !cell.contains(char::is_whitespace);
    let is_par = |cell: &String| !cell.contains(char::is_alphabetic);
    let ladder = WrittenLadder { date, ..WrittenLadder::default() };
    match cells {
        [start, target, rest @ ..]
            if is_word(start) && is_word(target) && rest.first().is_none_or(is_par) =>
        {
            day(WrittenLadder { words: cells[..2].into(), ..ladder }, rest).map(Line::Ladder)
        }
        [phrase, answer, clue] if !is_word(phrase) || hides(phrase, answer, clue) => {
            Ok(Line::Riddle([phrase, answer, clue].map(String::clone)))
        }
        [_, _, ..] if cells.iter().all(is_word) => {
            Ok(Line::Ladder(WrittenLadder { words: cells.into(), ..ladder }))
        }
        _ => Err(COLUMNS.into()),
    }
}

fn hides(phrase: &str, answer: &str, clue: &str) -> bool {
    ChosenRiddle::new(&[phrase, answer, clue].map(String::from), 0).is_ok()
}

fn names_columns(cells: &[String]) -> bool {
    let names = cells.join(" ").to_lowercase();
    let names = names.strip_prefix("date ").unwrap_or(&names);
    names.starts_with("start target") || names.starts_with("phrase answer")
}

/// The names of columns in another order, or with commas between, are no ladder.
pub(super) fn refuse_other_names(line: &str) -> Outcome {
    let line = line.to_lowercase();
    let has = |name| line.split(['\t', ',', ';']).any(|cell| cell.trim_matches([' ', '"']) == name);
    let is_header = (has("start") && has("target")) || (has("phrase") && has("answer"));
    if is_header { Err(COLUMNS.into()) } else { Ok(()) }
}

pub(super) fn date(text: &str) -> Outcome<Date> {
    text.parse().map_err(|cause| format!("{}: {cause}", quoted(text)))
}

/// `rest` is the par, which as in any calendar is for people to read, the title and the moves.
fn day(mut ladder: WrittenLadder, rest: &[String]) -> Outcome<WrittenLadder> {
    ladder.title = rest.get(1).cloned().unwrap_or_default();
    let mut names = rest.iter().skip(2).flat_map(|cell| cell.split_whitespace());
    match names.find(|name| !ladder.set(name)) {
        Some(name) => Err(format!(
            "{}: after the title come the moves, which are resize, rearrange or both",
            quoted(name)
        )),
        None => Ok(ladder),
    }
}
