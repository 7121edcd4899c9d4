//! `record`, and the records that games keep.

use std::fs;
use std::io::Write;

use lexicade::{Dictionary, Record, Series};
use serde_json::json;

use crate::support::{Home, Run, assert_holds, await_output, checkout, stored};

/// Wins the calendar's first day in par, for 17 points.
const FIRST_DAY: &str = "p 1\nmind\nmild\nmill\n";
const CHRISTMAS_RIDDLE: &str = "w 26\nolder\ncarol\n";

/// Plays the puzzle that a subcommand shows, under its key in the menu.
fn win(home: &Home, options: &str, subcommand: &str, key: &str) -> String {
    let puzzle = home.run(&format!("{options} {subcommand} --json --solution")).json();
    let moves = puzzle["solution"].as_array().unwrap()[1..].iter();
    let moves: Vec<_> = moves.map(|word| word.as_str().unwrap()).collect();
    home.feed(options, format!("{key}\n{}\n", moves.join("\n"))).ok()
}

fn played(home: &Home, options: &str, series: &str) -> u64 {
    home.run(&format!("record --json {options}")).json()[series]["played"].as_u64().unwrap()
}

#[test]
fn todays_puzzle_starts_a_streak_and_scores_once() {
    let home = Home::at_noon();
    assert_holds(&win(&home, "", "calendar", "p"), "Streak: 1 day (best 1)");
    let again = win(&home, "", "calendar", "p");
    assert_holds(&again, "(done)");
    assert_holds(&again, "it scores nothing");
    assert_eq!(
        home.run("record --json").json()["calendar"],
        json!({"played": 1, "won": 1, "streak": 1, "best_streak": 1, "over_par": [1, 0, 0, 0, 0], "today_done": true})
    );
}

#[test]
fn each_series_has_its_own_results() {
    let home = Home::new();
    home.feed("", format!("{CHRISTMAS_RIDDLE}\np 2\n/giveup\n")).ok();
    let record = home.run("record --json").json();
    assert_eq!([&record["calendar"]["played"], &record["calendar"]["won"]], [1, 0]);
    assert_eq!(record["riddles"]["over_par"], json!([0, 1, 0, 0, 0]));
}

#[test]
fn json_has_the_drawn_daily_even_where_the_menu_and_the_text_leave_it_out() {
    let home = Home::new();
    assert_eq!(played(&home, "", "daily"), 0);
    assert!(!home.run("record").ok().contains("daily"));
}

#[test]
fn the_drawn_daily_is_only_for_words_with_no_calendar_and_scores_once_on_each() {
    let home = Home::at_noon();
    let menu = home.feed("", "d\n").ok();
    assert!(!menu.contains(" D - ") && menu.contains("Type one of the numbers"), "{menu}");
    for list in ["--lengths 4", "--lengths 3-4"] {
        let first = win(&home, list, "daily", "d");
        assert_holds(&first, "Streak: 1 day");
        assert!(
            !["scores nothing", " P - ", " W - "].iter().any(|it| first.contains(it)),
            "{first}"
        );
    }
    assert_holds(&win(&home, "--lengths 4", "daily", "d"), "scores nothing");
    assert_eq!(played(&home, "--lengths 4", "daily"), 1);
}

#[test]
fn of_games_that_finish_a_day_at_once_one_scores() {
    let home = Home::new();
    home.feed("", "p 1\nmind\nmild\n").ok();
    let mut games: Vec<_> = (0..8).map(|_| home.spawn("")).collect();
    for game in &mut games {
        await_output(game, "p 1\n", "2 MILD");
    }
    games.iter().for_each(|game| writeln!(game.stdin.as_ref().unwrap(), "mill").unwrap());
    let endings = games.into_iter().map(|game| Run::of(game, b"").ok());
    assert_eq!(endings.filter(|out| out.contains("GAME SCORE: 17")).count(), 1);
}

#[test]
fn games_that_finish_different_days_at_once_keep_them_all() {
    let home = Home::new();
    let games: Vec<_> = (0..8).map(|_| home.spawn("")).collect();
    for (day, game) in (1..).zip(&games) {
        writeln!(game.stdin.as_ref().unwrap(), "p {day}\n/giveup").unwrap();
    }
    games.into_iter().for_each(|game| assert_eq!(Run::of(game, b"").err, ""));
    assert_eq!(played(&home, "", "calendar"), 8);
}

