//! How hard a puzzle is.

use crate::error::{Error, Result, ensure};
use crate::named::named_enum;
use crate::search::ANY_PAR;
use crate::{Pool, Solver};

named_enum! {
    /// How hard a puzzle is, by its *detour*: the moves by which its par exceeds the number of
    /// letters that differ, because some letters must change more than once.
    ///
    /// With other kinds of move, the par is set against the moves that would do if any string were a word.
    pub enum Difficulty {
        /// No detour: every move can put a letter right.
        Easy = "easy",
        /// A detour of one move.
        Medium = "medium",
        /// A detour of two moves or more.
        Hard = "hard",
    }
}

impl Difficulty {
    /// The least and the greatest detour.
    pub(super) fn detours(self) -> (u32, u32) {
        match self {
            Self::Easy => (0, 0),
            Self::Medium => (1, 1),
            Self::Hard => (2, ANY_PAR),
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
        let graph = self.graph(self.ends(start.as_ref(), target.as_ref())?, Pool::Playable);
        ensure(graph.ends[0] != graph.ends[1], Error::SameWord)?;
        let par = self.par_within(&graph, ANY_PAR)?.ok_or(Error::NoLadder)?;
        let detour = par.saturating_sub(graph.distance(graph.ends));
        let mut levels = Difficulty::ALL.iter().copied();
        Ok(levels.find(|level| detour <= level.detours().1).unwrap_or(Difficulty::Hard))
    }
}
