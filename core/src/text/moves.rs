//! The moves that turn one word into another, whatever words are listed.

use core::fmt;

use super::Word;
use crate::Error;

/// The kinds of move that are allowed besides changing one letter, which always is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MoveKinds {
    /// Add or drop one letter, anywhere.
    pub resize: bool,
    /// Make any other anagram.
    pub rearrange: bool,
}

/// What a move did. A place counts from 0, and is the first at which the two words differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// It changed the letter at this place.
    Change(usize),
    /// It added the letter that is now at this place.
    Add(usize),
    /// It dropped the letter that was at this place.
    Drop(usize),
    /// It put the same letters in another order.
    Rearrange,
}

impl MoveKinds {
    /// Only changes of one letter.
    pub const CLASSIC: Self = Self { resize: false, rearrange: false };
    /// Every kind.
    pub const ALL: Self = Self { resize: true, rearrange: true };

    /// A number below 4, which saves hold.
    pub(crate) const fn bits(self) -> u8 {
        self.resize as u8 | (self.rearrange as u8) << 1
    }

    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self { resize: bits & 1 != 0, rearrange: bits & 2 != 0 }
    }

    /// The kinds that either has.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self::from_bits(self.bits() | other.bits())
    }

    /// As a calendar's day has them: nothing for classic moves.
    #[doc(hidden)]
    pub fn names(self) -> &'static str {
        match (self.resize, self.rearrange) {
            (false, false) => "",
            (true, false) => "resize",
            (false, true) => "rearrange",
            (true, true) => "resize rearrange",
        }
    }

    /// The cause that names these kinds to a player who made another move.
    pub(crate) fn refusal(self) -> Error {
        match (self.resize, self.rearrange) {
            (false, false) => Error::NotOneLetter,
            (true, false) => Error::NotOneEdit,
            (false, true) => Error::NotOneLetterOrAnagram,
            (true, true) => Error::NotOneEditOrAnagram,
        }
    }

    /// The moves that would join two words if every string of letters were a word.
    pub(crate) fn fewest_between(self, one: &Word, other: &Word) -> Option<u32> {
        let in_order =
            if self.resize { Some(edit_distance(one, other)) } else { one.distance(other) }?;
        let in_any_order = surplus(one, other).max(surplus(other, one));
        Some(if self.rearrange { in_order.min(in_any_order + 1) } else { in_order })
    }
}

/// What a player may do, such as "change, add or drop a letter".
impl fmt::Display for MoveKinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.resize { "change, add or drop a letter" } else { "change a letter" })?;
        f.write_str(if self.rearrange { ", or rearrange them" } else { "" })
    }
}

impl Move {
    /// The one move, of any kind, that turns a word into another.
    ///
    /// ```
    /// # use lexicade::{Move, Word};
    /// let cat = Word::new("cat")?;
    /// assert_eq!(Move::between(&cat, &Word::new("cart")?), Some(Move::Add(2)));
    /// assert_eq!(Move::between(&cat, &Word::new("dog")?), None);
    /// # Ok::<(), lexicade::Error>(())
    /// ```
    pub fn between(from: &Word, to: &Word) -> Option<Self> {
        if MoveKinds::ALL.fewest_between(from, to) != Some(1) {
            return None;
        }
        let place = from.first_difference(to);
        Some(match from.distance(to) {
            Some(1) => Self::Change(place),
            Some(_) => Self::Rearrange,
            None if from.len() < to.len() => Self::Add(place),
            None => Self::Drop(place),
        })
    }

    /// "change", "add", "drop" or "rearrange".
    pub const fn name(self) -> &'static str {
        match self {
            Self::Change(_) => "change",
            Self::Add(_) => "add",
            Self::Drop(_) => "drop",
            Self::Rearrange => "rearrange",
        }
    }

    /// Its place, unless it rearranged.
    pub const fn place(self) -> Option<usize> {
        match self {
            Self::Change(place) | Self::Add(place) | Self::Drop(place) => Some(place),
            Self::Rearrange => None,
        }
    }
}

impl Word {
    pub(crate) fn first_difference(&self, other: &Self) -> usize {
        self.beside(other).take_while(|(own, others)| own == others).count()
    }
}

/// How many letters of `word` are left over, once `other` has had as many as it can match.
fn surplus(word: &Word, other: &Word) -> u32 {
    let is_unmatched = |&(place, letter): &(usize, char)| {
        let is_same = |it: &char| *it == letter;
        word.letters().take(place).filter(is_same).count()
            >= other.letters().filter(is_same).count()
    };
    word.letters().enumerate().filter(is_unmatched).count() as u32
}

/// Levenshtein's distance, a row at a time.
fn edit_distance(one: &Word, other: &Word) -> u32 {
    let mut row: [u32; Word::MAX_LEN] = core::array::from_fn(|place| place as u32 + 1);
    let mut distance = other.len() as u32;
    for (done, letter) in (0..).zip(one.letters()) {
        let mut diagonal = done;
        distance = done + 1;
        for (above, others) in row.iter_mut().zip(other.letters()) {
            distance = (diagonal + u32::from(letter != others)).min(distance.min(*above) + 1);
            diagonal = core::mem::replace(above, distance);
        }
    }
    distance
}
