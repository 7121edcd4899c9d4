//! Finds the header of a table, and the titles above it.

use super::labels::{self, Label};
use super::rows::Row;
use super::title::{self, Case};
use super::{Hints, is_number, share};
use crate::list::letters::is_word;
use crate::list::options::Column;
use crate::list::tiers::tier_named;

/// How far down a header is looked for.
const DEPTH: usize = 15;

/// What stands in a column of numbers where one is missing.
const NO_NUMBER: &[&str] = &["", "-", "?", "na", "n/a", "nan", "null", "none", "inf", "infinity"];

/// A row of the sample, taken apart.
pub(super) struct Record<'a> {
    pub row: Row<'a>,
    pub cells: Vec<&'a str>,
}

impl<'a> Record<'a> {
    pub fn new(row: Row<'a>) -> Self {
        Self { row, cells: row.sample_cells() }
    }

    fn filled(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    fn is_narrow(&self) -> bool {
        self.filled().count() < 2
    }

    fn has(&self, label: Label) -> bool {
        self.filled().any(|cell| labels::label(cell) == Some(label))
    }
}

/// What stands above the entries.
pub(super) struct Top<'a> {
    pub rows: usize,
    /// Empty if there is none.
    pub header: &'a [&'a str],
}

pub(super) fn find<'a>(records: &'a [Record<'a>], hints: &Hints<'_>) -> Top<'a> {
    let narrow = records.iter().take_while(|record| record.is_narrow()).count();
    let unlabelled =
        || (narrow < DEPTH && differs_from_columns(&records[narrow..])).then_some(narrow);
    if let Some(at) = labelled(records, hints.column).or_else(unlabelled) {
        return Top { rows: at + 1, header: &records[at].cells };
    }
    let first_cells = records
        .iter()
        .map(|record| record.row.with_text(record.filled().next().unwrap_or_default()));
    let titles = title::count(&first_cells.collect::<Vec<_>>(), hints.named_sheet);
    // One cell that is no word, over rows of several, is a title whatever it says.
    let odd = records[..narrow].iter().take_while(|record| !record.filled().any(is_word)).count();
    let rows = match narrow {
        _ if records.first().is_some_and(|record| record.row.is_spaced()) => {
            title::count(&records.iter().map(|record| record.row).collect::<Vec<_>>(), false)
        }
        1..DEPTH if narrow < records.len() => titles.min(narrow).max(odd),
        _ => titles.min(narrow),
    };
    Top { rows, header: &[] }
}

/// The row that has the name that was asked for, or else the names that headers usually have.
pub(super) fn labelled(records: &[Record<'_>], column: Option<&Column>) -> Option<usize> {
    if let Some(Column::Name(name)) = column {
        let name = labels::key(name);
        let has_name = |record: &Record<'_>| record.filled().any(|cell| labels::key(cell) == name);
        if let Some(at) = records.iter().take(DEPTH).position(has_name) {
            return Some(at);
        }
    }
    let rows = || (0..records.len().min(DEPTH)).filter(|&at| !records[at].is_narrow());
    let is_certain = |&at: &usize| {
        let record = &records[at];
        record.has(Label::Words)
            && (record.has(Label::Notes) || record.row.after_blank)
            && has_labels(&records[at..], true)
    };
    rows()
        .find(is_certain)
        .or_else(|| rows().next().filter(|&at| has_labels(&records[at..], false)))
}

fn has_labels(records: &[Record<'_>], may_follow_rows: bool) -> bool {
    let Some((first, below)) = records.split_first() else { return false };
    let is_label = |cell: &str| labels::label(cell).is_some();
    let labels = first.filled().filter(|cell| is_label(cell)).count();
    // "word,noun" is an entry if "noun" turns up again below it, and so is "word,120".
    let is_value = |(at, cell): (usize, &&str)| {
        let recurs =
            !cell.is_empty() && !is_label(cell) && column(below, at).any(|other| other == *cell);
        recurs || is_number(cell) || tier_named(cell).is_some()
    };
    if first.cells.iter().enumerate().any(is_value) {
        let stands_out = |(at, cell): (usize, &&str)| {
            is_label(cell) && title::case_differs(cell, column(below, at))
        };
        return !may_follow_rows && first.cells.iter().enumerate().any(stands_out);
    }
    // Among nothing but words, one that happens to be a label means little.
    let only_words = share(90, records.iter().flat_map(Record::filled), is_word);
    let is_brief = first.filled().all(|cell| {
        cell.split_whitespace().count() <= 2 || labels::meaning(cell).is_some() && labels > 1
    });
    match only_words || below.is_empty() {
        true => {
            labels * 2 > first.filled().count()
                || (labels * 2 == first.filled().count()
                    && first.has(Label::Words)
                    && !below.is_empty())
        }
        false => labels > 1 || (labels == 1 && is_brief),
    }
}

/// Whether the first row has text over numbers, or is written unlike the words below it.
fn differs_from_columns(records: &[Record<'_>]) -> bool {
    let Some((first, below)) = records.split_first() else { return false };
    let cells = || first.cells.iter().copied().enumerate().filter(|(_, cell)| !cell.is_empty());
    let is_text = |cell: &str| {
        !cell.contains(char::is_numeric)
            && !cell.starts_with('#')
            && !NO_NUMBER.contains(&&*cell.to_lowercase())
    };
    if first.filled().any(is_number) {
        return false;
    }
    let over_numbers =
        cells().any(|(at, cell)| is_text(cell) && share(80, column(below, at), is_number));
    let over_words: Vec<(usize, &str)> =
        cells().filter(|&(at, _)| share(80, column(below, at), is_word)).collect();
    let is_unlike = |&(at, cell): &(usize, &str)| {
        let is_identifier = cell.contains(|c: char| c == '_' || c.is_numeric());
        let has_capital = title::case(cell) != Case::Lower;
        is_identifier
            || (!is_word(cell) && labels::meaning(cell).is_some())
            || (has_capital && title::case_differs(cell, column(below, at)))
    };
    let is_enough = over_words.len() > 1
        || (below.len() > 1 && first.filled().all(|cell| title::case(cell) != Case::Lower));
    over_numbers
        || (is_enough && share(100, &over_words, is_unlike))
        || below.first().is_some_and(|next| next.row.after_rule)
}

fn column<'a>(records: &[Record<'a>], at: usize) -> impl Iterator<Item = &'a str> + Clone {
    records
        .iter()
        .filter_map(move |record| record.cells.get(at).copied())
        .filter(|cell| !cell.is_empty())
}
