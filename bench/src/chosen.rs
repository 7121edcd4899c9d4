//! The ladders that players see, between everyday words.

use std::hint::black_box;

use lexicade::{Dictionary, Pool, Scratch, Solver, Tier};
use pathfinding::prelude::dijkstra_bidirectional;

use crate::graph::Graph;
use crate::ladders::{PAIRS, by_bfs, joined_pairs, lengths, words_of};
use crate::race::{race, row};

const LENGTH: usize = 5;
/// A rare word weighs more than any number of moves.
const RARE_WEIGHT: u32 = 1000;

pub fn compare(words: Dictionary<'_>) {
    let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
    let solver = &mut Solver::new(words, &mut scratch);
    let pairs = joined_pairs(solver, LENGTH, Pool::Everyday);
    let playable = words_of(words, LENGTH, |tier| tier != Tier::Avoided);
    best(solver, &Graph::new(playable.lines().collect()), &pairs);
    let is_offered = |word: &&str| !words.notes(word).unwrap().is_delicate;
    familiar(solver, &Graph::new(playable.lines().filter(is_offered).collect()), &pairs);
}

/// The peer finds any shortest ladder, which is less work.
fn best(solver: &mut Solver<'_>, graph: &Graph<'_>, pairs: &[[String; 2]]) {
    let times = race([
        &mut || lengths(pairs, |a, b| solver.best_ladder(a, b).unwrap().collect()),
        &mut || lengths(pairs, |a, b| by_bfs(graph, a, b)),
    ]);
    let work = format!("best ladder, {LENGTH} letters");
    row(&work, "`pathfinding`, for any shortest", times.map(|time| time / PAIRS as f64), "s");
}

/// Both must cross the same number of rare words.
fn familiar(solver: &mut Solver<'_>, graph: &Graph<'_>, pairs: &[[String; 2]]) {
    let words = solver.words();
    let is_rare = |word: &str| words.tier(word) == Some(Tier::Rare);
    let tolls: Vec<_> =
        graph.words.iter().map(|word| RARE_WEIGHT * u32::from(is_rare(word))).collect();
    let moves = |&from: &u32| {
        let tolls = &tolls;
        graph.neighbors(from).map(move |to| (to, 1 + tolls[from as usize] + tolls[to as usize]))
    };
    let (mut totals, mut worst) = ([0.0; 2], 0.0_f64);
    let mut count = 0.0;
    for [a, b] in pairs {
        if solver.familiar_ladder(a, b).is_err() {
            continue;
        }
        let [ours, theirs] = race([
            &mut || solver.familiar_ladder(a, b).unwrap().filter(|it| is_rare(it.as_str())).count(),
            &mut || {
                let [a, b] = [a, b].map(|end| graph.numbers[end.as_str()]);
                let path = dijkstra_bidirectional(&a, &b, moves, moves).unwrap().0;
                black_box(graph.spelled(path)).into_iter().filter(|it| is_rare(it)).count()
            },
        ]);
        (totals, worst, count) =
            ([totals[0] + ours, totals[1] + theirs], worst.max(ours), count + 1.0);
    }
    let [ours, theirs] = totals.map(|total| total / count);
    let work = format!("familiar ladder, {LENGTH} letters");
    row(&format!("{work}, mean"), "`pathfinding`'s Dijkstra", [ours, theirs], "s");
    row(&format!("{work}, worst"), "the same, its mean", [worst, theirs], "s");
}
