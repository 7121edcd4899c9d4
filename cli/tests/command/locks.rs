//! Files that another program has locked.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::Child;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::support::{Home, Run, WINNING_ROUND, assert_holds, await_output};

pub const WAITING: &str = "waiting for another program to unlock it";

pub fn hold(path: PathBuf) -> File {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = File::options().append(true).create(true).open(path).unwrap();
    file.lock().unwrap();
    file
}

/// Lets go of the lock once the command has said that it waits, and returns the rest of its output.
#[track_caller]
fn release(lock: File, name: &str, mut command: Child) -> String {
    let (errors, (sender, said)) =
        (BufReader::new(command.stderr.take().unwrap()), mpsc::channel());
    thread::spawn(move || errors.lines().try_for_each(|line| sender.send(line.unwrap())));
    let first = said.recv_timeout(Duration::from_secs(60)).expect("it waits in silence");
    assert_holds(&first, &format!("{name}: {WAITING}"));
    lock.unlock().unwrap();
    let output = Run::of(command, b"").ok();
    assert_eq!(said.recv().ok(), None);
    output
}

#[test]
fn a_wait_to_read_the_scores_is_announced() {
    let home = Home::new();
    home.write("s", "Ada\t9\tmorph\n");
    for (args, shown) in [("--scores s", "Choose:"), ("scores --scores s", "Ada")] {
        assert_holds(&release(hold(home.path("s")), "s", home.spawn(args)), shown);
    }
}

#[test]
fn a_wait_to_store_a_score_is_announced_and_loses_nothing() {
    let home = Home::new();
    let mut game = home.spawn("--scores s");
    await_output(&mut game, WINNING_ROUND, "posterity:");
    let lock = hold(home.path("s"));
    writeln!(game.stdin.as_ref().unwrap(), "JJ").unwrap();
    release(lock, "s", game);
    assert_eq!(home.run("scores --scores s").ok(), "JJ   17\n");
}

#[test]
fn a_wait_for_the_records_is_announced_and_loses_nothing() {
    let home = Home::new();
    let (lock, game) = (hold(home.path("s.records/lock")), home.spawn("--scores s"));
    writeln!(game.stdin.as_ref().unwrap(), "p 2\n/giveup").unwrap();
    release(lock, "lock", game);
    home.run("--scores s record export calendar -o out").ok();
    let lock = hold(home.path("t.records/lock"));
    assert_holds(&release(lock, "lock", home.spawn("--scores t record merge out")), "played     1");
}

#[test]
fn a_line_that_stores_nothing_takes_no_lock() {
    let home = Home::new();
    let _lock = hold(home.path("s.records/lock"));
    let game = home.feed("--scores s", "p 1\nxxxx\n/define wind\n");
    assert_eq!(game.err, "");
    assert_holds(&game.ok(), "Morph WIND to MILL");
}
