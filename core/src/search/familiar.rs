//! The ladder that a person would find.
//!
//! Each move depends only on where the player stands, so its words are exactly those that hints give.

use super::graph::{Graph, WordFilter};
use super::marks::Marks;
use super::preference::Preference;
use super::{ANY_PAR, Ladder, Quick, Solver, bridge};
use crate::dictionary::{Id, Slot, slot};
use crate::error::{Error, Result};
use crate::{Familiarity, Pool};

/// A ladder of more words than this is found a move at a time.
const MOST_LISTED: usize = 128;

impl<'a> Solver<'a> {
    /// The ladder that a person would find, which is the same everywhere, or [`Error::NoLadder`].
    ///
    /// It has no delicate word but its ends. It keeps to everyday words if they reach the target,
    /// even in more moves than par, and otherwise takes the fewest rare words. Among equally short
    /// ways it takes the one whose least-known word is best known, and then one of base forms.
    ///
    /// Where it needs rare words, it takes no obscure one if that needs no more of them, and heads
    /// for the nearest that will do. Last of all, a tie goes to the next word that is best by the
    /// same measures, then the shortest, and then the first in the alphabet. The choice is made
    /// afresh at each move, so the rest of the ladder is the ladder from there.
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
        self.familiar_in(self.graph(self.ends(start.as_ref(), target.as_ref())?, Pool::Everyday))
    }

    /// The familiar ladder between the graph's ends, whatever its filter.
    pub(crate) fn familiar_in(&mut self, mut graph: Graph<'a>) -> Result<Ladder<'_>> {
        if Quick::fits(&graph, self.scratch)
            && let Some(moves) = self.list_familiar(graph)?
        {
            return Ok(Ladder::listed(graph, self.listed(moves)));
        }
        let (start, mut moves) = (graph.ends[0], 0);
        while graph.ends[0] != graph.ends[1] && (moves as usize) < graph.count() {
            graph.filter = WordFilter::any_grade(Pool::Everyday);
            let par = self.par_within(&graph, ANY_PAR)?;
            moves += par.unwrap_or(1);
            graph.ends[0] =
                if par.is_some() { graph.ends[1] } else { self.move_toward_bridge(&mut graph)? };
        }
        graph.ends[0] = start;
        Ok(Ladder::stepped(self.lend(), graph, moves, |solver, graph, left| {
            solver.familiar_move(graph, left)
        }))
    }

    /// The second word of that ladder, where the ends differ and it has at most `limit` moves.
    pub(crate) fn familiar_move(&mut self, graph: &mut Graph<'_>, limit: u32) -> Result<Id> {
        graph.filter = WordFilter::any_grade(Pool::Everyday);
        match self.choose(graph, Preference::WellKnown, limit) {
            Err(Error::NoLadder) => self.move_toward_bridge(graph),
            chosen => Ok(chosen?.0),
        }
    }

    #[inline(never)]
    fn move_toward_bridge(&mut self, graph: &mut Graph<'_>) -> Result<Id> {
        self.widen_to_rare_words(graph)?;
        let mut marks = Marks::new(self.scratch, graph.count())?;
        bridge::first_move(graph, &mut marks).ok_or(Error::NoLadder)
    }

    /// Obscure words are left out if that takes no more rare words.
    fn widen_to_rare_words(&mut self, graph: &mut Graph<'_>) -> Result<()> {
        let known = WordFilter::offering(Pool::Playable, Familiarity::Known);
        let any = WordFilter::any_grade(Pool::Playable);
        // One rare word is the fewest possible.
        graph.filter = match self.rare_words(graph, known)? {
            Some(rare) if rare == 1 || self.rare_words(graph, any)? == Some(rare) => known,
            _ => any,
        };
        Ok(())
    }

    fn rare_words(&mut self, graph: &mut Graph<'_>, filter: WordFilter) -> Result<Option<u32>> {
        graph.filter = filter;
        if Quick::fits(graph, self.scratch) && self.par_within(graph, ANY_PAR)?.is_none() {
            return Ok(None);
        }
        Ok(bridge::rare_words(graph, &mut Marks::new(self.scratch, graph.count())?))
    }

    /// Leaves the ladder for [`listed`](Self::listed) and gives its moves, if the quick search has room.
    #[inline(never)]
    fn list_familiar(&mut self, mut graph: Graph<'_>) -> Result<Option<u32>> {
        let mut ladder = heapless::Vec::<Slot, MOST_LISTED>::from([graph.ends[0].to_le_bytes()]);
        while graph.ends[0] != graph.ends[1] {
            let Some(moves) = self.list_stretch(&mut graph)? else { return Ok(None) };
            let stretch = self.listed(moves);
            if ladder.extend_from_slice(stretch.get(1..).unwrap_or_default()).is_err() {
                return Ok(None);
            }
            graph.ends[0] = slot(stretch, moves);
        }
        self.scratch.as_chunks_mut().0.iter_mut().zip(&ladder).for_each(|(place, id)| *place = *id);
        Ok(Some(ladder.len() as u32 - 1))
    }

    /// The same for the ladder as far as its first rare or obscure word, or the target if it needs none.
    fn list_stretch(&mut self, graph: &mut Graph<'_>) -> Result<Option<u32>> {
        graph.filter = WordFilter::any_grade(Pool::Everyday);
        match self.list_best(graph, Preference::WellKnown) {
            Err(Error::NoLadder) => self.widen_to_rare_words(graph)?,
            listed => return listed,
        }
        // The waves would go through all the words before they found a gap.
        self.par_within(graph, ANY_PAR)?.ok_or(Error::NoLadder)?;
        Ok(Quick::new(graph, self.scratch).and_then(|quick| quick.list_to_bridge(graph)))
    }
}
