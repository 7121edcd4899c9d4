//! Which of many ladders is chosen: both searches against each other, and against a list of them all.

use std::collections::BTreeSet;

use lexicade::{
    Dictionary, Error, Familiarity, Hints, Morph, MorphRules, Pool, Scratch, Solver, Tier,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::naive::Naive;
use crate::notes::{Noted, noted};
use crate::{seeded, strings};

fn rungs(ladder: &[String]) -> &[String] {
    &ladder[1..ladder.len() - 1]
}

/// The ladder that comes of asking for the next word again and again.
fn by_moves(
    [start, target]: [&str; 2],
    next: impl Fn(&str) -> Option<String>,
) -> Option<Vec<String>> {
    let mut ladder = vec![start.to_owned()];
    while ladder[ladder.len() - 1] != target {
        ladder.push(next(&ladder[ladder.len() - 1])?);
    }
    Some(ladder)
}

/// The second word of the ladder whose rungs have the least flaws, and then its first rung alone.
fn least_flawed<T: Ord>(
    ladders: Vec<Vec<String>>,
    flaws: impl Fn(&[String]) -> T,
) -> Option<String> {
    let key = |ladder: &Vec<String>| {
        (flaws(rungs(ladder)), flaws(rungs(ladder).get(..1).unwrap_or_default()), ladder[1].clone())
    };
    ladders.into_iter().min_by_key(key).map(|ladder| ladder[1].clone())
}

impl Noted {
    fn has_inflection(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.notes[word].is_base_form == Some(false))
    }

    fn has_delicate(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.notes[word].is_delicate)
    }

    fn best_ladder(&self, words: &Naive, ends: [&str; 2], pool: Pool) -> Option<Vec<String>> {
        by_moves(ends, |word| {
            least_flawed(words.ladders(word, ends[1], pool), |rungs| {
                let has_rare = rungs.iter().any(|word| words.0[word] == Tier::Rare);
                (self.has_delicate(rungs), has_rare, self.has_inflection(rungs))
            })
        })
    }

    /// The fewest rare words between the ends.
    fn fewest_rare(&self, least: Familiarity, [start, target]: [&str; 2]) -> Option<usize> {
        let naive = self.offering(least, &[start, target]);
        let (mut queue, mut done) = (BTreeSet::from([(0, start)]), BTreeSet::new());
        while let Some((rare, word)) = queue.pop_first() {
            if word == target {
                return Some(rare);
            }
            if done.insert(word) {
                let toll = |next| usize::from(next != target && naive.0[next] == Tier::Rare);
                let next = naive.neighbors(word, Pool::Playable).into_iter();
                queue.extend(next.map(|next| (rare + toll(next), next)));
            }
        }
        None
    }

    fn familiar_move(&self, ends @ [start, target]: [&str; 2]) -> Option<String> {
        let flaws = |rungs: &[String]| {
            (rungs.iter().map(|word| self.grade(word)).max(), self.has_inflection(rungs))
        };
        let rare = self.fewest_rare(Familiarity::Obscure, ends)?;
        let is_known = rare > 0 && self.fewest_rare(Familiarity::Known, ends) == Some(rare);
        let least = if is_known { Familiarity::Known } else { Familiarity::Obscure };
        let words = self.offering(least, &ends);
        if rare == 0 {
            return least_flawed(words.ladders(start, target, Pool::Everyday), flaws);
        }
        let is_bridge = |&word: &&str| {
            words.0[word] == Tier::Rare
                && !ends.contains(&word)
                && self.fewest_rare(least, [word, target]) == Some(rare - 1)
        };
        let bridges = words.pool(Pool::Playable).into_iter().filter(is_bridge);
        let ways = bridges.flat_map(|bridge| words.ladders(start, bridge, Pool::Everyday));
        ways.map(|way| (way.len(), flaws(&way[1..2]), way[1].clone())).min().map(|best| best.2)
    }
}

