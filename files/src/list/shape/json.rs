//! JSON: an array of words or of records, an object around such arrays, or one keyed by word.
//!
//! Values are kept raw, as slices of the text, which is how each finds its line.

use serde_json::value::RawValue;

use super::columns;
use super::labels::{self, Label};
use super::rows::{Rows, SAMPLE_CELLS, SAMPLE_ROWS};
use crate::list::error::ListErrorKind;
use crate::list::letters::is_word;
use crate::list::options::Column;
use crate::list::sieve::Sieve;
use crate::text::excerpt;

/// An object with more members than this is keyed by word.
const MOST_SECTIONS: usize = 32;

type Members<'a> = Vec<(String, &'a str)>;

/// The JSON in a text, past any comment, code fence or `words =` that was copied with it.
pub(super) fn find(text: &str) -> Option<&str> {
    let first = Rows::lines(text).next()?.text;
    let start =
        first.find(['[', '{']).filter(|&at| at == 0 || first[..at].trim_end().ends_with('='))?;
    let json = text[offset(text, first) + start..].trim_end().trim_end_matches(['`', ';', '\n']);
    // A first line such as `[Animals]` is not JSON.
    json[1..].trim_start().starts_with(['"', '\'', '[', ']', '{', '}']).then_some(json)
}

/// Reads the part of `text` that [`find`] gave.
pub(super) fn read(
    text: &str,
    json: &str,
    column: Option<&Column>,
    sieve: &mut Sieve<'_>,
) -> Result<(), ListErrorKind> {
    let mut reader = Reader { rest: text, line: 1, sieve };
    let first_line = reader.line_of(json);
    let stream = serde_json::Deserializer::from_str(json).into_iter::<&RawValue>();
    let values: Result<Vec<&str>, _> = stream.map(|value| value.map(RawValue::get)).collect();
    match values.as_deref() {
        Ok([object]) if object.starts_with('{') => reader.object(&members(object), column),
        Ok([array]) => reader.items(&elements(array), column),
        Ok(json_lines) => reader.items(json_lines, column),
        Err(error) => {
            let broken =
                ListErrorKind::BadJson { line: first_line + error.line().saturating_sub(1) };
            reader.loose_array(json).ok_or(broken)
        }
    }
}

/// Where a slice of the text starts in it.
fn offset(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr().saturating_sub(text.as_ptr().addr())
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
        if let Some((passed, rest)) = self.rest.split_at_checked(offset(self.rest, value)) {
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
            return self.items(&elements(array), None);
        }
        if members.len() > MOST_SECTIONS || arrays.is_empty() || column == Some(&Column::Number(1))
        {
            self.keys(members);
            return Ok(());
        }
        let labelled = arrays.iter().find(|(key, _)| labels::meaning(key) == Some(Label::Words));
        // As in {"3": [...], "4": [...]} and {"a": [...], "b": [...]}.
        let is_grouped = arrays.iter().all(|(key, _)| !is_word(key) || key.chars().count() == 1);
        match (labelled, &arrays[..]) {
            _ if is_grouped || column == Some(&Column::All) => {
                for (_, array) in arrays {
                    self.items(&elements(array), column)?;
                }
            }
            (Some((key, array)), _) | (None, [(key, array)]) => {
                self.sieve.note(format!("took the words under \"{}\"", excerpt(key)));
                self.items(&elements(array), column)?;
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

    /// An array as source code has it, with single quotes or a comma after the last word.
    fn loose_array(&mut self, array: &str) -> Option<()> {
        let inside = array
            .strip_prefix('[')?
            .strip_suffix(']')
            .filter(|inside| !inside.contains(['[', '{']))?;
        for entry in inside.split([',', '\n']).map(str::trim) {
            let line = self.line_of(entry);
            self.sieve.entry(line, &string(entry));
        }
        Some(())
    }

    fn keys(&mut self, members: &Members<'_>) {
        self.sieve.note("took the words from the keys of the object");
        for (key, value) in members {
            let line = self.line_of(value);
            let record = if value.starts_with('{') { self::members(value) } else { Vec::new() };
            let note = |(name, value): &(String, &str)| Some((labels::field(name)?, string(value)));
            let mut notes: Vec<_> = record.iter().filter_map(note).collect();
            notes.sort_by_key(|&(field, _)| field);
            let cells: Vec<_> = notes.iter().map(|(field, cell)| (*field, cell.as_str())).collect();
            self.sieve.row(line, key, "", &cells);
        }
    }

    fn items(&mut self, items: &[&str], column: Option<&Column>) -> Result<(), ListErrorKind> {
        let sample = &items[..items.len().min(SAMPLE_ROWS)];
        let keys = keys_of(sample);
        let rows: Vec<Vec<String>> = sample.iter().map(|item| cells(item, &keys)).collect();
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
                    choice.take(line, cells(item, &keys).iter().map(String::as_str), self.sieve)
                }
                false => self.sieve.entry(line, &string(item)),
            }
        }
        Ok(())
    }
}

/// The keys of the objects among the items, in the order in which they first occur.
fn keys_of(items: &[&str]) -> Vec<String> {
    let mut keys = Vec::new();
    for object in items.iter().filter(|item| item.starts_with('{')) {
        for (key, _) in members(object) {
            if keys.len() < SAMPLE_CELLS && !keys.contains(&key) {
                keys.push(key);
            }
        }
    }
    keys
}

fn cells(item: &str, keys: &[String]) -> Vec<String> {
    if item.starts_with('{') {
        let members = members(item);
        let value_of =
            |key| members.iter().find(|(other, _)| other == key).map(|(_, value)| string(value));
        keys.iter().map(|key| value_of(key).unwrap_or_default()).collect()
    } else if item.starts_with('[') {
        elements(item).into_iter().map(string).collect()
    } else {
        vec![string(item)]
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

/// The array has been parsed once, so it parses again.
fn elements(array: &str) -> Vec<&str> {
    let elements: Vec<&RawValue> = serde_json::from_str(array).unwrap_or_default();
    elements.into_iter().map(RawValue::get).collect()
}

/// In the order of the text, which a map would lose.
fn members(object: &str) -> Members<'_> {
    let mut members = Vec::new();
    let mut rest = object.get(1..).unwrap_or_default();
    while let Some((key, after_key)) = split_value(rest)
        && let Some((value, after_value)) = split_value(after_key)
    {
        members.push((string(key), value));
        rest = after_value;
    }
    members
}

/// The next key or value of a well-formed object, and what follows it.
fn split_value(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start().trim_start_matches([':', ',']);
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let value = values.next()?.ok()?.get();
    Some((value, &text[values.byte_offset()..]))
}
