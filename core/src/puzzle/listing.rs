//! Every fair puzzle once, in an order that a seed shuffles, with no list of those already given.
//!
//! Each pair of words belongs to one of the two. Pass `n` goes through the everyday words, and
//! takes from each the `n`th of the pairs that belong to it.

use core::mem::take;

use super::{Pair, Puzzle, PuzzleSpec, walk};
use crate::dictionary::Id;
use crate::error::{Error, Result, ensure};
use crate::random::{nth_seed, shuffled};
use crate::search::graph::{Aim, Graph};
use crate::search::marks::{Frontier, Marks, SIDE, UNSEEN, layer};
use crate::{Date, Pool, Scratch, Solver, Tier};

/// The side of the words that a shortest ladder of everyday words reaches.
const FAIR: u8 = SIDE;
const UNFAIR: u8 = 0;

/// Fair puzzles, found in short steps. It is plain data, and any scratch memory serves any step.
///
/// ```
/// # use lexicade::{Dictionary, PuzzleSpec, Puzzles, Scratch, Solver};
/// # let words = Dictionary::english();
/// # let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
/// # let mut solver = Solver::new(words, &mut scratch);
/// let mut puzzles = Puzzles::distinct(PuzzleSpec::new(4), 7);
/// assert_ne!(puzzles.next(&mut solver)?, puzzles.next(&mut solver)?);
/// # Ok::<(), lexicade::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzles {
    spec: PuzzleSpec,
    seed: u64,
    date: Option<Date>,
    is_single: bool,
    is_finished: bool,
    pass: u32,
    position: u32,
    /// Whether any word has had pairs left over for the next pass.
    has_next_pass: bool,
}

impl Puzzles {
    /// Every fair puzzle of the kind. None is the same as another, or another reversed.
    pub fn distinct(spec: PuzzleSpec, seed: u64) -> Self {
        Self {
            spec,
            seed,
            date: None,
            is_single: false,
            is_finished: false,
            pass: 0,
            position: 0,
            has_next_pass: false,
        }
    }

    /// Just the puzzle that [`Solver::puzzle`] gives, for a caller who must be able to stop.
    pub fn single(spec: PuzzleSpec, seed: u64) -> Self {
        Self { is_single: true, ..Self::distinct(spec, seed) }
    }

    /// Just the puzzle that [`Solver::daily`] gives, for a caller who must be able to stop.
    pub fn daily(date: Date, length: usize) -> Self {
        Self { date: Some(date), ..Self::single(PuzzleSpec::new(length), date.number().into()) }
    }

    /// The next puzzle, or [`Error::NoPuzzle`] when there are no more.
    pub fn next(&mut self, solver: &mut Solver<'_>) -> Result<Puzzle> {
        loop {
            if let Some(pair) = self.advance(solver)? {
                return self.spell_out(pair, solver);
            }
        }
    }

    /// Like [`next`](Self::next), but gives `None` after about one search, to be called again.
    pub fn step(&mut self, solver: &mut Solver<'_>) -> Result<Option<Puzzle>> {
        self.advance(solver)?.map(|pair| self.spell_out(pair, solver)).transpose()
    }

    #[inline(never)]
    fn spell_out(
        &self,
        Pair { ends: [start, target], par }: Pair,
        solver: &Solver<'_>,
    ) -> Result<Puzzle> {
        let volume = solver.words.volume(self.spec.length)?;
        Ok(Puzzle { start: volume.word(start), target: volume.word(target), par, date: self.date })
    }

    fn advance(&mut self, solver: &mut Solver<'_>) -> Result<Option<Pair>> {
        self.spec.check()?;
        ensure(!self.is_finished, Error::NoPuzzle)?;
        let count = solver.words.count(self.spec.length);
        ensure(solver.scratch.len() >= Scratch::Least.size(count), Error::ScratchTooSmall)?;
        let should_walk = self.is_single && self.pass == 0 && self.position == 0;
        let walked = if should_walk { walk::draw(solver, &self.spec, self.seed)? } else { None };
        let pair = if walked.is_some() { walked } else { self.try_next_start(solver)? };
        self.is_finished |= self.is_single && pair.is_some();
        Ok(pair)
    }

