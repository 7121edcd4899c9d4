//! Published figures for two outside word lists, which are read from `../shared/data`.
//!
//! The tests are ignored unless asked for, as `tests/run rust` does where the lists are there.

use lexicade::{Dictionary, Error, MoveKinds, Pool, Scratch, Solver, Tier, Word};
use lexicade_files::{TableBuilder, move_index};

use crate::moves::KINDS;

fn with_list(name: &str, check: impl FnOnce(&mut Solver<'_>)) {
    let path = format!("{}/../../shared/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).expect(&path);
    let mut builder = TableBuilder::new();
    text.lines().flat_map(Word::new).for_each(|word| builder.add(word, Tier::Everyday));
    let table = builder.build(true).unwrap();
    check(&mut Solver::new(
        table.dictionary(),
        &mut vec![0; table.dictionary().scratch_size(Scratch::Full)],
    ));
}

#[test]
#[ignore = "needs the word lists of ../shared/data"]
fn the_graphs_of_enable() {
    with_list("enable1.txt", |solver| {
        assert_eq!(solver.words().len(), 125_541);
        assert!(
            solver
                .words()
                .words()
                .all(|(word, _)| word.len() > 6 || Dictionary::english().contains(word))
        );
        for (length, expected) in [
            (3, [972, 7_813, 6, 967, 5, 9]),
            (4, [3_903, 21_002, 78, 3_807, 65, 17]),
            (5, [8_636, 24_912, 912, 7_396, 742, 30]),
            (6, [15_232, 24_854, 4_370, 8_403, 3_252, 39]),
            (7, [23_109, 24_136, 10_280, 7_648, 7_783, 52]),
        ] {
            let stats = solver.stats(length, Pool::Playable).unwrap();
            assert_eq!(
                [
                    stats.words,
                    stats.edges as u32,
                    stats.components,
                    stats.largest,
                    stats.isolated,
                    stats.diameter
                ],
                expected
            );
        }
    });
}

#[test]
#[ignore = "needs the word lists of ../shared/data"]
fn the_ladders_of_enable() {
    with_list("enable1.txt", |solver| {
        for (start, target, moves, count) in [
            ("cat", "dog", 3, 2),
            ("kab", "oil", 4, 1),
            ("fake", "lift", 4, 1),
            ("cold", "warm", 4, 6),
            ("iller", "genro", 30, 22),
            ("cabaret", "effacer", 52, 40),
        ] {
            let ladders = solver.ladders(start, target, Pool::Playable).unwrap();
            assert_eq!((ladders.par(), ladders.count()), (moves, count), "{start}");
        }
        assert_eq!(solver.par("sugar", "about", Pool::Playable), Err(Error::NoLadder));
    });
}

/// The edges, components, largest group and isolated words of every length together.
fn figures(solver: &mut Solver<'_>, kinds: MoveKinds) -> [u32; 4] {
    let lengths = if kinds.resize { 0..=0 } else { 1..=Word::MAX_LEN };
    lengths.map(|length| solver.stats(length, Pool::Playable).unwrap()).fold([0; 4], |sum, it| {
        let [edges, components, largest, isolated] = sum;
        [
            edges + it.edges as u32,
            components + it.components,
            largest.max(it.largest),
            isolated + it.isolated,
        ]
    })
}

#[test]
#[ignore = "needs the word lists of ../shared/data"]
fn the_other_moves_on_enable() {
    let pairs = [("cat", "horse"), ("iron", "lead"), ("winter", "spring"), ("sugar", "about")];
    let expected = [
        ([214_427, 39_303, 48_710, 19_303], [(5, 34), (6, 72), (7, 13), (0, 0)]),
        ([151_415, 59_749, 11_401, 47_127], [(0, 0), (6, 10), (4, 2), (7, 1)]),
        ([236_480, 34_649, 59_123, 17_758], [(5, 34), (6, 98), (4, 2), (7, 9)]),
    ];
    with_list("enable1.txt", |classic| {
        let index = move_index(classic.words()).unwrap();
        for (kinds, (graph, ladders)) in KINDS.into_iter().zip(expected) {
            let words = classic.words().with_moves(kinds);
            let mut scratch = vec![0; words.scratch_size(Scratch::Full)];
            let count = |solver: &mut Solver<'_>, (start, target)| {
                solver
                    .ladders(start, target, Pool::Playable)
                    .map_or((0, 0), |it| (it.par(), it.count()))
            };
            let mut solver = Solver::new(words, &mut scratch);
            assert_eq!(pairs.map(|pair| count(&mut solver, pair)), ladders);
            let mut solver = solver.with_move_index(&index).unwrap();
            assert_eq!(pairs.map(|pair| count(&mut solver, pair)), ladders);
            assert_eq!(figures(&mut solver, kinds), graph);
        }
    });
}

#[test]
#[ignore = "needs the word lists of ../shared/data"]
fn the_stanford_graphbase() {
    with_list("sgb-words.txt", |solver| {
        let stats = solver.stats(5, Pool::Playable).unwrap();
        assert_eq!((stats.words, stats.edges, stats.components), (5_757, 14_135, 853));
        let pars = [("chaos", "order"), ("nodes", "graph"), ("pound", "marks")]
            .map(|(a, b)| solver.par(a, b, Pool::Playable));
        assert_eq!(pars, [Ok(12), Ok(9), Err(Error::NoLadder)]);
    });
}
