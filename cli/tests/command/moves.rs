//! `--resize` and `--rearrange`.

use serde_json::json;

use crate::support::{Home, assert_holds, run};

#[test]
fn ladders_are_found_counted_and_checked() {
    assert_eq!(run("solve cat horse --resize").ok(), "cat cot hot hoe hose horse\n");
    assert_eq!(run("--rearrange solve listen silent --all").ok(), "listen silent\n");
    assert_eq!(run("check cat cart trac --resize").fails(1, "not a valid word"), "");
    run("check cat cart --rearrange").fails(1, "same number of letters");
    run("check cat act --resize").fails(1, "change, add or drop only one letter");
    assert_eq!(run("check cat act at --resize --rearrange").ok(), "valid: 2 moves, par 1\n");
    run("solve cat horse").fails(2, "same number of letters, unless you pass --resize");
}

#[test]
fn the_graph_has_every_length_where_moves_resize() {
    let home = Home::new();
    home.write("list", "at cat act cart dog");
    let stats = home.run("stats --resize --words list --json").json();
    assert_eq!(
        (&stats["words"], &stats["edges"], stats.get("length")),
        (&json!(5), &json!(3), None)
    );
    assert_eq!(home.run("distances at --resize --words list").ok(), "at 0\nact 1\ncat 1\ncart 2\n");
    home.run("stats --resize --length 3").fails(2, "leave out --length");
    home.run("calendar --resize").fails(2, "do nothing in this command");
}

#[test]
fn a_puzzle_says_its_kinds_of_move() {
    let puzzle = run("puzzle --length 9 --resize --solution --json").json();
    assert_eq!((&puzzle["resize"], &puzzle["rearrange"]), (&json!(true), &json!(false)));
    assert_eq!(
        puzzle["solution"].as_array().unwrap().len() as u64,
        puzzle["par"].as_u64().unwrap() + 1
    );
}

#[test]
fn the_game_gives_long_words_every_move_and_resumes_them() {
    let (home, all) = (Home::new(), "A move may change, add or drop a letter, or rearrange them.");
    assert!(!home.feed("", "6\n").ok().contains("A move may"));
    assert_holds(&home.feed("", "9\n/switch\n").ok(), all);
    let resumed = home.feed("", "r\n/hint\n").ok();
    for part in [all, "from the target?", "Hint: "] {
        assert_holds(&resumed, part);
    }
    assert!(!home.feed("--resize", "p 1\n").ok().contains("A move may"));
    assert_holds(&home.feed("--resize", "t\ncat\ncart\ncart\n").ok(), "+ 1 CART");
}
