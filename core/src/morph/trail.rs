//! The moves of a round, from either end, in one log. Undone ones stay until another word is played.

use heapless::Vec;

use super::{End, Help, Morph};
use crate::error::{Error, Result};
use crate::save::{Reader, Writer};
use crate::text::Edit;
use crate::{Dictionary, MoveKinds, Word};

/// A move, and in the bits that it leaves free, what follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step(u32);

const IS_UNDONE: u32 = 1 << 31;
const IS_FROM_TARGET: u32 = 1 << 30;
/// Two bits from here say what help was paid for at the word that the move made.
const HELP_SHIFT: u32 = 22;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail<const MOST: usize = { Morph::MAX_MOVES as usize }>(Vec<Step, MOST, u8>);

/// A ladder to show beside the player's. A longer one would not fit the C ABI's console.
pub type Solution = Trail<64>;

impl Step {
    fn edit(self) -> Edit {
        Edit::from_bits(self.0)
    }

    fn is_of(self, end: End) -> bool {
        (self.0 & IS_FROM_TARGET != 0) == (end == End::Target)
    }

    fn is_undone(self) -> bool {
        self.0 & IS_UNDONE != 0
    }

    fn stands_at(self, end: End) -> bool {
        self.is_of(end) && !self.is_undone()
    }
}

impl<const MOST: usize> Trail<MOST> {
    /// No move at all.
    pub const NONE: Self = Self(Vec::new());

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Becomes the moves of a ladder, or none if they are too many.
    pub fn retrace(&mut self, words: Dictionary<'_>, ladder: &mut impl Iterator<Item = Word>) {
        self.clear();
        let first = ladder.next().unwrap_or(Word::NONE);
        let last = ladder.try_fold(first, |before, word| {
            self.push(End::Start, words.edit(&before, &word)?).map(|()| word)
        });
        if last.is_err() {
            self.clear();
        }
    }

    /// Becomes another, or none if that is too long. A clone would take more of a chip's stack.
    pub fn copy<const OTHER: usize>(&mut self, other: &Trail<OTHER>) {
        self.clear();
        if other.0.iter().any(|&step| self.0.push(step).is_err()) {
            self.clear();
        }
    }

    /// How many words stand at one end, besides its first.
    pub fn len(&self, end: End) -> usize {
        self.0.iter().filter(|step| step.stands_at(end)).count()
    }

    /// The first word of an end, and each that stands after it.
    pub fn words(&self, first: Word, end: End) -> impl Iterator<Item = Word> {
        let mut steps = self.0.iter().filter(move |step| step.stands_at(end));
        let first = Some(first).filter(|first| first.len() > 0);
        core::iter::successors(first, move |word| Some(steps.next()?.edit().apply(word)))
    }

    /// The one of those that so many moves lead to, or the last.
    pub fn word_after(&self, moves: usize, first: Word, end: End) -> Word {
        let steps = self.0.iter().filter(|step| step.stands_at(end)).take(moves);
        steps.fold(first, |word, step| step.edit().apply(&word))
    }

    /// Adds up a figure of each word of an end, undone ones too. Iterators would take a chip more stack.
    #[inline(never)]
    pub fn sum(&self, first: &Word, end: End, figure: &dyn Fn(&Word) -> usize) -> usize {
        let (mut word, mut sum) = (*first, figure(first));
        for step in self.0.iter().filter(|step| step.is_of(end)) {
            word = step.edit().apply(&word);
            sum += figure(&word);
        }
        sum
    }

    /// Adds a move. The undone ones are forgotten, unless it is the first of them over again.
    pub fn push(&mut self, end: End, edit: Edit) -> Result<()> {
        if self.first_undone(end).is_some_and(|step| step.edit() == edit) {
            return self.redo(end);
        }
        self.forget_undone();
        let step = Step(edit.bits() | if end == End::Target { IS_FROM_TARGET } else { 0 });
        self.0.push(step).map_err(|_| Error::LadderTooLong)
    }

    pub fn undo(&mut self, end: End) -> Result<()> {
        self.last(end).map(|step| step.0 |= IS_UNDONE).ok_or(Error::NothingToUndo)
    }

    pub fn redo(&mut self, end: End) -> Result<()> {
        self.first_undone(end).map(|step| step.0 &= !IS_UNDONE).ok_or(Error::NothingToRedo)
    }

    pub fn can_redo(&self, end: End) -> bool {
        self.0.iter().any(|step| step.is_of(end) && step.is_undone())
    }

    /// Leaves one end with so many words besides its first, and nothing to redo.
    pub fn cut(&mut self, end: End, kept: usize) {
        let steps = self.0.iter_mut().filter(|step| step.is_of(end));
        steps.skip(kept).for_each(|step| step.0 |= IS_UNDONE);
        self.forget_undone();
    }

    /// The bits of the help that was paid for at an end's last word, unless that is its first.
    pub fn help(&self, end: End) -> Option<u8> {
        self.0.iter().rfind(|step| step.stands_at(end)).map(|step| (step.0 >> HELP_SHIFT) as u8 & 3)
    }

    pub fn set_help(&mut self, end: End, help: Option<Help>) -> Option<()> {
        let bits = u32::from(Help::bits(help)) << HELP_SHIFT;
        self.last(end).map(|step| step.0 = step.0 & !(3 << HELP_SHIFT) | bits)
    }

    fn last(&mut self, end: End) -> Option<&mut Step> {
        self.0.iter_mut().rfind(|step| step.stands_at(end))
    }

    fn first_undone(&mut self, end: End) -> Option<&mut Step> {
        self.0.iter_mut().find(|step| step.is_of(end) && step.is_undone())
    }

    /// By hand, since `retain` links a panic.
    fn forget_undone(&mut self) {
        let mut kept = 0;
        for at in 0..self.0.len() {
            if let Some(&step) = self.0.get(at).filter(|step| !step.is_undone()) {
                self.0.get_mut(kept).into_iter().for_each(|place| *place = step);
                kept += 1;
            }
        }
        self.0.truncate(kept);
    }

    pub fn write(&self, writer: &mut Writer<'_>) {
        writer.byte(self.0.len() as u8);
        self.0.iter().for_each(|step| writer.number(step.0));
    }

    /// What is read is not yet [checked](Self::could_follow).
    pub fn read(&mut self, reader: &mut Reader<'_>) -> Result<()> {
        self.clear();
        (0..reader.byte())
            .try_for_each(|_| self.0.push(Step(reader.number())).map_err(|_| Error::BadSave))
    }

    /// Whether an end's moves are of these kinds, each makes a word, and only the last are undone.
    pub fn could_follow(&self, first: Word, end: End, kinds: MoveKinds) -> bool {
        let (mut word, mut was_undone) = (first, false);
        self.0.iter().filter(|step| step.is_of(end)).all(|step| {
            let edit = step.edit();
            let is_sound =
                edit.is_among(kinds) && edit.suits(&word) && was_undone <= step.is_undone();
            if is_sound {
                (word, was_undone) = (edit.apply(&word), step.is_undone());
            }
            is_sound
        })
    }

    /// The moves that it holds, of both ends and undone ones too.
    pub fn size(&self) -> u32 {
        self.0.len() as u32
    }
}
