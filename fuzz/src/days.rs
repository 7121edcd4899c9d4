//! Any text as a calendar, as riddles and as chosen puzzles. A day that it gives can be played and drawn.

use lexicade::{
    Calendar, Console, Context, Date, Dictionary, HallOfFame, Morph, Riddle, Schedule, Scratch,
    Series, Solver, TurnStatus,
};
use lexicade_sheet::read_chosen;

use crate::samples::TABLES;
use crate::screen::{drawn, steers};

pub const CALENDAR: &str = "# Days\n2026-11-30\tcat\tdog\t3\tPets\n2026-12-01\tcold\twarm\t4\n\
    2026-12-02\tкот\tдом\t3\tЭто кот\n2026-12-04\that\trod\n2026-12-05\tcat\tcold\t\t\tresize\nrepeat\n";
pub const RIDDLES: &str =
    "The elf was small\teel\tlong fish\n\nUn CAFÉ TÉlé\tété\tsummer\nDon’t go\tdon't\tdo not\n";
const CHOSEN: &str = "# Pets\nOld rivals: cat cot dot dog\n  cot: a bed\ncold to warm, par 4\nThe elf | eel | fish\n";

/// The day that comes so long after the first.
pub fn day(later: u8) -> Date {
    Calendar::FIRST_DAY.plus_days(later.into()).unwrap()
}

pub fn seeds() -> Vec<Vec<u8>> {
    let packed = Calendar::ENGLISH.bytes().take(400).chain(*b"%").collect();
    vec![CALENDAR.into(), RIDDLES.into(), packed, CHOSEN.into()]
}

pub fn check(text: &[u8]) {
    let words = TABLES[0].dictionary();
    let (mut scratch, mut hall) = (vec![0; words.scratch_size(Scratch::Least)], HallOfFame::new());
    let context = &mut Context::new(Solver::new(words, &mut scratch), &mut hall);
    (context.calendar, context.riddles) = (Calendar::new(text), text);
    [Series::Calendar, Series::Riddles]
        .map(|series| Schedule::new(series, text))
        .into_iter()
        .for_each(check_schedule);
    check_editing(&String::from_utf8_lossy(text), words);
    for date in [0, 1, 2, 3, 200].map(day) {
        check_puzzle(context.calendar, date, &mut context.solver);
        check_riddle(text, date);
        context.today = Some(date);
        check_console(context);
    }
}

/// An editor's check misses no bad line, and a plan of chosen puzzles has a day for each.
fn check_editing(text: &str, words: Dictionary<'_>) {
    let chosen = read_chosen(text, words).inspect_err(|it| assert!(!it.cause.contains(steers)));
    for series in [Series::Calendar, Series::Riddles] {
        let problems = lexicade_publish::check(series, text, words);
        assert!(problems.iter().all(|it| !it.cause.contains(steers)));
        let is_playable = problems.iter().all(|it| !it.stops_play);
        assert!(!is_playable || Schedule::new(series, text).check().is_ok());
        let items = chosen.as_deref().unwrap_or_default();
        let Ok(planned) = lexicade_publish::plan(series, items, day(0), words) else { continue };
        let days = Schedule::new(series, &planned).dates().count();
        assert_eq!(days + 2, planned.lines().count(), "{planned}");
    }
}

fn check_schedule(schedule: Schedule<'_>) {
    if schedule.check().is_ok() {
        assert!(schedule.id().is_ok());
    }
    for date in schedule.dates().take(9) {
        assert_eq!(schedule.number(date).and_then(|number| schedule.date(number)), Ok(date));
    }
}

fn check_puzzle(calendar: Calendar<'_>, date: Date, solver: &mut Solver<'_>) {
    assert!(!calendar.title(date).is_some_and(|title| title.contains(steers)));
    let Ok(puzzle) = calendar.puzzle(date, solver) else { return };
    let mut game = Morph::new();
    if game.begin_puzzle(solver.words(), &puzzle).is_ok() {
        assert_eq!((game.date(), game.number()), (Some(date), puzzle.number));
        drawn(|screen| game.draw(screen));
    }
}

fn check_riddle(riddles: &[u8], date: Date) {
    let mut game = Riddle::new();
    if game.begin(riddles, date).is_err() {
        return assert_eq!(game, Riddle::new());
    }
    let mut bytes = [0; Riddle::SAVE_SIZE];
    let size = game.save(&mut bytes).unwrap();
    let mut given_up = Riddle::load(&bytes[..size]).unwrap();
    assert_eq!(given_up, game);
    given_up.give_up().unwrap();
    assert_eq!(game.guess(given_up.answer().unwrap()), Ok(TurnStatus::Found));
    drawn(|screen| game.draw(screen));
}

fn check_console(context: &mut Context<'_>) {
    for key in ["p", "w"] {
        let mut console = Console::new(7);
        console.open(context).unwrap();
        for line in [key, "/hint", "/giveup", ""] {
            drawn(|screen| console.draw(context.hall, screen));
            console.feed(line, context);
        }
    }
}
