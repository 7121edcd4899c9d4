//! A move in one number, from which the next word follows with no dictionary.

use super::{Move, MoveKinds, Word, fold, is_letter};

/// The low 22 bits are a letter or an order of letters, bits 24 to 27 a place, and 28 and 29 an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit(u32);

const CHANGE: u32 = 0;
const ADD: u32 = 1;
const DROP: u32 = 2;
const REARRANGE: u32 = 3;

impl Edit {
    /// Leaves out the bits that it has no use for, so that a log can keep its own there.
    pub fn from_bits(bits: u32) -> Self {
        Self(bits & 0x3F3F_FFFF)
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    /// The change of one letter that turns `from` into `to`.
    pub fn changing(from: &Word, to: &Word) -> Option<Self> {
        let place = from.first_difference(to);
        Self::putting(CHANGE, place, to).filter(|_| from.distance(to) == Some(1))
    }

    /// The move of any kind that does.
    pub fn between(from: &Word, to: &Word) -> Option<Self> {
        match Move::between(from, to)? {
            Move::Change(place) => Self::putting(CHANGE, place, to),
            Move::Add(place) => Self::putting(ADD, place, to),
            Move::Drop(place) => Some(Self::new(DROP, place, 0)),
            Move::Rearrange => Some(Self::new(REARRANGE, 0, order_of(from, to)?)),
        }
    }

    fn new(action: u32, place: usize, value: u32) -> Self {
        Self(action << 28 | (place as u32) << 24 | value)
    }

    fn putting(action: u32, place: usize, word: &Word) -> Option<Self> {
        // As it is written, since a round that was begun without letter rules can't put a final form back.
        Some(Self::new(action, place, fold(word.chars().nth(place)?).into()))
    }

    pub fn is_among(self, kinds: MoveKinds) -> bool {
        match self.action() {
            CHANGE => true,
            REARRANGE => kinds.rearrange,
            _ => kinds.resize,
        }
    }

    /// Whether one that was loaded makes another word of `word`.
    pub fn suits(self, word: &Word) -> bool {
        let length = self.length_after(word);
        let has_letter = self.action() >= DROP || self.letter().is_some_and(is_letter);
        (1..Word::MAX_LEN + 1).contains(&length)
            && self.place() < length.max(word.len())
            && has_letter
            && self.apply(word) != *word
    }

    pub fn apply(self, word: &Word) -> Word {
        let (length, mut order, mut taken) = (self.length_after(word), self.value(), Taken(0));
        let mut letters = [None; Word::MAX_LEN];
        letters.iter_mut().zip(word.chars()).for_each(|(place, letter)| *place = Some(letter));
        let letter_at = |place: usize| match self.action() {
            REARRANGE => {
                let left = (length - place) as u32;
                let rank = order.checked_rem(left)?;
                order = order.checked_div(left)?;
                *letters.get(taken.take(rank)?)?
            }
            CHANGE | ADD if place == self.place() => self.letter(),
            _ if place < self.place() => *letters.get(place)?,
            _ => *letters.get((place + word.len()).wrapping_sub(length))?,
        };
        Word::of((0..length).map_while(letter_at)).following(word.letter_rules())
    }

    fn length_after(self, word: &Word) -> usize {
        (word.len() + usize::from(self.action() == ADD))
            .wrapping_sub((self.action() == DROP).into())
    }

    fn action(self) -> u32 {
        self.0 >> 28
    }

    fn place(self) -> usize {
        self.0 as usize >> 24 & 15
    }

    fn value(self) -> u32 {
        self.0 & 0x3F_FFFF
    }

    fn letter(self) -> Option<char> {
        char::from_u32(self.value())
    }
}

/// A bit for each place whose letter has been used.
struct Taken(u16);

impl Taken {
    fn free(&self) -> impl Iterator<Item = usize> {
        (0..Word::MAX_LEN).filter(|place| self.0 >> place & 1 == 0)
    }

    /// The place that has `rank` free ones before it.
    fn take(&mut self, rank: u32) -> Option<usize> {
        let place = self.free().nth(rank as usize)?;
        self.0 |= 1 << place;
        Some(place)
    }
}

/// Each letter of `to` by its rank among those of `from` that are left: a number below 10!.
fn order_of(from: &Word, to: &Word) -> Option<u32> {
    let (mut taken, mut order, mut unit) = (Taken(0), 0, 1);
    for (left, letter) in (1..to.len() as u32 + 1).rev().zip(to.letters()) {
        let rank = taken.free().position(|place| from.letters().nth(place) == Some(letter))? as u32;
        taken.take(rank);
        (order, unit) = (order + rank * unit, unit * left);
    }
    Some(order)
}
