//! The compact encoding: a tree of letters, a bit for each everyday word, and a list of the avoided
//! ones.
//!
//! Only the keys, tiers, delicate marks and grades differ from a plain table's, which `layout.rs`
//! specifies. A build that leaves out either encoding refuses it as `table_encoding`.
//!
//! The words of one length are a tree, with a node for each different beginning and a letter on
//! each edge. Nodes are numbered from the root, 0, level by level and alphabetically in a level, so
//! the word with id `i` is node *inner nodes* + `i`. Edges are stored in the order of the nodes
//! that they lead to. The first nodes are *dense*, and the other inner nodes are *sparse*.
//!
//! A *list* here is a `u32` and then rising numbers. The `u32` is their size in bytes if they are
//! `u16`, or that plus 1 if they are `u32`.
//!
//! | row slot | holds |
//! |--:|---|
//! | 0, 1, 2, 7, 8 | the same as in a plain table. A length with no words has 0 in every slot |
//! | 3 | the number of dense nodes |
//! | 4 | the offset of a list of *counts*, followed by the *masks*. Bit `node × letters + letter` of the masks is set for each edge of a dense node, and the `n`th set bit, from 1, leads to node `n`. Count `k` is the number of set bits before bit `64k`, for each `64k` up to and including the number of bits |
//! | 5 | the offset of a list of *starts*, followed by a bit for each edge of a sparse node, set for its node's last. Start `k` is the number of edges of the first `32k` sparse nodes, for each `32k` up to and including the number of sparse nodes |
//! | 6 | the offset of the tiers: a bit a word, set for an everyday one, followed by a list of the ids of the avoided ones |
//! | 9 | the offset of the letter numbers of the sparse nodes' edges, in *bits a letter* each |
//! | 10 | the node that the first of those edges leads to: 1 more than the set bits of the masks |
//! | 11 | the number of inner nodes |
//!
//! A section of the delicate note is a list of ids. One of familiarity is as in a plain table in
//! version 2. In version 3, which is the one written, it has three parts:
//!
//! 1. A list of the numbers of everyday words before id `128k`, for each `128k` below the number of
//!    words.
//! 2. A list of `id << 2 | grade` for each word that is neither everyday nor obscure.
//! 3. The grade of each everyday word, in two bits.
//!
//! The writer makes levels dense from the root down, for as long as a level's masks take no more
//! bits than its sparse edges would, and uses `u16` in each list that allows it.
//!
//! `docs/formats.md` has the bytes of an example.

mod trie;

use super::{DistanceBound, Id};
use crate::dictionary::alphabet::Key;
use crate::dictionary::bits::Bits;
use crate::dictionary::layout::{Column, Layout, LengthHeader};
use crate::dictionary::list::List;
use crate::dictionary::shape::Shape;
use crate::{Pool, Tier, Word};
use trie::{Node, Trie};

/// The tree's sections are found for each call, so that a `PackedWords` takes little of the stack.
#[derive(Clone, Copy)]
pub(super) struct Compact<'a> {
    layout: Layout<'a>,
    row: LengthHeader<'a>,
    everyday: Bits<'a>,
}

/// The way from the root to a word: each letter, and the node that it leads from.
#[derive(Default)]
struct Path {
    nodes: [Node; Word::MAX_LEN],
    letters: [u8; Word::MAX_LEN],
}

impl<'a> Compact<'a> {
    #[inline(always)]
    pub fn of(layout: Layout<'a>, row: LengthHeader<'a>) -> Self {
        Self { layout, row, everyday: Bits(layout.section(row.get(Column::Tiers))) }
    }

    /// Apart, so that looking in a plain table doesn't pay for its stack.
    #[inline(never)]
    #[cfg_attr(not(target_os = "none"), cold)]
    pub fn find(
        layout: Layout<'a>,
        row: LengthHeader<'a>,
        key: Key,
        length: u32,
    ) -> Option<(Id, Tier)> {
        let words = Self::of(layout, row);
        words.position(key, length).map(|id| (id, words.tier(id)))
    }

    pub fn position(&self, mut key: Key, length: u32) -> Option<Id> {
        let trie = self.trie();
        let mut letters = [0; Word::MAX_LEN];
        let letters = letters.get_mut(..length as usize)?;
        for letter in letters.iter_mut().rev() {
            *letter = key as u8 & !(u8::MAX << trie.letter_bits);
            key >>= trie.letter_bits;
        }
        trie.find(letters).filter(|&id| id < self.row.get(Column::Words))
    }

