//! The figures of a whole word graph.
//!
//! The diameter is the greatest eccentricity: the distance from a word to the farthest one that it
//! can reach. One search bounds the eccentricity of every word that it meets, so that few words
//! need a search of their own.

use super::density::MOST_WORK;
use super::flood::Flood;
use super::graph::Graph;
use super::{ANY_PAR, Solver};
use crate::dictionary::{Id, Slot};
use crate::error::{Error, Result, ensure};
use crate::{Pool, Word};

/// About how many words one step visits.
const STEP_WORK: u32 = 20_000;
/// So many searches of a component settle all but a few words, in a language.
const TRIAL_SEARCHES: u32 = 32;
const UNKNOWN: [Slot; 2] = [[0; 4], [0xFF; 4]];

/// The figures of the graph whose edges are the moves between words of one length, or with `resize` of all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stats {
    /// The words of the pool.
    pub words: u32,
    /// The pairs of them that are one move apart.
    pub edges: u64,
    /// The groups of words that ladders join.
    pub components: u32,
    /// The words in the largest group.
    pub largest: u32,
    /// The words that have no neighbour.
    pub isolated: u32,
    /// The greatest par of any two words.
    pub diameter: u32,
    /// Two words of that par, by length and then alphabetically, unless there is no edge.
    pub farthest: Option<(Word, Word)>,
}

/// Works out [`Stats`] in short steps. [`Solver::stats`] takes them all at once.
#[derive(Clone, Copy, Debug)]
pub struct Survey {
    length: usize,
    pool: Pool,
    stats: Stats,
    /// The components of all earlier words have been counted.
    cursor: Id,
    /// The next word to search from in the latest component.
    pending: Option<Id>,
    searches: u32,
    latest: Component,
    /// The survey ends as soon as it finds two words as far apart as this.
    enough: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Component {
    words: u32,
    edges: u32,
    searches: u32,
}

impl Survey {
    /// Prepares to survey the pool's words of one length. With `resize` that must be 0, for all.
    pub fn new(length: usize, pool: Pool) -> Self {
        let (stats, latest, enough) = (Stats::default(), Component::default(), ANY_PAR);
        Self { length, pool, stats, cursor: 0, pending: None, searches: 0, latest, enough }
    }

    /// Asks only for a farthest pair of `par` or more, which takes far fewer searches.
    pub(crate) fn for_par(graph: &Graph<'_>, par: u32) -> Self {
        let length = if graph.move_kinds().resize { 0 } else { graph.words.shape.length as usize };
        let stats = Stats { diameter: par.saturating_sub(1), ..Stats::default() };
        Self { stats, enough: par, ..Self::new(length, Pool::Playable) }
    }

    /// Takes all the steps.
    pub(crate) fn finish(mut self, solver: &mut Solver<'_>) -> Result<Stats> {
        loop {
            if let Some(stats) = self.step(solver)? {
                return Ok(stats);
            }
        }
    }

    /// Does some of the work, and gives `None` until it is done.
    ///
    /// Every step needs the same words and the same [`Scratch::Full`](crate::Scratch::Full)
    /// memory, which nothing else may use in between.
    pub fn step(&mut self, solver: &mut Solver<'_>) -> Result<Option<Stats>> {
        let lengths = if solver.words.move_kinds().resize { 0..1 } else { 1..Word::MAX_LEN + 1 };
        ensure(lengths.contains(&self.length), Error::OutOfRange)?;
        let graph = Graph::new(solver, self.length, self.pool);
        let (mut flood, rest) = Flood::new(solver.scratch, graph.count())?;
        let bounds =
            rest.as_chunks_mut().0.get_mut(..graph.count()).ok_or(Error::ScratchTooSmall)?;
        if self.searches == 0 {
            graph.ensure_sparse()?;
            flood.clear();
            bounds.fill(UNKNOWN);
        }
        let mut work = 0;
        while work < STEP_WORK {
            if self.stats.diameter >= self.enough {
                return Ok(Some(self.stats));
            } else if let Some(source) = self.pending {
                self.ensure_end_in_sight(bounds)?;
                flood.run(&graph, source, self.latest.words);
            } else if let Some(source) = self.next_component(&graph, bounds) {
                let edges = flood.run(&graph, source, u32::MAX);
                self.count_component(flood.len(), edges);
            } else {
                return Ok(Some(self.stats));
            }
            self.learn_from(&graph, &flood, bounds);
            flood.drain();
            work += flood.len().clamp(1, STEP_WORK);
        }
        Ok(None)
    }

    /// Where all words are alike, as in a list of every string, each needs a search of its own.
    fn ensure_end_in_sight(&self, bounds: &[[Slot; 2]]) -> Result<()> {
        if self.latest.searches != TRIAL_SEARCHES {
            return Ok(());
        }
        let is_open = |bound: &&[Slot; 2]| {
            **bound != UNKNOWN && u32::from_le_bytes(bound[1]) > self.stats.diameter
        };
        let searches = bounds.iter().filter(is_open).count() as u64;
        ensure(searches.saturating_mul(self.latest.edges.into()) <= MOST_WORK, Error::TooDense)
    }

    fn next_component(&mut self, graph: &Graph<'_>, bounds: &[[Slot; 2]]) -> Option<Id> {
        let is_new = |&id: &Id| graph.holds(id) && bounds.get(id as usize) == Some(&UNKNOWN);
        let ids = graph.targets();
        let first = (self.cursor.max(ids.start)..ids.end).find(is_new)?;
        self.cursor = first + 1;
        Some(first)
    }

    fn count_component(&mut self, words: u32, edges: u64) {
        self.latest = Component { words, edges: edges.try_into().unwrap_or(u32::MAX), searches: 0 };
        let stats = &mut self.stats;
        stats.words = stats.words.saturating_add(words);
        stats.edges = stats.edges.saturating_add(edges);
        stats.components += 1;
        stats.largest = stats.largest.max(words);
        stats.isolated += u32::from(words == 1);
    }

    /// Tightens the bounds, and chooses the next word: by turns the most outlying and the most central.
    fn learn_from(&mut self, graph: &Graph<'_>, flood: &Flood<'_>, bounds: &mut [[Slot; 2]]) {
        let (source, (farthest, reach)) =
            (flood.get(0).0, flood.get(flood.len().saturating_sub(1)));
        if reach > self.stats.diameter {
            let word = |id| graph.word(id);
            self.stats.diameter = reach;
            self.stats.farthest = Some((word(source.min(farthest)), word(source.max(farthest))));
        }
        let (mut outlying, mut central) = ((self.stats.diameter, None), (u32::MAX, None));
        for (id, distance) in (0..flood.len()).map(|rank| flood.get(rank)) {
            let Some(bound) = bounds.get_mut(id as usize) else { continue };
            let [least, most] = bound.map(u32::from_le_bytes);
            let least = least.max(distance).max(reach.saturating_sub(distance));
            let most = most.min(reach.saturating_add(distance));
            *bound = [least, most].map(u32::to_le_bytes);
            if most > outlying.0 {
                outlying = (most, Some(id));
            }
            if least < most && least < central.0 {
                central = (least, Some(id));
            }
        }
        self.searches = self.searches.saturating_add(1);
        self.latest.searches = self.latest.searches.saturating_add(1);
        self.pending = outlying
            .1
            .map(|id| central.1.filter(|_| self.searches.is_multiple_of(2)).unwrap_or(id));
    }
}
