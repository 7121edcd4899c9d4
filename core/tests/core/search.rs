use lexicade::{Dictionary, Error, Morph, Pool, Scratch, Solver, Tier};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::naive::{self, Naive};
use crate::{seeded, strings};

fn pairs<'a>(naive: &'a Naive, picks: &[(Index, Index)]) -> Vec<(&'a str, &'a str)> {
    let words = naive.pool(Pool::Playable);
    picks
        .iter()
        .filter(|_| !words.is_empty())
        .map(|(a, b)| (*a.get(&words), *b.get(&words)))
        .collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn ladders_are_shortest(naive in naive::graph(), picks: [(Index, Index); 4], pool in proptest::sample::select(Pool::ALL)) {
        for (start, target) in pairs(&naive, &picks) {
            let all = naive.ladders(start, target, pool);
            naive.with_solvers(Scratch::ALL, |solver| {
                let par = all.first().map(|ladder| ladder.len() as u32 - 1);
                assert_eq!(solver.par(start, target, pool), par.ok_or(Error::NoLadder));
                assert_eq!(solver.ladder(start, target, pool).ok().map(|ladder| all.contains(&strings(ladder))), par.map(|_| true));
            });
        }
    }

    #[test]
    fn every_ladder_is_listed_in_order(naive in naive::graph(), picks: [(Index, Index); 3], pool in proptest::sample::select(Pool::ALL)) {
        for (start, target) in pairs(&naive, &picks) {
            let all = naive.ladders(start, target, pool);
            naive.with_solvers(&[Scratch::Full], |solver| {
                let mut ladders = match solver.ladders(start, target, pool) {
                    Ok(ladders) => ladders,
                    Err(cause) => return assert_eq!((cause, all.len()), (Error::NoLadder, 0)),
                };
                assert_eq!(ladders.count(), all.len() as u64);
                assert_eq!((0..).map_while(|index| ladders.get(index).map(strings)).collect::<Vec<_>>(), all);
                let moves: std::collections::BTreeSet<_> = all.iter().flat_map(|ladder| ladder.windows(2)).collect();
                let dot = ladders.dot().to_string();
                assert_eq!(dot.matches("->").count(), moves.len());
                assert!(moves.iter().all(|pair| dot.contains(&format!("\"{}\" -> \"{}\";", pair[0], pair[1]))));
            });
        }
    }

    #[test]
    fn distances_are_nearest_first(naive in naive::graph(), picks: [(Index, Index); 2], pool in proptest::sample::select(Pool::ALL)) {
        for (start, _) in pairs(&naive, &picks) {
            let mut expected: Vec<_> = naive.distances(start, pool).into_iter().map(|(word, par)| (par, word.to_owned())).collect();
            expected.sort();
            naive.with_solvers(&[Scratch::Full], |solver| {
                let found = solver.distances(start, pool).unwrap().map(|(word, par)| (par, word.to_string()));
                assert_eq!(found.collect::<Vec<_>>(), expected);
            });
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn stats_are_those_of_a_search_from_every_word(naive in naive::graph(), pool in proptest::sample::select(Pool::ALL)) {
        let words = naive.pool(pool);
        let reach: Vec<_> = words.iter().map(|word| naive.distances(word, pool)).collect();
        let components = words.iter().zip(&reach).filter(|(word, reach)| reach.keys().next() == Some(word)).count();
        let edges = reach.iter().flat_map(|reach| reach.values()).filter(|&&par| par == 1).count() / 2;
        let diameter = reach.iter().flat_map(|reach| reach.values().copied()).max().unwrap_or(0);
        let largest = reach.iter().map(|reach| reach.len()).max().unwrap_or(0);
        let isolated = reach.iter().filter(|reach| reach.len() == 1).count();
        naive.with_solvers(&[Scratch::Full], |solver| {
            let stats = solver.stats(naive.length(), pool).unwrap();
            let counts = [stats.words, stats.edges as u32, stats.components, stats.largest, stats.isolated];
            assert_eq!(counts.map(|count| count as usize), [words.len(), edges, components, largest, isolated]);
            assert_eq!(stats.diameter, diameter);
            assert_eq!(stats.farthest.map_or(0, |(a, b)| solver.par(a, b, pool).unwrap()), diameter);
        });
    }
}

/// Words of which each has only the one before and the one after as neighbours.
fn chain(length: usize, moves: usize) -> Vec<String> {
    let mut word = vec!['a'; length];
    let words = (0..=moves).map(|step| {
        let current = word.iter().collect();
        word[step % length] = char::from(b'b' + (step / length) as u8);
        current
    });
    words.collect()
}

fn everyday(words: impl IntoIterator<Item = String>) -> Naive {
    Naive(words.into_iter().map(|word| (word, Tier::Everyday)).collect())
}

#[test]
fn a_ladder_may_be_longer_than_a_round() {
    let (start, target) = ("aaaaaaaaaa", "pppppppppp");
    everyday(chain(10, 150)).with_solvers(Scratch::ALL, |solver| {
        let ladder = strings(solver.ladder(start, target, Pool::Playable).unwrap());
        assert_eq!(solver.words().check(&ladder, start, target), Ok(150));
        assert_eq!(strings(solver.best_ladder(start, target).unwrap()), ladder);
        assert_eq!(strings(solver.familiar_ladder(start, target).unwrap()), ladder);
        assert_eq!(Morph::new().begin(solver, start, &ladder[101]), Err(Error::LadderTooLong));
        let mut game = Morph::new();
        game.begin(solver, start, &ladder[100]).unwrap();
        ladder[1..=100].iter().for_each(|word| assert!(game.play(solver.words(), word).is_ok()));
        assert_eq!(game.total(), -80, "the hundredth move can still win");
    });
}

#[test]
fn counts_saturate() {
    // The halves of these words follow a chain each, so n moves of both can be taken in C(2n, n) orders.
    let half = chain(5, 34);
    let grid = half.iter().flat_map(|left| half.iter().map(move |right| format!("{left}{right}")));
    everyday(grid).with_solvers(&[Scratch::Full], |solver| {
        let corner = |moves: usize| half[moves].repeat(2);
        assert_eq!(
            solver.ladders(corner(0), corner(33), Pool::Playable).unwrap().count(),
            7_219_428_434_016_265_740
        );
        let mut ladders = solver.ladders(corner(0), corner(34), Pool::Playable).unwrap();
        assert_eq!(ladders.count(), u64::MAX);
        assert_eq!(ladders.get(u64::MAX - 1).unwrap().count(), 69);
    });
}

#[test]
fn too_little_memory_is_refused() {
    let words = Dictionary::english();
    let mut scratch = vec![0; Scratch::Least.size(words.count(4))];
    assert_eq!(
        Solver::new(words, &mut scratch[1..]).par("cold", "warm", Pool::Playable),
        Err(Error::ScratchTooSmall)
    );
    let mut solver = Solver::new(words, &mut scratch);
    assert_eq!(solver.par("cold", "warm", Pool::Playable), Ok(4));
    assert_eq!(solver.ladders("cold", "warm", Pool::Playable).err(), Some(Error::ScratchTooSmall));
    assert_eq!(solver.distances("cold", Pool::Playable).err(), Some(Error::ScratchTooSmall));
    assert_eq!(solver.stats(4, Pool::Playable), Err(Error::ScratchTooSmall));
}

#[test]
fn stats_of_every_string_are_refused() {
    let refusal = |letters: u32, length: u32, index: bool| {
        let letter = |number: u32| char::from(b'a' + (number % letters) as u8);
        let spell = |number| (0..length).map(|place| letter(number / letters.pow(place))).collect();
        let table = everyday((0..letters.pow(length)).map(spell)).table(index);
        let mut scratch = vec![0; table.dictionary().scratch_size(Scratch::Full)];
        Solver::new(table.dictionary(), &mut scratch).stats(length as usize, Pool::Playable).err()
    };
    assert_eq!(refusal(19, 4, false), Some(Error::TooDense), "by its number of moves");
    assert_eq!(refusal(4, 8, true), Some(Error::TooDense), "by the searches that it needs");
    assert_eq!(refusal(10, 3, true), None);
}
