//! The waves of [`bridge`](crate::search::bridge), which here leave the whole way to the first rare word.

use super::{GATHERED, Half, Quick, SIDES, layer};
use crate::Pool;
use crate::dictionary::{DistanceBound, Id, set_slot};
use crate::search::graph::{Graph, WordFilter};
use crate::search::preference::Preference;

impl Quick<'_> {
    /// Puts the ladder as far as its first rare word in the queue's place, and counts its moves.
    pub fn list_to_bridge(mut self, graph: &Graph<'_>) -> Option<u32> {
        let (last, mut id) = (self.reach_start(graph)?, graph.ends[0]);
        set_slot(self.queue, 0, id);
        for (moves, depth) in (1..).zip((0..=last).rev()) {
            let mut best = None;
            graph.neighbors(id, DistanceBound::NONE, |next| {
                if self.marks.get(next as usize) == Some(&layer(SIDES[1], depth)) {
                    best = Preference::WellKnown.better(graph, best, next);
                }
            });
            id = best?;
            set_slot(self.queue, moves, id);
            if graph.is_rare_rung(id) {
                return Some(moves);
            }
        }
        None
    }

    /// Returns the depth of the layer that touches the start, counting through all waves.
    fn reach_start(&mut self, graph: &Graph<'_>) -> Option<u32> {
        // It is quicker to judge each word once, when it is new, than each time that it is met.
        let mut unfiltered = *graph;
        unfiltered.filter = WordFilter::of(Pool::Playable);
        self.begin(SIDES[0], graph.ends[0])?;
        let mut half = self.begin(SIDES[1], graph.ends[1])?;
        let (mut gathered, mut later) = ([0; GATHERED], self.queue.len());
        while !half.frontier.is_empty() {
            if self.grow(&unfiltered, &mut half, &mut gathered).is_some() {
                for &id in self.queue.get(half.frontier)? {
                    *self.marks.get_mut(Id::from_le_bytes(id) as usize)? =
                        layer(half.side, half.depth);
                }
                return Some(half.depth);
            }
            self.set_rare_aside(graph, &mut half, &mut later)?;
        }
        None
    }

    /// Leaves the everyday words in a new layer or, if it has none, begins the next wave with it.
    ///
    /// Rare words wait at the end of the queue, from `later` on.
    fn set_rare_aside(
        &mut self,
        graph: &Graph<'_>,
        half: &mut Half,
        later: &mut usize,
    ) -> Option<()> {
        let Half { frontier, .. } = half;
        for at in frontier.clone().rev() {
            let id = Id::from_le_bytes(*self.queue.get(at)?);
            let is_held = graph.holds(id);
            if !is_held || graph.is_rare_rung(id) {
                frontier.end -= 1;
                *self.queue.get_mut(at)? = *self.queue.get(frontier.end)?;
                *later = later.checked_sub(is_held.into())?;
                if is_held {
                    *self.queue.get_mut(*later)? = id.to_le_bytes();
                }
            }
        }
        if frontier.start == frontier.end {
            for at in core::mem::replace(later, self.queue.len())..self.queue.len() {
                *self.queue.get_mut(frontier.end)? = *self.queue.get(at)?;
                frontier.end += 1;
            }
        }
        self.queued = frontier.end;
        Some(())
    }
}
