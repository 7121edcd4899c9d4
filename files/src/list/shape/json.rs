//! JSON: an array of words or of records, an object around such arrays, or one keyed by word.
//!
//! Values are kept raw, as slices of the text, which is how each finds its line.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::columns;
use super::labels::{self, Label};
use super::rows::{SAMPLE_CELLS, SAMPLE_ROWS};
use crate::list::error::ListErrorKind;
use crate::list::letters::is_word;
use crate::list::options::Column;
use crate::list::sieve::Sieve;
use crate::text::excerpt;

/// An object with more members than this is keyed by word.
const MOST_SECTIONS: usize = 32;

type Members<'a> = Vec<(String, &'a str)>;

/// A first line such as `[Animals]` is not JSON.
pub(super) fn is_json(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix(['[', '{']).map(str::trim_start);
    inside.is_some_and(|inside| inside.starts_with(['"', '\'', '[', ']', '{', '}']))
}

pub(super) fn read(
    text: &str,
    column: Option<&Column>,
    sieve: &mut Sieve<'_>,
) -> Result<(), ListErrorKind> {
    let stream = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let values: Vec<&str> = match stream.map(|value| value.map(RawValue::get)).collect() {
        Ok(values) => values,
        Err(error) => return read_loose_array(text, sieve).ok_or_else(|| broken(&error)),
    };
    let mut reader = Reader { rest: text, line: 1, sieve };
    match values[..] {
        [object] if object.starts_with('{') => reader.object(&members(object)?, column),
        [array] => reader.items(&elements(array)?, column),
        // JSON Lines
        _ => reader.items(&values, column),
    }
}

/// An array as source code has it, with single quotes or a comma after the last word.
fn read_loose_array(text: &str, sieve: &mut Sieve<'_>) -> Option<()> {
    let (blank, array) = text.split_once('[')?;
    let inside = array.trim_end().trim_end_matches(';').strip_suffix(']')?;
    if !blank.trim().is_empty() || inside.contains(['[', '{']) {
        return None;
    }
    for (line, entries) in (blank.split('\n').count()..).zip(inside.split('\n')) {
        entries.split(',').for_each(|entry| sieve.entry(line, &string(entry.trim())));
    }
    Some(())
}

struct Reader<'a, 's, 'o> {
    /// The text from the last value whose line was asked for.
    rest: &'a str,
    line: usize,
    sieve: &'s mut Sieve<'o>,
}

