//! A ladder of up to a hundred moves, kept as its first word and the changes.

use heapless::Vec;

use super::Morph;
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer};
use crate::{Word, text};

/// A place in the top byte, and below it the letter that goes there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Change(u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail<const MOST: usize = { Morph::MAX_MOVES as usize }> {
    pub(super) start: Word,
    pub(super) changes: Vec<Change, MOST, u8>,
}

/// A ladder to show beside the player's. A longer one would not fit the C ABI's console.
pub type Solution = Trail<64>;

impl Change {
    /// The one change that turns `from` into `to`.
    pub fn between(from: &Word, to: &Word) -> Result<Self> {
        let places = (0..).zip(from.beside(to));
        let mut changes = places.filter(|(_, (old, new))| old != new);
        match (changes.next(), changes.next()) {
            (Some((place, (_, letter))), None) => {
                // A round that was begun without letter rules can't put a final form back by itself.
                let has_forms = !to.letter_rules().is_none();
                let written = has_forms.then(|| to.chars().nth(place as usize)).flatten();
                Ok(Self(place << 24 | u32::from(written.map_or(letter, text::fold))))
            }
            _ => Err(Error::NotOneLetter),
        }
    }

    /// Whether a loaded change has a letter that a word can hold.
    fn is_sound(self) -> bool {
        self.letter().is_some_and(text::is_letter)
    }

    fn letter(self) -> Option<char> {
        char::from_u32(self.0 & 0xFF_FFFF)
    }

    fn apply(self, word: &Word) -> Word {
        let new_at = |place| self.letter().filter(|_| place == self.0 >> 24);
        Word::of((0..).zip(word.chars()).map(|(place, old)| new_at(place).unwrap_or(old)))
            .following(word.letter_rules())
    }
}

impl<const MOST: usize> Trail<MOST> {
    /// No ladder at all.
    pub const NONE: Self = Self { start: Word::NONE, changes: Vec::new() };

    /// Becomes the ladder of these words, or none if they are too many.
    pub fn retrace(&mut self, words: &mut impl Iterator<Item = Word>) {
        self.restart(words.next().unwrap_or(Word::NONE));
        if words.try_for_each(|word| self.push(&word)).is_err() {
            self.restart(Word::NONE);
        }
    }

    pub fn restart(&mut self, start: Word) {
        self.start = start;
        self.changes.clear();
    }

    /// The start word, and the word after each move.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        let mut changes = self.changes.iter();
        let start = Some(self.start).filter(|start| start.len() > 0);
        core::iter::successors(start, move |word| Some(changes.next()?.apply(word)))
    }

    pub fn last(&self) -> Word {
        self.changes.iter().fold(self.start, |word, change| change.apply(&word))
    }

    pub fn write_changes(&self, writer: &mut Writer<'_>) {
        writer.byte(self.changes.len() as u8);
        self.changes.iter().for_each(|change| writer.number(change.0));
    }

    /// Reads moves that could have been made: each of one letter, and none onward from `target`.
    pub fn read_changes(&mut self, target: &Word, reader: &mut Reader<'_>) -> Result<()> {
        let mut current = self.start;
        for _ in 0..reader.byte() {
            let change = Change(reader.number());
            let next = change.apply(&current);
            ensure(current != *target && next != current && change.is_sound(), Error::BadSave)?;
            self.changes.push(change).map_err(|_| Error::BadSave)?;
            current = next;
        }
        Ok(())
    }

    pub fn push(&mut self, word: &Word) -> Result<()> {
        let change = Change::between(&self.last(), word)?;
        self.changes.push(change).map_err(|_| Error::LadderTooLong)
    }
}
