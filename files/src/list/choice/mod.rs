//! Chooses which strings of a file are its words.
//!
//! A shape is judged from its first rows. Whatever is left out on a judgement is in the report,
//! and where two readings are as likely as each other, the file is refused.

mod cell;
mod columns;
mod header;
pub(super) mod labels;
mod layout;
mod line;
mod lines;
mod separator;
mod table;
mod title;
pub(super) mod tree;

use std::collections::HashSet;

use super::entries::Entries;
use super::error::ListErrorKind;
use super::format::rows::{self, without_bar_comments};
use super::letters::tidy;
use super::options::Column;
use crate::text::excerpt;
use separator::Shape;

/// How many rows a shape is judged from.
const SAMPLE: usize = 500;

/// A list of more rows than this is a dictionary, and no lesson's words.
const LESSON: usize = 40;

/// What is known of a text from outside it.
#[derive(Clone, Copy)]
pub(super) struct Hints<'a> {
    pub column: Option<&'a Column>,
    /// It comes from a spreadsheet.
    pub expects_header: bool,
}

type Outcome = Result<(), ListErrorKind>;

/// Reads a table, or lines.
pub(super) fn read_text(text: &str, hints: Hints<'_>, entries: &mut Entries) -> Outcome {
    let text = &*without_bar_comments(text);
    let heading = text.trim_start().lines().next().and_then(|line| line.strip_prefix("# "));
    heading.into_iter().for_each(|heading| title::offer(heading, entries));
    match separator::shape(text, hints) {
        Shape::Columns(separator) => table::read(rows::rows(text, separator), hints, entries),
        shape => lines::read(text, shape == Shape::Run, hints, entries),
    }?;
    if hints.column.is_none() { refuse_debris(entries) } else { Ok(()) }
}

/// Words that are mostly stuck to other things show that the text has a shape unknown here.
fn refuse_debris(entries: &Entries) -> Outcome {
    let is_stuck = |c: char| c.is_ascii_punctuation() && !"-'`.".contains(c);
    let sample = Vec::from_iter(entries.iter().take(20 * SAMPLE));
    let debris = Vec::from_iter(sample.iter().filter(|entry| {
        entry.text.contains(char::is_alphabetic) && tidy(entry.text).contains(is_stuck)
    }));
    match debris.first().filter(|_| debris.len() >= 10 && 2 * debris.len() > sample.len()) {
        Some(first) => {
            Err(ListErrorKind::PassedOver { line: first.line, entry: excerpt(first.text) })
        }
        None => Ok(()),
    }
}

/// Whether at least this percentage of the texts are left once their repeats are dropped.
pub(super) fn mostly_differ(percent: usize, texts: &[&str]) -> bool {
    texts.iter().collect::<HashSet<_>>().len() * 100 >= texts.len() * percent
}

/// Whether there are items, and at least this percentage of them pass the test.
pub(super) fn share<T>(
    percent: usize,
    items: impl IntoIterator<Item = T>,
    test: impl Fn(T) -> bool,
) -> bool {
    let count = |(passed, all), item| (passed + usize::from(test(item)), all + 1);
    let (passed, all) = items.into_iter().fold((0, 0), count);
    all > 0 && passed * 100 >= all * percent
}

/// Whether more than half of the items pass the test.
pub(super) fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    share(51, items, test)
}

/// Whether this is a count, a rank or a frequency, however it is punctuated.
pub(super) fn is_number(text: &str) -> bool {
    let text = text.trim_start_matches(['(', '[', '+', '-', '.', '#']);
    text.starts_with(char::is_numeric)
        && !text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'))
}
