//! The lines of a text and the rows of a table, without comments, blank lines and ruled lines.

use std::borrow::Cow;
use std::io::Cursor;
use std::iter::from_fn;

use csv::{ReaderBuilder, StringRecord};

#[derive(Clone, Copy, Default)]
pub(in crate::list) struct Place {
    pub line: usize,
    /// A blank line or a comment stands above it.
    pub after_gap: bool,
    pub is_underlined: bool,
}

#[derive(Clone)]
pub(in crate::list) struct Row {
    pub place: Place,
    pub record: StringRecord,
}

impl Row {
    pub fn cells(&self) -> Vec<&str> {
        self.record.iter().map(str::trim).collect()
    }
}

pub(in crate::list) fn lines(text: &str) -> impl Iterator<Item = (Place, &str)> {
    let (mut all, mut after_gap) = ((1..).zip(text.split('\n')).peekable(), false);
    from_fn(move || {
        loop {
            let (line, text) = all.next()?;
            if is_passed_over(text, None) {
                after_gap |= !is_rule(text);
                continue;
            }
            let is_underlined = all.peek().is_some_and(|(_, next)| is_rule(next));
            let after_gap = std::mem::take(&mut after_gap);
            return Some((Place { line, after_gap, is_underlined }, text.trim()));
        }
    })
}

pub(in crate::list) fn rows(text: &str, separator: char) -> impl Iterator<Item = Row> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true);
    let (mut reader, mut after_gap) = (builder.from_reader(Cursor::new(text)), false);
    from_fn(move || {
        loop {
            let (mut start, mut record) = (reader.position().clone(), StringRecord::new());
            reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
            let read = text.get(start.byte() as usize..reader.position().byte() as usize)?;
            let blanks = read.bytes().take_while(|&byte| byte == b'\n').count();
            let (line, first) = (start.line() + blanks as u64, read[blanks..].lines().next()?);
            if has_stray_quote(&record, read) {
                record = first.split(separator).collect();
                let next = start.byte() + (blanks + first.len() + 1) as u64;
                reader.seek(start.set_byte(next).set_line(line + 1).clone()).ok()?;
            }
            after_gap |= blanks > 0;
            if is_passed_over(first, Some(separator)) {
                after_gap |= !is_rule(first);
                continue;
            }
            let rest = text.get(reader.position().byte() as usize..).unwrap_or_default();
            let is_underlined = rest.lines().next().is_some_and(is_rule);
            let after_gap = std::mem::take(&mut after_gap);
            let place = Place { line: line as usize, after_gap, is_underlined };
            return Some(Row { place, record });
        }
    })
}

/// A quote that never closes as it should has swallowed the rows below it.
fn has_stray_quote(record: &StringRecord, read: &str) -> bool {
    let is_quoted = |cell: &str| read.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    record.iter().filter(|cell| cell.contains('\n')).take(8).any(|cell| !is_quoted(cell))
}

fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "-=_*~:+|,;\"".contains(c))
}

fn is_rule(line: &str) -> bool {
    is_blank(line) && (line.contains("--") || line.contains("=="))
}

fn is_passed_over(line: &str, separator: Option<char>) -> bool {
    let line = line.trim_start();
    match line.as_bytes() {
        [b'#', b'0'..=b'9', ..] => false,
        // A heading over row numbers, or an error of a spreadsheet's such as `#N/A` and `#REF!`.
        [b'#', ..] => {
            !separator.and_then(|it| line[1..].split_once(it)).is_some_and(|(cell, _)| {
                cell.trim().is_empty() || !cell.contains(|c: char| c.is_lowercase() || c == ' ')
            })
        }
        [b';', ..] if separator != Some(';') => true,
        [b'%', b' ' | b'%', ..] | [b'/', b'/', ..] => true,
        // Excel's way to name the separator.
        [b's', b'e', b'p', b'=', _] | [b's', b'e', b'p', b'='] => true,
        _ => is_blank(line),
    }
}

/// Drops what follows a bar on each line, where whole lines show that it starts a comment.
pub(in crate::list) fn without_bar_comments(text: &str) -> Cow<'_, str> {
    let lines = || text.lines().take(500).map(str::trim).filter(|line| !line.is_empty());
    let is_comment = |line: &str| line.starts_with("| ") && !line.ends_with('|');
    // A table's row may start with an empty cell, but not its first, and all its rows have bars.
    let is_no_table =
        lines().take(1).any(is_comment) || lines().filter(|it| !it.contains('|')).count() > 2;
    let entries = lines().filter(|line| line.starts_with(char::is_alphabetic)).count();
    match is_no_table && entries > 1 && lines().any(is_comment) {
        true => text.lines().flat_map(|line| line.split('|').take(1).chain(["\n"])).collect(),
        false => text.into(),
    }
}
