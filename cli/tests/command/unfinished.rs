//! Rounds and matches that were left, and are offered again.

use crate::support::{Home, Run, assert_holds, await_output, stored};

const LEFT_ROUND: &str = "t\ncat\ndog\ncot\n";
const OFFER: &str = " R - Resume CAT to DOG";

#[test]
fn a_round_is_offered_until_it_is_finished() {
    for leaving in ["", "/quit\n"] {
        let home = Home::new();
        home.feed("--scores s", format!("{LEFT_ROUND}{leaving}")).ok();
        assert_holds(&home.feed("--scores s", "f\n\nq\n").ok(), OFFER);
        assert!(home.path(&stored("unfinished", "lxc")).exists());
        assert_holds(&home.feed("--scores s", "r\ncog\ndog\n").ok(), "GAME SCORE: 17");
        assert!(!home.path(&stored("unfinished", "lxc")).exists());
    }
}

#[test]
fn a_round_a_match_and_a_riddle_survive_kills() {
    let home = Home::new();
    for (script, last) in [
        (LEFT_ROUND, "1 COT"),
        ("h\nThe elf was small\neel\nelf\n", "Wrong guesses: ELF"),
        ("w 26\nolder\n", "8 points"),
    ] {
        let mut game = home.spawn("");
        await_output(&mut game, script, last);
        game.kill().and_then(|()| game.wait()).unwrap();
    }
    assert_holds(&home.feed("", "r\n").ok(), "1 COT");
    assert_holds(&home.feed("", "g\neel\n").ok(), "Player 2: 9");
    assert_holds(&home.feed("", "w 26\ncarol\n").ok(), "Found, 8 points");
}

#[test]
fn a_script_means_the_same_after_a_round_was_left() {
    let (home, script) =
        (Home::new(), "4\n/hint\n/giveup\ny\nd\n/giveup\ny\nh\nThe elf\neel\neel\n");
    let play = || home.feed("--seed 7 --lengths 3-4", script).ok();
    let first_round =
        |out: &str| out.split("Choose: ").nth(1).unwrap().split("LET'S").next().map(String::from);
    let fresh = play();
    home.feed(
        "--seed 8 --lengths 3-4",
        format!("l\nt\ncat\ncot\ncot\ny\n4\n/giveup\ny\n{LEFT_ROUND}"),
    )
    .ok();
    let later = play();
    assert_holds(&later, OFFER);
    assert_eq!(first_round(&later), first_round(&fresh));
    assert_holds(&later, "Player 1: 0    Player 2: 11");
}

#[test]
fn other_words_have_their_own_rounds() {
    let home = Home::new();
    home.write("list.txt", "cat cot cog dog");
    home.feed("", LEFT_ROUND).ok();
    assert!(!home.feed("--words list.txt", "t\ndog\ncat\n").ok().contains("Resume"));
    assert_holds(&home.run("").ok(), OFFER);
    assert_holds(&home.run("--words list.txt").ok(), "Resume DOG to CAT");
}

#[test]
fn a_game_that_ends_leaves_another_games_round_alone() {
    let home = Home::new();
    let mut first = home.spawn("");
    await_output(&mut first, "t\ncold\nwarm\n", "Morph COLD");
    home.feed("", LEFT_ROUND).ok();
    Run::of(first, b"/giveup\nn\n\n").ok();
    assert_holds(&home.run("").ok(), OFFER);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_hidden_word() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    home.feed("--scores s", "h\nThe elf\neel\n").ok();
    let file = home.path(&stored("unfinished", "lxc")).metadata().unwrap();
    assert_eq!(file.permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone() {
    let (home, file) = (Home::new(), stored("unfinished", "lxc"));
    home.feed("--scores s", LEFT_ROUND).ok();
    home.write(&file, "rubbish");
    let game = home.feed("--scores s", format!("{LEFT_ROUND}cog\ndog\n"));
    assert_eq!(game.err.matches("damaged").count(), 1, "{game:#?}");
    assert_holds(&game.ok(), "ROUND COMPLETE");
    assert_eq!(home.read(&file), b"rubbish");
}

#[test]
fn a_match_of_set_rounds_keeps_them_when_it_goes_on() {
    let home = Home::new();
    assert_holds(&home.feed("--rounds 1", "h\nThe elf\neel\neel\n").ok(), "round 1 of 1");
    assert_holds(&home.feed("", "g\nThe elf\nelf\nelf\n").ok(), "Player 2 wins the match.");
    for bad in ["--rounds 0", "--rounds 1001", "--rounds 3 solve cat dog"] {
        home.run(bad).fails(2, "--rounds");
    }
}

#[test]
fn a_day_is_as_it_was_left_whatever_is_played_in_between() {
    let home = Home::new();
    home.feed("", "p 1\n/hint\nmind\n").ok();
    home.feed("", "w 26\n/hint\n").ok();
    for other in ["p 2\n/hint\n", "w 2\n/hint\n", "4\n/giveup\n", LEFT_ROUND] {
        home.feed("", other).ok();
    }
    assert_holds(&home.feed("", "p 1\nmild\nmill\n").ok(), "3 moves (par 3), 1 hint");
    assert_holds(&home.feed("", "w 26\ncarol\n").ok(), "Found with a hint, 7 points");
    assert_holds(&home.feed("", "r\n").ok(), "1 COT");
    assert_eq!(home.run("record --json").json()["calendar"]["over_par"][1], 1);
}

#[test]
fn two_windows_each_keep_their_own_latest_move() {
    for other_game in ["w 26\nolder\n", "h\nThe elf\neel\n", "p 1\nmind\n"] {
        let home = Home::new();
        home.feed("", LEFT_ROUND).ok();
        let mut windows = [home.spawn(""), home.spawn("")];
        windows.iter_mut().for_each(|window| await_output(window, "", "Choose:"));
        let [first, second] = windows;
        home.feed("", "r\ncog\n").ok();
        Run::of(first, other_game.as_bytes()).ok();
        assert_holds(&home.feed("", "r\ndog\n").ok(), "3 moves (par 3), score 17");
        let stale = Run::of(second, b"f\n\n").ok();
        assert!(!stale.contains(OFFER), "{stale}");
    }
}
