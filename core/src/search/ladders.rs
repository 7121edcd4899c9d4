//! Every shortest ladder between two words, counted without being listed.

use core::fmt::{self, Write};

use super::graph::Graph;
use super::ladder::Ladder;
use super::traced::Traced;
use crate::dictionary::{Id, Slot, set_slot, slot};
use crate::error::{Error, Result};
use crate::show::from_fn;

/// Every shortest ladder between two words, in alphabetical order. A shorter word comes before a longer one.
///
/// ```
/// # use lexicade::{Dictionary, Pool, Scratch, Solver};
/// # let words = Dictionary::english();
/// # let mut scratch = vec![0; words.scratch_size(Scratch::Full)];
/// # let mut solver = Solver::new(words, &mut scratch);
/// let mut ladders = solver.ladders("cat", "dog", Pool::Everyday)?;
/// assert_eq!(ladders.count(), 2);
/// assert!(ladders.get(1).unwrap().eq(["cat", "cot", "dot", "dog"]));
/// # Ok::<(), lexicade::Error>(())
/// ```
pub struct Ladders<'s> {
    traced: Traced<'s>,
    graph: Graph<'s>,
    /// For each word on a ladder, how many ways lead from it to the target.
    ways: &'s mut [[u8; 8]],
    /// The words on any ladder, nearest the start first, each with its moves to the target.
    words: &'s [[Slot; 2]],
    /// Room for the ladder that is being read.
    path: &'s mut [Slot],
}

impl<'s> Ladders<'s> {
    pub(super) fn new(traced: Traced<'s>, graph: Graph<'s>, scratch: &'s mut [u8]) -> Result<Self> {
        let count = graph.count();
        let (ways, rest) = scratch
            .as_chunks_mut::<8>()
            .0
            .split_at_mut_checked(count)
            .ok_or(Error::ScratchTooSmall)?;
        let slots = rest.as_flattened_mut().as_chunks_mut().0;
        let (path, words) =
            slots.split_at_mut_checked(traced.par as usize + 1).ok_or(Error::ScratchTooSmall)?;
        let words = words.as_chunks_mut().0.get_mut(..count).ok_or(Error::ScratchTooSmall)?;
        ways.fill([0; 8]);
        let words = list_words(&traced, &graph, ways, words);
        let mut ladders = Self { traced, graph, ways, words, path };
        ladders.count_ways();
        Ok(ladders)
    }

    fn count_ways(&mut self) {
        for &[id, left] in self.words.iter().rev() {
            let (id, left) = (u32::from_le_bytes(id), u32::from_le_bytes(left));
            let mut sum = u64::from(left == 0);
            self.traced.next_words(&self.graph, id, left, &mut |next| {
                sum = sum.saturating_add(ways_from(self.ways, next))
            });
            set_ways(self.ways, id, sum);
        }
    }

    /// The number of moves in each ladder.
    pub fn par(&self) -> u32 {
        self.traced.par
    }

    /// How many ladders there are, or `u64::MAX` if there are more.
    pub fn count(&self) -> u64 {
        ways_from(self.ways, self.graph.ends[0])
    }

    /// The ladder that has `index` ladders before it, found without listing those.
    pub fn get(&mut self, mut index: u64) -> Option<Ladder<'_>> {
        let (par, mut id) =
            (self.par(), Some(self.graph.ends[0]).filter(|_| index < self.count())?);
        set_slot(self.path, 0, id);
        for moves in 0..par {
            let mut chosen = None;
            self.traced.next_words(&self.graph, id, par - moves, &mut |next| match index
                .checked_sub(ways_from(self.ways, next))
            {
                _ if chosen.is_some() => {}
                Some(rest) => index = rest,
                None => chosen = Some(next),
            });
            id = chosen?;
            set_slot(self.path, moves + 1, id);
        }
        Some(Ladder::listed(self.graph, self.path))
    }

    /// All the ladders as one graph, in Graphviz's DOT language.
    pub fn dot(&self) -> impl fmt::Display {
        from_fn(|f| {
            f.write_str("digraph ladders {\n  rankdir=LR;\n")?;
            f.write_str("  node [shape=box, style=rounded, fontname=\"Helvetica\"];\n")?;
            for end in self.graph.ends {
                writeln!(f, "  {} [style=\"rounded,bold\"];", self.quoted(end))?;
            }
            for word in self.words {
                let (id, mut written) = (slot(word, 0), Ok(()));
                self.traced.next_words(&self.graph, id, slot(word, 1), &mut |next| {
                    written = written.and_then(|()| {
                        writeln!(f, "  {} -> {};", self.quoted(id), self.quoted(next))
                    });
                });
                written?;
            }
            f.write_str("}\n")
        })
    }

    fn quoted(&self, id: Id) -> impl fmt::Display {
        let word = self.graph.word(id);
        from_fn(move |f| {
            f.write_char('"')?;
            word.chars().try_for_each(|letter| match letter {
                '"' | '\\' => write!(f, "\\{letter}"),
                '&' => f.write_str("&amp;"),
                _ => f.write_char(letter),
            })?;
            f.write_char('"')
        })
    }
}

/// Lists the words that lie on a ladder, layer by layer. `ways` notes which are listed already.
fn list_words<'w>(
    traced: &Traced<'_>,
    graph: &Graph<'_>,
    ways: &mut [[u8; 8]],
    words: &'w mut [[Slot; 2]],
) -> &'w [[Slot; 2]] {
    let mut listed = 0;
    let mut list = |words: &mut [[Slot; 2]], id: Id, left: u32| {
        if let (0, Some(place)) = (ways_from(ways, id), words.get_mut(listed)) {
            *place = [id, left].map(u32::to_le_bytes);
            set_ways(ways, id, 1);
            listed += 1;
        }
        listed
    };
    let (mut done, mut end) = (0, list(words, graph.ends[0], traced.par));
    while let Some(&word) = words.get(done).filter(|_| done < end) {
        let left = slot(&word, 1);
        traced
            .next_words(graph, slot(&word, 0), left, &mut |next| end = list(words, next, left - 1));
        done += 1;
    }
    words.get(..end).unwrap_or_default()
}

fn ways_from(ways: &[[u8; 8]], id: Id) -> u64 {
    ways.get(id as usize).map_or(0, |&ways| u64::from_le_bytes(ways))
}

fn set_ways(ways: &mut [[u8; 8]], id: Id, count: u64) {
    if let Some(ways) = ways.get_mut(id as usize) {
        *ways = count.to_le_bytes();
    }
}

impl fmt::Debug for Ladders<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ladders").field("par", &self.par()).field("count", &self.count()).finish()
    }
}
