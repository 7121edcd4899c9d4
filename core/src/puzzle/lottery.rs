//! The puzzles of a vocabulary, each about as likely as any other to come first.
//!
//! The seed gives every pair of words a lot. The first pass through the start words takes the few
//! pairs with the lowest lots, and each later one doubles the share. So a word with many pairs is
//! drawn more often than a word with few, and the last pass has given every pair once.
//!
//! A pass floods from each word, which is slow on a chip. So a single puzzle is first guessed at,
//! as two random words, which finds one wherever they are plentiful.

use core::mem::take;

use super::difficulty::needs_a_step_back;
use super::memo::{Memo, Visit};
use super::{PuzzleSpec, Vocabulary};
use crate::dictionary::{DistanceBound, Id};
use crate::error::{Error, Result};
use crate::random::{Random, nth_seed, shuffled};
use crate::search::graph::{Graph, WordFilter};
use crate::search::marks::{DONE, Frontier, Marks, UNSEEN, layer};
use crate::{Pool, Solver};

const GUESSES: u16 = 48;
/// Hard pairs are one in thousands, and a flood finds many that only look hard.
const GUESSES_IF_HARD: u16 = 16_000;
/// The first pass has one lot in 2 to this power. A list needs so few that no start comes twice in
/// a row, and a single puzzle would rather come soon.
const LAST_PASS_OF_LIST: u32 = 11;
const LAST_PASS_OF_SINGLE: u32 = 5;

/// How far the draw has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lottery {
    vocabulary: Vocabulary,
    seed: u64,
    guesses: u16,
    last_pass: u32,
    pass: u32,
    position: u32,
    /// The last one that the start word at `position` has had in this pass.
    drawn: Option<Ticket>,
    /// A bit for each pass that has any pair.
    passes: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket {
    lot: u32,
    target: Id,
    par: u32,
}

impl Lottery {
    pub fn new(vocabulary: Vocabulary, is_hard: bool, seed: u64, is_single: bool) -> Self {
        let (guesses, last_pass) = match (is_single, is_hard) {
            (true, true) => (GUESSES_IF_HARD, LAST_PASS_OF_SINGLE),
            (true, false) => (GUESSES, LAST_PASS_OF_SINGLE),
            (false, _) => (0, LAST_PASS_OF_LIST),
        };
        Self { vocabulary, seed, guesses, last_pass, pass: 0, position: 0, drawn: None, passes: 0 }
    }

