//! The waves of [`bridge`](crate::search::bridge), which here leave the whole way to the first rare word.

use core::mem::replace;

use super::{GATHERED, Half, Quick, SIDES, UNSEEN, layer};
use crate::dictionary::{DistanceBound, Id, Slot, set_slot};
use crate::search::graph::{Graph, WordFilter};
use crate::search::preference::Preference;
use crate::{Familiarity, Pool};

/// How many words to go through from the start. No answer depends on it.
const MOST_NEAR: usize = 128;

type Near = heapless::Vec<Slot, MOST_NEAR>;

impl Quick<'_> {
    /// Puts the ladder as far as its first rare or obscure word in the queue's place, and counts its moves.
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
            // Past an obscure word, the rest of the way may need no other.
            if graph.is_rare_rung(id) || graph.traits(id).familiarity == Familiarity::Obscure {
                return Some(moves);
            }
        }
        None
    }

    /// Returns the depth of the layer that touches the start, counting through all waves.
    fn reach_start(&mut self, graph: &Graph<'_>) -> Option<u32> {
        let mut gathered = [0; GATHERED];
        let near = self.rare_near_start(graph, &mut gathered)?;
        self.begin(SIDES[0], graph.ends[0])?;
        let (mut half, mut later) = (self.begin(SIDES[1], graph.ends[1])?, self.queue.len());
        while !half.frontier.is_empty() {
            if self.grow(&unfiltered(graph), &mut half, &mut gathered).is_some() {
                for &id in self.queue.get(half.frontier)? {
                    *self.marks.get_mut(Id::from_le_bytes(id) as usize)? =
                        layer(half.side, half.depth);
                }
                return Some(half.depth);
            }
            self.set_rare_aside(graph, &mut half, &mut later)?;
            if half.frontier.is_empty() {
                self.begin_wave(graph, &mut half, &mut later, &near)?;
            }
        }
        None
    }

    /// The rare words that begin the start's own first waves. It leaves no marks.
    fn rare_near_start(&mut self, graph: &Graph<'_>, gathered: &mut [Id]) -> Option<Near> {
        let (mut half, mut later) = (self.begin(SIDES[0], graph.ends[0])?, self.queue.len());
        let mut near = Near::new();
        while !half.frontier.is_empty() && self.queued < MOST_NEAR {
            self.grow(&unfiltered(graph), &mut half, gathered);
            self.set_rare_aside(graph, &mut half, &mut later)?;
            if half.frontier.is_empty() {
                self.begin_wave(graph, &mut half, &mut later, &[])?;
                if near.extend_from_slice(self.queue.get(half.frontier.clone())?).is_err() {
                    break;
                }
            }
        }
        self.marks.fill(UNSEEN);
        self.queued = 0;
        Some(near)
    }

    /// Leaves the everyday words in a new layer. Rare words wait at the end of the queue, from `later` on.
    fn set_rare_aside(
        &mut self,
        graph: &Graph<'_>,
        half: &mut Half,
        later: &mut usize,
    ) -> Option<()> {
        let Half { frontier, .. } = half;
        for at in frontier.clone().rev() {
            let id = Id::from_le_bytes(*self.queue.get(at)?);
            // Most rare words are never needed, so only a wave that begins asks if they are held.
            let is_rare = graph.is_rare_rung(id);
            if is_rare || !graph.holds(id) {
                frontier.end -= 1;
                *self.queue.get_mut(at)? = *self.queue.get(frontier.end)?;
                *later = later.checked_sub(is_rare.into())?;
                if is_rare {
                    *self.queue.get_mut(*later)? = id.to_le_bytes();
                }
            }
        }
        self.queued = frontier.end;
        Some(())
    }

    /// Makes a layer of the waiting words that are `near` or, if none is, of them all.
    fn begin_wave(
        &mut self,
        graph: &Graph<'_>,
        half: &mut Half,
        later: &mut usize,
        near: &[Slot],
    ) -> Option<()> {
        let waiting = replace(later, self.queue.len())..self.queue.len();
        for &id in near {
            if self.marks.get(Id::from_le_bytes(id) as usize) == Some(&half.side) {
                *self.queue.get_mut(self.queued)? = id;
                self.queued += 1;
            }
        }
        if self.queued == half.frontier.start {
            for at in waiting {
                let id = *self.queue.get(at)?;
                *self.queue.get_mut(self.queued)? = id;
                self.queued += usize::from(graph.holds(Id::from_le_bytes(id)));
            }
        }
        half.frontier.end = self.queued;
        Some(())
    }
}

/// It is quicker to judge each word once, when it is new, than each time that it is met.
fn unfiltered<'a>(graph: &Graph<'a>) -> Graph<'a> {
    let mut all = *graph;
    all.filter = WordFilter::of(Pool::Playable);
    all
}
