//! Tells a table from lines, and from words that only have commas between them.

use super::cell::{gives_word, without_number};
use super::line::without_bullet;
use super::{Hints, LESSON, SAMPLE, header, is_number, most, mostly_differ, share};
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
    let is_numbered = most(&cells, |cell| without_number(cell) != *cell);
    let runs_on = is_typed || is_ragged || is_wrapped || is_numbered || have_a_pattern(&cells);
    (rows.len() == 1 && most(&cells, |cell| !is_number(cell)))
        || (are_words && mostly_differ(75, &cells) && runs_on)
}
