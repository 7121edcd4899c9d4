//! The best of the shortest ladders.

use super::graph::{Graph, WordFilter};
use super::{ANY_PAR, Ladder, Solver, Traced};
use crate::dictionary::Id;
use crate::error::{Error, Result};
use crate::{Familiarity, Pool};

impl<'a> Solver<'a> {
    /// A shortest ladder that is the same everywhere, or [`Error::NoLadder`].
    ///
    /// One with no delicate word wins, then one that steps only on everyday words, and alphabetical
    /// order breaks ties.
    pub fn best_ladder(
        &mut self,
        start: impl AsRef<[u8]>,
        target: impl AsRef<[u8]>,
    ) -> Result<Ladder<'_>> {
        let mut graph = self.graph(self.ends(start.as_ref(), target.as_ref())?, Pool::Playable);
        let par = self.narrow_to_best_pool(&mut graph)?;
        let pool = graph.filter.pool;
        let fit = |pool| WordFilter::offering(pool, Familiarity::Obscure);
        let preferred = [fit(pool), fit(Pool::Playable), WordFilter::of(pool)];
        let traced = Traced::first(&mut graph, &preferred, self.scratch, par)?;
        Ok(Ladder::first_of(traced, graph))
    }

    /// Like [`best_ladder`](Self::best_ladder), but goes round delicate words however long it takes.
    pub(crate) fn best_to_offer(&mut self, mut graph: Graph<'a>) -> Result<Ladder<'_>> {
        let traced = self.trace_to_offer(&mut graph)?;
        Ok(Ladder::first_of(traced, graph))
    }

    /// The second word of that ladder.
    pub(crate) fn best_move(&mut self, graph: &mut Graph<'a>) -> Result<Id> {
        let traced = self.trace_to_offer(graph)?;
        Ok(traced.first_next_word(graph, graph.ends[0], traced.par).ok_or(Error::NoLadder)?.0)
    }

    fn trace_to_offer(&mut self, graph: &mut Graph<'a>) -> Result<Traced<'_>> {
        graph.filter = WordFilter::offering(Pool::Playable, Familiarity::Obscure);
        let par = self.narrow_to_best_pool(graph)?;
        Traced::new(graph, self.scratch, par)
    }

    /// Finds the par, and leaves the graph with everyday words alone if those can make it.
    fn narrow_to_best_pool(&mut self, graph: &mut Graph<'a>) -> Result<u32> {
        // Everyday words are few, so they are searched first, and their par limits the wider search.
        graph.filter.pool = Pool::Everyday;
        let everyday = self.par_within(graph, ANY_PAR)?;
        graph.filter.pool = Pool::Playable;
        let shorter =
            self.par_within(graph, everyday.map_or(ANY_PAR, |par| par.saturating_sub(1)))?;
        if shorter.is_none() {
            graph.filter.pool = Pool::Everyday;
        }
        shorter.or(everyday).ok_or(Error::NoLadder)
    }
}
