//! How hard a puzzle is.

use crate::error::{Error, Result, ensure};
use crate::named::named_enum;
use crate::search::ANY_PAR;
use crate::search::graph::Graph;
use crate::{Pool, Solver};

named_enum! {
    /// How hard a puzzle is, by its *detour*: the moves by which its par exceeds the number of
    /// letters that differ, because some letters must change more than once.
    pub enum Difficulty {
        /// No detour: every move can put a letter right.
        Easy = "easy",
        /// Neither easy nor hard.
        Medium = "medium",
        /// A detour of two or more, and at most one everyday ladder of par length.
        Hard = "hard",
    }
}

impl Difficulty {
    /// Whether a pair with this detour can be of this difficulty.
    pub(super) fn allows(self, detour: u32) -> bool {
        match self {
            Self::Easy => detour == 0,
            Self::Medium => detour >= 1,
            Self::Hard => detour >= 2,
        }
    }
}

impl Solver<'_> {
    /// How hard it is to get from one word to another in par, or [`Error::NoLadder`].
    pub fn difficulty(
        &mut self,
        start: impl AsRef<[u8]>,
        target: impl AsRef<[u8]>,
    ) -> Result<Difficulty> {
        let graph = self.graph(self.ends(start.as_ref(), target.as_ref())?, Pool::Playable)?;
        ensure(graph.ends[0] != graph.ends[1], Error::SameWord)?;
        let par = self.par_within(&graph, ANY_PAR)?.ok_or(Error::NoLadder)?;
        of(self, &Graph { pool: Pool::Everyday, ..graph }, par)
    }
}

/// The difficulty of the ends of a graph of everyday words.
pub(super) fn of<'a>(solver: &mut Solver<'a>, graph: &Graph<'a>, par: u32) -> Result<Difficulty> {
    match par.saturating_sub(graph.volume.distance(graph.ends)) {
        0 => Ok(Difficulty::Easy),
        1 => Ok(Difficulty::Medium),
        _ => match solver.has_one_ladder(graph, par) {
            Ok(true) | Err(Error::NoLadder) => Ok(Difficulty::Hard),
            other => other.map(|_| Difficulty::Medium),
        },
    }
}
