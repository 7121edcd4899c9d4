//! Words as a graph, with or without an index: those of one length, or with the other moves all.

use core::ops::Range;

use crate::dictionary::{DistanceBound, Id, Key, Links, Located, MoveIndex, OtherMoves};
use crate::dictionary::{Ratings, Traits, WordsOfLength};
use crate::{Dictionary, Familiarity, IS_CHIP, MoveKinds, Pool, Solver, Tier, Word};

/// Stands for no word.
pub(crate) const NOBODY: Id = Id::MAX;

#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    /// Those of the start's length. With other moves, the graph's ids are not theirs.
    pub words: WordsOfLength<'a>,
    pub links: Option<Links<'a>>,
    ratings: Ratings<'a>,
    moves: Option<&'static OtherMoves>,
    /// Every word's, if there is a move index.
    traits: &'a [u8],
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
    pub fn new(solver: &Solver<'a>, length: usize, pool: Pool) -> Self {
        let (words, moves) = (solver.words.of_valid_length(length), solver.words.other_moves());
        let (links, ratings) = (words.links().filter(|_| moves.is_none()), words.ratings());
        let (filter, ends) = (WordFilter::of(pool), [NOBODY; 2]);
        let mut graph = Self { words, links, ratings, moves, traits: &[], filter, ends };
        graph.take_index(solver.move_index);
        graph
    }

    #[inline(never)]
    pub fn between(solver: &Solver<'a>, pool: Pool, ends: [Located; 2]) -> Self {
        let mut graph = Self::new(solver, ends[0].length, pool);
        graph.ends = ends.map(|end| graph.id_of(end));
        // An index leaves out avoided words, which a house rule may put at either end.
        graph.links.take_if(|_| ends.iter().any(|end| end.tier == Tier::Avoided));
        graph
    }

    fn take_index(&mut self, index: MoveIndex<'a>) {
        if !IS_CHIP
            && let Some(moves) = self.moves
            && let Some((links, traits)) = index.parts(self.count(), moves.kinds)
        {
            (self.links, self.traits) = (Some(links), traits);
        }
    }

    fn all_words(&self) -> Dictionary<'a> {
        self.words.dictionary(self.moves)
    }

    pub fn move_kinds(&self) -> MoveKinds {
        self.all_words().move_kinds()
    }

    pub fn is_classic(&self) -> bool {
        self.moves.is_none()
    }

    fn first_id(&self, length: usize) -> Id {
        self.moves.map_or(0, |moves| (moves.first_id)(self.all_words(), length))
    }

    pub fn id_of(&self, word: Located) -> Id {
        self.first_id(word.length).wrapping_add(word.id)
    }

    /// All ids are below this.
    pub fn count(&self) -> usize {
        (if self.is_classic() { self.words.packed.count } else { self.first_id(Word::MAX_LEN + 1) })
            as usize
    }

    /// The words of the start's length.
    pub fn starts(&self) -> Range<Id> {
        let first = self.first_id(self.words.shape.length as usize);
        first..first.wrapping_add(self.words.packed.count)
    }

    /// The words whose length the moves can reach from there.
    pub fn targets(&self) -> Range<Id> {
        if self.move_kinds().resize { 0..self.count() as Id } else { self.starts() }
    }

    pub fn word(&self, id: Id) -> Word {
        match self.moves {
            None => self.words.word(id),
            Some(moves) => (moves.word)(self.all_words(), id),
        }
    }

    pub fn has_grades(&self) -> bool {
        self.ratings.has_familiarity()
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn traits(&self, id: Id) -> Traits {
        let Some(moves) = self.moves else { return self.words.traits(&self.ratings, id) };
        match self.traits.get(id as usize) {
            Some(&byte) if !IS_CHIP => Traits::from_byte(byte),
            _ => (moves.traits)(self.all_words(), id),
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn holds(&self, id: Id) -> bool {
        self.passes(self.filter, id)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn passes(&self, WordFilter { pool, offered }: WordFilter, id: Id) -> bool {
        let passes = if self.is_classic() {
            // Most words fail by their tier, so their notes need no look.
            self.words.packed.tier_in(pool, id).is_some_and(|tier| {
                offered.is_none_or(|least_known| {
                    let is_any = least_known == Familiarity::Obscure;
                    (is_any || self.ratings.familiarity(id, tier) <= least_known)
                        && !self.ratings.is_delicate(id)
                })
            })
        } else {
            let word = self.traits(id);
            pool.holds(word.tier)
                & offered.is_none_or(|least| (word.familiarity <= least) & !word.is_delicate)
        };
        passes || id == self.ends[0] || id == self.ends[1]
    }

    /// Whether a word is neither an everyday one nor an end.
    #[inline]
    pub fn is_rare_rung(&self, id: Id) -> bool {
        let is_rare = match self.moves {
            None => self.words.packed.tier_in(Pool::Everyday, id).is_none(),
            Some(_) => self.traits(id).tier != Tier::Everyday,
        };
        is_rare && id != self.ends[0] && id != self.ends[1]
    }

    /// The moves that would join two words if every string of letters were a word.
    pub fn distance(&self, ends: [Id; 2]) -> u32 {
        let Some(moves) = self.moves else { return self.words.distance(ends) };
        let word = |end| (moves.word)(self.all_words(), end);
        (moves.fewest_between)(moves.kinds, &word(ends[0]), &word(ends[1])).unwrap_or(0)
    }

    /// The key to aim at, where aiming helps. An index is faster without.
    pub fn goal(&self, id: Id) -> Key {
        if self.links.is_none() && self.is_classic() { self.words.key(id) } else { 0 }
    }

    /// Visits the neighbours of `id`: the shortest first, and then in alphabetical order.
    #[inline]
    pub fn neighbors(&self, id: Id, bound: DistanceBound, visit: impl FnMut(Id)) {
        self.neighbors_in(self.filter, id, bound, visit);
    }

    /// The same under another filter than the graph's.
    #[inline]
    pub fn neighbors_in(
        &self,
        filter: WordFilter,
        id: Id,
        bound: DistanceBound,
        visit: impl FnMut(Id),
    ) {
        // Where flash is scarce, all searches share one copy of what follows.
        #[cfg(target_os = "none")]
        let visit: &mut dyn FnMut(Id) = &mut { visit };
        self.visit_neighbors(filter, id, bound, visit);
    }

    #[inline]
    fn visit_neighbors(
        &self,
        filter: WordFilter,
        id: Id,
        bound: DistanceBound,
        mut visit: impl FnMut(Id),
    ) {
        let mut visit_held = |neighbor| {
            if self.passes(filter, neighbor) {
                visit(neighbor);
            }
        };
        match (self.links, self.moves) {
            // An index lists only playable words, so their tiers need no look.
            (Some(links), _) if !IS_CHIP && filter == WordFilter::of(Pool::Playable) => {
                links.each(id, visit).unwrap_or(());
            }
            (Some(links), _) if Links::ARE_READ => links.each(id, visit_held).unwrap_or(()),
            (_, Some(moves)) => (moves.neighbors)(self.all_words(), id, &mut visit_held),
            _ => self.words.packed.neighbors(id, self.words.shape, bound, &mut visit_held),
        }
    }
}
