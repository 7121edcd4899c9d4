//! The letters beyond the 64 that a table holds, which loanwords and symbols bring into a list.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::table::{MAX_LETTERS, TableBuilder};

pub(super) struct Strays {
    /// The letters that the words would have to do without, the rarest first.
    pub letters: Vec<char>,
    /// At most one word in fifty has one. More would be part of the language.
    pub are_few: bool,
    /// It is the script that has too many, as only those without capitals do.
    pub are_native: bool,
}

impl Strays {
    pub fn among(words: &TableBuilder) -> Self {
        let mut uses = BTreeMap::new();
        for word in words.words() {
            word.chars().for_each(|letter| *uses.entry(letter).or_insert(0_usize) += 1);
        }
        let mut letters: Vec<char> = uses.keys().copied().collect();
        letters.sort_by_key(|letter| (uses[letter], Reverse(*letter)));
        let are_native = letters.iter().filter(|it| !it.is_lowercase()).count() > MAX_LETTERS;
        letters.truncate(letters.len().saturating_sub(MAX_LETTERS));
        letters.iter().for_each(|letter| _ = uses.remove(letter));
        let lost = words.words().filter(|word| word.chars().any(|it| !uses.contains_key(&it)));
        Self { are_few: lost.count() * 50 <= words.words().count(), letters, are_native }
    }
}