impl Reader<'_, '_, '_> {
    /// Values must be asked for in the order of the text.
    fn line_of(&mut self, value: &str) -> usize {
        let offset = value.as_ptr().addr().saturating_sub(self.rest.as_ptr().addr());
        if let Some((passed, rest)) = self.rest.split_at_checked(offset) {
            self.line += passed.matches('\n').count();
            self.rest = rest;
        }
        self.line
    }

    fn object(
        &mut self,
        members: &Members<'_>,
        column: Option<&Column>,
    ) -> Result<(), ListErrorKind> {
        let arrays: Vec<_> = members.iter().filter(|(_, value)| value.starts_with('[')).collect();
        if let Some(Column::Name(name)) = column
            && let Some((_, array)) =
                arrays.iter().find(|(key, _)| labels::key(key) == labels::key(name))
        {
            return self.items(&elements(array)?, None);
        }
        let is_sections = members.len() <= MOST_SECTIONS && !arrays.is_empty();
        let labelled = arrays.iter().find(|(key, _)| labels::meaning(key) == Some(Label::Words));
        // As in {"3": [...], "4": [...]} and {"a": [...], "b": [...]}.
        let is_grouped = arrays.iter().all(|(key, _)| !is_word(key) || key.chars().count() == 1);
        match (labelled, &arrays[..]) {
            _ if !is_sections || column == Some(&Column::Number(1)) => self.keys(members),
            _ if is_grouped || column == Some(&Column::All) => {
                for (_, array) in arrays {
                    self.items(&elements(array)?, column)?;
                }
            }
            (Some((key, array)), _) | (None, [(key, array)]) => {
                self.sieve.note(format!("took the words under \"{}\"", excerpt(key)));
                self.items(&elements(array)?, column)?;
            }
            _ => {
                let arrays = arrays.iter().map(|(key, _)| format!("\"{}\"", excerpt(key)));
                return Err(ListErrorKind::UnclearColumn(
                    ["1 (the keys)".to_owned()].into_iter().chain(arrays).collect(),
                ));
            }
        }
        Ok(())
    }

    fn keys(&mut self, members: &Members<'_>) {
        self.sieve.note("took the words from the keys of the object");
        for (key, value) in members {
            let line = self.line_of(value);
            self.sieve.entry(line, key);
        }
    }

    fn items(&mut self, items: &[&str], column: Option<&Column>) -> Result<(), ListErrorKind> {
        let sample = &items[..items.len().min(SAMPLE_ROWS)];
        let keys = keys_of(sample)?;
        let rows: Vec<Vec<String>> =
            sample.iter().map(|item| cells(item, &keys)).collect::<Result<_, _>>()?;
        let rows: Vec<Vec<&str>> = rows
            .iter()
            .map(|cells| cells.iter().take(SAMPLE_CELLS).map(String::as_str).collect())
            .collect();
        let body: Vec<&[&str]> = rows.iter().map(Vec::as_slice).collect();
        let header: Vec<&str> = keys.iter().map(String::as_str).collect();
        let choice = columns::choose(&header, &body, column, self.sieve)?;
        for item in items {
            let line = self.line_of(item);
            match item.starts_with(['[', '{']) {
                true => {
                    choice.take(line, cells(item, &keys)?.iter().map(String::as_str), self.sieve)
                }
                false => self.sieve.entry(line, &string(item)),
            }
        }
        Ok(())
    }
}

/// The keys of the objects among the items, in the order in which they first occur.
fn keys_of(items: &[&str]) -> Result<Vec<String>, ListErrorKind> {
    let mut keys = Vec::new();
    for object in items.iter().filter(|item| item.starts_with('{')) {
        for (key, _) in members(object)? {
            if keys.len() < SAMPLE_CELLS && !keys.contains(&key) {
                keys.push(key);
            }
        }
    }
    Ok(keys)
}

fn cells(item: &str, keys: &[String]) -> Result<Vec<String>, ListErrorKind> {
    if item.starts_with('{') {
        let members = members(item)?;
        let value_of =
            |key| members.iter().find(|(other, _)| other == key).map(|(_, value)| string(value));
        Ok(keys.iter().map(|key| value_of(key).unwrap_or_default()).collect())
    } else if item.starts_with('[') {
        Ok(elements(item)?.into_iter().map(string).collect())
    } else {
        Ok(vec![string(item)])
    }
}

/// The text of a string. Any other value stays as it is written, but is never taken for a word.
fn string(value: &str) -> String {
    match value {
        "null" => String::new(),
        "true" | "false" => format!("({value})"),
        _ => serde_json::from_str(value).unwrap_or_else(|_| value.to_owned()),
    }
}

fn elements(array: &str) -> Result<Vec<&str>, ListErrorKind> {
    let elements: Vec<&RawValue> = serde_json::from_str(array).map_err(|error| broken(&error))?;
    Ok(elements.into_iter().map(RawValue::get).collect())
}

/// In the order of the text.
fn members(object: &str) -> Result<Members<'_>, ListErrorKind> {
    let map: BTreeMap<String, &RawValue> =
        serde_json::from_str(object).map_err(|error| broken(&error))?;
    let mut members: Members<'_> = map.into_iter().map(|(key, value)| (key, value.get())).collect();
    members.sort_by_key(|(_, value)| value.as_ptr());
    Ok(members)
}

fn broken(error: &serde_json::Error) -> ListErrorKind {
    ListErrorKind::BadJson(error.to_string())
}
