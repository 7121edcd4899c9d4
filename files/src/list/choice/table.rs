//! Reads the rows of a table: CSV, TSV, Markdown or a workbook's sheet.

use std::iter::{from_fn, once};

use super::cell::gives_word;
use super::columns::Choice;
use super::separator::is_wide;
use super::title::{self, Case, case};
use super::{Hints, Outcome, SAMPLE, header, is_number, share};
use crate::list::entries::Entries;
use crate::list::format::rows::Row;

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
    let table = Table {
        header,
        has_full_rows: share(60, &cells[top..], |cells| is_wide(cells)),
        is_lower: share(60, &body, |cells| case(choice.word(cells)) == Case::Lower),
        choice,
    };
    for (at, row) in sample[top..].iter().cloned().chain(rest).enumerate() {
        table.read(&row, at == 0, entries);
    }
    Ok(())
}

struct Table<'a> {
    header: &'a [&'a str],
    choice: Choice,
    /// Most rows have several cells, so one with a single cell may be a heading.
    has_full_rows: bool,
    /// Most words are in lower case.
    is_lower: bool,
}

impl Table<'_> {
    fn read(&self, row: &Row, is_first: bool, entries: &mut Entries) {
        let (line, cells) = (row.place.line, row.cells());
        let word = self.choice.word(&cells);
        let has_capital = case(word) != Case::Lower;
        let is_title = || match gives_word(word) {
            true => has_capital && self.is_lower && (self.header.is_empty() || row.place.after_gap),
            false => has_capital || word.is_empty(),
        };
        let is_total = has_capital && self.is_lower && word.eq_ignore_ascii_case("total");
        if cells == self.header || (self.has_full_rows && !is_wide(&cells) && is_title()) {
            entries.heading(line, &written(&cells));
            if is_first {
                title::offer(&written(&cells), entries);
            }
        } else if is_total && cells.iter().any(|cell| is_number(cell)) {
            entries.quote("a row of totals", line, &written(&cells));
        } else if word.is_empty() {
            entries.count("a row with nothing in the words' column", line, &written(&cells));
        } else {
            self.choice.take(line, &cells, entries);
        }
    }
}

fn written(cells: &[&str]) -> String {
    Vec::from_iter(cells.iter().copied().filter(|cell| !cell.is_empty())).join(",")
}
