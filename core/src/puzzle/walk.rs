//! Draws a puzzle by wandering off from a random word, which is cheap enough for a small chip.

use super::{Pair, PuzzleSpec};
use crate::dictionary::Id;
use crate::error::Result;
use crate::random::Random;
use crate::search::graph::{Aim, Graph};
use crate::search::marks::{Marks, SIDE, UNSEEN};
use crate::{Pool, Solver};

/// After this many walks, fair pairs are taken to be scarce, and are searched for instead.
const WALKS: u32 = 128;

#[inline(never)]
pub(super) fn draw(solver: &mut Solver<'_>, spec: &PuzzleSpec, seed: u64) -> Result<Option<Pair>> {
    let mut graph = Graph::new(solver.words.volume(spec.length)?, Pool::Everyday);
    let (least, most) = spec.par().into_inner();
    let mut random = Random::new(seed);
    for _ in 0..WALKS {
        let Some(start) = graph.volume.pick(Pool::Everyday, &mut random) else { break };
        // A walk meanders, so it is given more steps than the par that it aims for.
        let aim = least + random.below(most - least + 1);
        let mut marks = Marks::new(solver.scratch, graph.count())?.0;
        let (target, steps) = wander(&graph, &mut marks, start, aim + aim / 2, &mut random);
        graph.ends = [start, target];
        if steps >= least
            && let Some(par) = solver.par_within(&graph, most.min(steps))?
            && par >= least
            && solver.par_within(&Graph { pool: Pool::Playable, ..graph }, par - 1)?.is_none()
            && spec.admits(solver, &graph, par)?
        {
            return Ok(Some(Pair { ends: graph.ends, par }));
        }
    }
    Ok(None)
}

/// Takes up to `steps` steps, never to a word that was on offer before. Returns the last word and
/// the number of steps taken.
fn wander(
    graph: &Graph<'_>,
    marks: &mut Marks<'_>,
    start: Id,
    steps: u32,
    random: &mut Random,
) -> (Id, u32) {
    let mut current = start;
    marks.set(start, SIDE);
    for taken in 0..steps {
        let mut offered = 0;
        graph.neighbors(current, Aim::ANYWHERE, |neighbor| {
            if marks.get(neighbor) == UNSEEN {
                marks.set(neighbor, SIDE);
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
