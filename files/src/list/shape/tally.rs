//! Whether a reading of a text found its words, or passed most of them over.

use std::collections::HashSet;

use super::rows::Rows;
use crate::list::letters::is_word;
use crate::list::report::SkipReason;

/// A list with fewer skipped entries than this is seen through at a glance, from its report.
const LEAST_TO_REFUSE: usize = 10;

/// The different words that a file's licence may have, and the notes on each entry but one.
const ROOM_FOR_NOTES: (usize, usize) = (100, 200);

const FIRST_WORDS: usize = 100;

/// The entries of a reading that have letters.
#[derive(Clone, Default)]
pub(in crate::list) struct Tally {
    /// Single words, whether or not they were kept.
    words: usize,
    /// The first few, whose repeats don't count: a column of categories holds hardly any words.
    first: HashSet<String>,
    repeats: usize,
    /// Such as "ice cream", which can't be played but was rightly read.
    phrases: usize,
    debris: usize,
}

impl Tally {
    pub fn count(&mut self, entry: &str, skipped: Option<SkipReason>) {
        let is_foreign =
            |c: char| c.is_ascii_graphic() && !c.is_alphabetic() && !"-'`._".contains(c);
        if skipped != Some(SkipReason::NotOneWord) || is_word(entry) {
            let is_new = self.words >= FIRST_WORDS || self.first.insert(entry.into());
            *(if is_new { &mut self.words } else { &mut self.repeats }) += 1;
        } else if entry.contains(char::is_alphabetic) {
            let is_debris = entry.contains(is_foreign) || entry.split(' ').count() > 4;
            *(if is_debris { &mut self.debris } else { &mut self.phrases }) += 1;
        }
    }

    fn entries(&self) -> usize {
        self.words + self.phrases + self.debris
    }

    pub(super) fn is_poor(&self, text: &str) -> bool {
        self.debris * 2 > self.entries()
            || self.words * 10 < self.entries() + self.repeats
            || self.overlooks(text)
    }

    /// Whether this reading is so clean that it can stand in for a poor one.
    pub(super) fn replaces(&self, poor: &Self, text: &str) -> bool {
        self.words > (poor.words * 2).max(poor.entries() / 2)
            && self.words * 5 >= self.entries() * 4
            && !self.overlooks(text)
    }

    /// Whether a poor reading is bad enough to refuse.
    pub(super) fn misleads(&self, text: &str) -> bool {
        self.words > 0 && (self.entries() - self.words >= LEAST_TO_REFUSE || self.overlooks(text))
    }

    /// Whether far more words lie outside the entries than notes on them would explain.
    fn overlooks(&self, text: &str) -> bool {
        let room = ROOM_FOR_NOTES.0 + ROOM_FOR_NOTES.1 * self.entries().saturating_sub(1);
        let mut seen = HashSet::new();
        // A reading with many entries has not taken the list for the notes on a few.
        self.entries() < 1000
            && pieces(text).filter(|(_, piece)| seen.insert(*piece)).nth(room).is_some()
    }
}

/// What punctuation and white space divide a text into, with the line of each.
pub(super) fn pieces(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let divides = |c: char| {
        c.is_whitespace()
            || (c.is_ascii_punctuation() && !"-'`_".contains(c))
            || "、，·•".contains(c)
    };
    Rows::lines(text).flat_map(move |row| {
        let pieces = row.text.split(divides).filter(|piece| piece.contains(char::is_alphabetic));
        pieces.map(move |piece| (row.line, piece))
    })
}
