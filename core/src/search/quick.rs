//! The fastest search for one ladder, which needs an adjacency index and five bytes a word.

use core::hint::select_unpredictable;
use core::ops::Range;

use super::graph::Graph;
use super::marks::{SIDE, UNSEEN, layer};
use crate::dictionary::{Id, Links, Slot, set_slot, slot};
use crate::{IS_CHIP, Pool};

pub(super) struct Quick<'s> {
    links: Links<'s>,
    marks: &'s mut [u8],
    /// Both sides' layers, one after another as they are found.
    queue: &'s mut [Slot],
    queued: u32,
}

/// Two neighbours, one from each side, the start's first, with their depths.
pub(super) struct Contact([(Id, u32); 2]);

struct Half {
    side: u8,
    depth: u32,
    frontier: Range<u32>,
}

impl Contact {
    pub fn par(&self) -> u32 {
        self.0[0].1 + 1 + self.0[1].1
    }
}

impl<'s> Quick<'s> {
    pub fn fits(graph: &Graph<'_>, scratch: &[u8]) -> bool {
        !IS_CHIP
            && graph.links.is_some()
            && scratch.len() >= super::Scratch::Fast.size(graph.count())
    }

    pub fn new(graph: &Graph<'s>, scratch: &'s mut [u8]) -> Option<Self> {
        let (marks, queue) = scratch.split_at_mut_checked(graph.count())?;
        marks.fill(UNSEEN);
        Some(Self { links: graph.links?, marks, queue: queue.as_chunks_mut().0, queued: 0 })
    }

    /// Searches between the graph's two different ends, for a ladder of at most `limit` moves.
    pub fn meet(&mut self, graph: &Graph<'_>, limit: u32) -> Option<Contact> {
        let (mut forward, mut backward) =
            (self.begin(0, graph.ends[0]), self.begin(SIDE, graph.ends[1]));
        for _ in 0..limit {
            let depths = [forward.depth, backward.depth];
            let half = if forward.frontier.len() <= backward.frontier.len() {
                &mut forward
            } else {
                &mut backward
            };
            if half.frontier.is_empty() {
                break;
            }
            // The index lists only playable words, so their tiers need no look.
            let touching = match graph.pool {
                Pool::Playable => self.grow(half, |_| true),
                Pool::Everyday => self.grow(half, |id| graph.holds(id)),
            };
            if let Some(own) = touching {
                let other = self.neighbor_where(own, |mark| mark & SIDE != half.side)?;
                let ids = if half.side == 0 { [own, other] } else { [other, own] };
                return Some(Contact([(ids[0], depths[0]), (ids[1], depths[1])]));
            }
        }
        None
    }

    fn begin(&mut self, side: u8, end: Id) -> Half {
        if let Some(mark) = self.marks.get_mut(end as usize) {
            *mark = layer(side, 0);
        }
        set_slot(self.queue, self.queued, end);
        self.queued += 1;
        Half { side, depth: 0, frontier: self.queued - 1..self.queued }
    }

    /// Adds a layer, or stops at the first word that touches the other side.
    fn grow(&mut self, half: &mut Half, holds: impl Fn(Id) -> bool) -> Option<Id> {
        let (next, mut queued) = (layer(half.side, half.depth + 1), self.queued);
        let (marks, queue) = (&mut *self.marks, &mut *self.queue);
        for position in half.frontier.clone() {
            let id = slot(queue, position);
            let mut touches = false;
            // Whether a word is new can't be predicted, so it is queued either way, and then kept or not.
            self.links.each(id, |neighbor| {
                let Some(mark) = marks.get_mut(neighbor as usize) else { return };
                let is_new = (*mark == UNSEEN) & holds(neighbor);
                touches |= *mark ^ half.side > SIDE;
                *mark = select_unpredictable(is_new, next, *mark);
                set_slot(queue, queued, neighbor);
                queued += u32::from(is_new);
            });
            if touches {
                return Some(id);
            }
        }
        (half.depth, half.frontier, self.queued) = (half.depth + 1, self.queued..queued, queued);
        None
    }

    fn neighbor_where(&self, id: Id, is_wanted: impl Fn(u8) -> bool) -> Option<Id> {
        let mut found = None;
        self.links.each(id, |neighbor| {
            let mark = self.marks.get(neighbor as usize).copied().unwrap_or(UNSEEN);
            found = select_unpredictable((mark != UNSEEN) & is_wanted(mark), Some(neighbor), found);
        });
        found
    }

    /// The words of the ladder through `contact`, which take the queue's place.
    pub fn into_ladder(self, contact: &Contact) -> Option<&'s [Slot]> {
        for (side, (mut id, depth)) in [0, SIDE].into_iter().zip(contact.0) {
            for depth in (0..depth + 1).rev() {
                set_slot(self.queue, if side == 0 { depth } else { contact.par() - depth }, id);
                if depth > 0 {
                    id = self.neighbor_where(id, |mark| mark == layer(side, depth - 1))?;
                }
            }
        }
        self.queue.get(..contact.par() as usize + 1)
    }
}
