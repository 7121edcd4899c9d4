//! Moves that add, drop and rearrange letters, against a search that compares every pair of words.

use std::collections::{BTreeMap, BTreeSet};

use lexicade::{
    Dictionary, Difficulty, Error, Morph, Move, MoveKinds, Pool, PuzzleSpec, Puzzles, Scratch,
    Solver, Tier, Vocabulary, Word,
};
use lexicade_files::move_index;
use proptest::prelude::*;

use crate::naive::{Naive, tier};
use crate::{seeded, strings};

pub const KINDS: [MoveKinds; 3] = [
    MoveKinds { resize: true, rearrange: false },
    MoveKinds { resize: false, rearrange: true },
    MoveKinds::ALL,
];

pub fn is_move(kinds: MoveKinds, from: &str, to: &str) -> bool {
    let (from, to): (Vec<_>, Vec<_>) = (from.chars().collect(), to.chars().collect());
    let without = |word: &[char], at: usize| [&word[..at], &word[at + 1..]].concat();
    let drops =
        |long: &[char], short: &[char]| (0..long.len()).any(|at| without(long, at) == short);
    let sorted = |word: &[char]| {
        let mut letters = word.to_vec();
        letters.sort_unstable();
        letters
    };
    let changes =
        from.len() == to.len() && (0..to.len()).any(|at| without(&from, at) == without(&to, at));
    from != to
        && (changes
            || kinds.resize && (drops(&from, &to) || drops(&to, &from))
            || kinds.rearrange && sorted(&from) == sorted(&to))
}

pub fn mixed_words() -> impl Strategy<Value = Naive> {
    let shapes = ["[ab]{1,7}", "[a-d]{2,4}", "[а-в]{3,5}", "[az]{8,10}", "q[a-c]{0,3}rs[ab]{0,2}"];
    proptest::sample::select(shapes.to_vec())
        .prop_flat_map(|shape| proptest::collection::vec((shape, tier()), 2..60))
        .prop_map(|words| Naive(words.into_iter().collect()))
}

struct Model<'a>(&'a Naive, MoveKinds);

impl Model<'_> {
    fn pool(&self, pool: Pool) -> Vec<&str> {
        let mut words = self.0.pool(pool);
        words.sort_by_key(|word| word.chars().count());
        words
    }

    fn neighbors(&self, word: &str, pool: Pool) -> Vec<&str> {
        self.pool(pool).into_iter().filter(|other| is_move(self.1, word, other)).collect()
    }

    /// Each word's par, and its number of shortest ladders.
    fn reach<'w>(&'w self, start: &'w str, pool: Pool) -> BTreeMap<&'w str, (u32, u64)> {
        let (mut found, mut queue) = (BTreeMap::from([(start, (0, 1))]), vec![start]);
        while !queue.is_empty() {
            let word = queue.remove(0);
            let (par, ways) = found[word];
            for next in self.neighbors(word, pool) {
                let known = found.entry(next).or_insert_with(|| (queue.push(next), (par + 1, 0)).1);
                known.1 += if known.0 == par + 1 { ways } else { 0 };
            }
        }
        found
    }

    /// Runs `check` on each kind of table, with a move index and without.
    fn with_solvers(&self, sizes: &[Scratch], mut check: impl FnMut(&mut Solver<'_>)) {
        for table in self.0.tables() {
            let words = table.dictionary().with_moves(self.1);
            let index = move_index(words).unwrap();
            for &size in sizes {
                let mut scratch = vec![0xFF; words.scratch_size(size)];
                check(&mut Solver::new(words, &mut scratch));
                check(&mut Solver::new(words, &mut scratch).with_move_index(&index).unwrap());
            }
        }
    }

    fn can_join(&self, one: &str, other: &str) -> bool {
        self.1.resize || one.chars().count() == other.chars().count()
    }
}

