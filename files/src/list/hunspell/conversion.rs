//! `ICONV` and `OCONV`: between what people write and what the dictionary holds.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::list::letters::{is_letters, tidy};

/// Longer patterns are no letters, and would only make the search slow.
const LONGEST_PATTERN: usize = 8;

/// Each pattern with its replacement.
#[derive(Default)]
pub(super) struct Conversions {
    pub input: BTreeMap<String, String>,
    pub output: BTreeMap<String, String>,
}

impl Conversions {
    /// Spells out each character that people can only type as several, if `OCONV` doesn't.
    pub fn undo_input(&mut self) {
        for (typed, held) in &self.input {
            if only(held).is_some() && only(&tidy(typed)).is_none() && is_letters(typed) {
                self.output.entry(held.clone()).or_insert_with(|| typed.clone());
            }
        }
    }

    /// Each letter that may be typed for another.
    pub fn aliases(&self) -> impl Iterator<Item = (char, char)> {
        let letters =
            self.input.iter().filter(|(typed, held)| is_letters(typed) && is_letters(held));
        letters.filter_map(|(typed, held)| only(typed).zip(only(&self.written(held))))
    }

    /// A word of the dictionary as people write it.
    pub fn written<'w>(&self, word: &'w str) -> Cow<'w, str> {
        if self.output.is_empty() {
            return word.into();
        }
        let (mut written, mut rest) = (String::new(), word);
        while let Some(first) = rest.chars().next() {
            let (size, text) =
                self.longest(rest).unwrap_or((first.len_utf8(), &rest[..first.len_utf8()]));
            written.push_str(text);
            rest = &rest[size..];
        }
        written.into()
    }

    /// The size of the longest pattern that begins the text, and its replacement.
    fn longest(&self, text: &str) -> Option<(usize, &str)> {
        let sizes = text.char_indices().map(|(at, c)| at + c.len_utf8()).take(LONGEST_PATTERN);
        sizes.filter_map(|size| Some((size, self.output.get(&text[..size])?.as_str()))).last()
    }
}

fn only(text: &str) -> Option<char> {
    text.parse().ok()
}
