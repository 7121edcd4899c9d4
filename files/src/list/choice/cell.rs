//! From what stands in a word's place to its spellings: `quick(ly)`, `gray/grey`, `cat*`, `die Katze`.

use super::line::without_bullet;
use super::{labels, most, mostly_differ, share};
use crate::list::entries::Entries;
use crate::list::fields::Field;
use crate::list::letters::{is_letters, is_word};

const ARTICLES: &str = "a an the to der die das ein eine le la les un une el los las una ο η το";

/// What follows a word in brackets and is no ending.
const PARTS_OF_SPEECH: &str = "n v vb vt vi a adj adv noun verb prep pron conj m f pl sg inf";

/// What touches a word, from the least likely to be part of its spelling to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Contact {
    Nothing,
    Mark,
    Figure,
    Spelling,
}

/// What a list adds to so many of its words that it can be no part of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    /// The closest that it lets marks come to a word, if it has any.
    marks: Option<Contact>,
    has_articles: bool,
}

impl Habits {
    /// Figures must be usual, as "mp3" is no marked "mp".
    pub fn of(cells: &[&str]) -> Self {
        let has = |contact, cell: &str| {
            let (word, touching) = unstuck(cell);
            // Neither "c++" nor "Yahoo!" is a sign of marks.
            let is_marked = touching == contact && !cell.ends_with(['!', '?', ':']);
            is_marked && is_word(word) && word.chars().count() > 1
        };
        let is_usual = |&(contact, percent): &_| share(percent, cells, |it| has(contact, it));
        let usual = [(Contact::Figure, 40), (Contact::Mark, 1)].into_iter().find(is_usual);
        // "word1" and "word2" are names, not one word twice.
        let words = Vec::from_iter(cells.iter().map(|cell| unstuck(cell).0));
        Self {
            marks: usual.filter(|_| mostly_differ(51, &words)).map(|(contact, _)| contact),
            has_articles: cells.len() > 1 && most(cells, |cell| after_article(cell).is_some()),
        }
    }

    pub fn has_marks(self) -> bool {
        self.marks.is_some()
    }

    pub fn noted(self, entries: &mut Entries) -> Self {
        if self.has_marks() {
            entries.note("left out the marks and figures that are stuck to words");
        }
        if self.has_articles {
            entries.note("left out the article before each word");
        }
        self
    }

    pub fn strip(self, cell: &str) -> &str {
        let cell = after_article(cell).filter(|_| self.has_articles).unwrap_or(cell);
        match self.marks.map(|closest| (closest, unstuck(cell))) {
            Some((closest, (word, contact))) if contact <= closest => word,
            _ => cell,
        }
    }

    /// Makes an entry of each spelling that a cell gives.
    pub fn take(self, line: usize, cell: &str, notes: &[(Field, &str)], entries: &mut Entries) {
        if !self.has_articles && is_letters(cell) {
            return entries.push(line, cell, notes);
        }
        let cell = without_number(cell);
        if let Some(forms) = with_and_without_ending(cell) {
            return forms.iter().for_each(|form| entries.push(line, form, notes));
        }
        let bare = before_brackets(cell);
        if bare != cell {
            entries.count("a note in brackets", line, &cell[bare.len()..]);
        }
        let spellings = spellings(self.strip(bare));
        for spelling in &spellings {
            match spellings.len() == 1 || is_word(spelling) {
                true => entries.push(line, spelling, notes),
                false => {
                    entries.count("another spelling that is not a single word", line, spelling)
                }
            }
        }
    }
}

/// Whether a cell gives a word, with whatever bullet, note or other spellings.
pub(super) fn gives_word(cell: &str) -> bool {
    is_word(cell) || is_word(spellings(before_brackets(without_number(cell)))[0])
}

/// A letter may number a line, but in a cell such as "n. a pet" it is a part of speech.
pub(super) fn without_number(cell: &str) -> &str {
    if cell.starts_with(char::is_alphabetic) { cell } else { without_bullet(cell) }
}

fn before_brackets(cell: &str) -> &str {
    let before = cell.split(['(', '[']).next().unwrap_or_default().trim_end();
    if before.is_empty() || !cell.contains([')', ']']) { cell } else { before }
}

/// Both words of `quick(ly)` or `colo(u)r`.
fn with_and_without_ending(cell: &str) -> Option<[String; 2]> {
    let (start, rest) = cell.split_once('(')?;
    let (optional, end) = rest.split_once(')')?;
    let optional = optional.trim_start_matches('-');
    let is_ending = optional.chars().count() <= 4 && !labels::is_among(PARTS_OF_SPEECH, optional);
    let forms = [[start, end].concat(), [start, optional, end].concat()];
    (is_ending && forms.iter().all(|form| is_letters(form))).then_some(forms)
}

/// The parts of `gray/grey` and `a, an`, but not of "km/h", "amigo/a" or "walk/DSG".
fn spellings(cell: &str) -> Vec<&str> {
    let parts = Vec::from_iter(cell.split(['/', ',']).map(str::trim).filter(|it| !it.is_empty()));
    let Some((&first, others)) = parts.split_first() else { return vec![cell] };
    let is_spelling = |part: &&str| {
        let (length, starts_alike) =
            (part.chars().count(), part.chars().next() == first.chars().next());
        let is_flags = first.contains(char::is_lowercase) && !part.contains(char::is_lowercase);
        (length > 2 || (length > 1 && starts_alike)) && !is_flags
    };
    let are_spellings = match cell.contains(',') {
        true => parts.iter().all(|part| is_word(part)),
        false => is_word(first) && !cell.starts_with('/') && others.iter().all(is_spelling),
    };
    if are_spellings { parts } else { vec![cell] }
}

fn after_article(cell: &str) -> Option<&str> {
    let (first, word) = cell.split_once(' ').filter(|(_, word)| is_word(before_brackets(word)))?;
    labels::is_among(ARTICLES, first).then_some(word)
}

/// A cell from its first letter to its last, and what touches those.
fn unstuck(cell: &str) -> (&str, Contact) {
    let is_outside = |c: char| (c.is_ascii() && !c.is_alphabetic()) || "†‡§°•".contains(c);
    let (from_word, word) = (cell.trim_start_matches(is_outside), cell.trim_matches(is_outside));
    let before = cell[..cell.len() - from_word.len()].chars().next_back();
    let contact = |c: char| match c {
        ' ' | '-' | '\'' | '.' | '"' | '`' | '_' | '(' | ')' | '[' | ']' => Contact::Spelling,
        '0'..='9' => Contact::Figure,
        ',' | ';' => Contact::Nothing,
        _ => Contact::Mark,
    };
    let touching = before.into_iter().chain(from_word[word.len()..].chars().next());
    let closest = touching.map(contact).max().unwrap_or(Contact::Nothing);
    (if word.is_empty() { cell } else { word }, closest)
}
