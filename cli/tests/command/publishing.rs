//! House words, themes, and calendars and riddles of one's own.

use std::collections::{HashMap, HashSet};

use lexicade::{Calendar, Date, Schedule};
use serde_json::json;

use crate::support::{Home, assert_holds, run};

const THEME: &str = "Christmas words\n\nSanta\nelf\nsnow\nstar\ntree\nbell\ngift\ntoy\njoy\nmanger\nstable\n\
    candle\ncake\npie\nwine\nsack\ncard\nyule\nlog\nfir\npine\ncold\nsing\nking\ngold\nsnowman\n";

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::at_noon();
    files.iter().for_each(|(name, text)| home.write(name, text));
    home
}

#[test]
fn the_built_in_days_are_fitted_to_house_words() {
    let home =
        home_with(&[("house", "word,tier\nwind,banned\nnest,banned\ncord,banned\nwold,banned\n")]);
    home.run("table build --edit house -o house.lxt").ok();
    let days = home.run("calendar --words house.lxt -o -").ok();
    assert_eq!(Calendar::new(&days).schedule().id(), Ok(Schedule::ENGLISH_ID));
    home.write("days", days);
    assert_eq!(
        home.run("calendar --words house.lxt --file days --check").ok(),
        "4780 days, and no problem\n"
    );
    let week = home.run("calendar --edit house --from 2026-11-30 --to 2026-12-02").ok();
    assert!(!week.contains("wind") && !week.contains("sails"), "{week}");
    assert_holds(&week, "2026-12-02 #3 \"Dressed to save the day\": cape to hero, par 4");
    let riddles = |words| {
        home.run(&format!("riddles {words} --from 2026-11-30 --to 2026-12-01 --json --solution"))
            .json_lines()
    };
    let (own, built_in) = (riddles("--words house.lxt"), riddles(""));
    assert!(built_in[0]["solution"] == "nest" && own[0]["solution"] != "nest");
    assert_eq!(own[1], built_in[1]);
}

#[test]
fn the_built_in_days_have_no_problem() {
    assert_eq!(run("calendar --check").ok(), "4780 days, and no problem\n");
    assert_eq!(run("riddles --check").ok(), "742 days, and no problem\n");
}

#[test]
fn a_theme_has_both_ends_and_overuses_no_word() {
    let home = home_with(&[("theme", THEME)]);
    for options in ["--count 14", "--count 21 --resize", "--count 4 --difficulty medium"] {
        let draw = || home.run(&format!("puzzle --theme theme --seed 1 --json {options}"));
        assert_holds(&draw().err, "Left out, as not in the word list: Santa");
        let (puzzles, mut uses, mut pairs) = (draw().json_lines(), HashMap::new(), HashSet::new());
        for puzzle in &puzzles {
            let mut ends = ["start", "target"].map(|end| puzzle[end].as_str().unwrap());
            ends.sort_unstable();
            assert!(pairs.insert(ends) && ends != ["snow", "snowman"]);
            assert!(ends.iter().all(|end| THEME.lines().any(|word| word == *end)), "{ends:?}");
            ends.into_iter().for_each(|end| *uses.entry(end).or_insert(0) += 1);
            assert!(!options.contains("medium") || puzzle["difficulty"] == "medium");
        }
        assert!(uses.values().all(|&uses| uses <= 3), "{uses:?}");
    }
}

#[test]
fn a_theme_that_runs_out_gives_what_it_has() {
    let home = home_with(&[("theme", "cat\ndog\npig\nhorse\ngypsy\n")]);
    let short = home.run("puzzle --theme theme --count 9");
    assert_holds(&short.err, "Left out, as banned or delicate: gypsy");
    assert_eq!(short.fails(1, "has only 2 puzzles").lines().count(), 2);
    let words = lexicade::Dictionary::english().words().skip(2000).take(600);
    home.write("long", String::from_iter(words.map(|(word, _)| format!("{word}\n"))));
    home.run("puzzle --theme long").fails(2, "a theme has up to 500 words");
}

#[test]
fn a_plan_has_each_puzzle_with_its_moves_and_rises_through_each_week() {
    let home = home_with(&[("theme", THEME)]);
    let drawn = home.run("puzzle --theme theme --seed 1 --count 24 --resize").ok();
    // A Thursday, before the built-in calendar's first Monday.
    home.write("own", home.feed("calendar --plan - --from 2026-10-01", &drawn).ok());
    assert_eq!(home.run("calendar --file own --check").ok(), "24 days, and no problem\n");
    let shown = home.run("calendar --file own").ok();
    let planned = HashSet::<_>::from_iter(shown.lines().map(|it| it.split_once(": ").unwrap().1));
    assert_eq!(planned, drawn.lines().collect());
    let days = home.run("calendar --file own --json").json_lines();
    let pars = Vec::from_iter(days.iter().map(|day| day["par"].as_u64()));
    assert!(pars[..4].is_sorted() && pars[4..].chunks(7).all(<[_]>::is_sorted), "{pars:?}");
    assert!(pars[4] < pars[10]);
    let first = String::from_utf8(home.read("own")).unwrap();
    let both = first.clone() + &home.feed("calendar --plan - --from 2026-11-01", "pig sty").ok();
    let edited = both.replacen("\n2026-10-01", "\n#", 1);
    assert_eq!(Calendar::new(&edited).schedule().id(), Calendar::new(&first).schedule().id());
    assert_eq!(home.feed("calendar --file - --check", edited).ok(), "24 days, and no problem\n");
    home.run("calendar --file own -o packed").fails(2, "no other kind of move");
}

