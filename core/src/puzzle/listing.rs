//! Every fair puzzle once, in an order that a seed shuffles, with no list of those already given.
//!
//! Each pair of words belongs to one of the two. Pass `n` goes through the everyday words, and
//! takes from each the `n`th of the pairs that belong to it.

use core::mem::take;

use super::PuzzleSpec;
use super::memo::Memo;
use crate::dictionary::{DistanceBound, Id};
use crate::error::{Error, Result, ensure};
use crate::random::{nth_seed, shuffled};
use crate::search::graph::{Graph, WordFilter};
use crate::search::marks::{DONE, Frontier, Marks, SIDE, UNSEEN, layer};
use crate::{Pool, Solver, Tier};

/// The side of the words that a shortest ladder of everyday words reaches.
const FAIR: u8 = SIDE;
const UNFAIR: u8 = 0;
/// A target. No waiting word has this mark, since those tell only odd depths from even.
const WANTED: u8 = FAIR | 3;

fn waiting(side: u8, par: u32) -> u8 {
    layer(side, par % 2)
}

/// How far the list has been gone through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Listing {
    is_finished: bool,
    seed: u64,
    pass: u32,
    position: u32,
    /// Whether any word has had pairs left over for the next pass.
    has_next_pass: bool,
}

impl Listing {
    pub fn new(seed: u64) -> Self {
        Self { is_finished: false, seed, pass: 0, position: 0, has_next_pass: false }
    }

    /// Floods from one start word, and tries its next pair. [`Error::NoPuzzle`] ends the list.
    #[inline(never)]
    pub fn try_next<'a>(
        &mut self,
        solver: &mut Solver<'a>,
        graph: &mut Graph<'a>,
        spec: &PuzzleSpec,
        memo: &mut impl Memo,
    ) -> Result<Option<u32>> {
        ensure(!self.is_finished, Error::NoPuzzle)?;
        graph.filter = WordFilter::of(Pool::Playable);
        let Some(start) = self.next_start(graph) else { return Ok(None) };
        let mut marks = Marks::new(solver.scratch, graph.count())?;
        let kept = memo.targets(start, &mut |keep| {
            mark_targets(graph, &mut marks, start, spec);
            targets(graph, &marks).for_each(|target| keep(target, 0));
        });
        let target = match kept {
            Some(kept) => self.rank(start, kept.len() as u32).and_then(|at| Some(kept.get(at)?.0)),
            None => self
                .rank(start, mark_targets(graph, &mut marks, start, spec))
                .and_then(|at| targets(graph, &marks).nth(at)),
        };
        let Some(target) = target else { return Ok(None) };
        (graph.filter.pool, graph.ends) = (Pool::Everyday, [start, target]);
        let Some(par) = solver.par_within(graph, *spec.par().end())? else { return Ok(None) };
        Ok(spec.admits(solver, graph, par)?.then_some(par))
    }

    /// Which of a start word's `count` targets this pass takes.
    fn rank(&mut self, start: Id, count: u32) -> Option<usize> {
        self.has_next_pass |= count > self.pass + 1;
        let shuffle = || shuffled(nth_seed(self.seed, start + 1), count, self.pass) as usize;
        (self.pass < count).then(shuffle)
    }

    /// The next everyday word of this pass. At its end, prepares the next pass, if there is one.
    fn next_start(&mut self, graph: &Graph<'_>) -> Option<Id> {
        let packed = graph.words.packed;
        while self.position < packed.count {
            let id = shuffled(self.seed, packed.count, self.position);
            self.position += 1;
            if packed.tier(id) == Tier::Everyday {
                return Some(id);
            }
        }
        self.is_finished = !take(&mut self.has_next_pass);
        (self.pass, self.position) = (self.pass + 1, 0);
        None
    }
}

/// Leaves [`WANTED`] on the targets of the pairs that belong to `start`, and counts them.
#[inline(never)]
fn mark_targets(graph: &Graph<'_>, marks: &mut Marks<'_>, start: Id, spec: &PuzzleSpec) -> u32 {
    let most = *spec.par().end();
    let mut next = NextLayer::default();
    let mut count = 0;
    marks.add(start, waiting(FAIR, 0), &mut next.fair);
    for par in 0..most + 1 {
        let NextLayer { fair, unfair } = take(&mut next);
        // Fair words go first, so that they claim every everyday word that they touch.
        marks.each(&fair, waiting(FAIR, par), &mut |marks, id| {
            let is_wanted = belongs_to(start, id) && spec.allows(graph, [start, id], par);
            marks.set(id, if is_wanted { WANTED } else { DONE });
            count += u32::from(is_wanted);
            if par < most {
                next.spread(graph, marks, id, FAIR, par + 1);
            }
        });
        if next.fair.size == 0 {
            break;
        }
        if par + 1 < most {
            marks.each(&unfair, waiting(UNFAIR, par), &mut |marks, id| {
                marks.set(id, DONE);
                next.spread(graph, marks, id, UNFAIR, par + 1);
            });
        }
    }
    count
}

fn targets(graph: &Graph<'_>, marks: &Marks<'_>) -> impl Iterator<Item = Id> {
    (0..graph.words.packed.count).filter(|&id| marks.get(id) == WANTED)
}

fn belongs_to(start: Id, target: Id) -> bool {
    ((start ^ target) & 1 == 0) == (start < target)
}

#[derive(Default)]
struct NextLayer {
    fair: Frontier,
    unfair: Frontier,
}

impl NextLayer {
    fn spread(&mut self, graph: &Graph<'_>, marks: &mut Marks<'_>, id: Id, side: u8, par: u32) {
        graph.neighbors(id, DistanceBound::NONE, |neighbor| {
            if marks.get(neighbor) != UNSEEN {
                return;
            }
            if side == FAIR && graph.words.packed.tier(neighbor) == Tier::Everyday {
                marks.add(neighbor, waiting(FAIR, par), &mut self.fair);
            } else {
                marks.add(neighbor, waiting(UNFAIR, par), &mut self.unfair);
            }
        });
    }
}
