//! The console with a calendar, riddles and records, and across restarts.

use lexicade::{
    Calendar, Computer, Console, Context, Date, Dictionary, Event, HallOfFame, Record, Riddle,
    Scratch, Series, Solver,
};
use proptest::prelude::*;

use crate::console::screen;
use crate::games::saved;
use crate::seeded;

const CALENDAR: &str = "2026-11-30\tcat\tdog\t3\tRivals\n2026-12-01\tcat\tcot\t1\n";

struct Player {
    records: [Record; 2],
    today: Date,
    hall: HallOfFame,
}

impl Player {
    fn new() -> Self {
        let record = |series| Record::new(series, Dictionary::english().fingerprint());
        let records = [Series::Calendar, Series::Riddles].map(record);
        Self { records, today: Calendar::FIRST_DAY, hall: HallOfFame::new() }
    }

    fn lend<T>(&mut self, work: impl FnOnce(&mut Context<'_>) -> T) -> T {
        let words = Dictionary::english();
        let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
        let mut context = Context::new(Solver::new(words, &mut scratch), &mut self.hall);
        (context.today, context.calendar) = (Some(self.today), Calendar::new(CALENDAR));
        context.riddles = Riddle::ENGLISH.as_bytes();
        self.records.iter_mut().for_each(|record| context.lend_record(record).unwrap());
        context.phrases = Computer::ENGLISH_PHRASES.as_bytes();
        work(&mut context)
    }

    fn start(&mut self) -> Console {
        let mut console = Console::new(1);
        self.lend(|context| console.open(context)).unwrap();
        console
    }

    fn feed(&mut self, console: &mut Console, line: &str) -> Event {
        self.lend(|context| console.feed(line, context))
    }

    /// The screen after the last of the lines.
    fn play(&mut self, console: &mut Console, lines: &[&str]) -> String {
        for line in lines {
            self.feed(console, line);
        }
        screen(console, &self.hall)
    }
}

#[test]
fn today_comes_first_and_scores_once_across_restarts() {
    let mut player = Player::new();
    let mut console = player.start();
    assert!(
        player
            .play(&mut console, &[])
            .contains("GAME SCORE: 0\n\n P - Today's puzzle #1: Rivals\n W - ")
    );
    let end = player.play(&mut console, &["p", "cot", "dot", "dog"]);
    assert!(end.contains("Word Morph #1 2026-11-30\n3 moves (par 3), score 17\n"), "{end}");
    assert!(end.contains("🟩🟩🟩\n\nStreak: 1 day (best 1)\n"), "{end}");
    assert!(player.play(&mut console, &["y"]).contains("Rivals (done)\n"));
    let mut console = player.start();
    assert!(player.play(&mut console, &["p"]).contains("scores nothing"));
    player.play(&mut console, &["cot", "dot", "dog"]);
    assert_eq!(console.morph().total(), 0);
}

#[test]
fn of_two_simultaneous_games_only_the_first_to_finish_scores() {
    let mut player = Player::new();
    let mut consoles = [player.start(), player.start()];
    consoles.iter_mut().for_each(|console| drop(player.play(console, &["p", "cot", "dot"])));
    let were_recorded = consoles.each_mut().map(|console| player.feed(console, "dog").recorded);
    assert_eq!(
        (were_recorded, consoles.map(|console| console.morph().total())),
        ([true, false], [17, 0])
    );
}

#[test]
fn past_days_can_be_played_and_future_ones_not() {
    let mut player = Player::new();
    player.today = "2026-12-01".parse().unwrap();
    let mut console = player.start();
    for key in ["p 3", "p0", "w 3", "p 99999999999"] {
        assert!(
            player.play(&mut console, &[key]).starts_with("--- There is no puzzle for that day")
        );
    }
    assert!(player.play(&mut console, &["P 1", "cot", "dot", "dog"]).contains("Streak: 0 days"));
    assert!(player.play(&mut console, &["y", "p", "cot"]).contains("Streak: 1 day"));
}

#[test]
fn what_was_left_is_offered_again_with_a_new_score() {
    let mut player = Player::new();
    for (before, key, shown) in [
        (
            &["t", "cat", "cot", "cot", "y", "p", "cot", "/quit", ""][..],
            "r",
            "Puzzle #1: Rivals\nMorph CAT to DOG\nGAME SCORE: 0\nMoves: 1\n",
        ),
        (&["p", "cot"], "p", "Moves: 1\n"),
        (&["w", "/hint"], "w", "7 points"),
        (&["h", "The elf", "eel", "elf"], "g", "Wrong guesses: ELF"),
        (&["w", "/hint"], "w 1", "7 points"),
        (
            &["h", "An elf", "elf", "elf", "An elf", "elf", "elf"],
            "g",
            "Player 1: 10    Player 2: 10",
        ),
        (&["c", "The elf", "eel"], "g", "Press Enter for the computer's phrase"),
    ] {
        let (mut earlier, mut console) = (player.start(), player.start());
        player.play(&mut earlier, before);
        console.offer_rounds_of(&earlier);
        assert!(player.play(&mut console, &[]).contains(&format!("\n {} - ", key.to_uppercase())));
        let screen = player.play(&mut console, &[key]);
        assert!(screen.contains(shown), "{screen}");
    }
}

#[test]
fn with_only_records_a_day_is_still_as_it_was_left() {
    let mut player = Player::new();
    player.today = "2026-12-01".parse().unwrap();
    let mut console = player.start();
    for (lines, shown) in [
        (&["p 1", "/hint", "cot"][..], "Moves: 1"),
        (&["w", "/hint"], "7 points"),
        (&["w 1", "xxxx"], "8 points"),
        (&["t", "cold", "warm", "cord"], "1 CORD"),
        (&["p 1", "dot", "dog"], "3 moves (par 3), 1 hint, score 15"),
        (&["w"], "7 points"),
        (&["w 1"], "8 points"),
        (&["r"], "1 CORD"),
    ] {
        let earlier = Console::load(&saved(Console::SAVE_SIZE, |bytes| console.save(bytes)));
        console = player.start();
        console.offer_rounds_of(&earlier.unwrap());
        let screen = player.play(&mut console, lines);
        assert!(screen.contains(shown), "{screen}");
    }
}

#[test]
fn a_day_that_was_only_looked_at_is_late_on_the_next() {
    let mut player = Player::new();
    let mut console = player.start();
    assert!(!player.feed(&mut console, "p").recorded);
    player.today = "2026-12-01".parse().unwrap();
    assert!(player.play(&mut console, &["cot", "dot", "dog"]).contains("Streak: 0 days"));
}

#[test]
fn the_largest_console_fits_its_save() {
    let mut rules = lexicade::HiddenRules::default();
    rules.chances = 20;
    let mut hidden = lexicade::HiddenWord::with_rules(rules).unwrap();
    hidden.hide("𝒜".repeat(79) + "𝒞", "𝒜".repeat(9) + "𝒞").unwrap();
    (0..20).for_each(|_| assert!(hidden.guess("𝒜".repeat(10)).is_ok()));
    let console = Console::with_games(1, lexicade::Morph::new(), hidden);
    let size = saved(Console::SAVE_SIZE, |bytes| console.save(bytes)).len();
    // The most that Word Morph, a riddle, a title, a stage, a remark and the rounds left can add.
    assert!(size + 620 + 183 + 32 + 268 + 166 + 256 <= Console::SAVE_SIZE, "{size}");
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_console_that_is_reloaded_at_every_line_plays_the_same(
        lines in proptest::collection::vec("[34thcdlfynpwrgm]?|/(hint|clue|undo|giveup|help|define cat)|cat|cot|dog|dot|eel|elf|The elf", 0..150),
    ) {
        let (mut one, mut other) = (Player::new(), Player::new());
        let (mut kept, mut reloaded) = (one.start(), other.start());
        for line in &lines {
            assert_eq!(one.feed(&mut kept, line), other.feed(&mut reloaded, line));
            reloaded = Console::load(&saved(Console::SAVE_SIZE, |bytes| reloaded.save(bytes))).unwrap();
            assert_eq!(screen(&kept, &one.hall), screen(&reloaded, &other.hall));
        }
    }
}