/// The solution, which must be what a player gets by taking every hint.
fn solution(
    solver: &mut Solver<'_>,
    hints: Hints,
    [start, target]: [&str; 2],
) -> Option<Vec<String>> {
    let mut rules = MorphRules::default();
    rules.hints = hints;
    let mut game = Morph::with_rules(rules).unwrap();
    game.begin_unchecked(solver.words(), start, target).unwrap();
    let Ok(solution) = game.solution(solver).map(strings) else {
        assert_eq!(game.hint(solver), Err(Error::NoHint));
        return None;
    };
    while !game.is_over() {
        let hint = game.hint(solver).unwrap();
        game.play(solver.words(), hint).unwrap();
    }
    assert_eq!(strings(game.ladder()), solution);
    Some(solution)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn delicate_words_are_a_last_resort_of_searches_and_none_of_games(noted in noted(), picks: [(Index, Index); 4]) {
        for ends @ [start, target] in noted.pairs(&picks) {
            let best = noted.best_ladder(&noted.naive, ends, Pool::Playable);
            assert_eq!(noted.agreed(|solver| solver.best_ladder(start, target).ok().map(strings)), best);
            let standing = |ladder: Vec<String>| (ladder.len(), noted.has_delicate(rungs(&ladder)));
            let any = noted.agreed(|solver| solver.ladder(start, target, Pool::Playable).ok().map(strings).map(standing));
            assert_eq!(any, best.map(standing));
            let everyday = noted.agreed(|solver| solver.ladder(start, target, Pool::Everyday).ok().map(strings));
            assert_eq!(everyday, noted.best_ladder(&noted.naive, ends, Pool::Everyday));
            let offered = noted.best_ladder(&noted.offering(Familiarity::Obscure, &ends), ends, Pool::Playable);
            assert_eq!(noted.agreed(|solver| solution(solver, Hints::Shortest, ends)), offered);
        }
    }

    #[test]
    fn the_familiar_ladder_has_the_fewest_rare_words_and_the_best_known(noted in noted(), picks: [(Index, Index); 5]) {
        for ends @ [start, target] in noted.pairs(&picks) {
            let ladder = by_moves(ends, |word| noted.familiar_move([word, target]));
            assert_eq!(noted.agreed(|solver| solver.familiar_ladder(start, target).ok().map(strings)), ladder);
            assert_eq!(noted.agreed(|solver| solution(solver, Hints::Familiar, ends)), ladder);
            let rare = |ladder: Vec<String>| rungs(&ladder).iter().filter(|&word| noted.naive.0[word] == Tier::Rare).count();
            assert_eq!(ladder.map(rare), noted.fewest_rare(Familiarity::Obscure, ends));
        }
    }
}

#[test]
fn more_memory_changes_no_english_ladder() {
    let words = Dictionary::english();
    for (length, seed) in (3..=7).flat_map(|length| (0..120).map(move |seed| (length, seed))) {
        let pool = if seed % 2 == 0 { Pool::Everyday } else { Pool::Playable };
        let [start, target] = [0, 1].map(|end| words.pick(length, pool, 2 * seed + end).unwrap());
        let [least, fast] = [Scratch::Least, Scratch::Fast].map(|scratch| {
            let mut scratch = vec![0xFF; scratch.size(words.count(length))];
            let mut solver = Solver::new(words, &mut scratch);
            let best = solver.best_ladder(start, target).map(strings);
            (best, solver.familiar_ladder(start, target).map(strings))
        });
        assert_eq!(least, fast);
    }
}

#[test]
fn the_defaults_show_fit_words() {
    let words = Dictionary::english();
    let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
    let solver = &mut Solver::new(words, &mut scratch);
    let ladder = strings(solver.ladder("maze", "rift", Pool::Playable).unwrap());
    assert!(ladder.iter().all(|word| !words.notes(word).unwrap().is_delicate), "{ladder:?}");

    let mut game = Morph::new();
    game.begin(solver, "leaf", "page").unwrap();
    game.play(words, "deaf").unwrap();
    assert_eq!(words.tier(game.hint(solver).unwrap()), Some(Tier::Everyday));
    assert!(solution(solver, Hints::Shortest, ["suds", "care"]).is_some());
}

#[test]
fn the_familiar_ladder_turns_to_known_words_once_it_is_past_an_obscure_everyday_one() {
    let words = Dictionary::english();
    for &scratch in Scratch::ALL {
        let scratch = &mut vec![0; words.scratch_size(scratch)];
        let mut solver = Solver::new(words, scratch);
        let ladder = strings(solver.familiar_ladder("larees", "badmen").unwrap());
        assert_eq!(ladder[1], "larges");
        assert_eq!(ladder[ladder.len() - 2], "madmen");
    }
}