#[test]
fn ladders_and_riddles_are_planned_from_one_file() {
    let chosen = "A gentle breeze | agent | spy\nOld rivals: cat to dog\nThe elf | eel | fish\n";
    let home = home_with(&[("chosen", chosen), ("ladders", "cat dog")]);
    let plan = |command| home.run(&format!("{command} --plan chosen --from 2027-03-01"));
    assert_holds(&plan("calendar").err, "left 2 puzzles for `lexicade riddles --plan`");
    assert!(plan("calendar").ok().ends_with("\n2027-03-01\tcat\tdog\t3\tOld rivals\n"));
    home.write("own", plan("riddles").ok());
    assert_eq!(
        home.run("riddles --file own").ok(),
        "2027-03-01 #1 \"The elf\": fish (3)\n2027-03-02 #2 \"A gentle breeze\": spy (5)\n"
    );
    assert_eq!(
        home.run("riddles --file own --from 2027-03-01 --json").json(),
        json!({"date": "2027-03-01", "number": 1, "phrase": "The elf", "clue": "fish", "length": 3})
    );
    let long = "This title is really much too long: cat cot dot dog\n  cot: a bed\n";
    let faulty = home.feed("calendar --plan - --from 2027-03-01", long);
    assert_holds(&faulty.err, "a calendar holds no rungs or clues");
    assert_holds(&faulty.fails(1, "the title is longer"), "\tcat\tdog\t3\t");
    home.run("riddles --plan ladders --from 2027-03-01")
        .fails(2, "are for `lexicade calendar --plan`");
}

#[test]
fn a_check_names_every_bad_day() {
    let days = [
        ("cat\tdog\t4", "the par of cat to dog is 3, and not 4"),
        ("Dog\tcat", "it repeats the puzzle of 2027-01-01"),
        ("santa\tmanta", "\"santa\" is not in the word list"),
        ("ivory\tzebra", "there is no ladder from ivory to zebra"),
        ("gypsy\ttipsy", "\"gypsy\" is banned"),
        ("sex\tsix", "\"sex\" is delicate"),
        ("cold\twarm\t\tThis title is really much too long", "the title is longer than 32 bytes"),
        ("pig\tsty\t\tA gypsy", "\"gypsy\" in the title is banned"),
        ("cat\tcoat\t\t\tgrow", "the sixth field is empty, or"),
    ];
    let lines = (1..).zip(days).map(|(day, (fields, _))| format!("2027-01-0{day}\t{fields}\n"));
    let text = String::from_iter(lines) + "1/10/2027\tcat\tcot\n2027-01-11\tcat\tcoat\t1\t\tresize";
    let named = Home::new().feed("calendar --check --file -", text).fails(1, "10 problems");
    for (day, (_, cause)) in (1..).zip(days) {
        assert_holds(&named, &format!("line {day}, 2027-01-0{day}: {cause}"));
    }
    assert_holds(&named, "line 10: write the date as");
    Home::new().feed("calendar --check --file -", "# empty").fails(1, "1 problem");
}

#[test]
fn a_check_names_every_bad_riddle() {
    let text = "The elf\teel\tfish\nThe elm\tcat\tpet\nFree elk\tEEL\ta gypsy's fish\nHot otter\totter\tan Otter\n";
    assert_eq!(
        Home::new().feed("riddles --check --file -", text).fails(1, "4 problems"),
        "line 2, 2026-12-01: the answer comes after the phrase, and must be one word that is in it\n\
         line 3, 2026-12-02: \"gypsy\" in the clue is banned\n\
         line 3, 2026-12-02: it repeats the answer of 2026-11-30\n\
         line 4, 2026-12-03: the clue gives the answer away\n"
    );
}

#[test]
fn the_game_plays_ones_own_days_and_keeps_their_records_apart() {
    let home = Home::at_noon();
    let today: Date = home.run("daily --json").json()["date"].as_str().unwrap().parse().unwrap();
    home.write("days", format!("{today}\tcat\tcoast\t\tBy the sea\tresize\n"));
    home.write("riddles", format!("{today}\tThe elf\teel\tfish\n"));
    let own = "--calendar days --riddles riddles";
    assert_holds(&home.feed(own, "p\ncoat\ncoast\n").ok(), "By the sea");
    home.feed(own, "w\neel\n").ok();
    let won = |options| {
        let record = home.run(&format!("record --json {options}")).json();
        ["calendar", "riddles"].map(|series| record[series]["won"].as_u64().unwrap())
    };
    assert_eq!((won(own), won("")), ([1, 1], [0, 0]));
    home.run("record export calendar --calendar days -o out").ok();
    home.run("record merge out").fails(2, "another calendar");
    home.run("--calendar days record merge out").ok();
    home.write("later", "9999-01-01\tcat\tdog\n");
    home.write("bad", format!("{today}\tcat\tdgo\n"));
    assert_holds(&home.run("--calendar later").err, "later: its next day is 9999-01-01");
    assert_holds(&home.run("--calendar bad").err, "\"dgo\" is not in the word list");
    home.run("--calendar days solve cat dog").fails(2, "are for the game");
}

#[test]
fn hide_suggests_runs() {
    assert_holds(&run("hide badger").ok(), "\nbad gerbil\n");
    assert_eq!(run("hide DRAGON --json").json()[0], "drag one");
    run("hide q").fails(1, "No run of known words");
    run("hide gypsy").fails(2, "not played");
}
