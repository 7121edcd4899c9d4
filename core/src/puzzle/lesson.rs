//! A puzzle for each word of a list, such as a week's spellings.
//!
//! The seed ranks the list's words, and each leads to the next one up that suits it. A word that has
//! none above it leads back to the lowest that doesn't lead to it. So no pair comes twice, though no
//! call knows of another, and where any two words suit, each is the target of one puzzle.

use super::{Puzzle, PuzzleSpec, fair};
use crate::dictionary::Id;
use crate::error::{Error, Result};
use crate::random::{Random, Shuffle, nth_seed};
use crate::search::graph::{Graph, WordFilter};
use crate::{Dictionary, Pool, Solver, Tier};

/// One move leaves nothing to fill in, and more than five are too many for a lesson.
const USUAL_PAR: (u32, u32) = (2, 5);
/// The par to look for first, when the target can be any word.
const IDEAL_PAR: u32 = 3;

impl Solver<'_> {
    /// A short puzzle that starts from `word`, and ends on another word of `list` where one suits.
    ///
    /// The [familiar ladder](Self::familiar_ladder) makes par, and its words are in the vocabulary
    /// and not delicate, other than those two. The par is 2 to 5 unless `spec` has one, and the length
    /// is the word's, whatever `spec` says. Calls with the same list, spec and seed never give a pair
    /// twice, in either direction. Entries of the list that can't be played are passed over.
    ///
    /// ```
    /// # use lexicade::{Dictionary, PuzzleSpec, Scratch, Solver, Vocabulary};
    /// # let words = Dictionary::english();
    /// # let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
    /// # let mut solver = Solver::new(words, &mut scratch);
    /// let (list, spec) = (["bat", "bed", "big"], PuzzleSpec::new(3).with_vocabulary(Vocabulary::Children));
    /// let puzzle = solver.puzzle_for("bed", list, spec, 7)?;
    /// assert!(puzzle.start == "bed" && list.contains(&puzzle.target.as_str()));
    /// # Ok::<(), lexicade::Error>(())
    /// ```
    pub fn puzzle_for(
        &mut self,
        word: impl AsRef<[u8]>,
        list: impl IntoIterator<Item: AsRef<[u8]>, IntoIter: Clone>,
        spec: PuzzleSpec,
        seed: u64,
    ) -> Result<Puzzle> {
        let ends @ [start, _] = self.ends(word.as_ref(), word.as_ref())?;
        let spec = PuzzleSpec { length: start.length, par: spec.par.or(Some(USUAL_PAR)), ..spec };
        spec.check()?;
        let (words, graph) = (self.words, self.graph(ends, Pool::Everyday));
        let steps = spec.first_vocabulary().filter(&graph)?;
        let list = list.into_iter().filter_map(move |it| playable(words, &graph, it.as_ref()));
        Lesson { solver: self.lend(), graph, steps, spec, seed, list }.puzzle(graph.ends[0])
    }
}

fn playable(words: Dictionary<'_>, graph: &Graph<'_>, entry: &[u8]) -> Option<Id> {
    let word = words.locate(entry).ok()?;
    let can_join = word.length == graph.words.shape.length as usize || words.move_kinds().resize;
    (can_join && word.tier != Tier::Avoided).then(|| graph.id_of(word))
}

struct Lesson<'a, L> {
    solver: Solver<'a>,
    graph: Graph<'a>,
    /// The words that may stand between the ends.
    steps: WordFilter,
    spec: PuzzleSpec,
    seed: u64,
    /// The list's words of the lengths that the moves can reach.
    list: L,
}

#[derive(Clone, Copy)]
struct Target {
    id: Id,
    par: u32,
}

impl<L: Iterator<Item = Id> + Clone> Lesson<'_, L> {
    fn puzzle(&mut self, start: Id) -> Result<Puzzle> {
        let mut target = self.listed_target(start)?;
        if target.is_none() {
            target = self.other_target(start)?;
        }
        // The list's words stay ranked by the first vocabulary, or a pair could come twice.
        let wider = self.spec.wider_than(self.spec.first_vocabulary(), &self.graph);
        if let Some(wider) = wider.filter(|_| target.is_none()) {
            self.steps = wider.filter(&self.graph)?;
            target = self.other_target(start)?;
        }
        let target = target.ok_or(Error::NoPuzzle)?;
        let puzzle = Puzzle::new(self.graph.word(start), self.graph.word(target.id), target.par);
        Ok(Puzzle { move_kinds: self.graph.move_kinds(), ..puzzle })
    }

    fn listed_target(&mut self, start: Id) -> Result<Option<Target>> {
        if let Some(above) = self.next_up(start, Some(start))? {
            return Ok(Some(above));
        }
        let mut passed = None;
        while let Some(below) = self.next_up(start, passed)? {
            if self.next_up(below.id, Some(below.id))?.is_none_or(|its| its.id != start) {
                return Ok(Some(below));
            }
            passed = Some(below.id);
        }
        Ok(None)
    }

    /// The lowest word of the list that suits `start` as a target, of those that rank above `floor`.
    fn next_up(&mut self, start: Id, floor: Option<Id>) -> Result<Option<Target>> {
        let (floor, mut lowest) = (floor.map(|id| self.rank(id)), None);
        for id in self.list.clone() {
            let rank = self.rank(id);
            if Some(rank) > floor && lowest.is_none_or(|(least, _)| rank < least) {
                lowest = self.target(start, id)?.map(|target| (rank, target)).or(lowest);
            }
        }
        Ok(lowest.map(|(_, target)| target))
    }

    fn rank(&self, id: Id) -> (u32, Id) {
        (Random::new(nth_seed(self.seed, id)).below(u32::MAX), id)
    }

    /// A word of the vocabulary that is not in the list: a base form if any suits, and then the nearest to the ideal par.
    fn other_target(&mut self, start: Id) -> Result<Option<Target>> {
        let (ids, order) = (self.graph.targets(), Shuffle::new(nth_seed(!self.seed, start)));
        let count = ids.len() as u32;
        let (least, most) = self.spec.par().into_inner();
        let (ideal, mut best) = (IDEAL_PAR.max(least).min(most), None);
        for id in (0..count).map(|position| ids.start + order.get(count, position)) {
            (self.graph.filter, self.graph.ends) = (self.steps, [start; 2]);
            let target = if self.graph.holds(id) { self.target(start, id)? } else { None };
            let Some(target) = target else { continue };
            let flaws = (self.graph.traits(id).is_inflected, target.par.abs_diff(ideal));
            if best.is_none_or(|(fewest, _)| flaws < fewest) && self.list.clone().all(|it| it != id)
            {
                best = Some((flaws, target));
            }
            if matches!(best, Some(((false, 0), _))) {
                break;
            }
        }
        Ok(best.map(|(_, target)| target))
    }

    /// `id` with its par, if it may be offered and the two words make a puzzle of the kind asked for.
    fn target(&mut self, start: Id, id: Id) -> Result<Option<Target>> {
        if id == start || self.graph.traits(id).is_delicate {
            return Ok(None);
        }
        (self.graph.filter, self.graph.ends) = (self.steps, [start, id]);
        let par = fair::par(&mut self.solver, &mut self.graph, &self.spec)?;
        Ok(par.map(|par| Target { id, par }))
    }
}
