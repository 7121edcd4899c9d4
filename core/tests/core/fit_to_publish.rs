//! What the built-in words let a game show. `--nocapture` prints the figures.

use std::collections::{BTreeMap, BTreeSet};

use lexicade::{
    Computer, Date, Dictionary, Difficulty, Familiarity, HiddenWord, Hints, Morph, MorphRules,
    Notes, Pool, Puzzle, PuzzleSpec, Puzzles, Scratch, Solver, Tier, Vocabulary, Word,
};

use crate::puzzles::pair;

const WORDS: Dictionary = Dictionary::english();

fn with_solver(check: impl FnOnce(&mut Solver<'_>)) {
    check(&mut Solver::new(WORDS, &mut vec![0; WORDS.scratch_size(Scratch::Fast)]));
}

fn notes(word: Word) -> Notes<'static> {
    WORDS.notes(word).unwrap()
}

fn is_well_known(word: Word) -> bool {
    notes(word).familiarity <= Some(Familiarity::Common)
}

/// The solution under a rule, once it and the first hint are known to hold no delicate word.
fn shown(solver: &mut Solver<'_>, hints: Hints, start: Word, target: Word) -> Vec<Word> {
    let mut rules = MorphRules::default();
    rules.hints = hints;
    let mut game = Morph::with_rules(rules).unwrap();
    game.begin_unchecked(WORDS, start, target).unwrap();
    let solution: Vec<_> = game.solution(solver).into_iter().flatten().collect();
    assert_eq!(game.hint(solver).ok().as_ref(), solution.get(1));
    let is_fit = |word: &Word| [start, target].contains(word) || !notes(*word).is_delicate;
    assert!(solution.iter().all(is_fit), "{solution:?}");
    solution
}

#[test]
fn no_random_pair_shows_a_delicate_word() {
    with_solver(|solver| {
        let pick =
            |seed: u64| WORDS.pick(3 + (seed / 2 % 3) as usize, Pool::Everyday, seed).unwrap();
        let pairs = (0..).map(|pair| (pick(2 * pair), pick(2 * pair + 1))).filter(|(a, b)| a != b);
        let mut joined = 0;
        for (start, target) in pairs.take(10_000) {
            let [shortest, familiar] =
                [Hints::Shortest, Hints::Familiar].map(|hints| shown(solver, hints, start, target));
            assert_eq!(shortest.is_empty(), familiar.is_empty());
            joined += usize::from(!shortest.is_empty());
        }
        println!("{joined} of 10,000 pairs have a solution");
        assert!(joined > 5_000);
    });
}

#[test]
fn no_position_near_a_daily_start_shows_a_delicate_word() {
    with_solver(|solver| {
        let days = (1..=12)
            .flat_map(|month| (1..=31).filter_map(move |day| Date::new(2027, month, day).ok()));
        let mut positions = 0;
        for day in days {
            let puzzle = solver.daily(day, 4).unwrap();
            let mut near = BTreeSet::from([puzzle.start]);
            for _ in 0..2 {
                near.extend(near.clone().iter().flat_map(|word| WORDS.neighbors(*word).unwrap()));
            }
            for &word in near.iter().filter(|&&word| word != puzzle.target) {
                Hints::ALL
                    .iter()
                    .for_each(|&hints| drop(shown(solver, hints, word, puzzle.target)));
                positions += 1;
            }
            let familiar = shown(solver, Hints::Familiar, puzzle.start, puzzle.target);
            assert_eq!(familiar.len() as u32 - 1, puzzle.par, "{day}");
        }
        println!("{positions} positions");
    });
}

#[test]
fn default_puzzles_have_base_forms_for_ends_and_well_known_solutions() {
    with_solver(|solver| {
        for length in 3..=6 {
            let spec = PuzzleSpec::new(length);
            let mut well_known = 0;
            for seed in 0..300 {
                let puzzle = solver.puzzle(spec, seed).unwrap();
                assert!(
                    [puzzle.start, puzzle.target].iter().all(|&end| notes(end).is_base_form
                        == Some(true)
                        && !notes(end).is_delicate)
                );
                let solution = shown(solver, Hints::Familiar, puzzle.start, puzzle.target);
                assert_eq!(solution.len() as u32 - 1, puzzle.par);
                well_known += usize::from(solution.into_iter().all(is_well_known));
            }
            println!("{length} letters: {well_known} of 300 solutions are all well known");
            assert!(well_known >= 291);
        }
    });
}

