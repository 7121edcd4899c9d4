use std::collections::{BTreeMap, BTreeSet};

use lexicade::{
    Date, Dictionary, Difficulty, Error, Puzzle, PuzzleSpec, Puzzles, Scratch, Solver, Table, Tier,
    Vocabulary, Word,
};
use lexicade_files::TableBuilder;
use proptest::prelude::*;

use crate::{IS_CHIP, naive, seeded};

pub fn pair(puzzle: &Puzzle) -> (String, String) {
    (puzzle.start.min(puzzle.target).to_string(), puzzle.start.max(puzzle.target).to_string())
}

fn all(spec: PuzzleSpec, seed: u64, solver: &mut Solver<'_>) -> Vec<Puzzle> {
    let mut puzzles = Puzzles::distinct(spec, seed);
    std::iter::from_fn(|| puzzles.next(solver).ok()).collect()
}

fn with_english(check: impl FnOnce(&mut Solver<'_>)) {
    let words = Dictionary::english();
    check(&mut Solver::new(words, &mut vec![0; words.scratch_size(Scratch::Full)]));
}

#[test]
fn the_default_is_every_common_puzzle_and_then_the_other_everyday_ones() {
    with_english(|solver| {
        for spec in [PuzzleSpec::new(7).with_difficulty(Difficulty::Easy), PuzzleSpec::new(9)] {
            let [common, everyday] = [Vocabulary::Common, Vocabulary::Everyday]
                .map(|vocabulary| all(spec.with_vocabulary(vocabulary), 3, solver));
            let default = all(spec, 3, solver);
            assert!(common.len() < everyday.len() && default.starts_with(&common));
            assert_eq!(default.len(), everyday.len());
            let pairs = |puzzles: &[Puzzle]| puzzles.iter().map(pair).collect::<BTreeSet<_>>();
            assert_eq!(pairs(&default), pairs(&everyday));
            assert_eq!(solver.puzzle(spec, 3), Ok(default[0]));
        }
    });
}

/// The steps that it takes to find that there is no puzzle, and the cause.
fn refusal(spec: PuzzleSpec, words: Dictionary<'_>, scratch: Scratch) -> (usize, Error) {
    let (mut puzzles, scratch) =
        (Puzzles::single(spec, 1), &mut vec![0; words.scratch_size(scratch)]);
    let mut step =
        || puzzles.step(&mut Solver::new(words, scratch)).map(|it| assert!(it.is_none()));
    (1..).find_map(|steps| Some((steps, step().err()?))).unwrap()
}

fn every_string(letters: &str, length: usize) -> Table<Vec<u8>> {
    let longer = |words: Vec<String>, _| {
        words.iter().flat_map(|word| letters.chars().map(move |it| format!("{word}{it}"))).collect()
    };
    let words = (0..length).fold(vec![String::new()], longer);
    naive::Naive(words.into_iter().map(|word| (word, Tier::Everyday)).collect()).table(true)
}

#[test]
fn a_par_beyond_the_diameter_is_refused_without_trying_every_word() {
    let hard = PuzzleSpec::new(3).with_difficulty(Difficulty::Hard);
    let dense = every_string("abcdefghijklmnop", 3);
    let far = PuzzleSpec::new(5).with_par(60..=100);
    for (spec, words) in [(hard, dense.dictionary()), (far, Dictionary::english())] {
        let (steps, cause) = refusal(spec, words, Scratch::Full);
        assert_eq!(cause, Error::NoPuzzle);
        assert!(steps < 4_000 || IS_CHIP, "it took {steps} steps");
    }
}

#[test]
#[cfg_attr(feature = "_chip", ignore = "a chip makes no survey, and tries every pair")]
fn words_too_dense_for_a_proof_are_refused() {
    let table = every_string("abcdefghijklmnopqrstuvwxyz", 3);
    let (words, spec) = (table.dictionary(), PuzzleSpec::new(3));
    let with_a_detour = spec.with_difficulty(Difficulty::Medium).with_par(2..=3);
    assert_eq!(refusal(with_a_detour, words, Scratch::Full).1, Error::TooDense);
    assert_eq!(refusal(with_a_detour, words, Scratch::Least).1, Error::ScratchTooSmall);
}

#[test]
fn dense_words_still_give_the_puzzles_that_abound() {
    let table = every_string("abcdefghijklmnopqrstuvwxyz", 3);
    let (words, spec) = (table.dictionary(), PuzzleSpec::new(3));
    let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
    assert_eq!(Solver::new(words, &mut scratch).puzzle(spec, 1).unwrap().par, 3);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn puzzles_are_the_fair_pairs(
        naive in naive::graph(),
        (least, extra, seed) in (1..9_u32, 0..3_u32, any::<u64>()),
        difficulty in proptest::option::of(proptest::sample::select(Difficulty::ALL)),
    ) {
        let spec = PuzzleSpec::new(naive.length()).with_par(least..=least + extra);
        let spec = difficulty.map_or(spec, |difficulty| spec.with_difficulty(difficulty));
        let mut fair = naive.fair_pairs();
        fair.retain(|(a, b), par| spec.par().contains(par) && difficulty.is_none_or(|wanted| naive::difficulty(a, b, *par) == wanted));
        let mut answers = Vec::new();
        naive.with_solvers(Scratch::ALL, |solver| {
            let listed = all(spec, seed, solver);
            assert_eq!(listed.len(), fair.len());
            assert_eq!(listed.iter().map(|puzzle| (pair(puzzle), puzzle.par)).collect::<BTreeMap<_, _>>(), fair);
            assert_eq!(solver.puzzle(spec, seed), listed.first().copied().ok_or(Error::NoPuzzle));
            answers.push(listed);
        });
        assert!(answers.iter().all(|answer| *answer == answers[0]), "an index or memory changed a puzzle");
    }
}

#[test]
fn dates_follow_the_calendar() {
    for good in ["2028-02-29", "2000-02-29", "0001-01-01", "9999-12-31"] {
        assert_eq!(good.parse::<Date>().unwrap().to_string(), good);
    }
    for bad in [
        "2027-02-29",
        "2100-02-29",
        "2027-04-31",
        "2027-13-01",
        "0000-01-01",
        "2027-1-1",
        "2027/01/01",
        "+027-01-01",
    ] {
        assert_eq!(bad.parse::<Date>(), Err(Error::BadDate), "{bad}");
    }
}

#[test]
fn a_step_tries_one_pair() {
    let words = Dictionary::english();
    let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
    let mut solver = Solver::new(words, &mut scratch);
    let spec = PuzzleSpec::new(5).with_difficulty(Difficulty::Hard);
    let steps_of = |seed| {
        let mut puzzles = Puzzles::single(spec, seed);
        let found = (1..).find_map(|steps| Some((steps, puzzles.step(&mut solver).unwrap()?)));
        let (steps, puzzle) = found.unwrap();
        assert_eq!(solver.puzzle(spec, seed), Ok(puzzle));
        steps
    };
    // Few pairs are hard puzzles, so one that comes at the first step is luck.
    assert!((0..20).map(steps_of).filter(|&steps| steps == 1).count() <= 3);
}

#[test]
fn a_short_list_of_plurals_has_puzzles_unless_a_vocabulary_is_named() {
    let mut builder = TableBuilder::new();
    for word in ["cats", "cots", "cogs", "dogs"] {
        let notes = Dictionary::english().notes(word).unwrap();
        builder.add_with_notes(Word::new(word).unwrap(), Tier::Everyday, notes);
    }
    let (table, mut scratch) = (builder.build(true).unwrap(), [0; 64]);
    let solver = &mut Solver::new(table.dictionary(), &mut scratch);
    let spec = PuzzleSpec::new(4).with_par(2..=3);
    assert_eq!(all(spec, 1, solver).len(), 3);
    assert_eq!(all(spec.with_vocabulary(Vocabulary::Everyday), 1, solver), []);
}
