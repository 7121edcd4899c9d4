//! The letters of a ladder, for a host that draws its own board.

use super::Morph;
use crate::Word;

/// One letter of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tile {
    /// The letter, as a capital.
    pub letter: char,
    /// The row's move put it there. One that dropped a letter put none.
    pub is_changed: bool,
    /// The target has it in the same place.
    pub is_right: bool,
}

impl Morph {
    /// The letters of a row of the board. The [`ladder`](Self::ladder) begins at row 0, and the
    /// [`lower_ladder`](Self::lower_ladder) follows it. A row past those has none.
    pub fn tiles(&self, row: usize) -> impl Iterator<Item = Tile> {
        let [before, word] = self.row(row).unwrap_or([Word::NONE; 2]);
        self.tiles_of(before, word)
    }

    /// A row's word, after the word that it was played from.
    pub(super) fn row(&self, row: usize) -> Option<[Word; 2]> {
        match row.checked_sub(self.ladder().count()) {
            None => Some([self.ladder().nth(row.saturating_sub(1))?, self.ladder().nth(row)?]),
            Some(row) => {
                let word = self.lower_ladder().nth(row)?;
                Some([self.lower_ladder().nth(row + 1).unwrap_or(self.target), word])
            }
        }
    }

    pub(super) fn tiles_of(&self, before: Word, word: Word) -> impl Iterator<Item = Tile> {
        let added = (word.len() > before.len()).then(|| before.first_difference(&word));
        (0..).map_while(move |place| {
            let [letter, old, wanted] =
                [&word, &before, &self.target].map(|word| word.chars().nth(place));
            Some(Tile {
                letter: word.letter_rules().upper(letter?),
                is_changed: word.len() == before.len() && letter != old || added == Some(place),
                is_right: letter == wanted,
            })
        })
    }
}
