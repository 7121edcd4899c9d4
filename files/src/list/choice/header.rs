//! Finds the header of a table.

use super::cell::gives_word;
use super::labels::{self, Label};
use super::separator::is_wide;
use super::title::{Case, case, case_differs};
use super::{is_number, share};
use crate::list::format::rows::Row;
use crate::list::options::Column;
use crate::list::tiers::tier_named;

/// How far down a header is looked for.
const DEPTH: usize = 15;

/// What stands in a column of numbers where one is missing.
const NO_NUMBER: &str = "- ? na n/a nan null none inf infinity";

type Cells<'a> = [Vec<&'a str>];

/// The row that has the name that was asked for, or else one that is unlike those below it.
pub(super) fn find(sample: &[Row], rows: &Cells<'_>, column: Option<&Column>) -> Option<usize> {
    let top = || 0..rows.len().min(DEPTH);
    if let Some(Column::Name(name)) = column
        && let Some(at) =
            top().find(|&at| rows[at].iter().any(|it| labels::key(it) == labels::key(name)))
    {
        return Some(at);
    }
    // Rows of details may stand above a header, but it takes more to drop them than to drop titles.
    let is_certain = |&at: &usize| {
        let has = |label| rows[at].iter().any(|cell| labels::label(cell) == Some(label));
        let is_set_apart = || sample[at].place.after_gap && differs_from_columns(&rows[at..]);
        has(Label::Words) && (has(Label::Notes) || is_set_apart()) && has_labels(&rows[at..])
    };
    let is_likely = |&at: &usize| {
        sample[at].place.is_underlined
            || has_labels(&rows[at..])
            || differs_from_columns(&rows[at..])
    };
    // The numbers of the rows may have no heading.
    let is_indexed = |at: usize| matches!(rows[at][..], ["", word] if labels::says_words(word));
    let wide = || top().filter(|&at| is_wide(&rows[at]) || is_indexed(at));
    wide().find(is_certain).or_else(|| wide().next().filter(is_likely))
}

fn filled<'r, 'a>(cells: &'r [&'a str]) -> impl Iterator<Item = (usize, &'a str)> + Clone + 'r {
    cells.iter().copied().enumerate().filter(|(_, cell)| !cell.is_empty())
}

fn column<'r, 'a>(rows: &'r Cells<'a>, at: usize) -> impl Iterator<Item = &'a str> + Clone + 'r {
    rows.iter().filter_map(move |cells| cells.get(at).copied()).filter(|cell| !cell.is_empty())
}

fn has_labels(rows: &Cells<'_>) -> bool {
    let (first, below) = (filled(&rows[0]).take(200), &rows[1..]);
    let is_label = |&(_, cell): &(usize, &str)| labels::label(cell).is_some();
    let (labels, others): (Vec<_>, Vec<_>) = first.clone().partition(is_label);
    let says_words = labels.iter().any(|(_, cell)| labels::says_words(cell));
    // `word,120` is an entry, and so is `word,noun` if "noun" turns up again below it.
    let is_value = |&(at, cell): &(usize, &str)| {
        let recurs = labels.len() < 2 && column(below, at).any(|other| other == cell);
        recurs || is_number(cell) || tier_named(cell).is_some()
    };
    // "Base" and the like are no labels, as lists have such words.
    if says_words && !below.is_empty() && others.iter().all(|(_, it)| labels::field(it).is_some()) {
        true
    } else if others.iter().any(is_value) {
        labels.iter().any(|&(at, cell)| case_differs(cell, column(below, at)))
    } else if below.is_empty()
        || share(90, rows.iter().flat_map(|it| filled(it)), |it| gives_word(it.1))
    {
        // Among nothing but words, one that happens to be a label means little.
        labels.len() > others.len()
            || (labels.len() == others.len() && says_words && !below.is_empty())
    } else {
        let is_brief = first.clone().all(|(_, cell)| cell.split_whitespace().count() <= 2);
        labels.len() > 1 || (labels.len() == 1 && is_brief)
    }
}

/// Whether the first row has text over numbers, or is written unlike the words below it.
fn differs_from_columns(rows: &Cells<'_>) -> bool {
    let (first, below) = (filled(&rows[0]).take(200), &rows[1..]);
    let is_text = |cell: &str| {
        !cell.contains(char::is_numeric)
            && !cell.starts_with('#')
            && !labels::is_among(NO_NUMBER, cell)
    };
    let over = |at, test: fn(&str) -> bool| share(80, column(below, at), test);
    let over_numbers = first.clone().any(|(at, cell)| is_text(cell) && over(at, is_number));
    let over_words = Vec::from_iter(first.clone().filter(|&(at, _)| over(at, gives_word)));
    let is_unlike = |&(at, cell): &(usize, &str)| {
        (!gives_word(cell)
            && (cell.contains(|c: char| c == '_' || c.is_numeric())
                || labels::meaning(cell).is_some()))
            || (case(cell) != Case::Lower && case_differs(cell, column(below, at)))
    };
    let is_enough = over_words.len() > 1
        || (below.len() > 1 && first.clone().all(|(_, cell)| case(cell) != Case::Lower));
    // A title such as "Year 3, Week 2" has fewer cells than the rows below it.
    let covers_words = below.first().is_some_and(|next| next.len() <= rows[0].len());
    !first.clone().any(|(_, cell)| is_number(cell))
        && (over_numbers || (is_enough && covers_words && share(100, &over_words, is_unlike)))
}
