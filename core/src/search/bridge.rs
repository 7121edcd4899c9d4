//! The way over the fewest rare words, where everyday ones don't join two ends.
//!
//! A flood from the target counts the rare words on the way to the start. It leaves two zones: the
//! *far* words, which need as many as the start, and the *near* ones, which need fewer. A second flood
//! finds the shortest way from the far zone that takes no rare word but the one that leaves it.

use core::mem::take;

use super::graph::Graph;
use super::marks::{Frontier, Marks, SIDE, UNSEEN};
use crate::Tier;
use crate::dictionary::{DistanceBound, Id};

const NEAR: u8 = 1;
const FAR: u8 = 2;

/// The number of rare words needed, if it is at most `limit`, and the word to play first.
pub(super) fn first_move(
    graph: &Graph<'_>,
    marks: &mut Marks<'_>,
    limit: u32,
) -> Option<(u32, Id)> {
    let rare = mark_zones(graph, marks, limit)?;
    Some((rare, nearest_to_start(graph, marks)?))
}

fn is_rare(graph: &Graph<'_>, id: Id) -> bool {
    graph.words.packed.tier(id) != Tier::Everyday && id != graph.ends[0]
}

#[inline(never)]
fn mark_zones(graph: &Graph<'_>, marks: &mut Marks<'_>, limit: u32) -> Option<u32> {
    /// Waiting to be expanded: before the next rare word is counted, and after.
    const NOW: u8 = 3;
    const LATER: u8 = 4;
    let [start, target] = graph.ends;
    let (mut frontier, mut rare) = (Frontier::default(), 0);
    marks.add(target, NOW, &mut frontier);
    while frontier.size > 0 && rare <= limit {
        marks.each(&take(&mut frontier), NOW, &mut |marks, id| {
            marks.set(id, FAR);
            graph.neighbors(id, DistanceBound::NONE, |next| match marks.get(next) {
                UNSEEN if is_rare(graph, next) => marks.set(next, LATER),
                UNSEEN => marks.add(next, NOW, &mut frontier),
                _ => {}
            });
        });
        if frontier.size > 0 {
            continue;
        }
        let is_reached = marks.get(start) != UNSEEN;
        for id in 0..graph.words.packed.count {
            match (marks.get(id), is_reached) {
                (LATER, true) => marks.set(id, UNSEEN),
                (LATER, false) => marks.add(id, NOW, &mut frontier),
                (FAR, false) => marks.set(id, NEAR),
                _ => {}
            }
        }
        if is_reached {
            return Some(rare);
        }
        rare += 1;
    }
    None
}

/// A waiting word keeps its zone, beside whether its depth is odd. One that is done with is wiped.
#[inline(never)]
fn nearest_to_start(graph: &Graph<'_>, marks: &mut Marks<'_>) -> Option<Id> {
    let waiting = |zone: u8, is_odd: bool| SIDE | (zone - NEAR) | u8::from(is_odd) << 1;
    let [start, target] = graph.ends;
    let (mut frontier, mut is_odd, mut best) = (Frontier::default(), false, None);
    marks.add(target, waiting(NEAR, is_odd), &mut frontier);
    while best.is_none() && frontier.size > 0 {
        let current = take(&mut frontier);
        for zone in [NEAR, FAR] {
            marks.each(&current, waiting(zone, is_odd), &mut |marks, id| {
                marks.set(id, UNSEEN);
                graph.neighbors(id, DistanceBound::NONE, |next| match (zone, marks.get(next)) {
                    (FAR, FAR) if next == start => best = graph.better_known(best, id),
                    (FAR, FAR) if is_rare(graph, next) => {}
                    (NEAR, to @ (NEAR | FAR)) | (FAR, to @ FAR) => {
                        marks.add(next, waiting(to, !is_odd), &mut frontier)
                    }
                    _ => {}
                });
            });
        }
        is_odd = !is_odd;
    }
    best
}
