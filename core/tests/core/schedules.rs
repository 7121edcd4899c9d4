//! Calendars and riddles that people write.

use lexicade::{Calendar, Date, Dictionary, Error, Riddle, Schedule, Scratch, Series, Solver};

const WEEKLY: &str = "2025-03-01\tcat\tdog\t99\tPets, both\n2025-03-08\tcold\twarm\n";
const RIDDLES: &str = "A gentle breeze\tagent\tspy\nOne star\tnest\ta home, for birds\n";

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn ladder(text: &str, day: &str) -> Result<String, Error> {
    let (words, calendar) = (Dictionary::english(), Calendar::new(text));
    let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
    let puzzle = calendar.puzzle(date(day), &mut Solver::new(words, &mut scratch))?;
    let title = calendar.title(date(day)).unwrap_or("-");
    Ok(format!("#{} {} {} {title}", puzzle.number.unwrap(), puzzle.start, puzzle.par))
}

fn riddle(text: &str, day: &str) -> Result<String, Error> {
    let (mut game, mut save) = (Riddle::new(), [0; Riddle::SAVE_SIZE]);
    game.begin(text, date(day))?;
    let size = game.save(&mut save)?;
    assert_eq!(Riddle::load(&save[..size]).as_ref(), Ok(&game));
    Ok(format!("#{} {}", game.number().unwrap(), game.clue().unwrap()))
}

#[test]
fn a_calendar_has_the_days_of_its_dates_and_no_others() {
    assert_eq!(ladder(WEEKLY, "2025-03-01").unwrap(), "#1 cat 3 Pets, both");
    assert_eq!(ladder(WEEKLY, "2025-03-08").unwrap(), "#2 cold 4 -");
    for day in ["2025-02-28", "2025-03-02", "2025-03-09", "2026-11-30"] {
        assert_eq!(ladder(WEEKLY, day), Err(Error::NoSuchDay));
        assert_eq!(ladder("", day), Err(Error::NoSuchDay));
    }
    let schedule = Calendar::new(WEEKLY).schedule();
    assert!(schedule.dates().eq(["2025-03-01", "2025-03-08"].map(date)));
    let none = Err(Error::NoSuchDay);
    assert_eq!([0, 2, 3].map(|number| schedule.date(number)), [none, Ok(date("2025-03-08")), none]);
}

#[test]
fn days_that_repeat_keep_their_gaps_and_count_on() {
    let text = format!("repeat\n{WEEKLY}");
    assert_eq!(ladder(&text, "2025-03-09").unwrap(), "#3 cat 3 Pets, both");
    assert_eq!(ladder(&text, "2025-03-10"), Err(Error::NoSuchDay));
    let schedule = Calendar::new(&text).schedule();
    for (number, day) in (1..200).zip(schedule.dates()) {
        assert_eq!((schedule.number(day), schedule.date(number)), (Ok(number), Ok(day)));
    }
    assert_eq!(schedule.date(u32::MAX), Err(Error::NoSuchDay));
}

#[test]
fn riddles_come_round_again_unless_they_have_dates() {
    assert_eq!(riddle(RIDDLES, "2026-11-29"), Err(Error::NoSuchDay));
    assert_eq!(riddle(RIDDLES, "2026-12-02").unwrap(), "#3 spy");
    let dated = format!("2025-03-01\t{RIDDLES}2025-04-01\t{RIDDLES}");
    assert_eq!(riddle(&dated, "2025-03-02").unwrap(), "#2 a home, for birds");
    assert_eq!(riddle(&dated, "2025-04-01").unwrap(), "#3 spy");
    for day in ["2025-03-03", "2025-04-03"] {
        assert_eq!(riddle(&dated, day), Err(Error::NoSuchDay));
    }
}

#[test]
fn an_id_follows_from_the_first_day_unless_it_is_stated() {
    let id = |text: &str| Calendar::new(text).schedule().id().unwrap();
    assert_eq!(id(WEEKLY), 17_586_947_015_868_598_422);
    assert_eq!(id("2025-03-01\tCAT\tdog\t3"), id(WEEKLY));
    assert_ne!(id("2025-03-02\tcat\tdog"), id(WEEKLY));
    assert_ne!(id("2025-03-01\tcat\tcog"), id(WEEKLY));
    assert_eq!(id(&format!("id\tC10B\n{WEEKLY}")), 0xC10B);
}

