//! One ladder, read out of a finished search.

use core::fmt;

use super::Solver;
use super::graph::Graph;
use crate::Word;
use crate::dictionary::{Id, Slot};
use crate::error::Result;

/// The words of a ladder, both ends included, read from the solver's scratch memory.
pub struct Ladder<'s> {
    graph: Graph<'s>,
    source: Source<'s>,
    par: u32,
    /// How many words are still to come.
    left: u32,
}

enum Source<'s> {
    Listed(&'s [Slot]),
    /// The graph's start moves up the ladder.
    Stepped(Solver<'s>, Step),
}

/// Searches for the word after a graph's start, given the moves that are left.
/// As a pointer, it is linked only where it is used.
type Step = for<'a> fn(&mut Solver<'a>, &mut Graph<'a>, u32) -> Result<Id>;

impl<'s> Ladder<'s> {
    pub(super) fn listed(graph: Graph<'s>, ids: &'s [Slot]) -> Self {
        let left = ids.len() as u32;
        Self { graph, source: Source::Listed(ids), par: left.saturating_sub(1), left }
    }

    pub(super) fn stepped(solver: Solver<'s>, graph: Graph<'s>, moves: u32, step: Step) -> Self {
        Self { graph, source: Source::Stepped(solver, step), par: moves, left: moves + 1 }
    }

    /// The number of moves, which is one less than the number of words.
    pub fn par(&self) -> u32 {
        self.par
    }
}

impl Iterator for Ladder<'_> {
    type Item = Word;

    fn next(&mut self) -> Option<Word> {
        self.left = self.left.checked_sub(1)?;
        let graph = &mut self.graph;
        graph.ends[0] = match &mut self.source {
            Source::Listed(ids) => u32::from_le_bytes(*ids.split_off_first()?),
            Source::Stepped(..) if self.left == self.par => graph.ends[0],
            Source::Stepped(solver, step) => step(solver, graph, self.left + 1).ok()?,
        };
        Some(graph.word(graph.ends[0]))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left as usize, Some(self.left as usize))
    }
}

impl fmt::Debug for Ladder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ladder").field("par", &self.par).finish_non_exhaustive()
    }
}
