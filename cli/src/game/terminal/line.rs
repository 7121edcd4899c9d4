//! The text that is being edited, and its cursor.

use lexicade::MAX_INPUT;

use super::keys::Place;

#[derive(Clone, Default)]
pub struct Line {
    text: String,
    /// A byte offset.
    cursor: usize,
}

impl Line {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text before the cursor, and the rest.
    pub fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.cursor)
    }

    /// Stops taking characters once the core would refuse the line as too long.
    pub fn insert(&mut self, character: char) {
        if self.text.len() <= MAX_INPUT {
            self.text.insert(self.cursor, character);
            self.cursor += character.len_utf8();
        }
    }

    pub fn move_to(&mut self, place: Place) {
        self.cursor = self.offset(place);
    }

    pub fn erase_to(&mut self, place: Place) {
        let offset = self.offset(place);
        let erased = offset.min(self.cursor)..offset.max(self.cursor);
        self.cursor = erased.start;
        self.text.drain(erased);
    }

    fn offset(&self, place: Place) -> usize {
        let (before, after) = self.halves();
        let is_letter = |character: char| !character.is_whitespace();
        match place {
            Place::Start => 0,
            Place::PreviousWord => before.trim_end().trim_end_matches(is_letter).len(),
            Place::Previous => self.cursor - before.chars().next_back().map_or(0, char::len_utf8),
            Place::Next => self.cursor + after.chars().next().map_or(0, char::len_utf8),
            Place::NextWord => {
                self.text.len() - after.trim_start().trim_start_matches(is_letter).len()
            }
            Place::End => self.text.len(),
        }
    }
}
