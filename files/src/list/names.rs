//! Tells a list's names by their capitals.

use std::collections::HashMap;

use lexicade::Word;

use crate::language::Language;
use crate::table::TableBuilder;

/// German and Luxembourgish give every noun a capital.
const CAPITALIZE_NOUNS: [&str; 2] = ["de", "lb"];

/// How a list uses capitals.
#[derive(Clone, Default)]
pub(super) struct Capitals {
    entries: usize,
    with_capital: usize,
    /// Entries with ü or ß, and those with a letter that German lacks.
    german: usize,
    not_german: usize,
    /// The words that were kept from entries with a capital, a line each.
    kept: String,
}

impl Capitals {
    /// `word` is what the table keeps of the entry, if anything.
    pub fn see(&mut self, entry: &str, word: Option<Word>) {
        self.entries += 1;
        if entry.contains(char::is_uppercase) {
            self.with_capital += 1;
            self.kept.extend(word.iter().flat_map(|word| [word.as_str(), "\n"]));
        }
        if !entry.is_ascii() {
            let is_foreign = |c: char| !c.is_ascii() && !"äöüßÄÖÜ".contains(c);
            self.german += usize::from(entry.contains(['ü', 'Ü', 'ß']));
            self.not_german += usize::from(entry.contains(is_foreign));
        }
    }

    /// Whether a capital is the sign of a name in this list.
    pub fn mark_names(&self, language: Option<Language>, is_english: bool) -> bool {
        let looks_german = 100 * self.german >= self.entries && self.german > 4 * self.not_german;
        let capitalizes_nouns = match language {
            Some(language) => CAPITALIZE_NOUNS.contains(&language.name()),
            None => looks_german && !is_english,
        };
        2 * self.with_capital < self.entries && !capitalizes_nouns
    }

    /// The words that the list has only with a capital.
    pub fn names(&self, builder: &TableBuilder) -> impl Iterator<Item = Word> + use<> {
        // For each of them, its entries with a capital less all of its entries.
        let mut balance = HashMap::new();
        for word in self.kept.lines().flat_map(Word::new) {
            *balance.entry(word).or_insert(0_i64) += 1;
        }
        if !balance.is_empty() {
            for word in builder.words() {
                balance.entry(word).and_modify(|entries| *entries -= 1);
            }
        }
        balance.into_iter().filter(|&(_, entries)| entries == 0).map(|(word, _)| word)
    }
}
