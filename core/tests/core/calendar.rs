//! The built-in calendar and riddles keep their promises, and never change.

use std::collections::{HashMap, HashSet};

use lexicade::{
    Calendar, Date, Dictionary, Error, Familiarity, FindOptions, Pool, Puzzle, Riddle, Schedule,
    Scratch, Series, Solver, Tier, Word,
};

const WORDS: Dictionary = Dictionary::english();
const EDITED: usize = 104 * 7;
/// Until the end of 2039.
const STORED: usize = 4780;
/// Whole weeks, so that each riddle keeps its weekday.
const RIDDLE_YEAR: usize = 53 * 7;
const SOURCE: &str = include_str!("../../data/calendar.txt");

fn day(index: usize) -> Date {
    Calendar::FIRST_DAY.plus_days(index as i32).unwrap()
}

fn is_common(word: Word) -> bool {
    let notes = WORDS.notes(word).unwrap();
    let is_known = notes.familiarity <= Some(Familiarity::Common);
    WORDS.tier(word) == Some(Tier::Everyday) && is_known && !notes.is_delicate
}

fn is_fit_end(word: Word) -> bool {
    is_common(word) && WORDS.notes(word).unwrap().is_base_form == Some(true)
}

/// The first days' puzzles, each known to be fair on the common vocabulary.
fn puzzles(count: usize) -> Vec<Puzzle> {
    let mut scratch = vec![0; WORDS.scratch_size(Scratch::Fast)];
    let mut solver = Solver::new(WORDS, &mut scratch);
    let of_day = |index| {
        let puzzle = Calendar::new(Calendar::ENGLISH).puzzle(day(index), &mut solver).unwrap();
        let solution: Vec<_> =
            solver.familiar_ladder(puzzle.start, puzzle.target).unwrap().collect();
        assert_eq!((puzzle.date, puzzle.number), (Some(day(index)), Some(index as u32 + 1)));
        assert!(is_fit_end(puzzle.start) && is_fit_end(puzzle.target), "{puzzle:?}");
        assert!(
            solution.len() as u32 == puzzle.par + 1 && solution.into_iter().all(is_common),
            "{puzzle:?}"
        );
        puzzle
    };
    (0..count).map(of_day).collect()
}

fn mean_pars(weeks: &[Puzzle]) -> [f64; 7] {
    std::array::from_fn(|weekday| {
        let pars: Vec<_> =
            weeks.iter().skip(weekday).step_by(7).map(|puzzle| f64::from(puzzle.par)).collect();
        pars.iter().sum::<f64>() / pars.len() as f64
    })
}

#[test]
fn the_edited_weeks_have_a_rhythm_and_titles() {
    let puzzles = puzzles(EDITED);
    let calendar = Calendar::new(Calendar::ENGLISH);
    for week in puzzles.chunks(7) {
        assert!(week.iter().filter_map(|puzzle| calendar.title(puzzle.date.unwrap())).count() >= 3);
    }
    let means = mean_pars(&puzzles);
    println!("mean pars from Monday: {means:.2?}");
    assert!(means.is_sorted_by(|a, b| a < b) && means[6] - means[0] >= 2.0);
    let of_length = |length| puzzles.iter().filter(|puzzle| puzzle.start.len() == length).count();
    assert!(of_length(4) > EDITED / 2 && of_length(3) > 0 && of_length(5) > 0);
}

#[test]
fn the_packed_days_are_those_of_the_source() {
    let calendar = Calendar::new(Calendar::ENGLISH);
    let lines = SOURCE.lines().filter(|line| line.starts_with('2'));
    assert_eq!(lines.clone().count(), STORED);
    let mut scratch = vec![0; WORDS.scratch_size(Scratch::Fast)];
    let mut solver = Solver::new(WORDS, &mut scratch);
    for (line, Puzzle { start, target, par, date, .. }) in lines.zip(puzzles(STORED)) {
        let title = calendar.title(date.unwrap()).map_or(String::new(), |it| format!("\t{it}"));
        assert_eq!(line, format!("{}\t{start}\t{target}\t{par}{title}", date.unwrap()));
        assert_eq!(solver.par(start, target, Pool::Playable), Ok(par), "{line}");
    }
}

