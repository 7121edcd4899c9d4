//! The letters of a ladder, for a host that draws its own board.

use super::Morph;
use crate::Word;

/// One letter of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tile {
    /// The letter, as a capital.
    pub letter: char,
    /// The row's move put it there.
    pub is_changed: bool,
    /// The target has it in the same place.
    pub is_right: bool,
}

impl Morph {
    /// The letters of a word of the [`ladder`](Self::ladder), where the start is row 0. A row past
    /// its end has none.
    pub fn tiles(&self, row: usize) -> impl Iterator<Item = Tile> {
        let word_at = |row| self.ladder().nth(row).unwrap_or(Word::NONE);
        self.tiles_of(word_at(row.saturating_sub(1)), word_at(row))
    }

    pub(super) fn tiles_of(&self, before: Word, word: Word) -> impl Iterator<Item = Tile> {
        (0..).map_while(move |place| {
            let [letter, old, wanted] =
                [&word, &before, &self.target].map(|word| word.chars().nth(place));
            Some(Tile {
                letter: word.letter_rules().upper(letter?),
                is_changed: letter != old,
                is_right: letter == wanted,
            })
        })
    }
}
