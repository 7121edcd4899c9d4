//! `scores`, and the scores that games store.

use std::io::Write;

use serde_json::json;

use crate::support::{Home, Run, WINNING_ROUND, assert_holds};

#[test]
fn a_score_is_kept_in_the_data_folder_for_the_next_game() {
    let home = Home::new();
    assert_holds(&home.run("scores").err, "no scores yet");
    assert_eq!(home.run("scores --json").json(), json!([]));
    home.feed("", format!("{WINNING_ROUND}Zoe\u{308}\n")).ok();
    assert_eq!(home.run("scores --json").json(), json!([{"name": "Zoë", "score": 17}]));
    assert_holds(&home.feed("", "f\n").ok(), "Zoë   17");
    assert!(!cfg!(target_os = "linux") || home.path("lexicade/scores.txt").is_file());
}

#[test]
fn the_three_views() {
    let home = Home::new();
    let rows: String =
        (1..=12).map(|turn| format!("P{turn}\t{}\tmorph\n", turn * 5 % 13)).collect();
    home.write("scores.txt", rows);
    let names = |view| {
        let out = home.run(&format!("scores --scores scores.txt {view}")).ok();
        out.lines().map(|row| row.split(' ').next().unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names(""), "P5 P10 P2 P7 P12 P4 P9 P1 P6 P11");
    assert_eq!(names("--latest"), "P12 P11 P10 P9 P8");
    assert_eq!(names("--all"), "P1 P2 P3 P4 P5 P6 P7 P8 P9 P10 P11 P12");
}

#[test]
fn games_that_finish_at_once_all_keep_their_entries() {
    let home = Home::new();
    let mut games: Vec<_> = (0..12).map(|_| home.spawn("--scores new/scores.txt")).collect();
    for (number, game) in games.iter().enumerate() {
        write!(game.stdin.as_ref().unwrap(), "{WINNING_ROUND}P{number}").unwrap();
    }
    // Each name is entered when its input ends.
    games.iter_mut().for_each(|game| drop(game.stdin.take()));
    for game in games {
        assert!(game.wait_with_output().unwrap().status.success());
    }
    let all = home.run("scores --all --scores new/scores.txt").ok();
    assert_eq!(all.lines().count(), 12);
    (0..12).for_each(|number| assert_holds(&all, &format!("P{number} ")));
}

#[test]
fn a_line_that_cannot_be_read_is_reported_and_kept() {
    let (home, earlier) = (Home::new(), "Ada\t9\tmorph\nwhat is this\n");
    home.write("scores.txt", earlier);
    let game = home.feed("--scores scores.txt", format!("{WINNING_ROUND}JJ\n"));
    assert_holds(&game.err, "scores.txt: line 2");
    assert!(home.read("scores.txt").starts_with(earlier.as_bytes()));
    assert_eq!(home.run("scores --scores scores.txt").ok(), "JJ    17\nAda    9\n");
}

#[test]
fn a_score_that_cannot_be_stored_is_shown() {
    let home = Home::new();
    home.write("file", "");
    let game = home.feed("--scores file/scores.txt", format!("{WINNING_ROUND}JJ\n"));
    assert_holds(&game.fails(2, "JJ's score of 17 was not stored"), "JJ    17");
}

#[test]
fn a_closed_output_ends_the_game_quietly() {
    let home = Home::new();
    let mut game = home.spawn("");
    drop(game.stdout.take());
    let run = Run::of(game, WINNING_ROUND.as_bytes());
    assert_eq!((run.status, &*run.err), (Some(0), ""));
}
