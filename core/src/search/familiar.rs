//! The ladder that a person would find.
//!
//! It is chosen a move at a time, so its words are exactly those that hints would give.

use super::graph::{Graph, WordFilter};
use super::marks::Marks;
use super::{ANY_PAR, Ladder, Solver, Traced, bridge};
use crate::dictionary::Id;
use crate::error::{Error, Result};
use crate::{Familiarity, Pool};

/// The next word of a familiar ladder.
pub(crate) struct Move {
    pub to: Id,
    /// The moves to the target, this one included, which is known once no rare word is needed.
    left: Option<u32>,
}

impl<'a> Solver<'a> {
    /// The ladder that a person would find, which is the same everywhere, or [`Error::NoLadder`].
    ///
    /// It has no delicate word but its ends. It keeps to everyday words if they reach the target,
    /// even in more moves than par, and otherwise takes the fewest rare words. Among equally short
    /// ways it takes the best-known words.
    ///
    /// ```
    /// # use lexicade::{Dictionary, Scratch, Solver};
    /// # let words = Dictionary::english();
    /// # let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
    /// # let mut solver = Solver::new(words, &mut scratch);
    /// let ladder = solver.familiar_ladder("cash", "mill")?;
    /// assert!(ladder.eq(["cash", "cast", "mast", "malt", "mall", "mill"]));
    /// # Ok::<(), lexicade::Error>(())
    /// ```
    pub fn familiar_ladder(
        &mut self,
        start: impl AsRef<[u8]>,
        target: impl AsRef<[u8]>,
    ) -> Result<Ladder<'_>> {
        self.familiar_between(
            self.graph(self.ends(start.as_ref(), target.as_ref())?, Pool::Everyday),
        )
    }

    pub(crate) fn familiar_between(&mut self, mut graph: Graph<'a>) -> Result<Ladder<'_>> {
        let (start, mut moves) = (graph.ends[0], 0);
        while graph.ends[0] != graph.ends[1] && (moves as usize) < graph.count() {
            let Move { to, left } = self.familiar_move(&mut graph)?;
            moves += left.unwrap_or(1);
            graph.ends[0] = if left.is_some() { graph.ends[1] } else { to };
        }
        graph.ends[0] = start;
        let solver = Solver::new(self.words, self.scratch);
        Ok(Ladder::stepped(solver, graph, moves, |solver, graph| {
            Some(solver.familiar_move(graph).ok()?.to)
        }))
    }

    /// The first move between the graph's two different ends.
    pub(crate) fn familiar_move(&mut self, graph: &mut Graph<'a>) -> Result<Move> {
        use Familiarity::{Child, Common, Known, Obscure};

        graph.filter = WordFilter::offering(Pool::Everyday, Obscure);
        let Some(par) = self.par_within(graph, ANY_PAR)? else {
            return Ok(Move { to: self.move_toward_bridge(graph)?, left: None });
        };
        // The first of these that still makes that par has the best-known worst word.
        let filters = [Child, Common, Known, Obscure]
            .map(|least| WordFilter::offering(Pool::Everyday, least));
        let mut best = None;
        Traced::first(graph, &filters, self.scratch, par)?.next_words(
            graph,
            graph.ends[0],
            par,
            &mut |next| {
                best = graph.better_known(best, next);
            },
        );
        Ok(Move { to: best.ok_or(Error::NoLadder)?, left: Some(par) })
    }

    /// Obscure words are left out if that takes no more rare words.
    #[inline(never)]
    fn move_toward_bridge(&mut self, graph: &mut Graph<'a>) -> Result<Id> {
        let mut best: Option<(u32, Id)> = None;
        for least in [Familiarity::Known, Familiarity::Obscure] {
            graph.filter = WordFilter::offering(Pool::Playable, least);
            // One rare word is the fewest possible, and a search from both ends finds a gap quickly.
            if best.is_none_or(|(rare, _)| rare > 1) && self.par_within(graph, ANY_PAR)?.is_some() {
                let mut marks = Marks::new(self.scratch, graph.count())?;
                let limit = best.map_or(ANY_PAR, |(rare, _)| rare - 1);
                best = bridge::first_move(graph, &mut marks, limit).or(best);
            }
        }
        best.map(|(_, next)| next).ok_or(Error::NoLadder)
    }
}
