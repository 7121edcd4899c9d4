//! Weeks of random play in two windows, with restarts and a wandering clock, against a simple model.

use std::collections::BTreeMap;

use lexicade::{Calendar, Daily, Day, Riddle, Series, Solver};
use proptest::prelude::*;

use crate::daily::{bytes, day, with_solver};
use crate::seeded;

#[derive(Clone, Copy, Debug)]
enum Action {
    /// That many days before today.
    Open(i32),
    RightMove,
    WrongMove,
    Hint,
    Undo,
    GiveUp,
    Replay,
    Restart,
    OtherWindow,
    Clock(i32),
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        5 => Just(Action::Open(0)),
        2 => (1..5).prop_map(Action::Open),
        16 => Just(Action::RightMove),
        2 => Just(Action::WrongMove),
        2 => Just(Action::Hint),
        5 => proptest::sample::select(&[
            Action::Undo, Action::GiveUp, Action::Replay, Action::Restart, Action::OtherWindow,
        ]),
        2 => proptest::sample::select(&[1, 1, 1, 1, 1, 1, 2, -1]).prop_map(Action::Clock),
    ]
}

/// All that a player can see of a round.
#[derive(Clone, Debug, PartialEq)]
struct Seen {
    /// It differs between any two states of a day's round.
    state: String,
    is_over: bool,
    is_replay: bool,
    is_touched: bool,
    over_par: Option<u32>,
}

fn seen(daily: &Daily) -> Seen {
    if let Some(game) = daily.riddle() {
        let slips = 5 - game.chances() + u32::from(game.first_letter().is_some());
        return Seen {
            state: format!("{game}{}", game.share()),
            is_over: game.is_over(),
            is_replay: game.is_replay(),
            is_touched: slips > 0 || game.is_over(),
            over_par: (game.status().name() == "found").then_some(slips),
        };
    }
    let game = daily.morph().unwrap();
    let spent = game.moves() + game.hints();
    Seen {
        state: format!("{:?} {:?} {}", Vec::from_iter(game.ladder()), game.help(), game.share()),
        is_over: game.is_over(),
        is_replay: game.is_replay(),
        is_touched: spent > 0 || game.is_over(),
        over_par: (game.status().name() == "won").then(|| spent - game.par().unwrap()),
    }
}

/// What has been done on one day's puzzle.
struct Played {
    round: Seen,
    was_begun_on_time: bool,
    result: Option<(Option<u32>, bool)>,
}

#[derive(Default)]
struct Model(BTreeMap<i32, Played>);

impl Model {
    fn note(&mut self, index: i32, round: Seen, today: i32) {
        let was_begun_on_time = self.0.get(&index).is_some_and(|it| it.was_begun_on_time);
        let is_on_time = today <= index || was_begun_on_time && today == index + 1;
        let result = round.is_over.then_some((round.over_par.map(|over| over.min(4)), is_on_time));
        let was_begun_on_time = was_begun_on_time || today <= index;
        self.0.insert(index, Played { round, was_begun_on_time, result });
    }

    fn result(&self, index: i32) -> Option<(Option<u32>, bool)> {
        self.0.get(&index)?.result
    }

    fn streak(&self, today: i32) -> usize {
        let counts = |&index: &i32| matches!(self.result(index), Some((Some(_), true)));
        if self.result(today).is_some() && !counts(&today) {
            return 0;
        }
        (0..today).rev().take_while(counts).count() + (today..).take_while(counts).count()
    }

    fn check(&self, daily: &Daily, today: i32) {
        let shown = |day: Day| (day.over_par, day.is_on_time);
        for index in (today - 6).max(0)..today + 3 {
            assert_eq!(daily.day(day(index)).map(shown), self.result(index), "day {index}");
        }
        let (done, unfinished): (Vec<_>, Vec<_>) =
            self.0.keys().partition(|&&index| self.result(index).is_some());
        let totals = daily.totals(day(today));
        assert_eq!(
            [totals.played as usize, totals.streak as usize],
            [done.len(), self.streak(today)]
        );
        assert!(daily.unfinished().eq(unfinished.into_iter().map(day)));
    }
}

fn open(daily: &mut Daily, index: i32, solver: &mut Solver<'_>) {
    match daily.series() {
        Series::Riddles => daily.open_riddle(Riddle::ENGLISH, day(index)),
        _ => daily.open(solver, Calendar::new(Calendar::ENGLISH), day(index)),
    }
    .unwrap();
}

/// A refusal is one of the things that a player may do.
fn act(daily: &mut Daily, action: Action, today: i32, solver: &mut Solver<'_>) -> Option<()> {
    let (words, today) = (solver.words(), day(today));
    let answer =
        daily.riddle().cloned().and_then(|mut game| game.give_up().ok().and(game.answer()));
    match (action, daily.morph().cloned()) {
        (Action::RightMove, Some(mut game)) => {
            daily.play(words, game.hint(solver).ok()?, today).map(drop)
        }
        (Action::WrongMove, Some(game)) => {
            daily.play(words, game.legal_moves(words).next()?, today).map(drop)
        }
        (Action::Hint, Some(_)) => daily.hint(solver, today).map(drop),
        (Action::RightMove, None) => daily.guess(answer?, today).map(drop),
        (Action::WrongMove, None) => daily.guess("x".repeat(answer?.len()), today).map(drop),
        (Action::Hint, None) => daily.hint_letter(today).map(drop),
        (Action::Undo, _) => daily.undo(),
        _ => daily.give_up(today),
    }
    .ok()
}

fn play(series: Series, actions: &[Action], solver: &mut Solver<'_>) {
    let (mut model, mut today) = (Model::default(), 4);
    let mut daily = Daily::new(series);
    open(&mut daily, today, solver);
    let (mut stored, mut other) = (bytes(&mut daily), daily.clone());
    for &action in actions {
        daily.merge(&stored).unwrap();
        let before = seen(&daily);
        match action {
            Action::Open(back) => open(&mut daily, today - back, solver),
            Action::Replay => daily.replay(),
            Action::Restart => daily = Daily::load(&stored).unwrap(),
            Action::OtherWindow => std::mem::swap(&mut daily, &mut other),
            Action::Clock(days) => today = (today + days).max(4),
            _ if act(&mut daily, action, today, solver).is_none() => {
                assert_eq!(seen(&daily), before)
            }
            _ if before.is_replay || seen(&daily) == before => {}
            _ => {
                let index = daily.date().unwrap().days_since(day(0)).unwrap().cast_signed();
                assert!(model.result(index).is_none(), "day {index} is played twice");
                // An undo takes no date, so it can't put a day on time.
                let when = if matches!(action, Action::Undo) { i32::MAX } else { today };
                model.note(index, seen(&daily), when);
            }
        }
        daily.merge(&stored).unwrap();
        if daily.is_unsaved() {
            stored = bytes(&mut daily);
        }
        let index = daily.date().unwrap().days_since(day(0)).unwrap().cast_signed();
        match (seen(&daily), model.0.get(&index)) {
            (round, _) if round.is_replay => assert!(model.result(index).is_some()),
            (round, Some(played)) => assert_eq!(round, played.round),
            (round, None) => assert!(!round.is_touched),
        }
        model.check(&daily, today);
    }
    assert!(
        model.0.values().filter(|it| it.result.is_some()).count() >= 7,
        "too little was played"
    );
    model.check(&Daily::load(&stored).unwrap(), today);
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn no_day_is_lost_reset_or_scored_twice(actions in proptest::collection::vec(action(), 600)) {
        for series in [Series::Calendar, Series::Riddles] {
            with_solver(|solver| play(series, &actions, solver));
        }
    }
}
