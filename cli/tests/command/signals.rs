//! The game on a terminal, when it is interrupted, ended or stopped from outside.

use std::os::unix::process::ExitStatusExt;

use rustix::process::{Pid, Signal, kill_process};

use crate::locks::{WAITING, hold};
use crate::pty::Session;
use crate::terminal::{GUESS, SECRET, TO_SECRET};

/// Whatever runs the tests may be ignoring some signals.
const GAME: &str = r#"exec env --default-signal "$LEXICADE" --scores s"#;

/// Runs the game as a job, and then does `next` when Enter is pressed. An interactive shell sets
/// its own mode when a job stops, and `stty` stands for that.
fn job(next: &str) -> (Session, Pid) {
    let game = format!("sh -c 'echo $$ > pid; {GAME}'");
    let first = r#"stty "$mode"; printf stopped; read _"#;
    let mut session = Session::shell(&format!("set -m; mode=$(stty -g); {game}; {first}; {next}"));
    session.await_row("Choose:");
    let pid = String::from_utf8(session.home.read("pid")).unwrap().trim().parse().unwrap();
    (session, Pid::from_raw(pid).unwrap())
}

fn await_text(session: &mut Session, text: &str) {
    session.await_screen(|screen| screen.contents().replace('\n', "").contains(text));
}

#[track_caller]
fn assert_ended_by(mut session: Session, signal: Signal) {
    assert_eq!(session.await_end().signal(), Some(signal.as_raw()));
    assert!(session.has_first_mode());
}

#[test]
fn ctrl_c_ends_a_game_that_is_busy() {
    for (file, keys) in [("s.records/lock", "3\r"), ("s", "JJ\r")] {
        let mut session = Session::shell(GAME);
        session.await_row("Choose:");
        if file == "s" {
            session.answer("t\rcat\rcot\rcot\rn\r", "posterity:");
        }
        let _lock = hold(session.home.path(file));
        session.press(keys);
        await_text(&mut session, WAITING);
        session.press("\x03");
        assert_ended_by(session, Signal::INT);
    }
}

#[test]
fn a_secret_that_is_typed_while_the_game_is_busy_is_not_echoed() {
    let mut session = Session::shell(GAME);
    session.await_row("Choose:");
    session.answer("h\r", "phrase:");
    session.answer("Hello world\r", SECRET);
    let lock = hold(session.home.path("s.records/lock"));
    session.press("low\r");
    await_text(&mut session, WAITING);
    session.press("/giveup\rPartially misconstrue fulminations\rrueful\r");
    lock.unlock().unwrap();
    await_text(&mut session, "word has 6 letters");
    assert!(!session.text().contains("ruef"));
}

#[test]
fn a_signal_from_the_keyboard_restores_the_terminal() {
    for (term, signal) in [("xterm", Signal::QUIT), ("dumb", Signal::QUIT), ("dumb", Signal::INT)] {
        let mut session = Session::shell(&format!("ulimit -c 0; TERM={term} {GAME}"));
        session.await_row("Choose:");
        session.answer("h\r", "phrase:");
        session.answer("Hello world\r", SECRET);
        assert!(!session.has_first_mode());
        kill_process(Pid::from_child(&session.child), signal).unwrap();
        assert_ended_by(session, signal);
    }
}

#[test]
fn a_signal_that_is_ignored_stays_so() {
    let mut session = Session::shell("trap '' HUP; exec \"$LEXICADE\"");
    session.await_row("Choose:");
    session.answer(TO_SECRET, SECRET);
    kill_process(Pid::from_child(&session.child), Signal::HUP).unwrap();
    session.answer("rueful\r", GUESS);
    assert!(!session.text().contains("ruef"));
}

#[test]
fn the_secret_stays_hidden_after_a_stop() {
    for signal in [Signal::STOP, Signal::TSTP] {
        for resume in ["fg", "bg; wait; fg"] {
            let (mut session, game) = job(resume);
            session.answer(TO_SECRET, SECRET);
            kill_process(game, signal).unwrap();
            session.await_row("stopped");
            session.press("\r");
            session.await_another_mode();
            session.answer("rueful\r", GUESS);
            assert!(!session.text().contains("ruef"));
            session.press("\x04");
            session.await_exit(0);
        }
    }
}

#[test]
fn a_stopped_game_can_be_killed() {
    for signal in [Signal::STOP, Signal::TSTP] {
        let (mut session, game) = job("kill %1; bg; wait %1");
        kill_process(game, signal).unwrap();
        session.await_row("stopped");
        session.press("\r");
        session.await_exit(128 + Signal::TERM.as_raw());
    }
}
