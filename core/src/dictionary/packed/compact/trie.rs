//! The compact encoding of keys: a tree of letters, with no pointer in it.
//!
//! Nodes are numbered level by level, so the leaves come last and in the order of their words, and
//! a node's number is one more than that of the edge that leads to it. The first nodes have many
//! children, and are *dense*: a mask with a bit for each letter. The others are *sparse*: each of
//! their edges is a letter, and a bit that marks the last.

use core::ops::Range;

use super::Id;
use crate::dictionary::bits::Bits;
use crate::dictionary::layout::{
    BITS_PER_COUNT, Column, Header, Layout, LengthHeader, NODES_PER_START,
};
use crate::dictionary::list::List;

pub(super) type Node = u32;

const ROOT: Node = 0;

pub(super) struct Trie<'a> {
    pub letter_bits: u32,
    letter_count: u32,
    dense_nodes: u32,
    /// Where the first sparse edge leads.
    first_sparse_child: Node,
    /// The nodes that are not leaves.
    inner_nodes: u32,
    masks: Bits<'a>,
    last_edges: Bits<'a>,
    letters: Bits<'a>,
    /// The set bits before every so many bits of the masks.
    counts: List<'a>,
    /// The first edge of one sparse node in so many.
    starts: List<'a>,
}

impl<'a> Trie<'a> {
    pub fn of(layout: Layout<'a>, row: LengthHeader<'a>) -> Self {
        let (counts, masks) = List::split(layout.section(row.get(Column::MASKS)));
        let (starts, last_edges) = List::split(layout.section(row.get(Column::LAST_EDGES)));
        Self {
            letter_bits: layout.header(Header::LetterBits) & 7,
            letter_count: layout.header(Header::LetterCount) & 127,
            dense_nodes: row.get(Column::DENSE_NODES),
            first_sparse_child: row.get(Column::FirstSparseChild),
            inner_nodes: row.get(Column::InnerNodes),
            masks: Bits(masks),
            last_edges: Bits(last_edges),
            letters: Bits(layout.section(row.get(Column::EdgeLetters))),
            counts,
            starts,
        }
    }

    /// The word that is spelled by `letters`.
    pub fn find(&self, letters: &[u8]) -> Option<Id> {
        self.follow(ROOT, letters)
    }

    /// The word that is reached from `node` by the rest of its letters.
    pub fn follow(&self, mut node: Node, letters: &[u8]) -> Option<Id> {
        for &letter in letters {
            node = match node.checked_sub(self.dense_nodes) {
                None => self.dense_child(node, letter.into())?,
                Some(sparse) => self.sparse_child(sparse, letter.into())?,
            };
        }
        node.checked_sub(self.inner_nodes)
    }

    pub fn leaf(&self, id: Id) -> Node {
        self.inner_nodes.wrapping_add(id)
    }

    /// A node's parent, and the letter that leads from there.
    pub fn parent(&self, node: Node) -> Option<(Node, u32)> {
        if let Some(edge) = node.checked_sub(self.first_sparse_child) {
            let (index, start) = self.starts.last_up_to(edge)?;
            let first = index.wrapping_mul(NODES_PER_START).wrapping_add(self.dense_nodes);
            let ended_before = |edge| self.last_edges.count(start / 8, edge);
            let parent = first.wrapping_add(ended_before(edge)?).wrapping_sub(ended_before(start)?);
            return Some((parent, self.letters.number(edge, self.letter_bits)?));
        }
        let (index, count) = self.counts.last_up_to(node.checked_sub(1)?)?;
        let end = self.masks.skip(index.wrapping_mul(BITS_PER_COUNT), node.checked_sub(count)?)?;
        let place = end.wrapping_sub(1);
        let parent = place.checked_div(self.letter_count)?;
        Some((parent, place - parent * self.letter_count))
    }

    /// Visits the children of `node` that are reached by one of `letters`, in order.
    pub fn children(
        &self,
        node: Node,
        letters: Range<u32>,
        visit: &mut dyn FnMut(Node),
    ) -> Option<()> {
        let Some(sparse) = node.checked_sub(self.dense_nodes) else {
            let (start, end) = (self.place(node, letters.start), self.place(node, letters.end));
            (self.child_at(start)?..self.child_at(end)?).take(letters.len()).for_each(visit);
            return Some(());
        };
        let mut edge = self.first_edge(sparse)?;
        for _ in 0..self.letter_count {
            if letters.contains(&self.letters.number(edge, self.letter_bits)?) {
                visit(self.first_sparse_child.wrapping_add(edge));
            }
            if self.last_edges.get(edge)? {
                break;
            }
            edge = edge.wrapping_add(1);
        }
        Some(())
    }

