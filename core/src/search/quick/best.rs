//! The best of the shortest ladders, from the marks that one quick search has left.

use core::mem::replace;
use core::ops::Range;

use super::{Contact, Quick, SIDES, layer};
use crate::dictionary::{Id, Links, Slot, set_slot};
use crate::search::graph::Graph;
use crate::search::preference::{ALL, Preference, strictest};

/// Added to the mark of a word whose moves have been listed.
const LISTED: u8 = 16;

/// The moves of all shortest ladders, each with the word that is nearer the start first.
struct Moves<'s> {
    links: Links<'s>,
    marks: &'s mut [u8],
    moves: &'s mut [[Slot; 2]],
    /// It goes on counting when there is no more room.
    count: usize,
}

impl Quick<'_> {
    /// Puts the ladder in the queue's place, unless the rest of the queue is too short for the moves.
    pub fn list_best(
        self,
        graph: &Graph<'_>,
        contact: &Contact,
        preference: Preference,
    ) -> Option<()> {
        let (queue, rest) = self.queue.split_at_mut_checked(self.queued)?;
        let mut moves =
            Moves { links: self.links, marks: self.marks, moves: rest.as_chunks_mut().0, count: 0 };
        for &id in queue.get(contact.layer.clone())? {
            let other = SIDES[0] ^ SIDES[1] ^ contact.side;
            moves.add(Id::from_le_bytes(id), other, other == SIDES[1]);
        }
        let across = 0..moves.count;
        moves.follow(across.clone(), SIDES[1], contact.depths[1])?;
        let nearer_target = moves.count;
        moves.follow(across, SIDES[0], contact.depths[0])?;
        moves.mark_standards(graph, preference, nearer_target)?;
        let mut id = graph.ends[0];
        set_slot(queue, 0, id);
        for place in 0..contact.par() {
            id = moves.best_from(id, graph, preference)?;
            set_slot(queue, place + 1, id);
        }
        Some(())
    }
}

impl Moves<'_> {
    /// Lists the moves between a word and its neighbours that have `mark`.
    #[inline(always)]
    fn add(&mut self, id: Id, mark: u8, is_toward_target: bool) {
        self.links.each(id, |other| {
            if self.marks.get(other as usize).is_some_and(|own| own & !LISTED == mark) {
                let ends = if is_toward_target { [id, other] } else { [other, id] };
                if let Some(place) = self.moves.get_mut(self.count) {
                    *place = ends.map(Id::to_le_bytes);
                }
                self.count += 1;
            }
        });
    }

    /// Lists the moves that lead on from those in `last` to one side's end, which is `depth` away.
    fn follow(&mut self, mut last: Range<usize>, side: u8, depth: u32) -> Option<()> {
        let is_toward_target = side == SIDES[1];
        for depth in (0..depth).rev() {
            let first = self.count;
            for at in last {
                let [from, to] = self.moves.get(at)?.map(Id::from_le_bytes);
                let id = if is_toward_target { to } else { from };
                let mark = self.marks.get_mut(id as usize)?;
                if replace(mark, *mark | LISTED) & LISTED == 0 {
                    self.add(id, layer(side, depth), is_toward_target);
                }
            }
            last = first..self.count;
        }
        Some(())
    }

    /// Marks each word with the standards that some way on from it meets.
    ///
    /// The moves before `turn` were listed going toward the target, and the others going away from it.
    fn mark_standards(
        &mut self,
        graph: &Graph<'_>,
        preference: Preference,
        turn: usize,
    ) -> Option<()> {
        let moves = self.moves.get_mut(..self.count)?;
        moves.get_mut(..turn)?.reverse();
        for &[from, _] in &*moves {
            *self.marks.get_mut(Id::from_le_bytes(from) as usize)? = 0;
        }
        *self.marks.get_mut(graph.ends[1] as usize)? = ALL;
        for [from, to] in moves.iter().map(|ends| ends.map(Id::from_le_bytes)) {
            let standards = self.marks.get(to as usize)? & preference.standards(graph, to);
            *self.marks.get_mut(from as usize)? |= standards;
        }
        Some(())
    }

    fn best_from(&self, id: Id, graph: &Graph<'_>, preference: Preference) -> Option<Id> {
        let standard = strictest(*self.marks.get(id as usize)?);
        let moves = self.moves.get(..self.count)?.iter().map(|ends| ends.map(Id::from_le_bytes));
        let meets_it = |&to: &Id| {
            self.marks.get(to as usize).is_some_and(|way_on| way_on & standard != 0)
                && preference.standards(graph, to) & standard != 0
        };
        let next_words = moves.filter(|&[from, _]| from == id).map(|[_, to]| to).filter(meets_it);
        next_words.fold(None, |best, next| preference.better(graph, best, next))
    }
}
