//! The words of one length as a graph, with or without an adjacency index.

use crate::dictionary::{Aim, Id, Key, Links, Located, Volume};
use crate::{Pool, Tier};

/// Stands for no word.
pub(crate) const NOBODY: Id = Id::MAX;

#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    pub volume: Volume<'a>,
    pub links: Option<Links<'a>>,
    pub pool: Pool,
    /// A search's own two words, which belong to the graph whatever their tiers.
    pub ends: [Id; 2],
}

impl<'a> Graph<'a> {
    pub fn new(volume: Volume<'a>, pool: Pool) -> Self {
        Self { volume, links: volume.links(), pool, ends: [NOBODY; 2] }
    }

    pub fn between(volume: Volume<'a>, pool: Pool, ends: [Located; 2]) -> Self {
        // The index leaves out avoided words, which a house rule may put at either end.
        let is_indexed = ends.iter().all(|end| end.tier != Tier::Avoided);
        let links = volume.links().filter(|_| is_indexed);
        Self { volume, links, pool, ends: ends.map(|end| end.id) }
    }

    pub fn count(&self) -> usize {
        self.volume.shelf.count as usize
    }

    #[inline]
    pub fn holds(&self, id: Id) -> bool {
        self.pool.holds(self.volume.shelf.tier(id)) || id == self.ends[0] || id == self.ends[1]
    }

    /// The key to aim at, where aiming helps. An index is faster without.
    pub fn goal(&self, id: Id) -> Key {
        if self.links.is_some() { 0 } else { self.volume.key(id) }
    }

    /// Visits the neighbours of `id` in alphabetical order.
    #[inline]
    pub fn neighbors(&self, id: Id, aim: Aim, mut visit: impl FnMut(Id)) {
        let mut visit_held = |neighbor| {
            if self.holds(neighbor) {
                visit(neighbor);
            }
        };
        match self.links {
            Some(links) => links.each(id, visit_held).unwrap_or(()),
            None => self.volume.shelf.neighbors(id, self.volume.shape, aim, &mut visit_held),
        }
    }
}