    #[inline(never)]
    pub fn key(&self, id: Id, shape: Shape) -> Key {
        let mut path = Path::default();
        path.trace(&self.trie(), id, shape.length);
        path.key(shape)
    }

    /// Leaves the word's path at each place, on the way down by an earlier letter and on the way
    /// back by a later one, and then follows the rest of its letters.
    #[cfg_attr(feature = "plain", inline(never))]
    pub fn neighbors(
        &self,
        id: Id,
        shape: Shape,
        bound: DistanceBound,
        count: u32,
        visit: &mut dyn FnMut(Id),
    ) {
        let trie = self.trie();
        let mut path = Path::default();
        path.trace(&trie, id, shape.length);
        let distance = shape.distance(path.key(shape), bound.goal);
        for turn in 0..2 * shape.length {
            let place = turn.min(2 * shape.length - 1 - turn);
            let (Some(&node), Some([own, rest @ ..])) = (
                path.nodes.get(place as usize),
                path.letters.get(place as usize..shape.length as usize),
            ) else {
                return;
            };
            let (own, wanted) =
                (u32::from(*own), shape.letter_at(bound.goal, shape.shift_of(place)));
            let letters = if turn == place { 0..own } else { own + 1..shape.letter_count };
            let letters =
                bound.narrow(letters, wanted, distance.wrapping_sub((own != wanted).into()));
            if !letters.is_empty() {
                trie.children(node, letters, &mut |child| match trie.follow(child, rest) {
                    Some(id) if id < count => visit(id),
                    _ => {}
                });
            }
        }
    }

    pub fn is_sorted(
        &self,
        row: LengthHeader<'_>,
        shape: Shape,
        mut visit: impl FnMut(Key, Tier),
    ) -> bool {
        let (count, trie, mut path) = (row.get(Column::Words), self.trie(), Path::default());
        let is_sound = count == 0
            || trie.is_sound(shape.length, count)
                && List::holds_ids(self.avoided(), count)
                && List::split(self.avoided()).0.iter().all(|id| self.tier(id) == Tier::Avoided);
        for id in (0..count).take_while(|_| is_sound) {
            path.trace(&trie, id, shape.length);
            visit(path.key(shape), self.tier(id));
        }
        is_sound
    }

    pub fn tier(&self, id: Id) -> Tier {
        match self.everyday.get(id) {
            Some(true) => Tier::Everyday,
            Some(false) if !List::has_id(self.avoided(), id) => Tier::Rare,
            _ => Tier::Avoided,
        }
    }

    /// A desktop seldom has a compact table, so this keeps out of the loops of its searches.
    #[cfg_attr(not(target_os = "none"), cold, inline(never))]
    pub fn tier_in(&self, pool: Pool, id: Id) -> Option<Tier> {
        match pool {
            Pool::Everyday => self.everyday.get(id)?.then_some(Tier::Everyday),
            Pool::Playable => Some(self.tier(id)).filter(|&tier| pool.holds(tier)),
        }
    }

    pub fn nth_of(&self, pool: Pool, rank: u32, count: u32) -> Option<Id> {
        let id = match pool {
            Pool::Everyday => self.everyday.skip(0, rank.checked_add(1)?)?.wrapping_sub(1),
            Pool::Playable => {
                let (avoided, _) = List::split(self.avoided());
                avoided.iter().fold(rank, |id, avoided| id.wrapping_add((avoided <= id).into()))
            }
        };
        (id < count).then_some(id)
    }

    #[inline(always)]
    fn trie(&self) -> Trie<'a> {
        Trie::of(self.layout, self.row)
    }

    /// The section with the list of avoided words, which follows the bits of the everyday ones.
    fn avoided(&self) -> &'a [u8] {
        self.everyday.0.get(self.row.get(Column::Words).div_ceil(8) as usize..).unwrap_or_default()
    }
}

impl Path {
    /// Climbs from a word's leaf, until it meets the way that it held before. In a damaged table it may stop short.
    fn trace(&mut self, trie: &Trie<'_>, id: Id, length: u32) {
        let mut node = trie.leaf(id);
        let places = self.nodes.iter_mut().zip(&mut self.letters).take(length as usize);
        for (from, by) in places.rev() {
            let Some((parent, letter)) = trie.parent(node) else { return };
            (*by, node) = (letter as u8, parent);
            if core::mem::replace(from, parent) == parent {
                return;
            }
        }
    }

    fn key(&self, shape: Shape) -> Key {
        let letters = self.letters.iter().take(shape.length as usize);
        letters.fold(0, |key, &letter| key << shape.letter_bits | Key::from(letter))
    }
}
