//! Finds a word's neighbours by looking them up, where there is no move index.

use core::iter::from_fn;

use super::keys::Bag;
use super::{first_id, within_length};
use crate::Word;
use crate::dictionary::alphabet::Alphabet;
use crate::dictionary::{Dictionary, Id, Key, WordsOfLength};

/// A word of up to so many letters has few enough orders to look each one up.
const SHORT: u32 = 5;

/// Visits the neighbours of a word, of every tier: the shortest first, and then alphabetically.
pub(super) fn of_listed(words: Dictionary<'_>, id: Id, visit: &mut dyn FnMut(Id)) {
    let (own, id) = within_length(words, id);
    let mut visit = |id| {
        visit(id);
        Some(())
    };
    Around { words, own, key: own.key(id), least: 0, visit: &mut visit }.visit_all();
}

/// The first neighbour from the id `least` on, of a word that need not be listed.
pub(super) fn next(words: Dictionary<'_>, word: &Word, least: Id) -> Option<Id> {
    let (own, key) = (words.of_valid_length(word.len()), Alphabet::of(words.0).key(word)?);
    let mut first = None;
    let mut visit = |id| {
        first = Some(id);
        None
    };
    Around { words, own, key, least, visit: &mut visit }.visit_all();
    first
}

struct Around<'a, 'v> {
    words: Dictionary<'a>,
    own: WordsOfLength<'a>,
    key: Key,
    least: Id,
    /// It gives `None` once it wants no more.
    visit: &'v mut dyn FnMut(Id) -> Option<()>,
}

impl Around<'_, '_> {
    fn visit_all(&mut self) -> Option<()> {
        let (shape, key, kinds) = (self.own.shape, self.key, self.words.move_kinds());
        let length = shape.length as usize;
        if kinds.resize {
            self.visit_length(length - 1, &mut shape.drops(key), None)?;
        }
        let bag = kinds.rearrange.then(|| Bag::of(key, shape));
        self.visit_length(length, &mut shape.changes(key), bag)?;
        if kinds.resize {
            self.visit_length(length + 1, &mut shape.additions(key), None)?;
        }
        Some(())
    }

    /// Visits those of `keys` that are words, and among them the other words that `bag` spells.
    fn visit_length(
        &mut self,
        length: usize,
        keys: &mut dyn Iterator<Item = Key>,
        bag: Option<Bag>,
    ) -> Option<()> {
        let (words, first) = (self.words.of_valid_length(length), first_id(self.words, length));
        let passed = self.least.saturating_sub(first);
        if passed >= words.packed.count {
            return Some(());
        }
        let (mut least, own) = (words.key(passed), self.key);
        let keys = keys.filter(move |&key| key >= least);
        let mut anagrams = from_fn(|| next_anagram(&words, &bag?, own, &mut least)).peekable();
        for id in keys.filter_map(|key| words.packed.position(key, words.shape.length)) {
            while let Some(anagram) = anagrams.next_if(|&anagram| anagram < id) {
                (self.visit)(first + anagram)?;
            }
            (self.visit)(first + id)?;
        }
        anagrams.try_for_each(|anagram| (self.visit)(first + anagram))
    }
}

/// The orders of the letters and the sorted words take turns to skip past each other.
fn next_anagram(words: &WordsOfLength<'_>, bag: &Bag, own: Key, least: &mut Key) -> Option<Id> {
    loop {
        let order = bag.first_from(*least)?;
        *least = order.checked_add(1)?;
        if order != own
            && let Some(id) = words.packed.position(order, words.shape.length)
        {
            return Some(id);
        }
        if words.shape.length > SHORT {
            *least = first_word_from(words, *least)?;
        }
    }
}

fn first_word_from(words: &WordsOfLength<'_>, least: Key) -> Option<Key> {
    let (mut ids, mut first) = (0..words.packed.count, None);
    while !ids.is_empty() {
        let middle = ids.start + (ids.end - ids.start) / 2;
        match words.key(middle) {
            key if key < least => ids.start = middle + 1,
            key => (ids.end, first) = (middle, Some(key)),
        }
    }
    first
}
