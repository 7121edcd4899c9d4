//! What a list holds, as its author wrote it and before any of it is judged as a word.

use std::io::ErrorKind;

use super::advice::Advice;
use super::error::ListErrorKind;
use super::fields::Field;
use super::report::{Report, Tally};
use crate::language::Language;
use crate::text::excerpt;

/// How many lines the report quotes as left out, before it only counts them.
const MOST_QUOTED: usize = 20;

#[derive(Default)]
pub(super) struct Entries {
    /// Every cell, end to end, since a list may have millions.
    text: String,
    cells: Vec<Cell>,
    is_short_of_memory: bool,
    pub report: Report,
    left_out: Tally,
    quoted: usize,
    pub title: Option<String>,
    /// Something beside the words was passed over that may have been meant as their notes.
    pub has_unread_notes: bool,
    /// Those that an `.aff` file declares.
    pub language: Option<Language>,
    pub aliases: Vec<(char, char)>,
}

/// An entry, or a note on the last one.
struct Cell {
    end: u32,
    line: u32,
    field: Option<Field>,
}

pub(super) struct Entry<'a> {
    pub line: usize,
    pub text: &'a str,
    pub notes: Vec<(Field, &'a str)>,
}

impl Entries {
    /// Each string is one entry.
    pub fn of(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut entries = Self::default();
        (1..).zip(words).for_each(|(line, word)| entries.push(line, word.as_ref(), &[]));
        entries
    }

    /// `notes` are in the order of their fields.
    pub fn push(&mut self, line: usize, entry: &str, notes: &[(Field, &str)]) {
        let notes = notes.iter().map(|&(field, text)| (Some(field), text));
        for (field, text) in [(None, entry)].into_iter().chain(notes) {
            let end = u32::try_from(self.text.len() + text.len());
            let has_room = self.text.try_reserve(text.len()).and(self.cells.try_reserve(1)).is_ok();
            match end {
                Ok(end) if has_room => self.cells.push(Cell { end, line: line as u32, field }),
                _ => return self.is_short_of_memory = true,
            }
            self.text.push_str(text);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Entry<'_>> {
        let mut start = 0;
        self.cells.chunk_by(|_, next| next.field.is_some()).map(move |cells| {
            let mut text = |cell: &Cell| {
                let end = cell.end as usize;
                &self.text[std::mem::replace(&mut start, end)..end]
            };
            let entry = text(&cells[0]);
            let notes = cells[1..].iter().filter_map(|cell| Some((cell.field?, text(cell))));
            Entry { line: cells[0].line as usize, text: entry, notes: notes.collect() }
        })
    }

    /// The cells that hold one kind of note.
    pub fn notes(&self, field: Field) -> impl Iterator<Item = &str> {
        let pairs = self.cells.windows(2).filter(move |pair| pair[1].field == Some(field));
        pairs.map(|pair| self.text[pair[0].end as usize..pair[1].end as usize].trim())
    }

    /// The entries, unless there was no memory for some.
    pub fn whole(self) -> Result<Self, ListErrorKind> {
        match self.is_short_of_memory {
            true => Err(ListErrorKind::Io(ErrorKind::OutOfMemory.into())),
            false => Ok(self),
        }
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.report.remark(note, None);
    }

    /// A note whose last words are an option.
    pub fn advise(&mut self, note: impl Into<String>, advice: Advice) {
        self.report.remark(note, Some(advice));
    }

    /// Counts something that is left out for a reason, such as "a note in brackets".
    pub fn count(&mut self, reason: &'static str, line: usize, text: &str) {
        self.left_out.add(reason, line, text);
    }

    /// As [`count`](Self::count), but the first few are each quoted.
    pub fn quote(&mut self, reason: &'static str, line: usize, text: &str) {
        self.quoted += 1;
        match self.quoted {
            ..=MOST_QUOTED => {
                self.note(format!("left out line {line} as {reason}: {}", excerpt(text)))
            }
            _ => self.count(reason, line, text),
        }
    }

    pub fn heading(&mut self, line: usize, text: &str) {
        self.quote("a header or title", line, text);
    }

    /// What was decided and left out on the way to the entries.
    pub fn report(&self) -> Report {
        let mut report = self.report.clone();
        self.left_out.lines("left out").for_each(|line| report.remark(line, None));
        report
    }
}
