//! What a search is heading for, which spares it most look-ups near the end.

use core::ops::Range;

use crate::dictionary::alphabet::Key;

/// Allows neighbours that differ from `goal` in more than `within` letters to be left out.
#[derive(Clone, Copy)]
pub(crate) struct DistanceBound {
    pub goal: Key,
    pub within: u32,
}

impl DistanceBound {
    pub const NONE: Self = Self { goal: 0, within: u32::MAX };

    /// Those of `letters` that are worth trying at a place where the goal has `wanted`, in a word
    /// that differs from the goal at `elsewhere` other places.
    #[inline(always)]
    pub(super) fn narrow(&self, letters: Range<u32>, wanted: u32, elsewhere: u32) -> Range<u32> {
        if elsewhere < self.within {
            return letters;
        }
        wanted..wanted + u32::from(elsewhere == self.within && letters.contains(&wanted))
    }
}
