use lexicade::{Calendar, Date, Error, Record, Riddle, Series};
use proptest::prelude::*;

use crate::games::saved;
use crate::seeded;

fn day(index: i32) -> Date {
    Calendar::FIRST_DAY.plus_days(index).unwrap()
}

/// Begins the riddle of one day on another, and finishes it on a third, after so many misses.
fn play(record: &mut Record, [of, begun, finished]: [i32; 3], misses: u32) -> Riddle {
    let mut game = Riddle::new();
    game.begin("A gentle breeze\tagent\tspy", day(of)).unwrap();
    game.keep_record(record, day(begun)).unwrap();
    (0..misses).for_each(|_| assert!(game.guess("gentl").is_ok()));
    assert_eq!(game.guess("agent").is_ok(), misses < 5);
    game.keep_record(record, day(finished)).unwrap();
    game
}

fn won_on(days: impl IntoIterator<Item = i32>) -> Record {
    let mut record = Record::new(Series::Riddles, 7);
    days.into_iter().for_each(|index| drop(play(&mut record, [index; 3], 0)));
    record
}

fn streaks(record: &Record, today: i32) -> (u32, u32) {
    (record.totals(day(today)).streak, record.totals(day(today)).best_streak)
}

#[test]
fn a_streak_lasts_until_a_day_is_missed_or_lost() {
    let mut record = won_on([0, 1, 2, 4, 5]);
    assert_eq!([5, 6, 7].map(|today| streaks(&record, today)), [(2, 3), (2, 3), (0, 3)]);
    play(&mut record, [6; 3], 5);
    assert_eq!(streaks(&record, 6), (0, 3));
    play(&mut record, [7; 3], 2);
    let totals = record.totals(day(7));
    assert_eq!((totals.played, totals.won, totals.over_par), (7, 6, [5, 0, 1, 0, 0]));
}

#[test]
fn a_past_day_counts_but_mends_no_streak() {
    let mut record = won_on([0, 2, 3]);
    assert_eq!(play(&mut record, [1, 2, 2], 0).points(), 10);
    assert_eq!((record.totals(day(3)).won, streaks(&record, 3)), (4, (2, 2)));
}

#[test]
fn a_round_may_run_past_one_midnight() {
    for (finished, best) in [(2, 2), (3, 1)] {
        let mut record = won_on([0]);
        play(&mut record, [1, 1, finished], 0);
        assert_eq!(streaks(&record, finished).1, best);
    }
}

#[test]
fn a_day_scores_once_and_keeps_its_first_result() {
    let mut record = won_on([]);
    play(&mut record, [0; 3], 3);
    let before = record.clone();
    let again = play(&mut record, [0; 3], 0);
    assert!(again.is_replay() && again.points() == 0 && record == before);
}

#[test]
fn a_clock_that_goes_back_loses_nothing() {
    let mut record = won_on([0, 1, 3, 4]);
    assert_eq!(streaks(&record, 3), (2, 2));
    play(&mut record, [2; 3], 0);
    assert_eq!([2, 4].map(|today| streaks(&record, today)), [(5, 5); 2]);
}

#[test]
fn a_record_takes_only_its_own_series_and_years_and_drawn_puzzles_of_its_words() {
    let merged = |series, other: &Record| Record::new(series, 8).merge(other);
    assert_eq!(merged(Series::Riddles, &won_on([0])), Ok(()));
    assert_eq!(merged(Series::Calendar, &won_on([0])), Err(Error::OtherRecord));
    assert_eq!(merged(Series::Daily, &Record::new(Series::Daily, 7)), Err(Error::OtherRecord));
    let mut game = play(&mut won_on([]), [0; 3], 0);
    assert_eq!(
        game.keep_record(&mut Record::new(Series::Daily, 7), day(0)),
        Err(Error::OtherRecord)
    );
    for (date, outcome) in [("2048-06-05", Ok(true)), ("2048-06-06", Err(Error::NoSuchDay))] {
        game.begin(Riddle::ENGLISH, date.parse().unwrap()).unwrap();
        assert_eq!(game.keep_record(&mut won_on([]), date.parse().unwrap()), outcome);
    }
}

fn record() -> impl Strategy<Value = Record> {
    proptest::collection::vec((0..40, 0..2, 0..3, 0..6_u32), 0..40).prop_map(|plays| {
        let mut record = won_on([]);
        for (of, late, later, misses) in plays {
            play(&mut record, [of, of + late, of + late + later], misses);
        }
        record
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn records_merge_in_any_order_lose_nothing_and_reload(one in record(), other in record()) {
        let merged = |into: &Record, from: &Record| {
            let mut merged = into.clone();
            merged.merge(from).map(|()| merged).unwrap()
        };
        let both = merged(&one, &other);
        assert!(both == merged(&other, &one) && both == merged(&both, &one));
        for date in (0..40).map(day) {
            assert_eq!(both.day(date).is_some(), one.day(date).or(other.day(date)).is_some());
            assert!([one.day(date), other.day(date)].contains(&both.day(date)));
        }
        assert!(streaks(&both, 0).1 >= streaks(&one, 0).1.max(streaks(&other, 0).1));
        assert_eq!(Record::load(&saved(Record::SAVE_SIZE, |bytes| both.save(bytes))), Ok(both));
    }
}
