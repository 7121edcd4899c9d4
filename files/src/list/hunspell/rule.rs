//! One line of a `PFX` or `SFX` class: what it strips and adds, and where it may.

use super::flags::Flags;
use crate::list::letters::is_accent;

pub(super) struct Rule {
    pub is_prefix: bool,
    /// It may stand on a word together with an affix of the other side.
    pub crosses: bool,
    pub strip: String,
    pub add: String,
    pub condition: Vec<Choice>,
    /// The flags that it passes on to the form that it makes.
    pub flags: Flags,
    /// The letters that it adds, less those that it strips.
    pub growth: isize,
    /// The [`edge`] of each word that it might apply to, which rules most others out at once.
    pub edges: u64,
}

/// The characters that one place of a condition allows.
pub(super) struct Choice {
    listed: Box<str>,
    is_negated: bool,
}

impl Rule {
    /// Writes the affixed word to `form`, if the rule applies. `may_strip_all` is `FULLSTRIP`.
    pub fn apply(&self, word: &str, may_strip_all: bool, form: &mut String) -> bool {
        let Some(rest) = self.stripped(word).filter(|rest| may_strip_all || !rest.is_empty())
        else {
            return false;
        };
        form.clear();
        form.extend(if self.is_prefix { [&self.add, rest] } else { [rest, &self.add] });
        true
    }

    fn stripped<'w>(&self, word: &'w str) -> Option<&'w str> {
        let (mut characters, mut choices) = (word.chars(), self.condition.iter());
        if self.is_prefix {
            let rest = word.strip_prefix(self.strip.as_str())?;
            choices.all(|choice| choice.allows(characters.next())).then_some(rest)
        } else {
            let rest = word.strip_suffix(self.strip.as_str())?;
            choices.rev().all(|choice| choice.allows(characters.next_back())).then_some(rest)
        }
    }
}

impl Choice {
    fn allows(&self, character: Option<char>) -> bool {
        character.is_some_and(|c| self.listed.chars().any(|listed| listed == c) != self.is_negated)
    }
}

/// A bit for the character at which a word takes affixes of one side.
pub(super) fn edge(is_prefix: bool, word: &str) -> u64 {
    let character = if is_prefix { word.chars().next() } else { word.chars().next_back() };
    character.map_or(u64::MAX, bit)
}

pub(super) fn edges(is_prefix: bool, strip: &str, condition: &[Choice]) -> u64 {
    let choice = if is_prefix { condition.first() } else { condition.last() };
    match choice.filter(|choice| strip.is_empty() && !choice.is_negated) {
        Some(choice) => choice.listed.chars().map(bit).fold(0, |all, bit| all | bit),
        None => edge(is_prefix, strip),
    }
}

fn bit(character: char) -> u64 {
    1 << (u32::from(character) % 64)
}

/// Reads a pattern such as `[^aeiou]y`, unless a bracket is left open.
pub(super) fn condition(mut pattern: &str) -> Option<Vec<Choice>> {
    let mut choices = Vec::new();
    while let Some(first) = pattern.chars().next() {
        let (own, rest) = pattern.split_at(first.len_utf8());
        let (listed, is_negated, rest) = match first {
            '.' => ("", true, rest),
            '[' => {
                let (set, rest) = rest.split_once(']')?;
                (set.strip_prefix('^').unwrap_or(set), set.starts_with('^'), rest)
            }
            _ => (own, false, rest),
        };
        choices.push(Choice { listed: listed.into(), is_negated });
        pattern = rest;
    }
    Some(choices)
}

/// The letters of some text, without what reading it composes or drops.
pub(super) fn length(text: &str) -> isize {
    text.chars().filter(|&c| !is_accent(c) && c != '\u{200C}').count() as isize
}

/// A quick way to rule out the many forms with an apostrophe, a hyphen, a full stop or a digit.
pub(super) fn may_be_letters(text: &str) -> bool {
    !text.contains(|c: char| c == '’' || c.is_ascii() && !c.is_ascii_alphabetic())
}
