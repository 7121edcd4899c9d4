//! What a teacher is told of each word.

use lexicade::{Dictionary, Vocabulary, excerpt};

/// Names that spelling lists have, which are known however they are written.
const CALENDAR: &str = "january february march april may june july august september october \
    november december monday tuesday wednesday thursday friday saturday sunday christmas easter";

/// Each remark, with the entries that it is about.
#[derive(Clone, Default)]
pub(crate) struct Remarks(Vec<(&'static str, Vec<String>)>);

impl Remarks {
    pub fn add(&mut self, remark: &'static str, entry: &str) {
        let entry = excerpt(entry).to_string();
        match self.0.iter_mut().find(|(known, _)| *known == remark) {
            Some((_, entries)) => entries.push(entry),
            None => self.0.push((remark, vec![entry])),
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(remark, entries)| format!("{remark}: {}", entries.join(", ")))
    }
}

/// Why a word is on the sheet only because its teacher chose it.
pub(crate) fn caution(
    entry: &str,
    list: &[String],
    words: Dictionary<'_>,
    vocabulary: Vocabulary,
) -> Option<&'static str> {
    match words.notes(entry) {
        Some(notes) if notes.is_delicate => Some("Kept, though delicate"),
        _ if is_name(entry, list) => None,
        Some(_) => {
            (!vocabulary.holds(words, entry)).then_some("Kept, though outside the vocabulary")
        }
        None if words.spell(entry).is_err() || !entry.chars().all(char::is_alphabetic) => None,
        None => Some("Not in the dictionary, so check the spelling"),
    }
}

/// A capital shows a name only in a list that has words without one.
fn is_name(entry: &str, list: &[String]) -> bool {
    let has_capital = |entry: &str| entry.starts_with(char::is_uppercase);
    (has_capital(entry) && !list.iter().all(|other| has_capital(other)))
        || CALENDAR.split(' ').any(|name| name.eq_ignore_ascii_case(entry))
}