fn kinds() -> impl Strategy<Value = MoveKinds> {
    proptest::sample::select(KINDS.to_vec())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn neighbors_are_those_of_the_model(naive in mixed_words(), kinds in kinds()) {
        let model = Model(&naive, kinds);
        for table in naive.tables() {
            let words = table.dictionary().with_moves(kinds);
            for word in naive.0.keys() {
                prop_assert_eq!(strings(words.neighbors(word).unwrap()), model.neighbors(word, Pool::Playable));
            }
        }
    }

    #[test]
    fn ladders_are_shortest_and_all_counted(naive in mixed_words(), kinds in kinds()) {
        let model = Model(&naive, kinds);
        let playable = model.pool(Pool::Playable);
        let Some(&start) = playable.get(playable.len() / 2) else { return Ok(()) };
        let reached = model.reach(start, Pool::Playable);
        model.with_solvers(&[Scratch::Full], |solver| {
            let distances: Vec<_> = solver.distances(start, Pool::Playable).unwrap().collect();
            assert!(distances.is_sorted_by_key(|(word, par)| (*par, word.len(), *word)));
            assert_eq!(distances.len(), reached.len());
            for &target in &playable {
                let lack = if model.can_join(start, target) { Error::NoLadder } else { Error::WrongLength };
                let expected = reached.get(target).copied().ok_or(lack);
                let all = solver.ladders(start, target, Pool::Playable).map(|it| (it.par(), it.count()));
                assert_eq!(all, expected);
                let ladder = solver.ladder(start, target, Pool::Playable).map(strings);
                let moves = ladder.map(|it| solver.words().check(it, start, target).unwrap() as u32);
                assert_eq!(moves, expected.map(|(par, _)| par));
            }
        });
    }

    #[test]
    fn no_index_or_memory_changes_a_choice(naive in mixed_words(), kinds in kinds()) {
        let model = Model(&naive, kinds);
        let playable = model.pool(Pool::Playable);
        let mut choices = BTreeSet::new();
        model.with_solvers(&[Scratch::Least, Scratch::Fast], |solver| {
            let mut made = Vec::new();
            for (start, target) in playable.iter().zip(playable.iter().cycle().skip(5)).take(12) {
                made.push(solver.best_ladder(start, target).map(strings).ok());
                made.push(solver.familiar_ladder(start, target).map(strings).ok());
                let is_sound = |it: &Vec<_>| solver.words().check(it, start, target).is_ok();
                assert!(made[made.len() - 2..].iter().flatten().all(is_sound));
            }
            choices.insert(made);
        });
        prop_assert_eq!(choices.len(), 1);
    }

    #[test]
    fn the_figures_are_those_of_the_model(naive in mixed_words(), kinds in kinds()) {
        let model = Model(&naive, kinds);
        let length = if kinds.resize { 0 } else { naive.length() };
        let mut words = model.pool(Pool::Playable);
        words.retain(|word| kinds.resize || word.chars().count() == length);
        let edges = words.iter().map(|word| model.neighbors(word, Pool::Playable).len() as u64).sum::<u64>() / 2;
        let reaches: Vec<_> = words.iter().map(|word| model.reach(word, Pool::Playable)).collect();
        let diameter = reaches.iter().flat_map(|it| it.values()).map(|it| it.0).max().unwrap_or(0);
        let groups: BTreeSet<_> = reaches.iter().map(|it| it.keys().next()).collect();
        let mut all = Vec::new();
        model.with_solvers(&[Scratch::Full], |solver| all.push(solver.stats(length, Pool::Playable).unwrap()));
        prop_assert!(all.iter().all(|stats| *stats == all[0]));
        prop_assert_eq!(
            (all[0].words as usize, all[0].edges, all[0].components as usize, all[0].diameter),
            (words.len(), edges, groups.len(), diameter)
        );
    }

    #[test]
    fn a_series_is_every_fair_puzzle_once(naive in mixed_words(), kinds in kinds(), seed: u64) {
        let (model, length) = (Model(&naive, kinds), naive.length());
        let mut fair = BTreeSet::new();
        for start in model.pool(Pool::Everyday).into_iter().filter(|it| it.chars().count() == length) {
            let pars = model.reach(start, Pool::Playable);
            let reached = model.reach(start, Pool::Everyday).into_iter();
            let kept = reached.filter(|(target, (par, _))| (2..=4).contains(par) && pars[target].0 == *par);
            fair.extend(kept.map(|(target, (par, _))| (start.min(target).to_owned(), start.max(target).to_owned(), par)));
        }
        let mut series = BTreeSet::new();
        model.with_solvers(&[Scratch::Least, Scratch::Full], |solver| {
            let mut puzzles = Puzzles::distinct(PuzzleSpec::new(length).with_par(2..=4), seed);
            let drawn: Vec<_> = std::iter::from_fn(|| puzzles.next(solver).ok()).collect();
            assert!(drawn.iter().all(|it| it.start.len() == length && it.move_kinds == kinds));
            series.insert(drawn.iter().map(|it| (it.start, it.target, it.par)).collect::<Vec<_>>());
        });
        prop_assert_eq!(series.len(), 1);
        let drawn = series.into_iter().flatten();
        let mut drawn: Vec<_> = drawn.map(|(a, b, par)| (a.min(b).to_string(), a.max(b).to_string(), par)).collect();
        drawn.sort();
        prop_assert_eq!(drawn, Vec::from_iter(fair));
    }

    #[test]
    fn a_move_is_named_by_what_it_did(from in "[a-c]{1,4}", to in "[a-c]{1,4}") {
        let found = Move::between(&Word::new(&from).unwrap(), &Word::new(&to).unwrap());
        prop_assert_eq!(found.is_some(), is_move(MoveKinds::ALL, &from, &to));
        let without = |word: &str, at: usize| [&word[..at], &word[at + 1..]].concat();
        match found {
            Some(Move::Change(at)) => prop_assert_eq!(without(&from, at), without(&to, at)),
            Some(Move::Add(at)) => prop_assert_eq!(from, without(&to, at)),
            Some(Move::Drop(at)) => prop_assert_eq!(without(&from, at), to),
            Some(_) => prop_assert!(!is_move(KINDS[0], &from, &to)),
            None => {}
        }
    }

    #[test]
    fn any_order_of_ten_letters_is_kept(order in Just(Vec::from_iter("abcdefghié".chars())).prop_shuffle()) {
        let (start, word) = ("abcdefghié", String::from_iter(order));
        let naive = Naive([start, &word, "zzzzzzzzzz"].map(|it| (it.into(), Tier::Everyday)).into());
        let (table, mut game) = (naive.table(false), Morph::new());
        let words = table.dictionary().with_moves(KINDS[1]);
        game.begin_unchecked(words, start, "zzzzzzzzzz").unwrap();
        game.play(words, &word).unwrap();
        prop_assert_eq!(strings(game.ladder()), [start, &word]);
    }
}

