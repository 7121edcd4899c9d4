//! Draws puzzles, by trying the pairs of words in a shuffled order.

use super::order::{Order, Window};
use super::{Puzzle, PuzzleSpec, Vocabulary, fair};
use crate::dictionary::Id;
use crate::error::{Error, Result, ensure};
use crate::search::graph::{Graph, NOBODY};
use crate::{Date, IS_CHIP, Pool, Scratch, Solver, Survey};

/// With fewer words of a length than this, a puzzle that ends on a plural is better than none.
const SHORT_LIST: usize = 1000;
/// After so many steps with no puzzle, it is worth asking whether there can be any.
const STEPS_BEFORE_SURVEY: u32 = 256;
/// After so many, the search goes on only if the words are sparse enough for it to end.
const STEPS_AMONG_DENSE_WORDS: u32 = 4096;

/// Fair puzzles, found in short steps. It is plain data, and any solver of the same words and moves serves any step.
///
/// ```
/// # use lexicade::{Dictionary, PuzzleSpec, Puzzles, Scratch, Solver};
/// # let words = Dictionary::english();
/// # let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
/// # let mut solver = Solver::new(words, &mut scratch);
/// let mut puzzles = Puzzles::distinct(PuzzleSpec::new(4), 7);
/// assert_eq!(puzzles.next(&mut solver)?, solver.puzzle(PuzzleSpec::new(4), 7)?);
/// assert_ne!(puzzles.next(&mut solver)?, puzzles.next(&mut solver)?);
/// # Ok::<(), lexicade::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzles {
    spec: PuzzleSpec,
    seed: u64,
    date: Option<Date>,
    is_single: bool,
    /// The one that is being drawn from, or why there are no more puzzles.
    vocabulary: Result<Vocabulary>,
    order: Order,
    /// Counted until there is a puzzle.
    steps_in_vain: Option<u32>,
}

impl Puzzles {
    /// Every fair puzzle of the kind. None is the same as another, or another reversed.
    ///
    /// The seed shuffles them, and each is as likely as any other to come first.
    pub fn distinct(spec: PuzzleSpec, seed: u64) -> Self {
        let (vocabulary, order) = (Ok(spec.first_vocabulary()), Order::new(seed));
        Self { spec, seed, date: None, is_single: false, vocabulary, order, steps_in_vain: Some(0) }
    }

    /// Just the first of those, which [`Solver::puzzle`] gives, for a caller who must be able to stop.
    pub fn single(spec: PuzzleSpec, seed: u64) -> Self {
        Self { is_single: true, ..Self::distinct(spec, seed) }
    }

    /// Just the puzzle that [`Solver::daily`] gives, for a caller who must be able to stop.
    pub fn daily(date: Date, length: usize) -> Self {
        Self { date: Some(date), ..Self::single(PuzzleSpec::new(length), date.number().into()) }
    }

    /// The next puzzle, or [`Error::NoPuzzle`] when there are no more.
    ///
    /// Words that are joined far more densely than a language's can give [`Error::TooDense`].
    /// That takes 4,096 pairs tried in vain, and a million moves within par of one word, which is
    /// ten times as many as in English. Firmware has no room for the check, and tries every pair.
    pub fn next(&mut self, solver: &mut Solver<'_>) -> Result<Puzzle> {
        let mut graph = Graph::new(solver, self.spec.length, Pool::Everyday);
        self.check(solver, &graph)?;
        loop {
            if let Some(par) = self.advance(solver, &mut graph)? {
                return Ok(self.spell_out(&graph, par));
            }
        }
    }

    /// Like [`next`](Self::next), but gives `None` once it has tried one pair in vain.
    pub fn step(&mut self, solver: &mut Solver<'_>) -> Result<Option<Puzzle>> {
        let mut graph = Graph::new(solver, self.spec.length, Pool::Everyday);
        self.check(solver, &graph)?;
        Ok(self.advance(solver, &mut graph)?.map(|par| self.spell_out(&graph, par)))
    }

    fn check(&self, solver: &Solver<'_>, graph: &Graph<'_>) -> Result<()> {
        self.spec.check()?;
        ensure(solver.scratch.len() >= Scratch::Least.size(graph.count()), Error::ScratchTooSmall)?;
        // No two words differ in more letters than they have. Searches would take a chip hours to say so.
        let (_, most) = self.spec.pars_at(self.spec.length as u32);
        ensure(!graph.is_classic() || *self.spec.par().start() <= most, Error::NoPuzzle)
    }

