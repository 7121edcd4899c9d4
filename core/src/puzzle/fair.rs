//! Whether a pair of words is a fair puzzle of the kind that was asked for.

use core::mem::{replace, take};

use super::order::Window;
use super::{Difficulty, PuzzleSpec};
use crate::dictionary::{DistanceBound, Id};
use crate::error::Result;
use crate::search::graph::{Graph, WordFilter};
use crate::search::marks::{DONE, Frontier, Marks, SIDE, UNSEEN, layer};
use crate::{IS_CHIP, Pool, Solver};

/// The side of the words that a ladder of par length reaches within the vocabulary.
const FAIR: u8 = SIDE;
const UNFAIR: u8 = 0;

/// A search from one word follows at most so many moves in a proof. In English it is a tenth of this.
const MOST_MOVES_IN_REACH: u32 = 1_000_000;

/// The par of the graph's two different ends, if it suits `spec` and the graph's words can make it.
#[inline(never)]
pub(super) fn par(
    solver: &mut Solver<'_>,
    graph: &mut Graph<'_>,
    spec: &PuzzleSpec,
) -> Result<Option<u32>> {
    let distance = graph.distance(graph.ends);
    let (least, most) = spec.pars_at(distance);
    // Most pairs have a small detour, which a short search finds.
    let is_hard = spec.difficulty == Some(Difficulty::Hard);
    if least > most || is_hard && has_any_ladder(solver, graph, distance + 1)? {
        return Ok(None);
    }
    let Some(par) = solver.par_within(graph, most)?.filter(|&par| par >= least) else {
        return Ok(None);
    };
    Ok((par == distance || !has_any_ladder(solver, graph, par - 1)?).then_some(par))
}

/// Whether playable words of any kind join the graph's ends within `moves`.
fn has_any_ladder(solver: &mut Solver<'_>, graph: &mut Graph<'_>, moves: u32) -> Result<bool> {
    let filter = replace(&mut graph.filter, WordFilter::of(Pool::Playable));
    let par = solver.par_within(graph, moves);
    graph.filter = filter;
    par.map(|par| par.is_some())
}

pub(super) fn can_be_end(graph: &Graph<'_>, spec: &PuzzleSpec, id: Id) -> bool {
    graph.holds(id)
        && (spec.may_end_inflected || !graph.traits(id).is_inflected)
        && may_have_a_move(graph, id)
}

/// Most long words have none, which an index tells much sooner than a search.
fn may_have_a_move(graph: &Graph<'_>, id: Id) -> bool {
    let mut has_move = IS_CHIP || graph.links.is_none();
    if !has_move {
        graph.neighbors(id, DistanceBound::NONE, |_| has_move = true);
    }
    has_move
}

/// The window's first target that makes a fair puzzle, found by one search from its start.
#[inline(never)]
pub(super) fn first_target(
    scratch: &mut [u8],
    graph: &Graph<'_>,
    spec: &PuzzleSpec,
    window: &Window,
) -> Result<Option<(u32, Id)>> {
    let mut first = None;
    let marks = &mut Marks::new(scratch, graph.count())?;
    reach_fairly(graph, marks, window.start, *spec.par().end(), &mut |target, par| {
        if let Some(column) = window.column_of(target)
            && first.is_none_or(|(earliest, _)| column < earliest)
            && can_be_end(graph, spec, target)
            && let (least, most) = spec.pars_at(graph.distance([window.start, target]))
            && (least..=most).contains(&par)
        {
            first = Some((column, target));
        }
    });
    Ok(first)
}

/// Whether a search from every word, if each were like the graph's start, would take too long.
pub(super) fn is_dense(scratch: &mut [u8], graph: &Graph<'_>, spec: &PuzzleSpec) -> Result<bool> {
    let (marks, mut moves) = (&mut Marks::new(scratch, graph.count())?, 0_u32);
    reach_fairly(graph, marks, graph.ends[0], *spec.par().end(), &mut |word, _| {
        graph.neighbors(word, DistanceBound::NONE, |_| moves = moves.saturating_add(1));
    });
    Ok(moves > MOST_MOVES_IN_REACH)
}

/// Visits each word that the graph's words alone reach in par, with that par, up to `most`.
fn reach_fairly(
    graph: &Graph<'_>,
    marks: &mut Marks<'_>,
    start: Id,
    most: u32,
    visit: &mut dyn FnMut(Id, u32),
) {
    let playable = WordFilter::of(Pool::Playable);
    let (mut fair, mut unfair) = (Frontier::default(), Frontier::default());
    marks.add(start, layer(FAIR, 0), &mut fair);
    for par in 1..most + 1 {
        // Fair words go first, so that they claim every word of the graph that they touch.
        for (side, frontier) in [(FAIR, take(&mut fair)), (UNFAIR, take(&mut unfair))] {
            marks.each(&frontier, layer(side, par - 1), &mut |marks, id| {
                marks.set(id, DONE);
                graph.neighbors_in(playable, id, DistanceBound::NONE, |next| {
                    match marks.get(next) {
                        UNSEEN if side == FAIR && graph.holds(next) => {
                            marks.add(next, layer(FAIR, par), &mut fair);
                        }
                        UNSEEN => marks.add(next, layer(UNFAIR, par), &mut unfair),
                        _ => {}
                    }
                });
            });
            if side == FAIR {
                // Not as each is found, since a chip's stack would then hold both steps.
                marks.each(&fair, layer(FAIR, par), &mut |_, id| visit(id, par));
            }
            if fair.size == 0 || par == most {
                return;
            }
        }
    }
}
