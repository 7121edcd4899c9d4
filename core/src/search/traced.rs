//! Every shortest ladder between a graph's ends, as a search leaves them in the scratch memory.

use super::graph::Graph;
use super::lean;
use super::marks::Marks;
use crate::dictionary::Id;
use crate::error::{Error, Result};

/// It is read with the graph that it was traced in, which is too large to copy on a chip's stack.
pub(super) struct Traced<'s> {
    marks: Marks<'s>,
    pub par: u32,
}

impl<'s> Traced<'s> {
    pub fn new(graph: &Graph<'_>, scratch: &'s mut [u8], limit: u32) -> Result<Self> {
        let mut marks = Marks::new(scratch, graph.count())?;
        let is_same = graph.ends[0] == graph.ends[1];
        let par = if is_same { Some(0) } else { lean::trace(graph, &mut marks, limit) };
        Ok(Self { marks, par: par.ok_or(Error::NoLadder)? })
    }

    /// Visits, in order, the next words of the ladders through `id`, which is `left` moves from the target.
    pub fn next_words(&self, graph: &Graph<'_>, id: Id, left: u32, visit: &mut dyn FnMut(Id)) {
        lean::next_words(graph, &self.marks, id, left, visit);
    }

    /// The next word of the alphabetically first ladder, and how many words could come next.
    pub fn first_next_word(&self, graph: &Graph<'_>, id: Id, left: u32) -> Option<(Id, u32)> {
        let mut first = None;
        self.next_words(graph, id, left, &mut |next| first.get_or_insert((next, 0)).1 += 1);
        first
    }

    pub fn has_one_ladder(&self, graph: &Graph<'_>) -> bool {
        let only_next =
            |id, left| self.first_next_word(graph, id, left).filter(|&(_, count)| count == 1);
        (1..self.par + 1)
            .try_rfold(graph.ends[0], |id, left| Some(only_next(id, left)?.0))
            .is_some()
    }
}
