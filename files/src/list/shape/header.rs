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

    /// As in `word,familiarity,base`. "Base" and the like are no labels, as lists have such words.
    fn heads_notes(&self) -> bool {
        let is_note = |cell| labels::field(cell).is_some() && !is_label(cell);
        self.has(Label::Words)
            && self.filled().any(is_note)
            && self.filled().all(|cell| is_note(cell) || is_label(cell))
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
    Top { rows: count_titles(records, narrow, hints.named_sheet), header: &[] }
}

/// How many of the `narrow` first rows of a table without a header are titles.
fn count_titles(records: &[Record<'_>], narrow: usize, named_sheet: bool) -> usize {
    let mut rows: Vec<Row<'_>> = records.iter().map(|record| record.row).collect();
    if rows.first().is_some_and(Row::is_spaced) {
        return title::count(&rows, false);
    }
    for (row, record) in rows.iter_mut().zip(records) {
        row.text = record.filled().next().unwrap_or_default();
    }
    let titles = title::count(&rows, named_sheet).min(narrow);
    // A lone cell over rows that all have several is a title, unless it is a plain word.
    let is_full_below =
        narrow < DEPTH && share(100, &records[narrow..], |record| !record.is_narrow());
    let is_title = |row: &&Row<'_>| {
        let is_plain = is_word(row.text) && title::case(row.text) == Case::Lower;
        is_full_below && (!is_plain || labels::label(row.text) == Some(Label::Words))
    };
    titles.max(rows[..narrow].iter().take_while(is_title).count())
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
    // Rows of details may stand above a header, but it takes more to drop them than to drop titles.
    let is_certain = |&at: &usize| {
        let (record, records) = (&records[at], &records[at..]);
        let is_set_apart = record.row.after_blank && differs_from_columns(records);
        record.has(Label::Words)
            && (record.has(Label::Notes) || is_set_apart)
            && !has_values(records)
            && has_labels(records)
    };
    let is_likely = |&at: &usize| match &records[at..] {
        [first, _, ..] if first.heads_notes() => true,
        records if has_values(records) => has_label_in_other_case(records),
        records => has_labels(records),
    };
    rows().find(is_certain).or_else(|| rows().next().filter(is_likely))
}

fn is_label(cell: &str) -> bool {
    labels::label(cell).is_some()
}

/// `word,120` is an entry, and so is `word,noun` if "noun" turns up again below it.
fn has_values(records: &[Record<'_>]) -> bool {
    let Some((first, below)) = records.split_first() else { return false };
    let has_few_labels = first.filled().filter(|cell| is_label(cell)).count() < 2;
    first.cells.iter().enumerate().any(|(at, &cell)| {
        let recurs =
            has_few_labels && !is_label(cell) && column(below, at).any(|other| other == cell);
        recurs || is_number(cell) || tier_named(cell).is_some()
    })
}

/// As in `Word,2026,2027`, over words in lower case.
fn has_label_in_other_case(records: &[Record<'_>]) -> bool {
    let Some((first, below)) = records.split_first() else { return false };
    let mut cells = first.cells.iter().enumerate();
    cells.any(|(at, cell)| is_label(cell) && title::case_differs(cell, column(below, at)))
}

fn has_labels(records: &[Record<'_>]) -> bool {
    let Some((first, below)) = records.split_first() else { return false };
    let labels = first.filled().filter(|cell| is_label(cell)).count();
    let others = first.filled().count() - labels;
    if below.is_empty() {
        return labels > others;
    }
    // Among nothing but words, one that happens to be a label means little.
    if share(90, records.iter().flat_map(Record::filled), is_word) {
        return labels > others || (labels == others && first.has(Label::Words));
    }
    let is_brief = first.filled().all(|cell| cell.split_whitespace().count() <= 2);
    labels > 1 || (labels == 1 && is_brief)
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