    /// Tries one pair, or one start word. [`Error::NoPuzzle`] ends the draw.
    #[inline(never)]
    pub fn try_next<'a>(
        &mut self,
        solver: &mut Solver<'a>,
        graph: &mut Graph<'a>,
        spec: &PuzzleSpec,
        memo: &mut impl Memo,
    ) -> Result<Option<u32>> {
        graph.filter = self.vocabulary.filter(graph)?;
        let par = if self.guesses > 0 {
            self.guess(solver, graph, spec)?
        } else {
            self.draw(solver, graph, spec, memo)?
        };
        let Some(par) = par else { return Ok(None) };
        Ok(admits(solver, graph, par, spec)?.then_some(par))
    }

    /// Makes two random words the graph's ends, and returns their par in the vocabulary if it suits.
    fn guess(
        &mut self,
        solver: &mut Solver<'_>,
        graph: &mut Graph<'_>,
        spec: &PuzzleSpec,
    ) -> Result<Option<u32>> {
        self.guesses -= 1;
        let Some(ends) = self.random_ends(graph) else { return Ok(None) };
        graph.ends = ends;
        Ok(solver
            .par_within(graph, *spec.par().end())?
            .filter(|&par| spec.allows(graph, ends, par)))
    }

    #[inline(never)]
    fn random_ends(&self, graph: &Graph<'_>) -> Option<[Id; 2]> {
        let mut random = Random::new(nth_seed(!self.seed, self.guesses.into()));
        let words = (0..100).map(|_| random.below(graph.words.packed.count));
        let mut ends = words.filter(|&id| can_be_end(graph, id));
        Some([ends.next()?, ends.next()?])
    }

    /// Makes the pair of the next ticket the graph's ends, and returns its par in the vocabulary.
    fn draw(
        &mut self,
        solver: &mut Solver<'_>,
        graph: &mut Graph<'_>,
        spec: &PuzzleSpec,
        memo: &mut impl Memo,
    ) -> Result<Option<u32>> {
        let start = self.start(graph)?;
        let (ticket, has_more) = self.next_ticket(graph, solver.scratch, start, spec, memo)?;
        self.drawn = ticket.filter(|_| has_more);
        self.position += u32::from(!has_more);
        let Some(Ticket { target, par, .. }) = ticket else { return Ok(None) };
        graph.ends = [start, target];
        Ok(Some(par))
    }

    /// Moves on, unless the word at `position` can be an end.
    fn start(&mut self, graph: &Graph<'_>) -> Result<Id> {
        let count = graph.words.packed.count;
        while self.pass <= self.last_pass {
            while self.position < count && (self.pass == 0 || self.passes >> self.pass & 1 != 0) {
                let id = shuffled(nth_seed(self.seed, self.pass), count, self.position);
                if can_be_end(graph, id) {
                    return Ok(id);
                }
                self.position += 1;
            }
            (self.pass, self.position) = (self.pass + 1, 0);
        }
        Err(Error::NoPuzzle)
    }

    /// The lowest ticket of this pass that `start` has left, and whether there is another.
    #[inline(never)]
    fn next_ticket(
        &mut self,
        graph: &Graph<'_>,
        scratch: &mut [u8],
        start: Id,
        spec: &PuzzleSpec,
        memo: &mut impl Memo,
    ) -> Result<(Option<Ticket>, bool)> {
        let (mut lowest, mut count) = (None, 0);
        let mut marks = Marks::new(scratch, graph.count())?;
        let mut consider = |target, par| {
            let Some(lot) = self.lot(start, target) else { return };
            let (ticket, pass) =
                (Ticket { lot, target, par }, self.last_pass.saturating_sub(lot.leading_zeros()));
            self.passes |= 1 << pass;
            if pass == self.pass && Some(ticket) > self.drawn {
                lowest = Some(lowest.map_or(ticket, |lowest: Ticket| lowest.min(ticket)));
                count += 1;
            }
        };
        match memo.targets(start, &mut |keep| flood(graph, &mut marks, start, spec, keep)) {
            Some(kept) => kept.iter().for_each(|&(target, par)| consider(target, par)),
            None => flood(graph, &mut marks, start, spec, &mut consider),
        }
        Ok((lowest, count > 1))
    }

    /// The pair's lot, if chance gives the pair this way round and not the other.
    fn lot(&self, start: Id, target: Id) -> Option<u32> {
        let pair = u64::from(start.min(target)) << 32 | u64::from(start.max(target));
        let mut random = Random::new(nth_seed(self.seed ^ pair, start ^ target));
        ((random.below(2) == 0) == (start < target)).then(|| random.below(u32::MAX))
    }
}

fn can_be_end(graph: &Graph<'_>, id: Id) -> bool {
    graph.holds(id) && graph.words.is_base_form(id) != Some(false)
}

/// Visits each word that could be the target of `start`, with its par in the vocabulary.
fn flood(graph: &Graph<'_>, marks: &mut Marks<'_>, start: Id, spec: &PuzzleSpec, visit: Visit<'_>) {
    let mut frontier = Frontier::default();
    marks.add(start, layer(0, 0), &mut frontier);
    for moves in 0..*spec.par().end() {
        marks.each(&take(&mut frontier), layer(0, moves), &mut |marks, id| {
            marks.set(id, DONE);
            graph.neighbors(id, DistanceBound::NONE, |next| {
                if marks.get(next) != UNSEEN {
                    return;
                }
                marks.add(next, layer(0, moves + 1), &mut frontier);
                if can_be_end(graph, next) && spec.allows(graph, [start, next], moves + 1) {
                    visit(next, moves + 1);
                }
            });
        });
    }
}

/// Whether no word at all beats `par`, and the difficulty is right. The ends may be turned round.
fn admits<'a>(
    solver: &mut Solver<'a>,
    graph: &mut Graph<'a>,
    par: u32,
    spec: &PuzzleSpec,
) -> Result<bool> {
    graph.filter = WordFilter::of(Pool::Everyday);
    if !spec.admits(solver, graph, par)? {
        return Ok(false);
    }
    graph.filter = WordFilter::of(Pool::Playable);
    if solver.par_within(graph, par - 1)?.is_some() {
        return Ok(false);
    }
    if !spec.is_hard() || needs_a_step_back(solver, graph, par)? {
        return Ok(true);
    }
    graph.ends.reverse();
    needs_a_step_back(solver, graph, par)
}
