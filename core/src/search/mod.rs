//! Searches over the words that moves join, in memory that the caller lends.

mod best;
mod bridge;
mod choice;
mod density;
mod familiar;
mod flood;
pub(crate) mod graph;
mod ladder;
mod ladders;
mod lean;
pub(crate) mod marks;
mod preference;
mod quick;
mod survey;
mod traced;

use core::fmt;

use crate::dictionary::{Located, MoveIndex, Slot};
use crate::error::{Error, Result, ensure};
use crate::named::named_enum;
use crate::{Dictionary, MoveKinds, Pool, Tier, Word};
use flood::Flood;
use graph::Graph;
pub use ladder::Ladder;
pub use ladders::Ladders;
use marks::Marks;
use quick::Quick;
pub use survey::{Stats, Survey};
use traced::Traced;

/// The limit of a search that has none.
pub(crate) const ANY_PAR: u32 = u32::MAX;

named_enum! {
    /// How much memory to lend a [`Solver`]. Pars, hints and puzzles are the same with any amount.
    #[non_exhaustive]
    pub enum Scratch {
        /// Three bits a word: enough for ladders, hints and puzzles.
        Least = "least",
        /// Five bytes a word, which makes those faster with an adjacency index, except on bare metal.
        Fast = "fast",
        /// Twenty-one bytes a word, which listing ladders, distances and stats need.
        Full = "full",
    }
}

impl Scratch {
    /// The bytes that this is for `count` words of one length or, with other moves, of all.
    pub const fn size(self, count: usize) -> usize {
        match self {
            Self::Least => Marks::size(count),
            Self::Fast => count.saturating_mul(5),
            Self::Full => count.saturating_mul(21).saturating_add(16),
        }
    }
}

impl Dictionary<'_> {
    /// The bytes of scratch memory that serve every length of this dictionary, with its kinds of move.
    pub fn scratch_size(&self, scratch: Scratch) -> usize {
        let most = (1..=Word::MAX_LEN).map(|length| self.count(length)).fold(0, usize::max);
        scratch.size(if self.other_moves().is_some() { self.len() } else { most })
    }
}

/// A dictionary together with memory to search it in. It is free to make, and keeps nothing.
///
/// The scratch memory needs no alignment and may hold anything.
///
/// ```
/// # use lexicade::{Dictionary, Pool, Scratch, Solver};
/// let words = Dictionary::english();
/// let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
/// let mut solver = Solver::new(words, &mut scratch);
/// assert_eq!(solver.par("cold", "warm", Pool::Playable)?, 4);
/// assert!(solver.best_ladder("cat", "dog")?.eq(["cat", "cot", "cog", "dog"]));
/// # Ok::<(), lexicade::Error>(())
/// ```
pub struct Solver<'a> {
    pub(crate) words: Dictionary<'a>,
    pub(crate) scratch: &'a mut [u8],
    move_index: MoveIndex<'a>,
}

impl<'a> Solver<'a> {
    /// Lends `scratch`, of [`Dictionary::scratch_size`] bytes or more, to searches of `words`.
    pub fn new(words: Dictionary<'a>, scratch: &'a mut [u8]) -> Self {
        Self { words, scratch, move_index: MoveIndex::default() }
    }

    /// Lends it what [`Dictionary::write_move_index`] wrote, which changes no answer but makes
    /// searches with other moves far quicker, except on bare metal.
    ///
    /// That of another table is [`Error::BadTable`].
    pub fn with_move_index(self, index: &'a [u8]) -> Result<Self> {
        Ok(Self { move_index: MoveIndex::of(index, self.words)?, ..self })
    }

