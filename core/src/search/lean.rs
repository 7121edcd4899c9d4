//! The search that works in the least memory, from both ends at once.

use core::mem::take;

use super::graph::Graph;
use super::marks::{Frontier, Marks, SIDE, UNSEEN, layer};
use crate::dictionary::{DistanceBound, Id};

const FROM_START: u8 = 0;
const FROM_TARGET: u8 = SIDE;

/// One end's share of a search.
#[derive(Default)]
struct Half {
    side: u8,
    depth: u32,
    frontier: Frontier,
}

/// The words on the target's side that touch the start's side.
#[derive(Default)]
struct Contact {
    depth: u32,
    frontier: Frontier,
    /// Once so many are found, no more are looked for.
    enough: u32,
}

/// The par between the graph's two different ends, if it is at most `limit`.
pub(super) fn par(graph: &Graph<'_>, marks: &mut Marks<'_>, limit: u32) -> Option<u32> {
    meet(graph, marks, limit, &mut Contact { enough: 1, ..Contact::default() })
}

/// Like [`par`], and leaves every shortest ladder marked for [`next_words`] to read.
pub(super) fn trace(graph: &Graph<'_>, marks: &mut Marks<'_>, limit: u32) -> Option<u32> {
    let mut contact = Contact { enough: u32::MAX, ..Contact::default() };
    let par = meet(graph, marks, limit, &mut contact)?;
    contact.take_over(graph, marks, par);
    Some(par)
}

/// Visits, in order, the next words of the ladders through `id`, which is `left` moves from the target.
pub(super) fn next_words(
    graph: &Graph<'_>,
    marks: &Marks<'_>,
    id: Id,
    left: u32,
    visit: &mut dyn FnMut(Id),
) {
    let Some(within) = left.checked_sub(1) else { return };
    graph.neighbors(id, DistanceBound { goal: graph.goal(graph.ends[1]), within }, |neighbor| {
        if marks.get(neighbor) == layer(FROM_TARGET, within) {
            visit(neighbor);
        }
    });
}

fn meet(
    graph: &Graph<'_>,
    marks: &mut Marks<'_>,
    limit: u32,
    contact: &mut Contact,
) -> Option<u32> {
    let (mut forward, mut backward) =
        (Half::default(), Half { side: FROM_TARGET, ..Half::default() });
    marks.add(graph.ends[0], layer(FROM_START, 0), &mut forward.frontier);
    marks.add(graph.ends[1], layer(FROM_TARGET, 0), &mut backward.frontier);
    for moves in 0..limit {
        contact.depth = backward.depth;
        let is_forward = forward.frontier.size <= backward.frontier.size;
        let smaller = if is_forward { &mut forward } else { &mut backward };
        if smaller.frontier.size == 0 {
            break;
        }
        smaller.grow(graph, marks, limit, contact);
        if contact.frontier.size > 0 {
            return Some(moves + 1);
        }
    }
    None
}

impl Half {
    /// Adds a layer. Words from three layers back may be expanded again, and find nothing new.
    fn grow(
        &mut self,
        graph: &Graph<'_>,
        marks: &mut Marks<'_>,
        limit: u32,
        contact: &mut Contact,
    ) {
        let (current, next) = (layer(self.side, self.depth), layer(self.side, self.depth + 1));
        self.depth += 1;
        let [start, target] = graph.ends;
        let goal = graph.goal(if self.side == FROM_START { target } else { start });
        let bound = DistanceBound { goal, within: limit - self.depth };
        marks.each(&take(&mut self.frontier), current, &mut |marks, id| {
            if contact.frontier.size >= contact.enough {
                return;
            }
            graph.neighbors(id, bound, |neighbor| match marks.get(neighbor) {
                UNSEEN => marks.add(neighbor, next, &mut self.frontier),
                mark if mark & SIDE == self.side => {}
                mark if self.side == FROM_START => marks.add(neighbor, mark, &mut contact.frontier),
                _ => marks.add(id, current, &mut contact.frontier),
            });
        });
    }
}

impl Contact {
    /// Carries the target's side on to the start, through every word of every shortest ladder.
    ///
    /// Other words with the same mark may be expanded too. That is harmless: whatever they touch
    /// with the wanted mark would have made contact, or has been taken over already.
    #[inline(never)]
    fn take_over(&mut self, graph: &Graph<'_>, marks: &mut Marks<'_>, par: u32) {
        let goal = graph.goal(graph.ends[0]);
        for depth in self.depth..par {
            let from_start = par - depth - 1;
            let (wanted, next) = (layer(FROM_START, from_start), layer(FROM_TARGET, depth + 1));
            marks.each(&take(&mut self.frontier), layer(FROM_TARGET, depth), &mut |marks, id| {
                graph.neighbors(id, DistanceBound { goal, within: from_start }, |neighbor| {
                    if marks.get(neighbor) == wanted {
                        marks.add(neighbor, next, &mut self.frontier);
                    }
                });
            });
        }
    }
}