    #[inline(always)]
    fn dense_child(&self, node: Node, letter: u32) -> Option<Node> {
        let place = self.place(node, letter);
        if self.masks.get(place)? { self.child_at(place) } else { None }
    }

    #[inline(always)]
    fn sparse_child(&self, sparse: u32, wanted: u32) -> Option<Node> {
        let mut edge = self.first_edge(sparse)?;
        loop {
            let letter = self.letters.number(edge, self.letter_bits)?;
            if letter == wanted {
                return Some(self.first_sparse_child.wrapping_add(edge));
            }
            if letter > wanted || self.last_edges.get(edge)? {
                return None;
            }
            edge = edge.wrapping_add(1);
        }
    }

    /// Where a dense node's bit for a letter is among the masks.
    #[inline(always)]
    fn place(&self, node: Node, letter: u32) -> u32 {
        node.wrapping_mul(self.letter_count).wrapping_add(letter)
    }

    /// Where the first set bit of the masks from `place` on leads.
    fn child_at(&self, place: u32) -> Option<Node> {
        let in_block = self.masks.count((place - place % BITS_PER_COUNT) / 8, place)?;
        Some(self.counts.get(place / BITS_PER_COUNT)?.wrapping_add(in_block).wrapping_add(1))
    }

    /// The first edge of the node that has `sparse` sparse nodes before it.
    fn first_edge(&self, sparse: u32) -> Option<u32> {
        self.last_edges.skip(self.starts.get(sparse / NODES_PER_START)?, sparse % NODES_PER_START)
    }
}

/// What opening a table checks.
impl Trie<'_> {
    /// Whether it is a tree of `count` leaves, all at the depth of `length`.
    pub fn is_sound(&self, length: u32, count: u32) -> bool {
        let first_child = |node: Node| match node.checked_sub(self.dense_nodes) {
            _ if node > self.inner_nodes => None,
            None => self.child_at(self.place(node, 0)),
            Some(sparse) => self.first_sparse_child.checked_add(self.first_edge(sparse)?),
        };
        // The first child of a level's first node begins the next level.
        self.count_dense_edges().and_then(|edges| edges.checked_add(1))
            == Some(self.first_sparse_child)
            && self.check_sparse_nodes().is_some()
            && (0..length).try_fold(ROOT, |node, _| first_child(node)) == Some(self.inner_nodes)
            && first_child(self.inner_nodes).and_then(|end| end.checked_sub(self.inner_nodes))
                == Some(count)
    }

    /// `None` unless the counts are right, and no more than are needed.
    fn count_dense_edges(&self) -> Option<u32> {
        let end = self.dense_nodes.checked_mul(self.letter_count)?;
        let (blocks, mut edges) = (end / BITS_PER_COUNT + 1, 0);
        for block in 0..blocks {
            self.counts.get(block).filter(|&count| count == edges)?;
            let start = block * BITS_PER_COUNT;
            edges += self.masks.count(start / 8, end.min(start.saturating_add(BITS_PER_COUNT)))?;
        }
        self.counts.get(blocks).is_none().then_some(edges)
    }

    /// `None` unless each node's letters rise, and the starts are right and no more than are needed.
    fn check_sparse_nodes(&self) -> Option<()> {
        let (nodes, mut edge) = (self.inner_nodes.checked_sub(self.dense_nodes)?, 0);
        for sparse in 0..=nodes {
            if sparse % NODES_PER_START == 0 {
                self.starts.get(sparse / NODES_PER_START).filter(|&start| start == edge)?;
            }
            let (mut least, mut is_done) = (0, sparse == nodes);
            while !is_done {
                let letter = self.letters.number(edge, self.letter_bits);
                least = letter.filter(|letter| (least..self.letter_count).contains(letter))? + 1;
                is_done = self.last_edges.get(edge)?;
                edge = edge.checked_add(1)?;
            }
        }
        self.starts.get(nodes / NODES_PER_START + 1).is_none().then_some(())
    }
}
