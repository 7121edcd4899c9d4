//! The tree of strings that JSON, YAML, XML and source code all come to.

use crate::list::choice::{is_number, most, mostly_differ};
use crate::list::error::ListErrorKind;

pub(in crate::list) const MOST_DEPTH: usize = 128;

/// A string of more different words than this is a list, and no note.
const LONGEST_NOTE: usize = 100;

/// A string, or a list or an object of other nodes. True and false are 1 and 0, and null is empty.
#[derive(Default)]
pub(in crate::list) struct Node {
    pub line: usize,
    /// Empty in a list.
    pub key: String,
    pub text: String,
    pub items: Vec<Node>,
    /// It is the arguments of a call in source code.
    pub is_call: bool,
}

impl Node {
    pub fn new(line: usize, key: String, text: &str) -> Self {
        let words = || Vec::from_iter(text.split([' ', '\n', ',']).filter(|it| !it.is_empty()));
        let is_list = |words: Vec<&str>| words.len() > LONGEST_NOTE && mostly_differ(95, &words);
        match key == "words" && words().len() > 1 || text.len() > LONGEST_NOTE && is_list(words()) {
            true => Self::split(line, key, text),
            false => Self { line, key, text: text.into(), ..Self::default() },
        }
    }

    /// The list that a string has between its spaces or commas.
    pub fn split(first_line: usize, key: String, text: &str) -> Self {
        let items = (first_line..).zip(text.lines()).flat_map(|(line, text)| {
            let words = text.split([' ', '\t', ',', ';', '|']).filter(|word| !word.is_empty());
            words.map(move |word| Self { line, text: word.into(), ..Self::default() })
        });
        Self::group(first_line, key, items.collect())
    }

    pub fn group(line: usize, key: String, items: Vec<Self>) -> Self {
        Self { line, key, items, ..Self::default() }
    }

    pub fn is_keyed(&self) -> bool {
        most(self.items.iter().take(500), |item| !item.key.is_empty())
    }

    /// The first string with letters, at any depth.
    pub fn first_text(&self) -> Option<&str> {
        let is_text = self.text.contains(char::is_alphabetic) && !is_number(&self.text);
        if is_text { Some(&self.text) } else { self.items.iter().find_map(Self::first_text) }
    }

    /// Whether it is a list of strings, or has one at any depth.
    pub fn holds_list(&self) -> bool {
        match self.is_keyed() {
            true => self.items.iter().any(Self::holds_list),
            false => self.items.iter().any(|item| item.first_text().is_some()),
        }
    }

    pub fn size(&self) -> usize {
        1 + self.items.iter().map(Self::size).sum::<usize>()
    }
}

/// Every step after parsing recurses, so each format stops at the same depth.
pub(super) fn deeper(depth: usize, line: usize) -> Result<usize, ListErrorKind> {
    if depth < MOST_DEPTH { Ok(depth + 1) } else { Err(ListErrorKind::TooDeep { line }) }
}

/// Gives the lines of offsets that never go back.
pub(super) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn at(&mut self, offset: usize) -> usize {
        let passed = self.text.get(self.offset..offset).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset += passed.len();
        self.line
    }
}
