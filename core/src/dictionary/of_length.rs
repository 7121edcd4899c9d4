//! The words of one length together with their alphabet: ids, keys and words, each from the others.

use super::alphabet::{Alphabet, Key};
use super::layout::{Column, Layout, LengthHeader};
use super::links::Links;
use super::packed::{Id, PackedWords};
use super::shape::Shape;
use super::{Dictionary, OtherMoves, Pool, Tier};
use crate::Word;
use crate::random::Random;

#[derive(Clone, Copy)]
pub(crate) struct WordsOfLength<'a> {
    pub shape: Shape,
    pub packed: PackedWords<'a>,
    pub(super) row: LengthHeader<'a>,
    pub(super) layout: Layout<'a>,
}

impl<'a> WordsOfLength<'a> {
    pub(super) fn of(layout: Layout<'a>, length: usize) -> Option<Self> {
        layout.row(length).map(|_| Self::new(layout, length))
    }

    /// A length that no table has gives no words.
    pub(super) fn new(layout: Layout<'a>, length: usize) -> Self {
        let row = layout.row(length).unwrap_or(LengthHeader::EMPTY);
        let Alphabet { letter_bits, letters, .. } = Alphabet::of(layout);
        let shape =
            Shape { length: length as u32, letter_bits, letter_count: letters.len() as u32 };
        Self { shape, packed: PackedWords::of(layout, row), row, layout }
    }

    /// The words of every length.
    pub fn dictionary(&self, moves: Option<&'static OtherMoves>) -> Dictionary<'a> {
        Dictionary(self.layout, moves)
    }

    pub fn links(&self) -> Option<Links<'a>> {
        Links::of(self.layout, self.row)
    }

    pub fn key(&self, id: Id) -> Key {
        self.packed.key(id, self.shape)
    }

    pub fn word(&self, id: Id) -> Word {
        self.word_of(self.key(id))
    }

    /// The number of places at which two words differ.
    pub fn distance(&self, [one, other]: [Id; 2]) -> u32 {
        self.shape.distance(self.key(one), self.key(other))
    }

    /// A word of the pool that is not delicate.
    pub fn pick(&self, pool: Pool, random: &mut Random) -> Option<Id> {
        let column = if pool == Pool::Everyday { Column::Everyday } else { Column::Playable };
        let count = self.row.get(column);
        let drawn = (0..64).filter_map(|_| self.packed.nth_of(pool, random.below(count)));
        // Going through them all ends the search where hardly any word may be offered.
        let all = (0..self.packed.count).filter(|&id| pool.holds(self.packed.tier(id)));
        drawn.chain(all).find(|&id| !self.ratings().is_delicate(id))
    }

    /// The words of `worst` or a better tier that are one letter away from `word`, in order.
    pub(super) fn neighbors(
        self,
        word: &Word,
        worst: Tier,
    ) -> impl Iterator<Item = Word> + use<'a> {
        let mut keys = self.alphabet().key(word).map(|key| self.shape.changes(key));
        // Adapters would each hold a copy of `self`, on a chip's stack.
        core::iter::from_fn(move || {
            let position = |key| self.packed.position(key, self.shape.length);
            let is_wanted =
                |&key: &Key| position(key).is_some_and(|id| self.packed.tier(id) <= worst);
            Some(self.word_of(keys.as_mut()?.find(is_wanted)?))
        })
    }

    #[inline(always)]
    fn word_of(&self, key: Key) -> Word {
        self.alphabet().word(key, self.shape.length).following(self.dictionary(None).letter_rules())
    }

    fn alphabet(&self) -> Alphabet<'a> {
        Alphabet::of(self.layout)
    }
}
