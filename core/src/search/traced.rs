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
}
