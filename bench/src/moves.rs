//! Ladders that may add, drop and rearrange letters too.

use lexicade::{Dictionary, MoveKinds, Pool, Scratch, Solver, Tier};
use lexicade_files::move_index;
use rustc_hash::FxHashMap;

use crate::graph::{Graph, patterns};
use crate::ladders::{PAIRS, by_bfs, lengths};
use crate::race::{race, row};

pub fn compare(words: Dictionary<'_>) {
    let words = words.with_moves(MoveKinds::ALL);
    let playable = words.words().filter(|&(_, tier)| tier != Tier::Avoided);
    let text: String = playable.map(|(word, _)| format!("{word}\n")).collect();
    let (index, graph) = (move_index(words).unwrap(), graph_of_all_moves(text.lines().collect()));
    let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
    let mut solver = Solver::new(words, &mut scratch).with_move_index(&index).unwrap();
    let pairs = joined_pairs(&mut solver, &graph.words);
    let times = race([
        &mut || lengths(&pairs, |a, b| solver.ladder(a, b, Pool::Playable).unwrap().collect()),
        &mut || lengths(&pairs, |a, b| by_bfs(&graph, a, b)),
    ]);
    row("shortest ladder, all moves", "`pathfinding`", times.map(|time| time / PAIRS as f64), "s");
    let times = race([&mut || move_index(words).is_some(), &mut || {
        !graph_of_all_moves(text.lines().collect()).words.is_empty()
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

/// The peer's graph, with the moves that add, drop and rearrange too.
fn graph_of_all_moves(words: Vec<&str>) -> Graph<'_> {
    let classic = Graph::new(words);
    let mut lists: Vec<Vec<_>> =
        (0..classic.words.len() as u32).map(|it| classic.neighbors(it).collect()).collect();
    let mut anagrams = FxHashMap::<Vec<char>, Vec<u32>>::default();
    for (number, word) in (0..).zip(&classic.words) {
        let mut letters: Vec<_> = word.chars().collect();
        letters.sort_unstable();
        let family = anagrams.entry(letters).or_default();
        let drops = patterns(word).map(|(head, tail)| [head, tail].concat());
        let mut others: Vec<_> = drops.filter_map(|it| classic.numbers.get(&*it)).collect();
        others.dedup();
        for &other in others.into_iter().chain(&*family) {
            lists[number as usize].push(other);
            lists[other as usize].push(number);
        }
        family.push(number);
    }
    let ends = lists.iter().scan(0, |end, list| {
        *end += list.len() as u32;
        Some(*end)
    });
    Graph { starts: [0].into_iter().chain(ends).collect(), neighbors: lists.concat(), ..classic }
}
