//! Text whose rows have a separator: CSV, TSV and Markdown, or words with commas between them.

use std::iter::{from_fn, once};

use super::cell::gives_word;
use super::columns::Choice;
use super::line::without_bullet;
use super::title::{self, Case, case};
use super::{Hints, LESSON, Outcome, SAMPLE, header, is_number, most, mostly_differ, share};
use crate::list::entries::Entries;
use crate::list::format::head;
use crate::list::format::rows::{Row, rows};
use crate::list::options::Column;

/// The last of equals wins. Those before the comma count only if nearly every row has as many.
const SEPARATORS: [char; 9] = ['_', '$', '^', '~', '@', '#', ',', '|', ';'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Columns(char),
    /// One run of words, which only happens to be broken into rows.
    Run,
    Lines,
}

pub(super) fn shape(text: &str, hints: Hints<'_>) -> Shape {
    let text = head(text, 1 << 18);
    let judged = |separator: char| {
        let sample =
            Vec::from_iter(text.contains(separator).then(|| rows(text, separator).take(SAMPLE))?);
        Some((worth(&sample, separator, hints)?, separator, sample))
    };
    // Definitions are full of commas and semicolons, but never of tabs.
    let best = || SEPARATORS.into_iter().filter_map(judged).max_by_key(|it| it.0);
    let Some((_, separator, sample)) = judged('\t').or_else(best) else { return Shape::Lines };
    let cells = Vec::from_iter(sample.iter().map(Row::cells));
    let is_asked = hints.column.is_some_and(|column| *column != Column::All);
    // A title has no cells, or none that is a word.
    let has_words =
        |cells: &&Vec<&str>| is_wide(cells) && cells.iter().any(|cell| gives_word(cell));
    let body = Vec::from_iter(cells.iter().filter(has_words).cloned());
    // Rows of two words may be pairs, but not if they are typed under several headings.
    let rest = || sample.iter().skip_while(|row| row.record.len() < 2);
    let is_typed = rest().any(|row| row.record.len() < 2)
        && rest().all(|row| row.record.iter().skip(1).all(|it| it.starts_with(' ')));
    match !is_asked
        && header::find(&sample, &cells, hints.column).is_none()
        && is_run(&body, is_typed && separator == ',')
    {
        true => Shape::Run,
        false => Shape::Columns(separator),
    }
}

/// How many words the separator brings out, if it divides the rows and is not their punctuation.
fn worth(sample: &[Row], separator: char, hints: Hints<'_>) -> Option<usize> {
    let rows = Vec::from_iter(sample.iter().map(Row::cells));
    let words_in =
        |cells: &Vec<&str>| cells.iter().filter(|it| is_wide(cells) && gives_word(it)).count();
    let words: usize = rows.iter().map(words_in).sum();
    let width = rows.last()?.len();
    let is_regular = rows.len() > 1 && width > 1 && share(95, &rows, |cells| cells.len() == width);
    let has_header = header::find(sample, &rows, hints.column).is_some_and(|at| rows[at].len() > 1);
    // As in `cat a small, furry pet` and `Week 1: cat, dog`.
    let is_typed = |row: &Row| {
        row.record.iter().nth(1).is_none_or(|cell| cell.starts_with(' '))
            && without_bullet(&row.record[0]).trim().contains([' ', ':'])
    };
    let is_punctuation = ",;".contains(separator) && most(sample, is_typed);
    let divides = match "\t,|;".contains(separator) {
        true => {
            (is_regular && words > 0) || words > rows.iter().filter(|it| words_in(it) == 0).count()
        }
        false => return (is_regular && words >= rows.len() / 2 && words > 0).then_some(words),
    };
    ((has_header || divides) && (!is_punctuation || has_header && is_regular)).then_some(words)
}

pub(super) fn is_wide(cells: &[&str]) -> bool {
    cells.iter().filter(|cell| !cell.is_empty()).count() > 1
}

/// Whether words are all of one length, or in order, as no word and its notes are.
pub(super) fn have_a_pattern(words: &[&str]) -> bool {
    words.iter().all(|it| it.chars().count() == words[0].chars().count()) || words.is_sorted()
}

