//! The way over the fewest rare words, where everyday ones don't join two ends.
//!
//! One flood from the target notes how many rare words each word is away from it. A second, which
//! follows only moves that waste none of those, finds the shortest such way. The counts of two
//! neighbours are at most one apart, so four bits a word are enough here too.

use core::mem::take;

use super::graph::Graph;
use super::marks::{Frontier, Marks, SIDE, UNSEEN, layer};
use crate::Tier;
use crate::dictionary::{Aim, Id};

/// The number of rare words needed, if it is at most `limit`, and the word to play first.
pub(super) fn first_move(
    graph: &Graph<'_>,
    marks: &mut Marks<'_>,
    limit: u32,
) -> Option<(u32, Id)> {
    let rare = count_rare_words(graph, marks, limit)?;
    Some((rare, nearest_to_start(graph, marks)?))
}

fn toll(graph: &Graph<'_>, id: Id) -> u32 {
    u32::from(graph.volume.shelf.tier(id) != Tier::Everyday && id != graph.ends[0])
}

/// Marks each word with its count as a layer, up to the start's count, which it returns.
fn count_rare_words(graph: &Graph<'_>, marks: &mut Marks<'_>, limit: u32) -> Option<u32> {
    let [start, target] = graph.ends;
    let (mut same, mut more, mut rare) = (Frontier::default(), Frontier::default(), 0);
    marks.open(target, layer(0, 0), &mut same);
    while same.size > 0 && rare <= limit {
        marks.close(take(&mut same), layer(0, rare), &mut |marks, id| {
            graph.neighbors(id, Aim::ANYWHERE, |next| match (marks.get(next), toll(graph, next)) {
                (UNSEEN, 0) => marks.open(next, layer(0, rare), &mut same),
                (UNSEEN, _) => marks.open(next, layer(0, rare + 1), &mut more),
                _ => {}
            });
        });
        if same.size == 0 && marks.get(start) != UNSEEN {
            marks.close(more, layer(0, rare + 1), &mut |marks, id| marks.set(id, UNSEEN));
            return Some(rare);
        }
        if same.size == 0 {
            (same, rare) = (take(&mut more), rare + 1);
        }
    }
    None
}

/// Here a word's side tells one depth from the next, and a word that is done with is wiped.
fn nearest_to_start(graph: &Graph<'_>, marks: &mut Marks<'_>) -> Option<Id> {
    let [start, target] = graph.ends;
    let (mut frontier, mut side, mut best) = (Frontier::default(), 0, None);
    marks.open(target, layer(side, 0), &mut frontier);
    while best.is_none() && frontier.size > 0 {
        let current = take(&mut frontier);
        for rare in 0..3 {
            marks.close(current.clone(), layer(side, rare), &mut |marks, id| {
                marks.set(id, UNSEEN);
                graph.neighbors(id, Aim::ANYWHERE, |next| {
                    let count = rare + toll(graph, next);
                    match marks.get(next) == layer(0, count) {
                        true if next == start => best = graph.better_known(best, id),
                        true => marks.open(next, layer(side ^ SIDE, count), &mut frontier),
                        false => {}
                    }
                });
            });
        }
        side ^= SIDE;
    }
    best
}
