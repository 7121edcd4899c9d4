//! The best first move of all shortest ladders, in three bits a word.
//!
//! A search with the ends swapped marks each word of a shortest ladder with its moves from the start.
//! A sweep then goes from the target down those marks, through the words that meet one standard.

use core::mem::take;

use super::graph::Graph;
use super::lean;
use super::marks::{Frontier, Marks, SIDE, layer};
use super::preference::{Preference, Standards, strictest};
use crate::dictionary::{DistanceBound, Id};

const UNSWEPT: u8 = 0;
const SWEPT: u8 = SIDE;

/// The next word and the par, if that is at most `limit`. The ends must differ.
pub(super) fn first_move(
    graph: &mut Graph<'_>,
    marks: &mut Marks<'_>,
    preference: Preference,
    limit: u32,
) -> Option<(Id, u32)> {
    graph.ends.reverse();
    let par = lean::trace(graph, marks, limit);
    graph.ends.reverse();
    let (par, mut standard) = (par?, 1);
    marks.drop_sides(true);
    while standard != 0 {
        match sweep(graph, marks, preference, par, standard) {
            Ok(next) => return Some((next, par)),
            // A standard that lets none of the refused words through would get no further.
            Err(refused) => standard = strictest(refused & !(standard | (standard - 1))),
        }
        marks.drop_sides(false);
    }
    None
}

/// The best word beside the start that it reaches, or else the standards of the words that it refused.
#[inline(never)]
fn sweep(
    graph: &Graph<'_>,
    marks: &mut Marks<'_>,
    preference: Preference,
    par: u32,
    standard: Standards,
) -> Result<Id, Standards> {
    let [start, target] = graph.ends;
    let (goal, mut frontier, mut refused) = (graph.goal(start), Frontier::default(), 0);
    let mut best = (par == 1).then_some(target);
    marks.add(target, layer(SWEPT, par), &mut frontier);
    for within in (1..par).rev() {
        let (wanted, swept) = (layer(UNSWEPT, within), layer(SWEPT, within));
        marks.each(&take(&mut frontier), layer(SWEPT, within + 1), &mut |marks, id| {
            graph.neighbors(id, DistanceBound { goal, within }, |next| {
                if marks.get(next) != wanted {
                    return;
                }
                let standards = preference.standards(graph, next);
                if standards & standard == 0 {
                    refused |= standards;
                } else if within == 1 {
                    best = preference.better(graph, best, next);
                } else {
                    marks.add(next, swept, &mut frontier);
                }
            });
        });
    }
    best.ok_or(refused)
}