    // Out of line, like the walk, so that a chip's stack holds only one of the two.
    #[inline(never)]
    fn try_next_start(&mut self, solver: &mut Solver<'_>) -> Result<Option<Pair>> {
        let mut graph = Graph::new(solver.words.volume(self.spec.length)?, Pool::Playable);
        let Some(start) = self.next_start(&graph) else { return Ok(None) };
        let mut marks = Marks::new(solver.scratch, graph.count())?.0;
        let count = mark_targets(&graph, &mut marks, start, &self.spec);
        self.has_next_pass |= count > self.pass + 1;
        if count <= self.pass {
            return Ok(None);
        }
        let rank = shuffled(nth_seed(self.seed, start + 1), count, self.pass);
        let mut targets = (0..graph.volume.shelf.count).filter(|&id| marks.get(id) & FAIR != 0);
        let Some(target) = targets.nth(rank as usize) else { return Ok(None) };
        (graph.pool, graph.ends) = (Pool::Everyday, [start, target]);
        let Some(par) = solver.par_within(&graph, *self.spec.par().end())? else { return Ok(None) };
        Ok(self.spec.admits(solver, &graph, par)?.then_some(Pair { ends: graph.ends, par }))
    }

    /// The next everyday word of this pass. At its end, prepares the next pass, if there is one.
    fn next_start(&mut self, graph: &Graph<'_>) -> Option<Id> {
        let shelf = &graph.volume.shelf;
        while self.position < shelf.count {
            let id = shuffled(self.seed, shelf.count, self.position);
            self.position += 1;
            if shelf.tier(id) == Tier::Everyday {
                return Some(id);
            }
        }
        self.is_finished = !take(&mut self.has_next_pass);
        (self.pass, self.position) = (self.pass + 1, 0);
        None
    }
}

/// Leaves [`FAIR`] on the targets of the pairs that belong to `start`, and counts them.
fn mark_targets(graph: &Graph<'_>, marks: &mut Marks<'_>, start: Id, spec: &PuzzleSpec) -> u32 {
    let (least, most) = spec.par().into_inner();
    let mut next = NextLayer::default();
    let mut count = 0;
    marks.open(start, layer(FAIR, 0), &mut next.fair);
    for par in 0..most + 1 {
        let NextLayer { fair, unfair } = take(&mut next);
        // Fair words go first, so that they claim every everyday word that they touch.
        marks.close(fair, layer(FAIR, par), &mut |marks, id| {
            if par >= least && is_wanted(graph, [start, id], par, spec) {
                count += 1;
            } else {
                marks.set(id, layer(UNFAIR, par));
            }
            if par < most {
                next.spread(graph, marks, id, FAIR, par + 1);
            }
        });
        if next.fair.size == 0 {
            break;
        }
        if par + 1 < most {
            marks.close(unfair, layer(UNFAIR, par), &mut |marks, id| {
                next.spread(graph, marks, id, UNFAIR, par + 1)
            });
        }
    }
    count
}

fn is_wanted(graph: &Graph<'_>, [start, target]: [Id; 2], par: u32, spec: &PuzzleSpec) -> bool {
    let belongs_to_start = ((start ^ target) & 1 == 0) == (start < target);
    let distance = || graph.volume.distance(graph.volume.key(start), graph.volume.key(target));
    belongs_to_start
        && spec.difficulty.is_none_or(|wanted| wanted.allows(par.saturating_sub(distance())))
}

#[derive(Default)]
struct NextLayer {
    fair: Frontier,
    unfair: Frontier,
}

impl NextLayer {
    fn spread(&mut self, graph: &Graph<'_>, marks: &mut Marks<'_>, id: Id, side: u8, par: u32) {
        graph.neighbors(id, Aim::ANYWHERE, |neighbor| {
            if marks.get(neighbor) != UNSEEN {
                return;
            }
            if side == FAIR && graph.volume.shelf.tier(neighbor) == Tier::Everyday {
                marks.open(neighbor, layer(FAIR, par), &mut self.fair);
            } else {
                marks.open(neighbor, layer(UNFAIR, par), &mut self.unfair);
            }
        });
    }
}
