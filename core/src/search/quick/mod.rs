//! The fastest search for one ladder, which needs an adjacency index and five bytes a word.

mod best;
mod bridge;

use core::hint::select_unpredictable;
use core::ops::Range;

use super::graph::{Graph, WordFilter};
use crate::dictionary::{Id, Links, MAX_NEIGHBORS, Slot, set_slot};
use crate::{IS_CHIP, Pool};

/// A word's mark is the side that has seen it and, once it has been expanded, its [`layer`].
const SIDES: [u8; 2] = [4, 8];
const UNSEEN: u8 = 0;

/// About how many neighbours are gathered at a time.
const BATCH: usize = 192;
const GATHERED: usize = BATCH + MAX_NEIGHBORS;

pub(super) struct Quick<'s> {
    links: Links<'s>,
    marks: &'s mut [u8],
    /// Both sides' layers, one after another as they are found.
    queue: &'s mut [Slot],
    queued: usize,
}

/// Where the two sides of a search met.
pub(super) struct Contact {
    /// Those of each side's last whole layer, the start's first.
    depths: [u32; 2],
    /// The side that was growing, and where that layer of it is in the queue.
    side: u8,
    layer: Range<usize>,
    /// The word of the other side that it touched.
    touched: Id,
}

struct Half {
    side: u8,
    depth: u32,
    frontier: Range<usize>,
}

fn layer(side: u8, depth: u32) -> u8 {
    side | ((depth % 3) as u8 + 1)
}

impl Contact {
    pub fn par(&self) -> u32 {
        self.depths[0] + 1 + self.depths[1]
    }
}

impl<'s> Quick<'s> {
    pub fn fits(graph: &Graph<'_>, scratch: &[u8]) -> bool {
        !IS_CHIP
            && graph.ends[0] != graph.ends[1]
            && graph.links.is_some()
            && scratch.len() >= super::Scratch::Fast.size(graph.count())
    }

    /// The queue begins the scratch memory, and a ladder that is listed takes its place.
    pub fn new(graph: &Graph<'s>, scratch: &'s mut [u8]) -> Option<Self> {
        let room = Self::fits(graph, scratch).then(|| scratch.len() - graph.count())?;
        let (queue, marks) = scratch.split_at_mut_checked(room)?;
        marks.fill(UNSEEN);
        Some(Self { links: graph.links?, marks, queue: queue.as_chunks_mut().0, queued: 0 })
    }

    /// Searches between the graph's two different ends, for a ladder of at most `limit` moves.
    pub fn meet(&mut self, graph: &Graph<'_>, limit: u32) -> Option<Contact> {
        let mut forward = self.begin(SIDES[0], graph.ends[0])?;
        let mut backward = self.begin(SIDES[1], graph.ends[1])?;
        let mut gathered = [0; GATHERED];
        for _ in 0..limit {
            let depths = [forward.depth, backward.depth];
            let is_forward = forward.frontier.len() <= backward.frontier.len();
            let half = if is_forward { &mut forward } else { &mut backward };
            if half.frontier.is_empty() {
                break;
            }
            let (side, layer) = (half.side, half.frontier.clone());
            if let Some(touched) = self.grow(graph, half, &mut gathered) {
                return Some(Contact { depths, side, layer, touched });
            }
        }
        None
    }

    fn begin(&mut self, side: u8, end: Id) -> Option<Half> {
        *self.marks.get_mut(end as usize)? = side;
        *self.queue.get_mut(self.queued)? = end.to_le_bytes();
        self.queued += 1;
        Some(Half { side, depth: 0, frontier: self.queued - 1..self.queued })
    }