/// Whether no column holds notes or categories, and the rows are not each a word and its like.
pub(super) fn is_run(rows: &[Vec<&str>], is_typed: bool) -> bool {
    let cells = Vec::from_iter(rows.iter().flatten().copied().filter(|cell| !cell.is_empty()));
    let are_words = share(80, &cells, |cell| gives_word(cell.rsplit(": ").next().unwrap_or(cell)));
    let is_ragged =
        rows.iter().any(|it| it.len() != rows[0].len()) && rows.iter().any(|it| it.len() > 2);
    let least = if rows.len() <= LESSON { 3 } else { 8 };
    let is_wrapped = most(rows, |it| it.len() >= least || (it.len() > 2 && it.last() == Some(&"")));
    let is_numbered = most(&cells, |cell| without_bullet(cell) != *cell);
    let runs_on = is_typed || is_ragged || is_wrapped || is_numbered || have_a_pattern(&cells);
    (rows.len() == 1 && most(&cells, |cell| !is_number(cell)))
        || (are_words && mostly_differ(75, &cells) && runs_on)
}

/// Reads each table of a text by its own header.
pub(super) fn read(
    rows: impl Iterator<Item = Row>,
    hints: Hints<'_>,
    entries: &mut Entries,
) -> Outcome {
    let mut rows = rows.peekable();
    let starts_table =
        |row: &Row| row.place.after_gap && row.place.is_underlined && is_wide(&row.cells());
    while let Some(first) = rows.next() {
        let mut has_table = is_wide(&first.cells());
        let mut rest = from_fn(|| {
            let row = rows.next_if(|row| !has_table || !starts_table(row))?;
            has_table = has_table || is_wide(&row.cells());
            Some(row)
        });
        let sample = Vec::from_iter(once(first).chain(rest.by_ref().take(SAMPLE)));
        read_table(&sample, rest, hints, entries)?;
    }
    Ok(())
}

fn read_table(
    sample: &[Row],
    rest: impl Iterator<Item = Row>,
    hints: Hints<'_>,
    entries: &mut Entries,
) -> Outcome {
    let cells = Vec::from_iter(sample.iter().map(Row::cells));
    let at = header::find(sample, &cells, hints.column);
    let (header, top) = at.map_or((&[][..], 0), |at| (&cells[at], at + 1));
    for (row, cells) in sample.iter().zip(&cells).take(top) {
        entries.heading(row.place.line, &written(cells));
        if !is_wide(cells) {
            title::offer(&written(cells), entries);
        }
    }
    let is_entry = |cells: &&Vec<&str>| {
        is_wide(cells) || cells.iter().all(|it| it.is_empty() || gives_word(it))
    };
    let body = Vec::from_iter(cells[top..].iter().filter(is_entry).cloned());
    let choice = Choice::of(header, &body, hints.column, entries)?;
    let has_full_rows = share(60, &cells[top..], |cells| is_wide(cells));
    let is_lower = share(60, &cells[top..], |cells| {
        choice.word(cells).is_none_or(|it| case(it) == Case::Lower)
    });
    for (at, row) in sample[top..].iter().cloned().chain(rest).enumerate() {
        let (line, cells) = (row.place.line, row.cells());
        let word = choice.word(&cells).unwrap_or("any");
        let has_capital = is_lower && case(word) != Case::Lower;
        let is_title =
            has_capital || !gives_word(word) && (word.is_empty() || case(word) != Case::Lower);
        if cells == header
            || (has_full_rows
                && !is_wide(&cells)
                && is_title
                && (header.is_empty() || !gives_word(word) || row.place.after_gap))
        {
            entries.heading(line, &written(&cells));
            (at == 0).then(|| title::offer(&written(&cells), entries));
        } else if has_capital
            && word.eq_ignore_ascii_case("total")
            && cells.iter().any(|it| is_number(it))
        {
            entries.quote("a row of totals", line, &written(&cells));
        } else if word.is_empty() {
            entries.count("a row with nothing in the words' column", line, &written(&cells));
        } else {
            choice.take(line, &cells, entries);
        }
    }
    Ok(())
}

fn written(cells: &[&str]) -> String {
    Vec::from_iter(cells.iter().copied().filter(|cell| !cell.is_empty())).join(",")
}
