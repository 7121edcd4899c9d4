use std::collections::BTreeSet;

use lexicade::{
    Dictionary, Error, Familiarity, Pool, Puzzle, PuzzleSpec, Scratch, Solver, Vocabulary,
};
use proptest::prelude::*;

use crate::puzzles::pair;
use crate::seeded;

fn with_solver<T>(scratch: Scratch, work: impl FnOnce(&mut Solver<'_>) -> T) -> T {
    let words = Dictionary::english();
    work(&mut Solver::new(words, &mut vec![0; words.scratch_size(scratch)]))
}

fn for_children() -> PuzzleSpec {
    PuzzleSpec::new(0).with_vocabulary(Vocabulary::Children)
}

fn lesson(scratch: Scratch, list: &[&str], seed: u64) -> Vec<Puzzle> {
    with_solver(scratch, |solver| {
        let found = list.iter().map(|word| solver.puzzle_for(word, list, for_children(), seed));
        found.filter(|it| *it != Err(Error::NoPuzzle)).map(Result::unwrap).collect()
    })
}

fn is_for_children(word: &str) -> bool {
    let notes = Dictionary::english().notes(word).unwrap();
    notes.familiarity == Some(Familiarity::Child) && !notes.is_delicate
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn ladders_make_par_in_the_vocabulary_and_no_pair_comes_twice(
        picks in proptest::collection::vec((3..6_usize, any::<u64>()), 1..25),
        seed: u64,
    ) {
        let pick = |&(length, seed): &_| Dictionary::english().pick(length, Pool::Playable, seed).unwrap();
        let words: BTreeSet<_> = picks.iter().map(pick).collect();
        let list: Vec<_> = words.iter().map(|word| word.as_str()).collect();
        let puzzles = lesson(Scratch::Fast, &list, seed);
        assert_eq!(puzzles, lesson(Scratch::Least, &list, seed));
        assert_eq!(puzzles.iter().map(pair).collect::<BTreeSet<_>>().len(), puzzles.len());
        for Puzzle { start, target, par, .. } in puzzles {
            assert!((2..=5).contains(&par) && (words.contains(&target) || is_for_children(target.as_str())));
            assert!(!Dictionary::english().notes(target).unwrap().is_delicate);
            with_solver(Scratch::Fast, |solver| {
                assert_eq!(solver.par(start, target, Pool::Playable), Ok(par));
                let ladder: Vec<_> = solver.familiar_ladder(start, target).unwrap().collect();
                assert_eq!(ladder.len(), par as usize + 1);
                assert!(ladder[1..par as usize].iter().all(|step| is_for_children(step.as_str())));
            });
        }
    }
}

#[test]
fn words_that_all_suit_each_other_are_each_a_target_once() {
    let list = ["bat", "bed", "big", "bun"];
    for seed in 0..20 {
        let targets = lesson(Scratch::Fast, &list, seed).into_iter().map(|it| it.target);
        assert!(BTreeSet::from_iter(targets).into_iter().eq(BTreeSet::from(list)), "{seed}");
    }
}

#[test]
fn a_lone_pair_serves_one_of_its_words_and_the_seed_says_which() {
    let list = ["cat", "dog"];
    let starts = (0..20).map(|seed| {
        let mut puzzles = lesson(Scratch::Fast, &list, seed);
        assert_eq!(puzzles.len(), 2);
        puzzles.retain(|puzzle| list.contains(&puzzle.target.as_str()));
        assert_eq!(puzzles.len(), 1);
        puzzles[0].start
    });
    assert!(BTreeSet::from_iter(starts).into_iter().eq(list));
}
