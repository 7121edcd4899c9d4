use lexicade::{
    Calendar, Daily, DailyGame, Date, Dictionary, Error, Morph, Record, Riddle, Scratch, Series,
    SmallDaily, Solver,
};

use crate::games::saved;

pub fn day(index: i32) -> Date {
    Calendar::FIRST_DAY.plus_days(index).unwrap()
}

pub fn bytes(daily: &mut DailyGame) -> Vec<u8> {
    let mut buffer = vec![0; Daily::SAVE_SIZE];
    let size = daily.save(&mut buffer).unwrap();
    buffer.truncate(size);
    buffer
}

fn exported(daily: &DailyGame) -> Vec<u8> {
    saved(Record::SAVE_SIZE, |buffer| daily.export_record(buffer))
}

pub fn with_solver<T>(work: impl FnOnce(&mut Solver<'_>) -> T) -> T {
    let words = Dictionary::english();
    work(&mut Solver::new(words, &mut vec![0; words.scratch_size(Scratch::Fast)]))
}

const RIDDLE: &str = "A gentle breeze\tagent\tspy";

fn win_riddle(daily: &mut DailyGame, index: i32) {
    daily.open_riddle(RIDDLE, day(index)).unwrap();
    daily.guess("agent", day(index)).unwrap();
}

fn open(daily: &mut DailyGame, index: i32) {
    let calendar = Calendar::new(Calendar::ENGLISH);
    with_solver(|solver| daily.open(solver, calendar, day(index))).unwrap();
}

#[test]
fn a_hint_is_a_move_over_and_a_clue_half_of_one() {
    with_solver(|solver| {
        for (hints, clues, over_par) in [(0, 0, 0), (1, 0, 1), (3, 0, 3), (0, 1, 1), (0, 2, 1)] {
            let mut daily = Daily::new(Series::Calendar);
            open(&mut daily, 0);
            for (step, word) in ["mind", "mild", "mill"].into_iter().enumerate() {
                assert!(step >= hints || daily.hint(solver, day(0)).is_ok());
                assert!(step >= clues || daily.clue(solver, day(0)).is_ok());
                daily.play(solver.words(), word, day(0)).unwrap();
            }
            assert_eq!(daily.day(day(0)).unwrap().over_par, Some(over_par));
        }
    });
}

#[test]
fn a_chip_keeps_its_streak_for_years_and_through_a_wild_clock() {
    assert!(size_of::<SmallDaily>() <= 1024);
    let (mut chip, mut record) = (SmallDaily::new(Series::Riddles), Daily::new(Series::Riddles));
    for index in 0..1000 {
        win_riddle(&mut chip, index);
        if index == 500 {
            win_riddle(&mut chip, 7000);
        }
        let save = bytes(&mut chip);
        assert!(save.len() <= 1024 && SmallDaily::load(&save).as_ref() == Ok(&chip));
        if index % 100 == 99 {
            record.merge(&exported(&chip)).unwrap();
        }
    }
    let totals = chip.totals(day(999));
    assert_eq!((totals.played, totals.streak, totals.best_streak), (1001, 1000, 1000));
    assert_eq!(Record::load(&exported(&record)).unwrap().totals(day(999)), totals);
    assert_eq!(Daily::load(&bytes(&mut chip)).unwrap().totals(day(999)), totals);
    assert_eq!(SmallDaily::load(&bytes(&mut record)).unwrap().totals(day(999)), totals);

    win_riddle(&mut chip, 3);
    assert!(chip.riddle().unwrap().is_replay() && chip.totals(day(999)) == totals);
}

#[test]
fn a_round_that_a_chip_has_no_room_for_cannot_be_begun_afresh() {
    let mut chip = SmallDaily::new(Series::Calendar);
    for index in 0..6 {
        open(&mut chip, index);
        with_solver(|solver| chip.hint(solver, day(5))).unwrap();
    }
    assert!(chip.unfinished().eq([3, 4, 5].map(day)));
    for index in 0..6 {
        open(&mut chip, index);
        let round = chip.morph().unwrap();
        assert!(round.is_replay() == (index < 4) && round.hints() == u32::from(index >= 4));
    }
}

#[test]
fn a_ladder_too_long_for_a_chip_to_put_away_keeps_its_moves() {
    let mut chip = SmallDaily::new(Series::Calendar);
    open(&mut chip, 0);
    for word in ["mind", "wind"].repeat(30) {
        chip.play(Dictionary::english(), word, day(0)).unwrap();
    }
    [1, 0].into_iter().for_each(|index| open(&mut chip, index));
    assert_eq!((chip.morph().unwrap().moves(), chip.morph().unwrap().ladder().count()), (60, 1));
}

#[test]
fn a_streak_steps_over_the_days_that_have_no_puzzle() {
    let weekly = [0, 7, 14, 21].map(|index| format!("{}\t{RIDDLE}\n", day(index))).concat();
    let mut daily = Daily::new(Series::Riddles);
    for index in [0, 7] {
        daily.open_riddle(&weekly, day(index)).unwrap();
        daily.guess("agent", day(index)).unwrap();
    }
    assert_eq!([7, 10, 14, 15].map(|today| daily.totals(day(today)).streak), [2, 2, 2, 0]);
    assert_eq!(Record::load(&exported(&daily)).unwrap().totals(day(14)).streak, 2);
}

#[test]
fn days_belong_to_their_calendar_and_not_to_the_words() {
    let mut daily = Daily::new(Series::Riddles);
    win_riddle(&mut daily, 0);
    assert_eq!(daily.open_riddle(Riddle::ENGLISH, day(1)), Err(Error::OtherRecord));
    let mut other = Daily::new(Series::Riddles);
    other.open_riddle(Riddle::ENGLISH, day(1)).unwrap();
    for save in [exported(&daily), bytes(&mut daily)] {
        assert_eq!(other.merge(&save), Err(Error::OtherRecord));
    }
    let of_other_words = Record::new(Series::Riddles, 7);
    assert_eq!(other.merge(&saved(64, |buffer| of_other_words.save(buffer))), Ok(()));
}

#[test]
fn a_drawn_day_belongs_to_its_words() {
    let (mut daily, mut record) = (Daily::new(Series::Daily), Record::new(Series::Daily, 7));
    with_solver(|solver| daily.open_drawn(solver, day(0), 4)).unwrap();
    assert_eq!(daily.merge(&saved(64, |buffer| record.save(buffer))), Err(Error::OtherRecord));
    let mut game = Morph::new();
    with_solver(|solver| game.begin_puzzle(solver.words(), &solver.daily(day(0), 4)?)).unwrap();
    assert_eq!(game.keep_record(&mut record, day(0)), Err(Error::OtherRecord));
}

#[test]
fn of_records_joined_in_one_file_it_takes_its_own() {
    let (mut riddles, calendar) = (Daily::new(Series::Riddles), Daily::new(Series::Calendar));
    win_riddle(&mut riddles, 0);
    let joined = [exported(&calendar), exported(&riddles)].concat();
    let mut other = Daily::new(Series::Riddles);
    assert_eq!(other.merge(&joined[..joined.len() - 1]), Err(Error::BadSave));
    assert_eq!(Daily::new(Series::Daily).merge(&joined), Err(Error::OtherRecord));
    other.merge(&joined).unwrap();
    assert_eq!(other.totals(day(0)).streak, 1);
}

#[test]
fn a_won_round_that_is_merged_adds_its_points_once() {
    let (mut one, mut other) = (Daily::new(Series::Calendar), Daily::new(Series::Calendar));
    open(&mut one, 0);
    for word in ["mind", "mild", "mill"] {
        one.play(Dictionary::english(), word, day(0)).unwrap();
    }
    let round = saved(Morph::SAVE_SIZE, |buffer| one.morph().unwrap().save(buffer));
    open(&mut one, 1);
    for save in [&round, &bytes(&mut one), &round] {
        other.merge(save).unwrap();
        other = Daily::load(&bytes(&mut other)).unwrap();
        assert_eq!((other.morph().unwrap().total(), other.totals(day(0)).won), (17, 1));
    }
}
