//! The distance from one word to every word that it can reach.

use core::hint::select_unpredictable;

use super::graph::Graph;
use crate::dictionary::{DistanceBound, Id, Slot, set_slot, slot};
use crate::error::{Error, Result};
use crate::sort::heap_sort;

const UNREACHED: u32 = u32::MAX;

pub(super) struct Flood<'s> {
    distances: &'s mut [Slot],
    /// The words that were reached, the nearest first.
    queue: &'s mut [Slot],
    reached: u32,
}

impl<'s> Flood<'s> {
    /// Takes eight bytes a word of `scratch` as they are, and returns the rest.
    pub fn new(scratch: &'s mut [u8], count: usize) -> Result<(Self, &'s mut [Slot])> {
        let (distances, rest) =
            scratch.as_chunks_mut().0.split_at_mut_checked(count).ok_or(Error::ScratchTooSmall)?;
        let (queue, rest) = rest.split_at_mut_checked(count).ok_or(Error::ScratchTooSmall)?;
        Ok((Self { distances, queue, reached: 0 }, rest))
    }

    pub fn clear(&mut self) {
        self.distances.fill(UNREACHED.to_le_bytes());
    }

    /// Like [`clear`](Self::clear), in the time that the last run took.
    pub fn drain(&mut self) {
        (0..self.reached).for_each(|at| set_slot(self.distances, slot(self.queue, at), UNREACHED));
    }

    /// Spreads from `source` over clear distances, and returns the number of edges that it met.
    ///
    /// It stops once it has reached `most` words, which among dense ones is long before the end.
    pub fn run(&mut self, graph: &Graph<'_>, source: Id, most: u32) -> u64 {
        let (distances, queue) = (&mut *self.distances, &mut *self.queue);
        set_slot(distances, source, 0);
        set_slot(queue, 0, source);
        let (mut done, mut reached, mut ends_of_edges) = (0, 1, 0);
        while done < reached.min(queue.len() as u32) && reached < most {
            let id = slot(queue, done);
            let next = slot(distances, id).saturating_add(1);
            graph.neighbors(id, DistanceBound::NONE, |neighbor| {
                let known = slot(distances, neighbor);
                set_slot(
                    distances,
                    neighbor,
                    select_unpredictable(known == UNREACHED, next, known),
                );
                set_slot(queue, reached, neighbor);
                reached = reached.wrapping_add(u32::from(known == UNREACHED));
                ends_of_edges += 1;
            });
            done += 1;
        }
        self.reached = reached.min(queue.len() as u32);
        ends_of_edges / 2
    }

    pub fn len(&self) -> u32 {
        self.reached
    }

    /// The word that was reached after `rank` others, and its distance.
    #[inline]
    pub fn get(&self, rank: u32) -> (Id, u32) {
        let id = slot(self.queue, rank);
        (id, slot(self.distances, id))
    }

    /// Puts the words of one distance in the order of their ids.
    pub fn sort(&mut self) {
        let reached = self.queue.get_mut(..self.reached as usize).unwrap_or_default();
        let distance_of = |id: &Slot| slot(self.distances, u32::from_le_bytes(*id));
        reached.chunk_by_mut(|a, b| distance_of(a) == distance_of(b)).for_each(heap_sort);
    }
}