    /// Adds a layer, or stops at a word of the other side, which it returns.
    ///
    /// A loop over each word's few neighbours would end unpredictably every time. So the neighbours
    /// of many words are gathered first, and then go through one long loop.
    fn grow(&mut self, graph: &Graph<'_>, half: &mut Half, gathered: &mut [Id]) -> Option<Id> {
        let first_new = self.queued;
        while !half.frontier.is_empty() {
            let ids = self.gather(half, gathered).unwrap_or_default();
            // The index lists only playable words, so their tiers need no look.
            let touched = if graph.filter == WordFilter::of(Pool::Playable) {
                self.admit(ids, half.side, |_| true)
            } else if graph.filter == WordFilter::of(Pool::Everyday) && graph.is_classic() {
                let packed = graph.words.packed;
                self.admit(ids, half.side, move |id| packed.tier_in(Pool::Everyday, id).is_some())
            } else {
                self.admit(ids, half.side, |id| graph.holds(id))
            };
            if touched.is_some() {
                return touched;
            }
        }
        (half.depth, half.frontier) = (half.depth + 1, first_new..self.queued);
        None
    }

    /// Expands the next words of the frontier, and returns their neighbours.
    #[inline(never)]
    fn gather<'g>(&mut self, half: &mut Half, gathered: &'g mut [Id]) -> Option<&'g [Id]> {
        let (links, marks, mark) = (self.links, &mut *self.marks, layer(half.side, half.depth));
        // On a damaged table this gives up early, and the rest of the frontier is dropped.
        let rest = core::mem::take(&mut half.frontier);
        let (mut ids, mut count) = (self.queue.get(rest.clone())?.iter(), 0);
        while count < BATCH
            && let Some(&id) = ids.next()
        {
            let id = Id::from_le_bytes(id);
            *marks.get_mut(id as usize)? = mark;
            count += links.copy(id, gathered.get_mut(count..)?)?;
        }
        half.frontier = rest.end - ids.len()..rest.end;
        gathered.get(..count)
    }

    /// Queues the unseen words for the next layer, and stops at a word of the other side.
    #[inline(never)]
    fn admit(&mut self, ids: &[Id], side: u8, holds: impl Fn(Id) -> bool) -> Option<Id> {
        let (marks, other_side) = (&mut *self.marks, side ^ SIDES[0] ^ SIDES[1]);
        for ids in ids.chunks(64) {
            // Whether a word is new can't be predicted, so that is noted in a bit, with no branch.
            let mut are_new = 0_u64;
            for &id in ids.iter().rev() {
                let (mark, is_held) = (marks.get_mut(id as usize)?, holds(id));
                if *mark & other_side != 0 {
                    return Some(id);
                }
                are_new = 2 * are_new + u64::from(is_held & (*mark == UNSEEN));
                *mark |= side * u8::from(is_held);
            }
            let end = self.queued + are_new.count_ones() as usize;
            for place in self.queue.get_mut(self.queued..end)? {
                *place = ids.get(are_new.trailing_zeros() as usize)?.to_le_bytes();
                are_new &= are_new - 1;
            }
            self.queued = end;
        }
        None
    }

    fn neighbor_in(&self, id: Id, layer: u8) -> Option<Id> {
        let mut found = None;
        self.links.each(id, |neighbor| {
            let is_in = self.marks.get(neighbor as usize).copied().unwrap_or(UNSEEN) == layer;
            found = select_unpredictable(is_in, Some(neighbor), found);
        });
        found
    }

    /// Puts a ladder through `contact` in the queue's place.
    pub fn list_any(self, contact: &Contact) -> Option<()> {
        let is_forward = contact.side == SIDES[0];
        let depth = if is_forward { contact.depths[0] } else { contact.depths[1] };
        let own = self.neighbor_in(contact.touched, layer(contact.side, depth))?;
        for (side, last) in SIDES.into_iter().zip(contact.depths) {
            let mut id = if side == contact.side { own } else { contact.touched };
            for depth in (0..last + 1).rev() {
                let place = if side == SIDES[0] { depth } else { contact.par() - depth };
                set_slot(self.queue, place, id);
                if depth > 0 {
                    id = self.neighbor_in(id, layer(side, depth - 1))?;
                }
            }
        }
        Some(())
    }
}
