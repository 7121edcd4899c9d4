//! The best of the shortest ladders.

use core::mem::replace;

use super::graph::{Graph, WordFilter};
use super::marks::Marks;
use super::preference::Preference;
use super::{ANY_PAR, Ladder, Quick, Solver, choice};
use crate::Pool;
use crate::dictionary::Id;
use crate::error::{Error, Result};

impl<'a> Solver<'a> {
    /// A shortest ladder that is the same everywhere, or [`Error::NoLadder`].
    ///
    /// At each move, a way on with no delicate word wins, then one of everyday words, and then one of
    /// base forms. Ties go to the next word that is best by the same measures, and first in the alphabet.
    /// With `resize`, a shorter word comes before a longer one, and the answer depends on every
    /// length that the table has.
    pub fn best_ladder(
        &mut self,
        start: impl AsRef<[u8]>,
        target: impl AsRef<[u8]>,
    ) -> Result<Ladder<'_>> {
        self.best_in(self.graph(self.ends(start.as_ref(), target.as_ref())?, Pool::Playable))
    }

    /// The best ladder between the graph's ends, through the words that it holds.
    pub(crate) fn best_in(&mut self, mut graph: Graph<'a>) -> Result<Ladder<'_>> {
        if let Some(par) = self.list_best(&graph, Preference::Everyday)? {
            return Ok(Ladder::listed(graph, self.listed(par)));
        }
        let par = self.narrow_to_everyday(&mut graph)?;
        Ok(Ladder::stepped(self.lend(), graph, par, |solver, graph, left| {
            Ok(solver.choose(graph, Preference::Everyday, left)?.0)
        }))
    }

    /// The second word of that ladder, where the ends differ.
    pub(crate) fn best_move(&mut self, graph: &mut Graph<'a>) -> Result<Id> {
        let par = self.narrow_to_everyday(graph)?;
        Ok(self.choose(graph, Preference::Everyday, par)?.0)
    }

    /// Leaves the best ladder for [`listed`](Self::listed) and gives its par, if the quick search has room.
    pub(super) fn list_best(
        &mut self,
        graph: &Graph<'_>,
        preference: Preference,
    ) -> Result<Option<u32>> {
        let Some(mut quick) = Quick::new(graph, self.scratch) else { return Ok(None) };
        let contact = quick.meet(graph, ANY_PAR).ok_or(Error::NoLadder)?;
        Ok(quick.list_best(graph, &contact, preference).map(|()| contact.par()))
    }

    /// The next word of the best ladder and its par, if that is at most `limit`.
    #[inline(never)]
    pub(super) fn choose(
        &mut self,
        graph: &mut Graph<'_>,
        preference: Preference,
        limit: u32,
    ) -> Result<(Id, u32)> {
        let mut marks = Marks::new(self.scratch, graph.count())?;
        choice::first_move(graph, &mut marks, preference, limit).ok_or(Error::NoLadder)
    }

    /// Finds the par, and leaves the graph with the everyday words that may be offered, if those make it.
    fn narrow_to_everyday(&mut self, graph: &mut Graph<'a>) -> Result<u32> {
        // They are few, so they are searched first, and their par limits the wider search.
        let wide = replace(&mut graph.filter, WordFilter::any_grade(Pool::Everyday));
        let everyday = self.par_within(graph, ANY_PAR)?;
        let narrow = replace(&mut graph.filter, wide);
        let shorter =
            self.par_within(graph, everyday.map_or(ANY_PAR, |par| par.saturating_sub(1)))?;
        if shorter.is_none() {
            graph.filter = narrow;
        }
        shorter.or(everyday).ok_or(Error::NoLadder)
    }
}
