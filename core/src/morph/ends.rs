//! The two ends of a round's ladder, which grow until they meet.

use core::ops::Range;

use super::{Morph, RoundStatus};
use crate::Word;
use crate::error::Result;
use crate::named::named_enum;

named_enum! {
    /// An end of a ladder.
    pub enum End {
        /// The one that begins with the start word.
        Start = "start",
        /// The one that begins with the target.
        Target = "target",
    }
}

impl End {
    pub(super) fn other(self) -> Self {
        if self == Self::Start { Self::Target } else { Self::Start }
    }
}

impl Morph {
    /// Makes the next word extend the other end. It costs nothing.
    ///
    /// Hints, clues, undo and redo follow the end in play. The round is won by playing any word
    /// that the other end has.
    pub fn switch_end(&mut self) -> Result<()> {
        self.ensure_playing()?;
        self.round.end = self.round.end.other();
        self.note_free_turn();
        Ok(())
    }

    /// Takes the last word off the end in play. Its move stays counted.
    pub fn undo(&mut self) -> Result<()> {
        self.ensure_playing()?;
        self.trail.undo(self.round.end).map(|()| self.note_free_turn())
    }

    /// Puts back the word that was last undone at the end in play, at no cost.
    ///
    /// Once another word has been played, there is [`Error::NothingToRedo`](crate::Error::NothingToRedo).
    pub fn redo(&mut self) -> Result<()> {
        self.ensure_playing()?;
        self.trail.redo(self.round.end).map(|()| self.note_free_turn())
    }

    fn note_free_turn(&mut self) {
        self.round.free_turns = self.round.free_turns.saturating_add(1);
    }

    /// Whether [`redo`](Self::redo) has a word to put back.
    pub fn can_redo(&self) -> bool {
        !self.is_over() && self.trail.can_redo(self.round.end)
    }

    /// The end that the next word extends.
    pub fn end(&self) -> End {
        self.round.end
    }

    /// The last word of the end in play, or the target once the round is won.
    pub fn current(&self) -> Option<Word> {
        let is_won = self.status() == RoundStatus::Won;
        self.has_round().then(|| if is_won { self.target } else { self.last_word(self.round.end) })
    }

    /// The start word, and each word played from it and not undone. Once the round is won, it is the whole ladder.
    pub fn ladder(&self) -> impl Iterator<Item = Word> {
        let is_won = self.status() == RoundStatus::Won;
        let joined = if is_won { self.trail.len(End::Target) } else { 0 };
        self.words_at(End::Start).chain(self.down_to_target(0..joined))
    }

    /// The words played from the target and not undone, the latest first, until the round is won.
    ///
    /// A board shows the [`ladder`](Self::ladder), a gap, these words, and the target.
    pub fn lower_ladder(&self) -> impl Iterator<Item = Word> {
        let is_won = self.status() == RoundStatus::Won;
        self.down_to_target(1..1 + if is_won { 0 } else { self.trail.len(End::Target) })
    }

    /// The words that are so many moves from the target, the furthest first.
    fn down_to_target(&self, moves: Range<usize>) -> impl Iterator<Item = Word> {
        moves.rev().map(|moves| self.trail.word_after(moves, self.target, End::Target))
    }

    pub(super) fn first_word(&self, end: End) -> Word {
        if end == End::Start { self.start } else { self.target }
    }

    pub(super) fn words_at(&self, end: End) -> impl Iterator<Item = Word> {
        self.trail.words(self.first_word(end), end)
    }

    pub(super) fn last_word(&self, end: End) -> Word {
        self.trail.word_after(usize::MAX, self.first_word(end), end)
    }
}
