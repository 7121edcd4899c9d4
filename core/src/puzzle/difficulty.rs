//! How hard a puzzle is.

use core::mem::take;

use crate::dictionary::DistanceBound;
use crate::error::{Error, Result, ensure};
use crate::named::named_enum;
use crate::search::ANY_PAR;
use crate::search::graph::Graph;
use crate::search::marks::{DONE, Frontier, Marks, UNSEEN, layer};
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
        let mut graph = self.graph(self.ends(start.as_ref(), target.as_ref())?, Pool::Playable);
        ensure(graph.ends[0] != graph.ends[1], Error::SameWord)?;
        let par = self.par_within(&graph, ANY_PAR)?.ok_or(Error::NoLadder)?;
        graph.filter.pool = Pool::Everyday;
        of(self, &mut graph, par)
    }
}

/// The difficulty of the ends of a graph of everyday words.
pub(super) fn of<'a>(
    solver: &mut Solver<'a>,
    graph: &mut Graph<'a>,
    par: u32,
) -> Result<Difficulty> {
    match par.saturating_sub(graph.words.distance(graph.ends)) {
        0 => Ok(Difficulty::Easy),
        1 => Ok(Difficulty::Medium),
        _ => match solver.has_one_ladder(graph, par) {
            Ok(true) | Err(Error::NoLadder) => Ok(Difficulty::Hard),
            other => other.map(|_| Difficulty::Medium),
        },
    }
}

/// Whether every ladder of `par` moves changes a letter that is already right.
pub(super) fn needs_a_step_back(
    solver: &mut Solver<'_>,
    graph: &Graph<'_>,
    par: u32,
) -> Result<bool> {
    let [start, target] = graph.ends;
    let (goal, wrong_letters) = (graph.goal(target), |id| graph.words.distance([id, target]));
    let (mut marks, mut frontier) =
        (Marks::new(solver.scratch, graph.count())?, Frontier::default());
    marks.add(start, layer(0, 0), &mut frontier);
    for moves in 0..par {
        marks.each(&take(&mut frontier), layer(0, moves), &mut |marks, id| {
            marks.set(id, DONE);
            let within = wrong_letters(id).min(par - moves - 1);
            graph.neighbors(id, DistanceBound { goal, within }, |next| {
                if marks.get(next) == UNSEEN && wrong_letters(next) <= within {
                    marks.add(next, layer(0, moves + 1), &mut frontier);
                }
            });
        });
    }
    Ok(marks.get(target) == UNSEEN)
}
