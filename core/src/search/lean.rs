//! The search that works in the least memory, from both ends at once.

use core::mem::take;

use super::graph::{Graph, Sieve};
use super::marks::{Frontier, Marks, SIDE, UNSEEN, layer};
use crate::dictionary::{Aim, Id, Key};

const FROM_START: u8 = 0;
pub(super) const FROM_TARGET: u8 = SIDE;

/// The two halves of a search have touched.
pub(super) struct Meeting {
    pub par: u32,
    /// The words on the target's side that touch the start's side, and their depth.
    contact: Frontier,
    depth: u32,
}

struct Half {
    side: u8,
    depth: u32,
    frontier: Frontier,
    /// The other end.
    goal: Key,
}

/// Searches between the graph's two different ends, for a ladder of at most `limit` moves.
pub(super) fn meet(graph: &Graph<'_>, marks: &mut Marks<'_>, limit: u32) -> Option<Meeting> {
    let [start, target] = graph.ends;
    let mut forward = Half::new(FROM_START, start, graph.goal(target), marks);
    let mut backward = Half::new(FROM_TARGET, target, graph.goal(start), marks);
    for moves in 0..limit {
        let depth = backward.depth;
        let smaller = if forward.frontier.size <= backward.frontier.size {
            &mut forward
        } else {
            &mut backward
        };
        if smaller.frontier.size == 0 {
            break;
        }
        let contact = smaller.grow(graph, marks, limit);
        if contact.size > 0 {
            return Some(Meeting { par: moves + 1, contact, depth });
        }
    }
    None
}

impl Half {
    fn new(side: u8, end: Id, goal: Key, marks: &mut Marks<'_>) -> Self {
        let mut frontier = Frontier::default();
        marks.add(end, layer(side, 0), &mut frontier);
        Self { side, depth: 0, frontier, goal }
    }

    /// Adds a layer, and returns the target's side of any contact that this made.
    ///
    /// Words from three layers back may be expanded again, and find nothing new.
    fn grow(&mut self, graph: &Graph<'_>, marks: &mut Marks<'_>, limit: u32) -> Frontier {
        let (current, next) = (layer(self.side, self.depth), layer(self.side, self.depth + 1));
        self.depth += 1;
        let aim = Aim { goal: self.goal, within: limit - self.depth };
        let mut contact = Frontier::default();
        marks.each(&take(&mut self.frontier), current, &mut |marks, id| {
            graph.neighbors(id, aim, |neighbor| match marks.get(neighbor) {
                UNSEEN => marks.add(neighbor, next, &mut self.frontier),
                mark if mark & SIDE == self.side => {}
                mark if self.side == FROM_START => marks.add(neighbor, mark, &mut contact),
                _ => marks.add(id, current, &mut contact),
            });
        });
        contact
    }
}

impl Meeting {
    /// Carries the target's side on to the start, through every word of every shortest ladder.
    ///
    /// Other words with the same mark may be expanded too. That is harmless: whatever they touch
    /// with the wanted mark would have made contact, or has been taken over already.
    fn trace(self, graph: &Graph<'_>, marks: &mut Marks<'_>) {
        let goal = graph.goal(graph.ends[0]);
        let mut frontier = self.contact;
        for depth in self.depth..self.par {
            let from_start = self.par - depth - 1;
            let (wanted, next) = (layer(FROM_START, from_start), layer(FROM_TARGET, depth + 1));
            marks.each(&take(&mut frontier), layer(FROM_TARGET, depth), &mut |marks, id| {
                graph.neighbors(id, Aim { goal, within: from_start }, |neighbor| {
                    if marks.get(neighbor) == wanted {
                        marks.add(neighbor, next, &mut frontier);
                    }
                });
            });
        }
    }
}

/// Every shortest ladder between a graph's ends, as a traced search leaves them.
pub(super) struct Traced<'s> {
    pub graph: Graph<'s>,
    pub marks: Marks<'s>,
    pub par: u32,
}

impl Traced<'_> {
    /// Marks the ladders through `sieve`. If there is none within `limit`, the marks stay clear.
    pub fn search(&mut self, sieve: Sieve, limit: u32) -> bool {
        self.graph.sieve = sieve;
        let Some(meeting) = meet(&self.graph, &mut self.marks, limit) else {
            self.marks.clear();
            return false;
        };
        self.par = meeting.par;
        meeting.trace(&self.graph, &mut self.marks);
        true
    }

    /// Visits, in order, the next words of the ladders through `id`, which is `left` moves from the target.
    pub fn next_words(&self, id: Id, left: u32, visit: &mut dyn FnMut(Id)) {
        let Some(within) = left.checked_sub(1) else { return };
        let (aim, wanted) =
            (Aim { goal: self.graph.goal(self.graph.ends[1]), within }, layer(FROM_TARGET, within));
        self.graph.neighbors(id, aim, |neighbor| {
            if self.marks.get(neighbor) == wanted {
                visit(neighbor);
            }
        });
    }

    /// The next word of the alphabetically first ladder, and how many words could come next.
    pub fn first_next_word(&self, id: Id, left: u32) -> Option<(Id, u32)> {
        let mut first = None;
        self.next_words(id, left, &mut |next| first.get_or_insert((next, 0)).1 += 1);
        first
    }

    pub fn has_one_ladder(&self) -> bool {
        let only_next = |id, left| self.first_next_word(id, left).filter(|&(_, count)| count == 1);
        (1..self.par + 1)
            .try_rfold(self.graph.ends[0], |id, left| Some(only_next(id, left)?.0))
            .is_some()
    }
}