#[test]
fn a_result_that_was_shown_survives_a_kill() {
    let home = Home::new();
    let mut game = home.spawn("");
    await_output(&mut game, FIRST_DAY, "ROUND COMPLETE");
    game.kill().and_then(|()| game.wait()).unwrap();
    assert_eq!(played(&home, "", "calendar"), 1);
}

#[cfg(unix)]
#[test]
fn a_crash_in_mid_write_leaves_the_earlier_record() {
    let home = Home::new();
    home.feed("", FIRST_DAY).ok();
    // The system ends the game at the first byte that it writes to a file.
    let mut shell = home.command("sh");
    shell.args([
        "-c",
        "ulimit -c 0; ulimit -f 0; exec \"$0\" record merge -",
        crate::support::LEXICADE,
    ]);
    let other = Home::new();
    other.feed("", "p 2\n/giveup\n").ok();
    other.run("record export calendar -o out").ok();
    assert_ne!(Run::of(shell.spawn().unwrap(), &other.read("out")).status, Some(0));
    assert_eq!(played(&home, "", "calendar"), 1);
    home.feed("record merge -", other.read("out")).ok();
    assert_eq!(played(&home, "", "calendar"), 2);
}

#[test]
fn a_record_that_cannot_be_read_is_left_alone_and_stops_nothing() {
    let home = Home::new();
    home.feed("--scores s", FIRST_DAY).ok();
    home.run("--scores s record export calendar -o good").ok();
    let (file, good) = (stored("calendar", "lxd"), home.read("good"));
    let [newer, absurd] = [b"LXRC\x03", b"LXRC\xFF"].map(|head| {
        let body = [head, &good[5..good.len() - 4]].concat();
        let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&body);
        [&body[..], &checksum.to_le_bytes()].concat()
    });
    let later = "newer version";
    for (bytes, cause) in
        [(&good[..20], "damaged"), (&[], "damaged"), (&newer, later), (&absurd, later)]
    {
        home.write(&file, bytes);
        let game = home.feed("--scores s", format!("{FIRST_DAY}y\n{CHRISTMAS_RIDDLE}"));
        assert_eq!(game.err.matches(cause).count(), 1, "{game:#?}");
        assert_holds(&game.ok(), "GAME SCORE: 17");
        assert_holds(&home.run("--scores s record").fails(2, cause), "played     1");
        home.run("--scores s record merge good").fails(2, cause);
        assert_eq!(home.read(&file), bytes);
    }
}

#[test]
fn a_folder_that_cannot_be_made_stops_nothing() {
    let home = Home::new();
    home.write("s.records", "in the way");
    let game = home.feed("--scores s", format!("{FIRST_DAY}y\n{FIRST_DAY}"));
    assert_eq!(game.err.matches("a record is not being kept").count(), 1, "{game:#?}");
    assert_holds(&game.ok(), "scores nothing");
}

#[test]
fn another_score_file_takes_the_records_with_it() {
    let home = Home::new();
    #[cfg(unix)]
    {
        assert_eq!(home.feed("--scores /dev/null", FIRST_DAY).err, "");
        home.run("record --scores /dev/null").fails(2, "regular score file");
    }
    home.feed("--scores s", FIRST_DAY).ok();
    assert_eq!([played(&home, "--scores s", "calendar"), played(&home, "", "calendar")], [1, 0]);
    let names = fs::read_dir(home.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.collect::<Vec<_>>(), ["s.records"]);
}

#[test]
fn two_devices_merge_the_cores_saves() {
    let home = Home::new();
    home.feed("--scores a", format!("{FIRST_DAY}y\n{CHRISTMAS_RIDDLE}")).ok();
    home.feed("--scores b", "p 1\n/giveup\ny\np 2\n/giveup\n").ok();
    for series in ["calendar", "riddles"] {
        home.run(&format!("--scores a record export {series} --output {series}")).ok();
        assert_eq!(Record::load(&home.read(series)).unwrap().series().name(), series);
    }
    for _ in 0..2 {
        let merged = home.run("--scores b record --json merge calendar riddles").json();
        assert_eq!([&merged["calendar"]["played"], &merged["calendar"]["won"]], [2, 1]);
        assert_eq!(merged["riddles"]["won"], 1);
    }
    let piped = home.spawn("--scores a record export riddles").wait_with_output().unwrap();
    assert_eq!(piped.stdout, home.read("riddles"));
}

