//! Published figures for two outside word lists, which are read from `../shared/data`.
//!
//! The tests are ignored unless asked for, as `tests/run rust` does where the lists are there.

use lexicade::{Dictionary, Error, Pool, Scratch, Solver, Tier, Word};
use lexicade_files::TableBuilder;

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
