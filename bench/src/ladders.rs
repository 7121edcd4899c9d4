//! Shortest ladders, from two words as text to a list of words.

use lexicade::{Dictionary, Pool, Scratch, Solver};
use petgraph::algo::astar;
use petgraph::csr::Csr;

use crate::graph::Graph;
use crate::race::{race, row};

pub const PAIRS: usize = 300;

/// Random pairs of different words of the pool that a ladder joins.
pub fn joined_pairs(solver: &mut Solver<'_>, length: usize, pool: Pool) -> Vec<[String; 2]> {
    let words = solver.words();
    let pair = |seed: u64| {
        Some([words.pick(length, pool, 2 * seed)?, words.pick(length, pool, 2 * seed + 1)?])
    };
    let pairs = (0..100_000)
        .filter_map(pair)
        .filter(|[a, b]| solver.par(a, b, Pool::Playable).is_ok_and(|par| par > 0));
    let pairs: Vec<_> = pairs.take(PAIRS).map(|pair| pair.map(|word| word.to_string())).collect();
    assert_eq!(pairs.len(), PAIRS, "the list has too few ladders of {length} letters");
    pairs
}

pub fn lengths<W>(
    pairs: &[[String; 2]],
    mut ladder: impl FnMut(&str, &str) -> Vec<W>,
) -> Vec<usize> {
    pairs.iter().map(|[start, target]| std::hint::black_box(ladder(start, target)).len()).collect()
}

pub fn words_of(
    words: Dictionary<'_>,
    length: usize,
    is_wanted: impl Fn(lexicade::Tier) -> bool,
) -> String {
    let wanted = words.words().filter(|&(word, tier)| word.len() == length && is_wanted(tier));
    wanted.map(|(word, _)| format!("{word}\n")).collect()
}

pub fn compare(words: Dictionary<'_>, length: usize) {
    let text = words_of(words, length, |tier| tier != lexicade::Tier::Avoided);
    let graph = Graph::new(text.lines().collect());
    let csr = to_petgraph(&graph);
    let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
    let mut solver = Solver::new(words, &mut scratch);
    let pairs = joined_pairs(&mut solver, length, Pool::Playable);
    let [ours, pathfinding, petgraph] = race([
        &mut || lengths(&pairs, |a, b| solver.ladder(a, b, Pool::Playable).unwrap().collect()),
        &mut || lengths(&pairs, |a, b| by_bfs(&graph, a, b)),
        &mut || lengths(&pairs, |a, b| graph.spelled(by_astar(&csr, &graph, a, b))),
    ])
    .map(|seconds| seconds / PAIRS as f64);
    let (peer, theirs) = if pathfinding < petgraph {
        ("`pathfinding`", pathfinding)
    } else {
        ("`petgraph`", petgraph)
    };
    row(&format!("shortest ladder, {length} letters"), peer, [ours, theirs], "s");
}

fn to_petgraph(graph: &Graph<'_>) -> Csr {
    let mut csr = Csr::with_nodes(graph.words.len());
    for number in 0..graph.words.len() as u32 {
        for neighbor in graph.neighbors(number) {
            csr.add_edge(number, neighbor, ());
        }
    }
    csr
}

pub fn by_bfs<'a>(graph: &Graph<'a>, start: &str, target: &str) -> Vec<&'a str> {
    graph.spelled(graph.path(graph.numbers[start], graph.numbers[target]).unwrap())
}

/// A*, led by the number of letters that are still wrong.
fn by_astar(csr: &Csr, graph: &Graph<'_>, start: &str, target: &str) -> Vec<u32> {
    let goal = graph.numbers[target];
    let wrong = |number: u32| {
        graph.words[number as usize].chars().zip(target.chars()).filter(|(a, b)| a != b).count()
    };
    astar(csr, graph.numbers[start], |number| number == goal, |_| 1, wrong).unwrap().1
}