    /// Tries one pair. If that is a puzzle, returns its par and leaves it as the graph's ends.
    fn advance(&mut self, solver: &mut Solver<'_>, graph: &mut Graph<'_>) -> Result<Option<u32>> {
        let vocabulary = self.vocabulary?;
        (graph.filter, graph.ends) = (vocabulary.filter(graph)?, [NOBODY; 2]);
        let Some(column) = self.next_pair(solver, graph)? else { return Ok(None) };
        let mut par = fair::par(solver, graph, &self.spec)?;
        if par.is_some()
            && vocabulary != self.spec.first_vocabulary()
            && !self.spec.may_end_inflected
        {
            par = par.filter(|_| self.was_given(solver, graph) == Ok(false));
        }
        self.order.pass_over(column, par.is_some());
        self.steps_in_vain =
            self.steps_in_vain.filter(|_| par.is_none()).map(|n| n.saturating_add(1));
        if self.is_single && par.is_some() {
            self.vocabulary = Err(Error::NoPuzzle);
        } else if !IS_CHIP {
            self.vocabulary = self.ensure_hope(solver, graph).and(self.vocabulary);
        }
        Ok(par)
    }

    /// Makes the next pair that could be a puzzle the graph's ends, and returns its column.
    #[inline(never)]
    fn next_pair(&mut self, solver: &mut Solver<'_>, graph: &mut Graph<'_>) -> Result<Option<u32>> {
        let ids = [graph.starts(), graph.targets()];
        let Some(window) = self.order.window(ids, &|id| fair::can_be_end(graph, &self.spec, id))
        else {
            (self.vocabulary, self.order) = (self.widen(graph), Order::new(self.seed));
            return Ok(None);
        };
        let Some((column, target)) = self.next_target(solver, graph, &window)? else {
            self.order.end_row();
            return Ok(None);
        };
        graph.ends = [window.start, target];
        Ok(Some(column))
    }

    /// The vocabulary to go through next, once the pairs of one are spent.
    fn widen(&mut self, graph: &Graph<'_>) -> Result<Vocabulary> {
        if let Some(wider) = self.spec.wider_than(self.vocabulary?, graph) {
            return Ok(wider);
        }
        let has_none = self.steps_in_vain.is_some() && self.spec.vocabulary.is_none();
        let is_last_resort = has_none && graph.starts().len() < SHORT_LIST;
        ensure(is_last_resort && !self.spec.may_end_inflected, Error::NoPuzzle)?;
        self.spec.may_end_inflected = true;
        Ok(Vocabulary::Everyday)
    }

    fn next_target(
        &self,
        solver: &mut Solver<'_>,
        graph: &Graph<'_>,
        window: &Window,
    ) -> Result<Option<(u32, Id)>> {
        let mut targets =
            window.targets().filter(|&(_, id)| fair::can_be_end(graph, &self.spec, id));
        let first = targets.next();
        // One search from the start beats so many for single targets. A long word reaches few others.
        match targets.nth(if self.spec.length > 5 && graph.is_classic() { 1 } else { 32 }) {
            Some(_) => fair::first_target(solver.scratch, graph, &self.spec, window),
            None => Ok(first),
        }
    }

    /// Whether the graph's ends were a puzzle of the first vocabulary too.
    fn was_given(&self, solver: &mut Solver<'_>, graph: &mut Graph<'_>) -> Result<bool> {
        let ends = graph.ends;
        (graph.filter, graph.ends) = (self.spec.first_vocabulary().filter(graph)?, [NOBODY; 2]);
        let has_both = ends.iter().all(|&end| graph.holds(end));
        graph.ends = ends;
        Ok(has_both && fair::par(solver, graph, &self.spec)?.is_some())
    }

    /// Ends a draw that has long found nothing, if no two words are as far apart as the least par,
    /// or if it could not end in reasonable time.
    fn ensure_hope(&self, solver: &mut Solver<'_>, graph: &Graph<'_>) -> Result<()> {
        let cause = match self.steps_in_vain {
            Some(STEPS_BEFORE_SURVEY) => {
                match Survey::for_par(graph, *self.spec.par().start()).finish(solver) {
                    Err(Error::ScratchTooSmall) => Error::ScratchTooSmall,
                    stats => return ensure(stats?.farthest.is_some(), Error::NoPuzzle),
                }
            }
            Some(STEPS_AMONG_DENSE_WORDS) => Error::TooDense,
            _ => return Ok(()),
        };
        ensure(!fair::is_dense(solver.scratch, graph, &self.spec)?, cause)
    }

    // Out of line, so that the words are off a chip's stack during the searches.
    #[inline(never)]
    fn spell_out(&self, graph: &Graph<'_>, par: u32) -> Puzzle {
        let (start, target) = (graph.word(graph.ends[0]), graph.word(graph.ends[1]));
        Puzzle { start, target, par, date: self.date, number: None, move_kinds: graph.move_kinds() }
    }
}
