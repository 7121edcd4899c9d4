use std::collections::BTreeMap;

use lexicade::{
    Date, Dictionary, Difficulty, Error, Pool, Puzzle, PuzzleSpec, Puzzles, Scratch, Solver,
    Vocabulary,
};
use lexicade_files::PuzzleSupply;
use proptest::prelude::*;

use crate::{naive, seeded};

pub fn pair(puzzle: &Puzzle) -> (String, String) {
    (puzzle.start.min(puzzle.target).to_string(), puzzle.start.max(puzzle.target).to_string())
}

/// What a host with memory to spare draws, and its number of steps.
fn supplied(puzzles: Puzzles, solver: &mut Solver<'_>) -> (Vec<Puzzle>, usize) {
    let mut supply = PuzzleSupply::new(puzzles);
    let steps: Vec<_> = std::iter::from_fn(|| supply.step(solver).ok()).collect();
    (steps.iter().flatten().copied().collect(), steps.len())
}

#[test]
fn a_supply_keeps_the_order_of_a_vocabulary() {
    let mut scratch = vec![0; Dictionary::english().scratch_size(Scratch::Fast)];
    let solver = &mut Solver::new(Dictionary::english(), &mut scratch);
    let spec = PuzzleSpec::new(5).with_vocabulary(Vocabulary::Children);
    let mut puzzles = Puzzles::distinct(spec, 3);
    let (found, _) = supplied(puzzles, solver);
    assert!(found.len() > 100);
    assert!(std::iter::from_fn(|| puzzles.next(solver).ok()).eq(found));
}

#[test]
fn a_par_beyond_the_diameter_is_refused_without_trying_every_word() {
    let mut scratch = vec![0; Dictionary::english().scratch_size(Scratch::Full)];
    let solver = &mut Solver::new(Dictionary::english(), &mut scratch);
    for least in [solver.stats(5, Pool::Playable).unwrap().diameter + 1, 100] {
        let spec = PuzzleSpec::new(5).with_par(least..=100);
        for spec in [spec, spec.with_vocabulary(Vocabulary::Common)] {
            let (found, steps) = supplied(Puzzles::single(spec, 1), solver);
            assert!(found.is_empty() && steps < 200, "{steps} steps");
            assert_eq!(solver.puzzle(spec, 1), Err(Error::NoPuzzle));
        }
    }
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
        fair.retain(|(a, b), par| spec.par().contains(par) && difficulty.is_none_or(|wanted| naive.difficulty(a, b, *par) == wanted));
        let mut answers = Vec::new();
        naive.with_solvers(Scratch::ALL, |solver| {
            let mut puzzles = Puzzles::distinct(spec, seed);
            let listed: Vec<_> = std::iter::from_fn(|| puzzles.next(solver).ok()).collect();
            assert_eq!(listed.len(), fair.len());
            assert_eq!(listed.iter().map(|puzzle| (pair(puzzle), puzzle.par)).collect::<BTreeMap<_, _>>(), fair);
            let single = solver.puzzle(spec, seed);
            assert_eq!(supplied(Puzzles::distinct(spec, seed), solver).0, listed);
            assert_eq!(supplied(Puzzles::single(spec, seed), solver).0, Vec::from_iter(single));
            match single {
                Ok(puzzle) => assert_eq!(fair.get(&pair(&puzzle)), Some(&puzzle.par)),
                Err(cause) => assert_eq!((cause, fair.len()), (Error::NoPuzzle, 0)),
            }
            answers.push((single, listed));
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
fn a_step_tries_one_start_word() {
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
    // Few walks end in a hard puzzle, so one that comes at the first step is luck.
    assert!((0..20).map(steps_of).filter(|&steps| steps == 1).count() <= 3);
}
