//! What the reader made of a list.

use std::fmt;

use super::advice::{Advice, Remark};
use crate::text::excerpt;

/// What was kept of a list, what was skipped and why. Its text is safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many words the table has.
    pub kept: usize,
    /// How many entries repeated an earlier word.
    pub duplicates: usize,
    /// The entries left out, for each reason that occurred, in the order of their first lines.
    pub skipped: Vec<Skipped>,
    /// What the reader decided: a header that it left out, a column that it chose.
    pub notes: Vec<String>,
    /// The notes before their advice is spelled.
    pub(super) remarks: Vec<Remark>,
}

/// The entries that were skipped for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Why.
    pub reason: SkipReason,
    /// How many.
    pub count: usize,
    /// The line of the first one, from 1. Where there are no lines, its place among the entries.
    pub first_line: usize,
    /// The start of the first one.
    pub first_entry: String,
}

/// Why an entry is not in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SkipReason {
    /// It has more letters than a word may.
    TooLong,
    /// It holds something other than letters: a space, a digit, a hyphen.
    NotOneWord,
    /// It starts with a capital, and the options skip those.
    Capitalized,
    /// Its length is not among those asked for.
    OtherLength,
    /// It has one of the rarest letters of a list that uses more than a table can hold.
    RareLetter = 5,
}

impl SkipReason {
    /// A fixed name for programs, such as `too_long`.
    pub fn name(self) -> &'static str {
        match self {
            Self::TooLong => "too_long",
            Self::NotOneWord => "not_one_word",
            Self::Capitalized => "capitalized",
            Self::OtherLength => "other_length",
            Self::RareLetter => "rare_letter",
        }
    }
}

impl Report {
    /// The report with the reader's notes written again, and each option in them as `spell` has it.
    #[must_use]
    pub fn worded(&self, spell: fn(&Advice) -> String) -> Self {
        let notes = self.remarks.iter().map(|remark| remark.worded(spell)).collect();
        Self { notes, ..self.clone() }
    }

    pub(super) fn remark(&mut self, text: impl Into<String>, advice: Option<Advice>) {
        let remark = Remark { text: text.into(), advice };
        // A file of many groups may give the same cause in each.
        if self.remarks.iter().rev().take(8).any(|earlier| *earlier == remark) {
            return;
        }
        self.notes.push(remark.worded(Advice::to_string));
        self.remarks.push(remark);
    }

    pub(super) fn skip(&mut self, reason: SkipReason, line: usize, entry: &str) {
        match self.skipped.iter_mut().find(|skipped| skipped.reason == reason) {
            Some(skipped) => skipped.count += 1,
            None => self.skipped.push(Skipped {
                reason,
                count: 1,
                first_line: line,
                first_entry: excerpt(entry),
            }),
        }
    }
}

/// For each reason, how many things it concerns, and the line and the text of the first.
#[derive(Clone, Default)]
pub(super) struct Tally(Vec<(&'static str, usize, usize, String)>);

impl Tally {
    pub fn add(&mut self, reason: &'static str, line: usize, text: &str) {
        match self.0.iter_mut().find(|known| known.0 == reason) {
            Some((_, count, ..)) => *count += 1,
            None => self.0.push((reason, 1, line, excerpt(text))),
        }
    }

    pub fn first(&self) -> Option<String> {
        self.0.first().map(|(reason, _, line, text)| format!("line {line} has {reason}: {text}"))
    }

    pub fn lines(&self, verb: &str) -> impl Iterator<Item = String> {
        self.0.iter().map(move |(reason, count, line, text)| {
            format!("{verb} {count} as {reason}, first on line {line}: {text}")
        })
    }
}

impl fmt::Display for SkipReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLong => "too long",
            Self::NotOneWord => "not a single word",
            Self::Capitalized => "capitalised",
            Self::OtherLength => "of another length",
            Self::RareLetter => "having a letter beyond the 64 commonest",
        })
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { reason, count, first_line, first_entry } = self;
        write!(f, "skipped {count} as {reason}, first on line {first_line}: {first_entry}")
    }
}

/// One line for the words kept, then one for each reason and note, with no line end after the last.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        write!(f, "kept {} word{}", self.kept, plural(self.kept))?;
        if self.duplicates > 0 {
            write!(f, " ({} duplicate{} merged)", self.duplicates, plural(self.duplicates))?;
        }
        self.skipped.iter().try_for_each(|skipped| write!(f, "\n{skipped}"))?;
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}
