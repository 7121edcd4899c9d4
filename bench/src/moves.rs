//! Ladders that may add, drop and rearrange letters too.

use lexicade::{Dictionary, MoveKinds, Pool, Scratch, Solver, Tier};
use lexicade_files::move_index;

use crate::graph::Graph;
use crate::ladders::{PAIRS, by_bfs, lengths};
use crate::race::{race, row};

pub fn compare(words: Dictionary<'_>) {
    let words = words.with_moves(MoveKinds::ALL);
    let playable = words.words().filter(|&(_, tier)| tier != Tier::Avoided);
    let text: String = playable.map(|(word, _)| format!("{word}\n")).collect();
    let (index, graph) =
        (move_index(words).unwrap(), Graph::with_all_moves(text.lines().collect()));
    let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
    let mut solver = Solver::new(words, &mut scratch).with_move_index(&index).unwrap();
    let pairs = joined_pairs(&mut solver, &graph.words);
    let times = race([
        &mut || lengths(&pairs, |a, b| solver.ladder(a, b, Pool::Playable).unwrap().collect()),
        &mut || lengths(&pairs, |a, b| by_bfs(&graph, a, b)),
    ]);
    row("shortest ladder, all moves", "`pathfinding`", times.map(|time| time / PAIRS as f64), "s");
    let times = race([&mut || move_index(words).is_some(), &mut || {
        !Graph::with_all_moves(text.lines().collect()).words.is_empty()
    }]);
    row("working out the index for that", "building its graph with `FxHashMap`", times, "s");
}

/// Random pairs of any lengths that a ladder joins.
fn joined_pairs(solver: &mut Solver<'_>, words: &[&str]) -> Vec<[String; 2]> {
    let mut random = fastrand::Rng::with_seed(1);
    let pairs = (0..100_000).map(|_| [(); 2].map(|()| words[random.usize(..words.len())]));
    let pairs = pairs.filter(|[a, b]| solver.par(a, b, Pool::Playable).is_ok_and(|par| par > 0));
    pairs.take(PAIRS).map(|pair| pair.map(String::from)).collect()
}