#[test]
fn text_is_read_as_editors_and_spreadsheets_save_it() {
    let forms: [fn(&str, &str) -> String; 6] = [
        |text, _| format!("\u{FEFF}{}", text.replace('\n', "\r\n")),
        |text, _| text.replace('\n', "\r"),
        |text, _| text.replace('\t', " \t\u{A0}").replace('\n', "\t\t\n\t\t\n"),
        |text, _| format!("\"{}\"", text.trim().replace('\t', "\"\t\"").replace('\n', "\"\n\"")),
        |text, _| format!("\"# One, two\"\n{text}"),
        |text, heading| format!("{heading}\n{text}"),
    ];
    for form in forms {
        let (days, riddles) =
            (form(WEEKLY, "Club 2025\nDate\tFrom\tTo"), form(RIDDLES, "Phrase\tAnswer"));
        assert_eq!(Calendar::new(&days).schedule().check(), Ok(()));
        assert_eq!(ladder(&days, "2025-03-01"), ladder(WEEKLY, "2025-03-01"));
        assert_eq!(Schedule::new(Series::Riddles, &riddles).check(), Ok(()));
        assert_eq!(riddle(&riddles, "2026-12-01"), riddle(RIDDLES, "2026-12-01"));
    }
}

fn assert_refused(series: Series, good: &str, cases: &[(&str, &str)]) {
    for (line, cause) in cases {
        let text = format!("# Days\r\n\r\n{good}{line}");
        let message = Schedule::new(series, &text).check().unwrap_err().to_string();
        assert!(message.starts_with("line 5: ") && message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_bad_day_is_refused_with_its_line() {
    let long = format!("2025-03-09\tcat\tcot\t1\t{}", "é".repeat(17));
    let cases = [
        ("2025-02-30\tcat\tcot", "YYYY-MM-DD"),
        ("March 9\tcat\tcot", "YYYY-MM-DD"),
        ("\tcat\tcot", "YYYY-MM-DD"),
        ("2025-03-09,cat,cot", "a tab"),
        ("2025-03-08\tcat\tcot", "later than"),
        ("2025-03-09\tcat", "a target"),
        ("2025-03-09\tcat\tc t", "more than one word"),
        ("2025-03-09\tcat\tcot\tBedtime", "the title is fifth"),
        ("2025-03-09\tcat\tcot\t1\tBed\x1B[2J", "Control characters"),
        ("2025-03-09\tcat\tcot\t1\t\"A \"\"bed\"\"\"", "quotation marks"),
        (&long, "32 bytes"),
        ("start\tcat hat", "groups"),
    ];
    assert_refused(Series::Calendar, WEEKLY, &cases);
    assert_eq!(ladder(&long, "2025-03-09"), Err(Error::BadCalendar));
    assert_eq!(
        ladder(&format!("{WEEKLY}2025-03-02\tcat\tcot"), "2025-03-02"),
        Err(Error::BadCalendar)
    );
    assert!(Calendar::new("days.txt").schedule().check().is_err());
}

#[test]
fn a_bad_riddle_is_refused_with_its_line() {
    let long = format!("One star\tnest\t{}", "a".repeat(61));
    let cases = [
        ("One star,nest,home", "with tabs"),
        ("One star\tnest", "a clue"),
        ("One star\tcat\tpet", "the answer comes after the phrase"),
        ("1 March\tOne star\tnest\thome", "YYYY-MM-DD"),
        ("1/3/2027\tOne star\tnest\thome", "YYYY-MM-DD"),
        ("2026-12-01\tOne star\tnest\thome", "later than"),
        (&long, "a clue 60"),
    ];
    assert_refused(Series::Riddles, RIDDLES, &cases);
}

#[test]
fn a_packed_calendar_that_is_cut_short_or_newer_is_refused() {
    for size in (4..300).chain([Calendar::ENGLISH.len() - 2]) {
        assert!(Calendar::new(&Calendar::ENGLISH[..size]).schedule().check().is_err(), "{size}");
    }
    assert_eq!(
        ladder(&Calendar::ENGLISH.replace("LXCA1", "LXCA2"), "2027-01-01"),
        Err(Error::NewerFormat)
    );
}

#[test]
fn a_packed_days_par_is_that_of_the_words_in_play() {
    let list = "wind wine mine mile mill".split(' ');
    let (table, _) = lexicade_files::ListOptions::default().read_words(list).unwrap();
    let par = |scratch: &mut [u8]| {
        let solver = &mut Solver::new(table.dictionary(), scratch);
        Calendar::new(Calendar::ENGLISH).puzzle(Calendar::FIRST_DAY, solver).unwrap().par
    };
    // A chip goes by the packed par, as a solver with no scratch does.
    assert_eq!((par(&mut [0; 64]), par(&mut [])), (if cfg!(feature = "_chip") { 3 } else { 4 }, 3));
}
