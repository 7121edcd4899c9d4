//! The words of one length as a graph, with or without an adjacency index.

use crate::dictionary::{DistanceBound, Id, Key, Links, Located, Ratings, WordsOfLength};
use crate::{Dictionary, Familiarity, IS_CHIP, Pool, Tier};

/// Stands for no word.
pub(crate) const NOBODY: Id = Id::MAX;

#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    pub words: WordsOfLength<'a>,
    pub links: Option<Links<'a>>,
    pub ratings: Ratings<'a>,
    pub filter: WordFilter,
    /// A search's own two words, which belong to the graph whatever the filter says.
    pub ends: [Id; 2],
}

/// Which words a graph holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct WordFilter {
    pub pool: Pool,
    /// If set, only words that may be offered: not delicate, and at least as well known as this.
    offered: Option<Familiarity>,
}

impl WordFilter {
    pub const fn of(pool: Pool) -> Self {
        Self { pool, offered: None }
    }

    pub const fn offering(pool: Pool, least_known: Familiarity) -> Self {
        Self { pool, offered: Some(least_known) }
    }

    /// The pool without its delicate words.
    pub const fn any_grade(pool: Pool) -> Self {
        Self::offering(pool, Familiarity::Obscure)
    }
}

impl<'a> Graph<'a> {
    /// A call makes one graph, and changes its filter and ends for each search.
    #[inline(never)]
    pub fn new(words: Dictionary<'a>, length: usize, pool: Pool) -> Self {
        let words = words.of_valid_length(length);
        let (links, ratings) = (words.links(), words.ratings());
        Self { words, links, ratings, filter: WordFilter::of(pool), ends: [NOBODY; 2] }
    }

    #[inline(never)]
    pub fn between(words: Dictionary<'a>, pool: Pool, ends: [Located; 2]) -> Self {
        let mut graph = Self::new(words, ends[0].length, pool);
        graph.ends = ends.map(|end| end.id);
        // The index leaves out avoided words, which a house rule may put at either end.
        graph.links.take_if(|_| ends.iter().any(|end| end.tier == Tier::Avoided));
        graph
    }

    pub fn count(&self) -> usize {
        self.words.packed.count as usize
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn holds(&self, id: Id) -> bool {
        let is_fit = |tier| {
            self.filter.offered.is_none_or(|least_known| {
                self.ratings.familiarity(id, tier) <= least_known && !self.ratings.is_delicate(id)
            })
        };
        self.words.packed.tier_in(self.filter.pool, id).is_some_and(is_fit)
            || id == self.ends[0]
            || id == self.ends[1]
    }

    /// Whether a word is neither an everyday one nor an end.
    #[inline]
    pub fn is_rare_rung(&self, id: Id) -> bool {
        self.words.packed.tier_in(Pool::Everyday, id).is_none()
            && id != self.ends[0]
            && id != self.ends[1]
    }

    /// The key to aim at, where aiming helps. An index is faster without.
    pub fn goal(&self, id: Id) -> Key {
        if self.links.is_some() { 0 } else { self.words.key(id) }
    }

    /// Visits the neighbours of `id` in alphabetical order.
    #[inline]
    pub fn neighbors(&self, id: Id, bound: DistanceBound, visit: impl FnMut(Id)) {
        // Where flash is scarce, all searches share one copy of what follows.
        #[cfg(target_os = "none")]
        let visit: &mut dyn FnMut(Id) = &mut { visit };
        self.visit_neighbors(id, bound, visit);
    }

    #[inline]
    fn visit_neighbors(&self, id: Id, bound: DistanceBound, mut visit: impl FnMut(Id)) {
        let mut visit_held = |neighbor| {
            if self.holds(neighbor) {
                visit(neighbor);
            }
        };
        match self.links {
            // The index lists only playable words, so their tiers need no look.
            Some(links) if !IS_CHIP && self.filter == WordFilter::of(Pool::Playable) => {
                links.each(id, visit).unwrap_or(());
            }
            Some(links) if Links::ARE_READ => links.each(id, visit_held).unwrap_or(()),
            _ => self.words.packed.neighbors(id, self.words.shape, bound, &mut visit_held),
        }
    }
}