/// The checksum is that of what release 1.1's command prints. A par may follow the words.
#[test]
fn nothing_repeats_until_2040_and_no_day_changes() {
    let puzzles = puzzles(STORED);
    let (mut pairs, mut last_used, mut record) = (HashSet::new(), HashMap::new(), String::new());
    for (index, puzzle) in puzzles.iter().enumerate() {
        assert!(pairs.insert(crate::puzzles::pair(puzzle)), "{puzzle:?}");
        for end in [puzzle.start, puzzle.target] {
            assert!(
                last_used.insert(end, index).is_none_or(|last| index - last > 60),
                "{puzzle:?}"
            );
        }
        let title = Calendar::new(Calendar::ENGLISH).title(day(index)).unwrap_or_default();
        record += &format!("{} {} {} {title}\n", day(index), puzzle.start, puzzle.target);
    }
    let means = mean_pars(&puzzles[EDITED..]);
    assert!(means[6] - means[0] >= 2.0, "{means:.2?}");
    assert_eq!(
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(record.as_bytes()),
        4_238_467_416
    );
}

#[test]
fn the_days_come_round_again_and_need_no_search() {
    let puzzle = |date: &str| {
        Calendar::new(Calendar::ENGLISH)
            .puzzle(date.parse().unwrap(), &mut Solver::new(WORDS, &mut []))
    };
    assert_eq!(puzzle("2026-11-29"), Err(Error::NoSuchDay));
    for date in ["2039-12-31", "2040-01-01", "2053-01-31", "2053-02-01", "9999-12-31"] {
        let later = puzzle(date).unwrap();
        let index = later.number.unwrap() as usize - 1;
        let first = puzzle(&day(index % STORED).to_string()).unwrap();
        assert_eq!(
            (day(index).to_string(), later.start, later.target),
            (date.into(), first.start, first.target)
        );
    }
}

#[test]
fn the_built_in_texts_are_sound_and_keep_their_id() {
    let texts = [
        (Series::Calendar, Calendar::ENGLISH),
        (Series::Calendar, SOURCE),
        (Series::Riddles, Riddle::ENGLISH),
    ];
    for schedule in texts.map(|(series, text)| Schedule::new(series, text)) {
        assert_eq!((schedule.check(), schedule.id()), (Ok(()), Ok(Schedule::ENGLISH_ID)));
        assert!(schedule.dates().take(2 * STORED).eq((0..2 * STORED).map(day)));
    }
}

fn finished_riddle(index: usize) -> Riddle {
    let mut game = Riddle::new();
    game.begin(Riddle::ENGLISH, day(index)).and_then(|()| game.give_up()).unwrap();
    game
}

#[test]
fn every_riddle_has_one_fit_answer_across_a_gap() {
    let mut answers = HashSet::new();
    let mut options = FindOptions::default();
    (options.allow_avoided, options.skip_punctuation) = (true, true);
    for game in (0..2 * RIDDLE_YEAR).map(finished_riddle) {
        let (phrase, answer) = (game.phrase().unwrap(), game.answer().unwrap());
        assert!(is_fit_end(answer) && answers.insert(answer), "{answer}");
        let found: Vec<_> = WORDS.find(phrase, options).unwrap().collect();
        assert!(found.iter().all(|found| found.tier != Tier::Avoided), "{phrase}");
        assert!(
            found.iter().filter(|found| found.word == answer).map(|found| found.spans).eq([true]),
            "{phrase}"
        );
    }
}

#[test]
fn the_riddles_never_change_and_come_round_after_two_years() {
    let line = |index| {
        let game = finished_riddle(index);
        format!("{} {} {}\n", game.phrase().unwrap(), game.answer().unwrap(), game.clue().unwrap())
    };
    let checksums = [0, RIDDLE_YEAR].map(|first| {
        let lines: String = (first..first + RIDDLE_YEAR).map(line).collect();
        crc::Crc::<u64>::new(&crc::CRC_64_XZ).checksum(lines.as_bytes())
    });
    assert_eq!(checksums, [7_273_649_459_428_245_036, 6_295_157_720_145_796_149]);
    assert_eq!(line(2 * RIDDLE_YEAR), line(0));
}

#[test]
fn days_follow_one_another() {
    let years = (1..=4).chain(1899..=2101).chain(9998..=9999);
    let dates = years.flat_map(|year| {
        (1..=12)
            .flat_map(move |month| (1..=31).filter_map(move |day| Date::new(year, month, day).ok()))
    });
    let dates: Vec<_> = dates.collect();
    for pair in dates.windows(2).filter(|pair| pair[1].year() <= pair[0].year() + 1) {
        assert_eq!((pair[0].plus_days(1), pair[1].plus_days(-1)), (Ok(pair[1]), Ok(pair[0])));
    }
    assert_eq!(dates[0].plus_days(3_652_058).ok(), dates.last().copied());
    for days in [-1, 3_652_059, i32::MAX, i32::MIN] {
        assert_eq!(dates[0].plus_days(days), Err(Error::BadDate));
    }
}
