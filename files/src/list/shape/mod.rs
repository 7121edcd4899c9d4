//! Finds the entries in a text, whatever its shape.
//!
//! The shape is judged from the first rows, and the rest is then read in one pass. Whatever is
//! left out on a judgement (a header, the other columns) is noted in the report.

mod columns;
mod grid;
mod header;
mod hunspell;
mod json;
mod labels;
mod lines;
mod rows;
mod title;

use std::path::Path;

use super::error::ListErrorKind;
use super::options::Column;
use super::sieve::Sieve;
use rows::Rows;

/// What is known of a text from outside it.
pub(super) struct Hints<'a> {
    column: Option<&'a Column>,
    /// The file is named as a spreadsheet's export, where a header is to be expected.
    named_sheet: bool,
    pub named_hunspell: bool,
}

impl<'a> Hints<'a> {
    pub fn new(column: Option<&'a Column>, path: Option<&Path>) -> Self {
        let extension = path.and_then(Path::extension).unwrap_or_default();
        let is = |name: &str| extension.eq_ignore_ascii_case(name);
        Self { column, named_sheet: is("csv") || is("tsv"), named_hunspell: is("dic") }
    }
}

pub(super) fn read(
    text: &str,
    hints: &Hints<'_>,
    sieve: &mut Sieve<'_>,
) -> Result<(), ListErrorKind> {
    if let Some(json) = json::find(text) {
        return json::read(text, json, hints.column, sieve);
    }
    let rows = Rows::lines(text);
    if hints.column.is_none() && hunspell::is_hunspell(&rows.sample(), hints.named_hunspell) {
        hunspell::read(rows, sieve);
        return Ok(());
    }
    let forced = || hints.column.map(|_| lines::column_separator(&rows.sample()));
    match grid::separator(text, hints.column).or_else(forced) {
        Some(separator) => grid::read(Rows::separated(text, separator), hints, sieve),
        None => {
            lines::read(rows, hints.named_sheet, sieve);
            Ok(())
        }
    }
}

/// Whether there are items, and at least this percentage of them pass the test.
fn share<T>(percent: usize, items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (mut passed, mut all) = (0, 0);
    for item in items {
        passed += usize::from(test(item));
        all += 1;
    }
    all > 0 && passed * 100 >= all * percent
}

/// Whether more than half of the items pass the test.
fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    share(51, items, test)
}

/// Whether this is a count, a rank or a frequency, however it is punctuated.
fn is_number(text: &str) -> bool {
    let text = text.trim_start_matches(['(', '[', '+', '-', '.', '#']);
    text.starts_with(char::is_numeric)
        && !text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'))
}
