//! Moves that add, drop and rearrange letters.
//!
//! They join words of all lengths, so a word's id is here its place in [`Dictionary::words`].

mod index;
mod keys;
mod neighbors;

use super::{Dictionary, Id, Traits, WordsOfLength};
use crate::error::{Error, Result};
use crate::text::Edit;
use crate::{MoveKinds, Word};
pub(crate) use index::MoveIndex;

/// All the code that these moves need. Only [`Dictionary::with_moves`] names it, so a program that
/// doesn't call that links none of it.
pub(crate) struct OtherMoves {
    pub kinds: MoveKinds,
    of: fn(MoveKinds) -> Option<&'static OtherMoves>,
    edit: fn(&Word, &Word) -> Option<Edit>,
    pub fewest_between: fn(MoveKinds, &Word, &Word) -> Option<u32>,
    pub first_id: fn(Dictionary<'_>, usize) -> Id,
    pub word: fn(Dictionary<'_>, Id) -> Word,
    pub traits: fn(Dictionary<'_>, Id) -> Traits,
    pub neighbors: Neighbors,
    pub next_neighbor: fn(Dictionary<'_>, &Word, Id) -> Option<Id>,
}

type Neighbors = fn(Dictionary<'_>, Id, &mut dyn FnMut(Id));

impl OtherMoves {
    fn of(kinds: MoveKinds) -> Option<&'static Self> {
        static EACH: [OtherMoves; 3] = [OtherMoves::new(1), OtherMoves::new(2), OtherMoves::new(3)];
        EACH.iter().find(|moves| moves.kinds == kinds)
    }

    const fn new(bits: u8) -> Self {
        Self {
            kinds: MoveKinds::from_bits(bits),
            of: Self::of,
            edit: Edit::between,
            fewest_between: MoveKinds::fewest_between,
            first_id,
            word: |words, id| {
                let (words, id) = within_length(words, id);
                words.word(id)
            },
            traits: |words, id| {
                let (words, id) = within_length(words, id);
                words.traits(&words.ratings(), id)
            },
            neighbors: neighbors::of_listed,
            next_neighbor: neighbors::next,
        }
    }
}

impl Dictionary<'_> {
    /// The same words, joined by these kinds of move too.
    ///
    /// Neighbours, checks, searches, puzzles and new rounds all follow them. Searches then take
    /// more [scratch memory](Self::scratch_size), and are far quicker with a [move index](Self::write_move_index).
    ///
    /// ```
    /// # use lexicade::{Dictionary, MoveKinds, Pool, Scratch, Solver};
    /// let words = Dictionary::english().with_moves(MoveKinds { resize: true, rearrange: false });
    /// let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
    /// assert_eq!(Solver::new(words, &mut scratch).par("cat", "horse", Pool::Playable)?, 5);
    /// # Ok::<(), lexicade::Error>(())
    /// ```
    #[must_use]
    pub fn with_moves(self, kinds: MoveKinds) -> Self {
        Self(self.0, OtherMoves::of(kinds))
    }

    /// The kinds of move that join the words.
    pub fn move_kinds(&self) -> MoveKinds {
        self.1.map_or(MoveKinds::CLASSIC, |moves| moves.kinds)
    }

    /// Like [`with_moves`](Self::with_moves) without linking their code, so it needs words that have some.
    pub(crate) fn switched_to(self, kinds: MoveKinds) -> Result<Self> {
        match self.1 {
            _ if kinds == MoveKinds::CLASSIC => Ok(Self(self.0, None)),
            Some(moves) => Ok(Self(self.0, (moves.of)(kinds))),
            None => Err(Error::NoOtherMoves),
        }
    }

    /// The move from one word to the next, or the cause that names the moves that are allowed.
    pub(crate) fn edit(&self, from: &Word, to: &Word) -> Result<Edit> {
        let Some(moves) = self.1 else {
            return Edit::changing(from, to).ok_or(Error::NotOneLetter);
        };
        (moves.edit)(from, to)
            .filter(|edit| edit.is_among(moves.kinds))
            .ok_or(moves.kinds.refusal())
    }
}

/// The id of the first word of a length, or past the longest the number of words.
fn first_id(words: Dictionary<'_>, length: usize) -> Id {
    (1..length).map(|length| words.count(length) as Id).fold(0, Id::saturating_add)
}

/// The words of a word's length, and its id among them.
fn within_length(words: Dictionary<'_>, mut id: Id) -> (WordsOfLength<'_>, Id) {
    let mut length = 1;
    while let Some(rest) =
        id.checked_sub(words.count(length) as Id).filter(|_| length < Word::MAX_LEN)
    {
        (id, length) = (rest, length + 1);
    }
    (words.of_valid_length(length), id)
}
