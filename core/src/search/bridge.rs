//! The way over the fewest rare words, where everyday ones don't join two ends, in three bits a word.
//!
//! Words are reached from the target in *waves*. A wave begins with the rare words that the last one
//! touched, and spreads through everyday words a move at a time. So it comes to the start from the
//! nearest rare word of a ladder that has the fewest.
//!
//! The wave after the one that crosses most everyday words would take in half the graph. So the
//! start's own first waves are marked beforehand, and once those are touched, later waves keep to them.

use core::mem::take;

use super::graph::Graph;
use super::marks::{DONE, Frontier, Marks, UNSEEN};
use super::preference::Preference;
use crate::dictionary::{DistanceBound, Id};

/// How many words to go through from the start. No answer depends on it.
const MOST_NEAR: u32 = 256;

/// Reached from the start, and not yet from the target.
const NEAR: u8 = 1;
/// The marks of the words that wait to be expanded, which change places at each move.
const WAITING: [u8; 2] = [2, 3];
/// A rare word that may begin the next wave.
const LATER: u8 = 5;
const LATER_AND_NEAR: u8 = 6;

#[derive(Default)]
struct Waves {
    /// The rare words on the way to the current wave, its own included.
    rare: u32,
    done: Frontier,
    waiting: Frontier,
    is_odd: bool,
    later: Frontier,
    has_touched_near: bool,
    keeps_near: bool,
    /// The best word that the start was reached from.
    first_move: Option<Id>,
}

/// The fewest rare words between the graph's ends.
#[inline(never)]
pub(super) fn rare_words(graph: &Graph<'_>, marks: &mut Marks<'_>) -> Option<u32> {
    let near = mark_near_start(graph, marks)?;
    let mut waves = Waves::from(graph.ends[1], marks);
    while !waves.has_touched_near {
        waves.next_layer(marks)?;
        waves.spread(graph, marks);
    }
    Some(near.saturating_add(waves.rare))
}

/// The word to play first.
#[inline(never)]
pub(super) fn first_move(graph: &Graph<'_>, marks: &mut Marks<'_>) -> Option<Id> {
    mark_near_start(graph, marks)?;
    let mut waves = Waves::from(graph.ends[1], marks);
    while waves.first_move.is_none() {
        waves.next_layer(marks)?;
        waves.spread(graph, marks);
    }
    waves.first_move
}

/// Marks whole waves, and at least the rare words of one more, whose number it returns.
#[inline(never)]
fn mark_near_start(graph: &Graph<'_>, marks: &mut Marks<'_>) -> Option<u32> {
    let (mut waves, mut near) = (Waves::from(graph.ends[0], marks), 0_u32);
    while marks.get(graph.ends[1]) == UNSEEN {
        near = near.saturating_add(waves.next_layer(marks)?);
        if near > MOST_NEAR {
            break;
        }
        waves.spread(graph, marks);
    }
    marks.each(&waves.later, LATER, &mut |marks, id| marks.set(id, UNSEEN));
    for (words, mark) in [(&waves.done, DONE), (&waves.waiting, waves.mark())] {
        marks.each(words, mark, &mut |marks, id| marks.set(id, NEAR));
    }
    Some(waves.rare)
}

impl Waves {
    fn from(end: Id, marks: &mut Marks<'_>) -> Self {
        let mut waves = Self { has_touched_near: marks.get(end) == NEAR, ..Self::default() };
        marks.add(end, waves.mark(), &mut waves.waiting);
        waves
    }

    fn mark(&self) -> u8 {
        if self.is_odd { WAITING[1] } else { WAITING[0] }
    }

    /// Begins the next wave if this one is over, and counts the waiting words, unless there are none.
    fn next_layer(&mut self, marks: &mut Marks<'_>) -> Option<u32> {
        if self.waiting.size == 0 {
            (self.rare, self.keeps_near) = (self.rare.saturating_add(1), self.has_touched_near);
            let later = if self.keeps_near { LATER_AND_NEAR } else { LATER };
            marks.each(&take(&mut self.later), later, &mut |marks, id| {
                marks.add(id, self.mark(), &mut self.waiting);
            });
        }
        Some(self.waiting.size).filter(|&size| size > 0)
    }

    /// Expands the waiting words.
    fn spread(&mut self, graph: &Graph<'_>, marks: &mut Marks<'_>) {
        let current = self.mark();
        self.is_odd = !self.is_odd;
        marks.each(&take(&mut self.waiting), current, &mut |marks, id| {
            marks.add(id, DONE, &mut self.done);
            graph.neighbors(id, DistanceBound::NONE, |next| self.reach(graph, marks, [id, next]));
        });
    }

    #[inline]
    fn reach(&mut self, graph: &Graph<'_>, marks: &mut Marks<'_>, [from, id]: [Id; 2]) {
        let later = match marks.get(id) {
            UNSEEN if !self.keeps_near => LATER,
            NEAR => LATER_AND_NEAR,
            _ => return,
        };
        self.has_touched_near |= later == LATER_AND_NEAR;
        if id == graph.ends[0] {
            self.first_move = Preference::WellKnown.better(graph, self.first_move, from);
        } else if graph.is_rare_rung(id) {
            marks.add(id, later, &mut self.later);
        } else {
            marks.add(id, self.mark(), &mut self.waiting);
        }
    }
}