    /// The same words and memory, with these kinds of move.
    pub(crate) fn switched_to(&mut self, kinds: MoveKinds) -> Result<Solver<'_>> {
        let words = self.words.switched_to(kinds)?;
        Ok(Solver { words, ..self.lend() })
    }

    pub(crate) fn lend(&mut self) -> Solver<'_> {
        Solver { words: self.words, scratch: self.scratch, move_index: self.move_index }
    }

    /// The dictionary that it searches.
    pub fn words(&self) -> Dictionary<'a> {
        self.words
    }

    /// The number of moves in a shortest ladder through the pool, or [`Error::NoLadder`].
    pub fn par(
        &mut self,
        start: impl AsRef<[u8]>,
        target: impl AsRef<[u8]>,
        pool: Pool,
    ) -> Result<u32> {
        let graph = self.graph(self.ends(start.as_ref(), target.as_ref())?, pool);
        self.par_within(&graph, ANY_PAR)?.ok_or(Error::NoLadder)
    }

    /// A shortest ladder through the pool, or [`Error::NoLadder`].
    ///
    /// It has a delicate rung only if every shortest ladder has. This is the fastest search, and which
    /// playable ladder it finds may depend on the index and the memory. Through everyday words, it
    /// breaks ties as [`best_ladder`](Self::best_ladder) does.
    pub fn ladder(
        &mut self,
        start: impl AsRef<[u8]>,
        target: impl AsRef<[u8]>,
        pool: Pool,
    ) -> Result<Ladder<'_>> {
        let graph = self.graph(self.ends(start.as_ref(), target.as_ref())?, pool);
        if pool == Pool::Playable
            && let Some(mut quick) = Quick::new(&graph, self.scratch)
        {
            let contact = quick.meet(&graph, ANY_PAR).ok_or(Error::NoLadder)?;
            quick.list_any(&contact).ok_or(Error::NoLadder)?;
            let is_delicate = |&id: &Slot| graph.traits(u32::from_le_bytes(id)).is_delicate;
            if !self.listed(contact.par()).iter().any(is_delicate) {
                return Ok(Ladder::listed(graph, self.listed(contact.par())));
            }
        }
        self.best_in(graph)
    }

    /// Every shortest ladder through the pool, or [`Error::NoLadder`]. Needs [`Scratch::Full`].
    ///
    /// Ladders with delicate words are among them.
    pub fn ladders(
        &mut self,
        start: impl AsRef<[u8]>,
        target: impl AsRef<[u8]>,
        pool: Pool,
    ) -> Result<Ladders<'_>> {
        let graph = self.graph(self.ends(start.as_ref(), target.as_ref())?, pool);
        ensure(self.scratch.len() >= Scratch::Full.size(graph.count()), Error::ScratchTooSmall)?;
        let split = self.scratch.split_at_mut_checked(Marks::size(graph.count()));
        let (marks, rest) = split.ok_or(Error::ScratchTooSmall)?;
        Ladders::new(Traced::new(&graph, marks, ANY_PAR)?, graph, rest)
    }

    /// Each word that `start` reaches through the pool, with its par. Needs [`Scratch::Full`].
    ///
    /// The nearest come first, beginning with `start`, and equally near ones by length and alphabetically.
    pub fn distances<T: AsRef<[u8]>>(
        &mut self,
        start: T,
        pool: Pool,
    ) -> Result<impl ExactSizeIterator<Item = (Word, u32)> + use<'_, 'a, T>> {
        let graph = self.graph(self.ends(start.as_ref(), start.as_ref())?, pool);
        let mut flood = Flood::new(self.scratch, graph.count())?.0;
        flood.clear();
        flood.run(&graph, graph.ends[0], u32::MAX);
        flood.sort();
        Ok((0..flood.len())
            .map(move |rank| flood.get(rank))
            .map(move |(id, par)| (graph.word(id), par)))
    }

    /// The figures of the graph of the pool's words of one length. Needs [`Scratch::Full`].
    ///
    /// With `resize` that graph has every length, and `length` must be 0.
    ///
    /// It gives [`Error::TooDense`] where about 4 million pairs of one length are a move apart.
    /// English has under 30,000. It also does so where 32 searches leave so many words unsettled
    /// that the rest could follow 30 billion moves. The list of every three-letter string is within
    /// both limits.
    pub fn stats(&mut self, length: usize, pool: Pool) -> Result<Stats> {
        Survey::new(length, pool).finish(self)
    }

    /// Two playable words, of lengths that the moves can join.
    pub(crate) fn ends(&self, start: &[u8], target: &[u8]) -> Result<[Located; 2]> {
        let ends = [self.words.locate(start)?, self.words.locate(target)?];
        let can_join = ends[0].length == ends[1].length || self.words.move_kinds().resize;
        ensure(can_join, Error::WrongLength)?;
        ensure(ends.iter().all(|end| end.tier != Tier::Avoided), Error::AvoidedWord)?;
        Ok(ends)
    }

    pub(crate) fn graph(&self, ends: [Located; 2], pool: Pool) -> Graph<'a> {
        Graph::between(self, pool, ends)
    }

    /// The ladder that a quick search has left in the scratch memory.
    fn listed(&self, moves: u32) -> &[Slot] {
        self.scratch.as_chunks().0.get(..=moves as usize).unwrap_or_default()
    }

    /// The par between the graph's ends, if it is at most `limit`.
    pub(crate) fn par_within(&mut self, graph: &Graph<'_>, limit: u32) -> Result<Option<u32>> {
        if graph.ends[0] == graph.ends[1] {
            return Ok(Some(0));
        }
        if let Some(mut quick) = Quick::new(graph, self.scratch) {
            return Ok(quick.meet(graph, limit).map(|contact| contact.par()));
        }
        let mut marks = Marks::new(self.scratch, graph.count())?;
        Ok(lean::par(graph, &mut marks, limit))
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("words", &self.words)
            .field("scratch", &self.scratch.len())
            .finish()
    }
}