/// Pearson's statistic for the draws of many seeds, over its mean if every puzzle is equally likely.
fn unevenness(spec: PuzzleSpec, solver: &mut Solver<'_>) -> f64 {
    let mut all = Puzzles::distinct(spec, 0);
    let puzzles = std::iter::from_fn(|| all.next(solver).ok());
    let mut drawn: BTreeMap<_, _> = puzzles.map(|puzzle| (pair(&puzzle), 0.0)).collect();
    for seed in 0..800 {
        *drawn.get_mut(&pair(&solver.puzzle(spec, seed).unwrap())).unwrap() += 1.0;
    }
    let expected = 800.0 / drawn.len() as f64;
    drawn.values().map(|count| (count - expected).powi(2) / 800.0).sum()
}

#[test]
fn puzzles_are_drawn_evenly() {
    with_solver(|solver| {
        for (length, difficulty) in [(3, Difficulty::Hard), (2, Difficulty::Easy)] {
            let spec = PuzzleSpec::new(length).with_difficulty(difficulty);
            let unevenness = unevenness(spec.with_vocabulary(Vocabulary::Common), solver);
            println!("{length} letters: {unevenness:.2} times the spread of a perfect draw");
            assert!(unevenness < 1.25);
        }
    });
}

#[test]
fn a_series_does_not_dwell_on_one_word() {
    with_solver(|solver| {
        let any = PuzzleSpec::new(4);
        for spec in [any, any.with_difficulty(Difficulty::Hard)] {
            let mut puzzles = Puzzles::distinct(spec, 5);
            let series: Vec<_> = (0..400).map(|_| puzzles.next(solver).unwrap()).collect();
            let has = |puzzle: &Puzzle, word| puzzle.start == word || puzzle.target == word;
            let runs = |length| {
                let is_run = |run: &&[Puzzle]| {
                    [run[0].start, run[0].target]
                        .iter()
                        .any(|&word| run.iter().all(|it| has(it, word)))
                };
                series.windows(length).filter(is_run).count()
            };
            println!("of 400, {} share a word with the next", runs(2));
            assert!(runs(2) <= 32 && runs(4) == 0);
        }
    });
}

#[test]
fn a_pick_is_never_delicate() {
    let picks =
        (0..30_000).flat_map(|seed| WORDS.pick(3 + seed as usize % 6, Pool::Playable, seed));
    assert_eq!(picks.filter(|&word| !notes(word).is_delicate).count(), 30_000);
}

#[test]
fn well_known_and_short_everyday_words_have_clues_that_keep_their_secret() {
    for (word, tier) in WORDS.words() {
        let clue = WORDS.clue(word);
        let needs_one = is_well_known(word) || (tier == Tier::Everyday && word.len() <= 6);
        assert!(clue.is_some() || !needs_one || notes(word).is_delicate, "{word} has no clue");
        for part in clue.unwrap_or_default().split(|c: char| !c.is_ascii_alphabetic()) {
            let is_unfit = |part| {
                WORDS.tier(part) == Some(Tier::Avoided)
                    || WORDS.notes(part).is_some_and(|notes| notes.is_delicate)
            };
            assert!(
                !part.eq_ignore_ascii_case(word.as_str()) && !is_unfit(part),
                "{word}: {clue:?}"
            );
        }
    }
}

#[test]
fn the_computer_neither_hides_nor_guesses_a_delicate_or_avoided_word() {
    let is_unfit = |word| WORDS.tier(word) == Some(Tier::Avoided) || notes(word).is_delicate;
    let unfit: Vec<_> = WORDS.words().map(|(word, _)| word).filter(|&it| is_unfit(it)).collect();
    assert!(unfit.len() > 100);
    for (seed, word) in (0..).zip(unfit) {
        // Across a gap, it is just the kind of word that the computer likes.
        let phrase = format!("{} {}", &word.as_str()[..1], &word.as_str()[1..]);
        let (mut computer, mut game) = (Computer::new(seed), HiddenWord::new());
        if computer.hide(WORDS, &mut game, &phrase).is_ok() {
            game.give_up().unwrap();
            assert!(!is_unfit(game.answer().unwrap()), "{phrase}");
        }
        game.hide(&phrase, word).unwrap();
        while let Some(guess) = computer.guess(WORDS, &mut game).unwrap_or_default() {
            assert!(!is_unfit(guess), "{phrase}");
        }
    }
}
