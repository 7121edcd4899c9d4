//! Draws a puzzle by wandering off from a random word, which is cheap enough for a small chip.

use super::PuzzleSpec;
use crate::dictionary::{DistanceBound, Id};
use crate::error::Result;
use crate::random::Random;
use crate::search::graph::{Graph, WordFilter};
use crate::search::marks::{DONE, Marks, UNSEEN};
use crate::{Pool, Solver};

/// After this many walks, fair pairs are taken to be scarce, and are searched for instead.
const WALKS: u32 = 128;

/// The walks that a seed still has to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Walks {
    seed: u64,
    /// The random numbers that the earlier walks took.
    drawn: u32,
    left: u32,
}

impl Walks {
    pub const NONE: Self = Self { seed: 0, drawn: 0, left: 0 };

    pub fn new(seed: u64) -> Self {
        Self { seed, drawn: 0, left: WALKS }
    }

    pub fn are_over(&self) -> bool {
        self.left == 0
    }

    /// Takes one walk, and returns the par of its ends if they make a puzzle.
    #[inline(never)]
    pub fn take<'a>(
        &mut self,
        solver: &mut Solver<'a>,
        graph: &mut Graph<'a>,
        spec: &PuzzleSpec,
    ) -> Result<Option<u32>> {
        let mut random = Random::resume(self.seed, self.drawn);
        let par = walk(solver, graph, spec, &mut random)?;
        (self.drawn, self.left) = (random.drawn, self.left.saturating_sub(1));
        Ok(par)
    }
}

fn walk<'a>(
    solver: &mut Solver<'a>,
    graph: &mut Graph<'a>,
    spec: &PuzzleSpec,
    random: &mut Random,
) -> Result<Option<u32>> {
    graph.filter = WordFilter::of(Pool::Everyday);
    let (least, most) = spec.par().into_inner();
    let Some(start) = graph.words.pick(Pool::Everyday, random) else { return Ok(None) };
    // A walk meanders, so it is given more steps than the par that it aims for.
    let aim = least + random.below(most - least + 1);
    let mut marks = Marks::new(solver.scratch, graph.count())?;
    let (target, steps) = wander(graph, &mut marks, start, aim + aim / 2, random);
    graph.ends = [start, target];
    let par = if steps >= least { solver.par_within(graph, most.min(steps))? } else { None };
    let Some(par) = par.filter(|&par| par >= least) else { return Ok(None) };
    graph.filter.pool = Pool::Playable;
    let is_fair = solver.par_within(graph, par - 1)?.is_none();
    graph.filter.pool = Pool::Everyday;
    Ok((is_fair && spec.admits(solver, graph, par)?).then_some(par))
}

/// Takes up to `steps` steps, never to a word that was on offer before. Returns the last word and
/// the number of steps taken.
#[inline(never)]
fn wander(
    graph: &Graph<'_>,
    marks: &mut Marks<'_>,
    start: Id,
    steps: u32,
    random: &mut Random,
) -> (Id, u32) {
    let mut current = start;
    marks.set(start, DONE);
    for taken in 0..steps {
        let mut offered = 0;
        graph.neighbors(current, DistanceBound::NONE, |neighbor| {
            if marks.get(neighbor) == UNSEEN {
                marks.set(neighbor, DONE);
                offered += 1;
                if random.replaces(offered) {
                    current = neighbor;
                }
            }
        });
        if offered == 0 {
            return (current, taken);
        }
    }
    (current, steps)
}
