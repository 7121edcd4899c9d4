//! The limits past which work on a whole word graph would not end in reasonable time.

use super::graph::Graph;
use crate::dictionary::DistanceBound;
use crate::error::{Error, Result, ensure};

/// The most pairs of words that are one move apart. English has under 30,000 at any length.
const MOST_MOVES: u32 = 4_000_000;
/// How many words the estimate of those goes by.
const SAMPLES: u32 = 64;
/// The most moves that a survey may still have to follow, once its bounds have had their chance.
pub(super) const MOST_WORK: u64 = 30_000_000_000;

impl Graph<'_> {
    /// Refuses a graph that is too dense to be gone through, by the neighbours of a few words.
    pub fn ensure_sparse(&self) -> Result<()> {
        let (ids, shape) = (self.targets(), self.words.shape);
        let count = ids.len() as u32;
        let most_changes = count.saturating_mul(shape.length.saturating_mul(shape.letter_count));
        if self.is_classic() && most_changes <= 2 * MOST_MOVES {
            return Ok(());
        }
        let (stride, mut neighbors) = (count.div_ceil(SAMPLES), 0_u32);
        let samples = (0..SAMPLES).map(|sample| ids.start + sample * stride);
        for id in samples.filter(|&id| id < ids.end && self.holds(id)) {
            self.neighbors(id, DistanceBound::NONE, |_| neighbors = neighbors.saturating_add(1));
        }
        ensure(neighbors.saturating_mul(stride) <= 2 * MOST_MOVES, Error::TooDense)
    }
}
