//! Reads a list of words, of rows or of records as a table.

use std::borrow::Cow;

use super::tree::{Item, Value};
use super::{Outcome, Reader, Syntax, holds_list, is_keyed};
use crate::list::error::ListErrorKind;
use crate::list::options::Column;
use crate::list::shape::columns::{self, Choice};
use crate::list::shape::grid;
use crate::list::shape::rows::{SAMPLE_CELLS, SAMPLE_ROWS};

/// A record's list of fewer words than this, or than there are records, is a note such as its tags.
const LEAST_FOR_A_LIST: usize = 5;

impl Reader<'_, '_> {
    pub(super) fn list(&mut self, items: &[Item<'_>]) -> Outcome {
        let sample = &items[..items.len().min(SAMPLE_ROWS)];
        let keys = keys_of(sample);
        let choice = self.choose(sample, &keys)?;
        for item in items {
            let cells = cells(item, &keys);
            let texts: Vec<_> =
                cells.iter().map(|it| it.map(Item::cell).unwrap_or_default()).collect();
            match item.value {
                Value::Group(_) => {
                    choice.take(item.line, texts.iter().map(AsRef::as_ref), self.sieve)
                }
                _ => self.sieve.variants(item.line, &texts[0], "", &[]),
            }
            for (at, cell) in cells.into_iter().enumerate() {
                if let Some(list) = cell.filter(|&it| choice.includes(at) && holds_list(it)) {
                    let column = self.column.filter(|&column| *column == Column::All);
                    Reader { syntax: self.syntax, column, sieve: self.sieve }.value(list)?;
                }
            }
        }
        Ok(())
    }

    fn choose(
        &mut self,
        sample: &[Item<'_>],
        keys: &[Cow<'_, str>],
    ) -> Result<Choice, ListErrorKind> {
        let least = LEAST_FOR_A_LIST.max(sample.len());
        let rows: Vec<_> =
            sample.iter().map(|item| sample_row(&cells(item, keys), least)).collect();
        let rows: Vec<Vec<&str>> =
            rows.iter().map(|row| row.iter().map(AsRef::as_ref).collect()).collect();
        let body: Vec<&[&str]> = rows.iter().map(Vec::as_slice).collect();
        let header: Vec<&str> = keys.iter().map(AsRef::as_ref).collect();
        let is_open = keys.is_empty() && self.column.is_none();
        let takes_all = is_open && self.syntax == Syntax::Program;
        let is_flat = keys.is_empty() && body.iter().all(|row| row.len() == 1);
        if (is_open && (is_flat || grid::is_running_words(&body)))
            || (takes_all && grid::is_only_words(&body))
        {
            return Ok(Choice::everything());
        }
        match columns::choose(&header, &body, self.column, self.sieve) {
            Err(ListErrorKind::UnclearColumn(_)) if takes_all => Ok(Choice::everything()),
            choice => choice,
        }
    }
}

/// The keys of the records among the items, in the order in which they first occur.
fn keys_of<'a>(items: &[Item<'a>]) -> Vec<Cow<'a, str>> {
    let mut keys = Vec::new();
    for key in items.iter().map(Item::items).filter(|it| is_keyed(it)).flatten().map(Item::name) {
        if keys.len() < SAMPLE_CELLS && !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

fn cells<'i, 'a>(item: &'i Item<'a>, keys: &[Cow<'_, str>]) -> Vec<Option<&'i Item<'a>>> {
    match &item.value {
        Value::Group(group) if is_keyed(&group.items) => {
            keys.iter().map(|key| group.items.iter().find(|it| it.name() == *key)).collect()
        }
        Value::Group(group) => group.items.iter().map(Some).collect(),
        _ => vec![Some(item)],
    }
}

/// A list in a cell stands as its first word, unless it is only a note on a word beside it.
fn sample_row<'a>(cells: &[Option<&Item<'a>>], least: usize) -> Vec<Cow<'a, str>> {
    let has_text = cells.iter().flatten().any(|cell| matches!(cell.value, Value::Text(_)));
    let text = |cell: &Item<'a>| match cell.items().len() {
        length if !holds_list(cell) || (has_text && length < least) => Some(cell.cell()),
        _ => cell.first_text(),
    };
    cells.iter().take(SAMPLE_CELLS).map(|cell| cell.and_then(text).unwrap_or_default()).collect()
}