fn with_english(kinds: MoveKinds, check: impl FnOnce(&mut Solver<'_>)) {
    let words = Dictionary::english().with_moves(kinds);
    let (mut scratch, index) =
        (vec![0; words.scratch_size(Scratch::Full)], move_index(words).unwrap());
    check(&mut Solver::new(words, &mut scratch).with_move_index(&index).unwrap());
}

#[test]
fn a_level_is_the_detour_from_the_moves_that_any_strings_would_take() {
    with_english(MoveKinds::ALL, |solver| {
        assert_eq!(solver.difficulty("cat", "carts"), Ok(Difficulty::Easy));
        assert_eq!(solver.difficulty("listen", "silent"), Ok(Difficulty::Easy));
        for &level in Difficulty::ALL {
            let puzzle = solver.puzzle(PuzzleSpec::new(7).with_difficulty(level), 1).unwrap();
            assert_eq!(solver.difficulty(puzzle.start, puzzle.target), Ok(level));
        }
    });
}

#[test]
fn long_words_have_puzzles_whose_hints_make_par_in_everyday_words() {
    with_english(MoveKinds::ALL, |solver| {
        for length in 7..=9 {
            let spec = PuzzleSpec::new(length).with_vocabulary(Vocabulary::Common);
            let (mut puzzles, mut game) = (Puzzles::distinct(spec, 1), Morph::new());
            // A chip reads no move index, which makes each of these many times slower.
            for _ in 0..if crate::IS_CHIP { 4 } else { 50 } {
                let puzzle = puzzles.next(solver).unwrap();
                game.begin_puzzle(solver.words(), &puzzle).unwrap();
                while !game.is_over() {
                    let hint = game.hint(solver).unwrap();
                    assert_eq!(solver.words().tier(hint), Some(Tier::Everyday));
                    assert!(!solver.words().notes(hint).unwrap().is_delicate);
                    game.play(solver.words(), hint).unwrap();
                }
                assert_eq!(game.moves(), puzzle.par);
            }
        }
    });
}

#[test]
fn a_round_keeps_its_own_kinds_of_move() {
    let (classic, all) = (Dictionary::english(), Dictionary::english().with_moves(MoveKinds::ALL));
    let mut game = Morph::new();
    game.begin_unchecked(classic, "cat", "dog").unwrap();
    assert_eq!(game.play(all, "act"), Err(Error::NotOneLetter));
    game.begin_unchecked(classic.with_moves(KINDS[0]), "cat", "horse").unwrap();
    assert_eq!(game.play(all, "act"), Err(Error::NotOneEdit));
    assert_eq!(game.play(classic, "cart"), Err(Error::NoOtherMoves));
    assert!(game.play(all, "cart").is_ok());
}

#[test]
fn an_index_is_refused_for_other_words_and_for_dense_ones() {
    let table = Naive([("cat".into(), Tier::Everyday)].into()).table(false);
    let index = move_index(table.dictionary()).unwrap();
    let english = Solver::new(Dictionary::english(), &mut []).with_move_index(&index);
    assert_eq!(english.err(), Some(Error::BadTable));
    assert_eq!(table.dictionary().write_move_index(&mut [0; 9]), Err(Error::BufferTooSmall));
    let strings = (0..1 << 18).map(|it: u32| {
        String::from_iter((0..9).map(|at| char::from(b'a' + (it >> (2 * at) & 3) as u8)))
    });
    let table = Naive(strings.map(|word| (word, Tier::Everyday)).collect()).table(false);
    let words = table.dictionary();
    assert_eq!(words.write_move_index(&mut vec![0; words.move_index_size()]), Err(Error::TooDense));
}
