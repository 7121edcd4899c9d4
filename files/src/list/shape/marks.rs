//! Marks and figures that a list has stuck to its words, as in `cat*` and `cat*3,1`.

use super::{mostly_differ, share};
use crate::list::letters::is_word;
use crate::list::sieve::Sieve;

/// What touches a word, from the least likely to be part of its spelling to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Contact {
    Nothing,
    Mark,
    Figure,
    Spelling,
}

/// The closest that a list lets marks come to a word, if it has any.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks(Option<Contact>);

impl Marks {
    /// Figures must be usual, as "mp3" is no marked "mp".
    pub fn of<'a>(entries: impl Iterator<Item = &'a str> + Clone) -> Self {
        let has = |contact, entry: &str| {
            let (word, touching) = unstuck(entry);
            // Neither "c++" nor "Yahoo!" is a sign of marks.
            touching == contact
                && is_word(word)
                && word.chars().count() > 1
                && !entry.ends_with(['!', '?', ':'])
        };
        let is_usual =
            |&(contact, percent): &_| share(percent, entries.clone(), |it| has(contact, it));
        let usual = [(Contact::Figure, 40), (Contact::Mark, 1)].into_iter().find(is_usual);
        // "word1" and "word2" are names, not one word twice.
        let words: Vec<_> = entries.clone().map(|entry| unstuck(entry).0).collect();
        Self(usual.filter(|_| mostly_differ(51, &words)).map(|(contact, _)| contact))
    }

    pub fn are_used(self) -> bool {
        self.0.is_some()
    }

    pub fn noted(self, sieve: &mut Sieve<'_>) -> Self {
        if self.are_used() {
            sieve.note("left out the marks and figures that are stuck to words");
        }
        self
    }

    pub fn strip(self, entry: &str) -> &str {
        match self.0.map(|closest| (closest, unstuck(entry))) {
            Some((closest, (word, contact))) if contact <= closest => word,
            _ => entry,
        }
    }
}

/// An entry from its first letter to its last, and what touches those.
fn unstuck(entry: &str) -> (&str, Contact) {
    let is_outside = |c: char| (c.is_ascii() && !c.is_alphabetic()) || "†‡§°•".contains(c);
    let (from_word, word) = (entry.trim_start_matches(is_outside), entry.trim_matches(is_outside));
    let before = entry[..entry.len() - from_word.len()].chars().next_back();
    let contact = |c: char| match c {
        ' ' | '-' | '\'' | '.' | '"' | '`' | '_' | '(' | ')' | '[' | ']' => Contact::Spelling,
        '0'..='9' => Contact::Figure,
        ',' | ';' => Contact::Nothing,
        _ => Contact::Mark,
    };
    let touching = before.into_iter().chain(from_word[word.len()..].chars().next());
    let closest = touching.map(contact).max().unwrap_or(Contact::Nothing);
    (if word.is_empty() { entry } else { word }, closest)
}