#[test]
fn a_merge_with_a_bad_file_changes_nothing() {
    let (home, mut bytes) = (Home::new(), [0; Record::SAVE_SIZE]);
    home.feed("--scores a", FIRST_DAY).ok();
    home.run("--scores a record export calendar -o good").ok();
    let foreign = Record::new(Series::Daily, !Dictionary::english().fingerprint());
    let size = foreign.save(&mut bytes).unwrap();
    home.write("foreign", &bytes[..size]);
    home.write("text", "hello");
    for (file, cause) in [("foreign", "other words"), ("text", "not a record"), ("gone", "gone")] {
        home.run(&format!("record merge good {file}")).fails(2, cause);
    }
    assert_eq!(played(&home, "", "calendar"), 0);
}

#[test]
fn one_file_may_hold_both_records() {
    let home = Home::new();
    home.feed("--scores a", format!("{FIRST_DAY}y\n{CHRISTMAS_RIDDLE}")).ok();
    let export = |series| {
        home.run(&format!("--scores a record export {series} -o out")).ok();
        home.read("out")
    };
    home.feed("record merge -", ["calendar", "riddles"].map(export).concat()).ok();
    assert_eq!([played(&home, "", "calendar"), played(&home, "", "riddles")], [1, 1]);
}

#[test]
fn an_export_replaces_nothing_but_another() {
    let home = Home::new();
    home.feed("--scores s", FIRST_DAY).ok();
    home.run("--scores s record export calendar -o ./s").fails(2, "the score file");
    home.write("s", "Ada\t9\tmorph\n");
    home.write("other", "Bob\t9\tmorph\n");
    let (stored, lock) = (stored("calendar", "lxd"), "s.records/lock");
    for (file, cause) in
        [("s", "the score file"), ("other", "would be lost"), (&stored, "folder"), (lock, "folder")]
    {
        let before = home.read(file);
        home.run(&format!("--scores s record export calendar -o {file}")).fails(2, cause);
        assert_eq!(home.read(file), before);
    }
}

fn with_pinned(folder: &str) -> Home {
    let home = Home::new();
    fs::create_dir(home.path("s.records")).unwrap();
    for file in fs::read_dir(checkout().join("tests/pinned").join(folder)).unwrap().flatten() {
        fs::copy(file.path(), home.path("s.records").join(file.file_name())).unwrap();
    }
    home
}

#[test]
fn the_pinned_unfinished_days_go_on_once() {
    let home = with_pinned("records-1-days");
    assert_holds(&home.feed("--scores s", "t\ncat\ndog\n").ok(), " R - Resume WIND to MILL");
    let both = home.feed("--scores s", "p 1\nmild\nmill\ny\nw 26\ncarol\n").ok();
    assert_holds(&both, "3 moves (par 3), 1 hint, score 15");
    assert_holds(&both, "Found, 8 points");
    assert_eq!(played(&home, "--scores s", "calendar"), 2);
    let menu = home.feed("--scores s", "r\n/giveup\ny\n").ok();
    assert!(!menu.rsplit("LET'S").next().unwrap().contains("Resume"), "{menu}");
}

#[test]
fn a_record_of_the_calendar_is_read_whatever_words_it_was_kept_with() {
    let home = with_pinned("records-1");
    let renamed = home.path("s.records/calendar-0123456789abcdef.lxr");
    fs::rename(home.path(&stored("calendar", "lxr")), renamed).unwrap();
    assert_eq!(played(&home, "--scores s", "calendar"), 1);
}

#[test]
fn the_pinned_folder_of_records_opens_whole() {
    let home = with_pinned("records-1");
    let record = home.run("record --json --scores s").json();
    assert_eq!(record["calendar"]["over_par"], json!([1, 0, 0, 0, 0]));
    assert_eq!([&record["daily"]["played"], &record["daily"]["won"]], [1, 0]);
    assert_eq!(record["riddles"]["over_par"], json!([0, 1, 0, 0, 0]));
    assert_eq!(record["riddles"]["best_streak"], 1);
    let resumed = home.feed("--scores s", "r\n").ok();
    assert_holds(&resumed, "Morph COLD to WARM");
    assert_holds(&resumed, "1 CORD");
}
