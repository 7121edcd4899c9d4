//! The command on a terminal.

use vt100::Color;

use crate::pty::Session;
use crate::support::assert_holds;

const MOVE: &str = "What is your next word?";
pub const SECRET: &str = "(it won't be shown):";
pub const GUESS: &str = "Player 2, what is the hidden word?";
pub const TO_SECRET: &str = "h\rPartially misconstrue fulminations\r";
const CLEAR: &str = "\x1B[H\x1B[2J\x1B[3J";
const UP: &str = "\x1B[A";

#[test]
fn word_morph_is_played_to_the_hall_of_fame() {
    let mut session = Session::game();
    session.answer("t\r", "start word:");
    session.answer("kab\r", "target word:");
    session.answer("oil\r", MOVE);
    for word in ["lab", "tab", "nab", "nib", "nil", "xil", "dog"] {
        session.answer(word, word);
        session.answer("\r", MOVE);
    }
    assert_holds(&session.screen().contents(), "word? xil\n--- xil is not a valid word\n");
    session.answer("oil\r", "Play again?");
    session.answer("n\r", "posterity:");
    session.press("JJ\r");
    session.await_exit(0);
    assert_holds(&session.screen().contents(), "JJ    14");
}

#[test]
fn colour_marks_the_changed_letter_and_those_that_are_right() {
    let mut session = Session::game();
    session.press("t\rcot\rdog\rhot\r");
    session.await_screen(|screen| screen.contents().contains("1 HOT"));
    let screen = session.screen();
    let row = screen.rows(0, 80).position(|row| row.ends_with("1 HOT")).unwrap() as u16;
    let colors = [9, 10, 11].map(|column| screen.cell(row, column).unwrap().fgcolor());
    assert_eq!(colors, [Color::Idx(3), Color::Idx(2), Color::Default]);
}

#[test]
fn no_color_turns_it_off() {
    let mut session = Session::shell("NO_COLOR=1 exec \"$LEXICADE\"");
    session.await_row("Choose:");
    session.press("t\rcot\rdog\rhot\r/quit\r");
    session.await_exit(0);
    assert_holds(&session.text(), "1 HOT");
    let mut sequences = session.text().split("\x1B[").skip(1).map(String::from).collect::<Vec<_>>();
    sequences.retain(|it| it.trim_start_matches(|c: char| !c.is_alphabetic()).starts_with('m'));
    assert_eq!(sequences, [""; 0]);
}

#[test]
fn a_line_can_be_edited_and_called_up_again() {
    let mut session = Session::game();
    session.answer("h\r", "phrase:");
    for (keys, row) in [
        ("Hellp\x7Fo wörld", "Hello wörld"),
        ("\x1B[D\x1B[D\x1B[D\x7Fo", "Hello world"),
        ("\x01\x1B[3~J", "Jello world"),
        ("\x1B[1;5C\x0B", "Jello"),
        ("\x1B[F there\x17you", "Jello you"),
        (UP, "h"),
        ("\x1B[B", "Jello you"),
        ("\x15a\x1B[15~\tz", "a z"),
    ] {
        session.answer(keys, &format!("phrase: {row}"));
    }
}

#[test]
fn a_line_wider_than_the_screen_wraps() {
    let mut session = Session::game();
    session.answer("h\r", "phrase:");
    let row = session.screen().cursor_position().0;
    session.answer(format!("{}end", "語".repeat(70)), "語語end");
    session.press("\x01");
    session.await_screen(|screen| screen.cursor_position() == (row, 25));
    session.answer("\r", SECRET);
    assert_eq!(session.screen().contents().matches('語').count(), 70);
}

#[test]
fn the_secret_is_not_echoed_or_remembered_and_the_screen_is_cleared() {
    let mut session = Session::game();
    session.answer(TO_SECRET, SECRET);
    session.answer("ruefx\x15ruefx\x7Ful\r", GUESS);
    assert!(session.screen().contents().trim_start().starts_with("HIDDEN WORD"));
    assert_holds(&session.text(), CLEAR);
    session.answer(UP, "word? Partially misconstrue fulminations");
    session.answer(UP, "word? h");
    session.answer("\x19!", "word? h!");
    assert!(!session.text().to_lowercase().contains("ruef"));
    session.answer("\x15rueful\r", "Player 2, type a phrase:");
    session.answer("Hello world\rlow\rhelp\r", "(y/n)?");
    session.answer("n\r", "menu:");
    assert_holds(&session.screen().contents(), "Player 2 wins the match.");
}

#[test]
fn a_secret_leaves_no_trace_of_its_length() {
    let output = |keys: &str| {
        let mut session = Session::game();
        session.answer(TO_SECRET, SECRET);
        session.press(format!("{keys}\x03"));
        session.await_exit(0);
        session.text().split_once(SECRET).unwrap().1.to_owned()
    };
    assert_eq!(output("rueful\x1B[A\x12"), output(""));
}

#[test]
fn a_secret_that_is_typed_ahead_is_not_echoed() {
    let mut session = Session::game();
    session.answer(format!("{TO_SECRET}rueful\r"), GUESS);
    assert!(!session.text().contains("ruef"));
}

#[test]
fn the_secret_stays_hidden_where_the_line_editor_cannot_draw() {
    for (script, is_cleared) in [
        ("\"$LEXICADE\" | cat", true),
        ("TERM=dumb \"$LEXICADE\"", false),
        ("TERM=emacs NO_COLOR=1 \"$LEXICADE\"", false),
    ] {
        let mut session = Session::shell(script);
        session.await_row("Choose:");
        session.answer("h\r", "phrase:");
        session.answer("Partially misconstrue fulminations\r", SECRET);
        session.answer("rueful\r", GUESS);
        session.press("/quit\r");
        session.await_exit(0);
        assert!(!session.text().contains("ruef"));
        assert_eq!(session.text().contains(CLEAR), is_cleared);
        assert!(!session.text().replace(CLEAR, "").contains('\x1B'));
    }
}

#[test]
fn ctrl_c_and_ctrl_d_leave_any_prompt_with_the_terminal_restored() {
    for (keys, prompt) in [
        ("l\r", "Choose:"),
        ("3\r", MOVE),
        ("3\r/giveup\rn\r", "posterity:"),
        (TO_SECRET, SECRET),
        ("h\rHello world\rlow\r", GUESS),
    ] {
        for leave in ["ab\x03", "\x04"] {
            let mut session = Session::game();
            session.answer(keys, prompt);
            assert!(!session.has_first_mode());
            session.press(leave);
            session.await_exit(0);
            assert!(session.text().ends_with("\r\n<exited>"));
        }
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_resumes() {
    let mut session = Session::shell("set -m; \"$LEXICADE\"; printf stopped; read _; fg");
    session.await_row("Choose:");
    session.answer("q\x1A", "stopped");
    assert!(session.has_first_mode());
    session.answer("\r", "Choose: q");
    assert!(!session.has_first_mode());
    session.press("\r");
    session.await_exit(0);
}

#[test]
fn a_byte_that_is_not_utf8_is_refused_and_not_dropped() {
    let mut session = Session::game();
    session.press(b"t\rca\xE9t\r");
    session.await_screen(|screen| screen.contents().contains("--- That is not UTF-8 text"));
}

#[test]
fn a_long_paste_gets_one_refusal() {
    let mut session = Session::game();
    session.answer("t\r", "start word:");
    session.press(vec![b'x'; 100_000]);
    session.answer("\rcat\r", "target word:");
    assert_eq!(session.text().matches("---").count(), 1);
    assert_holds(&session.text(), "--- That is too long");
}

#[test]
fn long_work_shows_its_progress() {
    let mut session = Session::shell("exec \"$LEXICADE\" puzzle --count 99999999 > puzzles.txt");
    session.await_screen(|screen| screen.contents().contains("of 99999999 puzzles"));
}

#[test]
fn a_long_survey_shows_that_it_goes_on() {
    // In a list of every combination, each word needs a search of its own.
    let letter = "{a,b,c,d,e,f,g,h,i,j,k,l,m}";
    let list = format!("bash -c 'printf \"%s\\n\" {}' > all.txt", letter.repeat(4));
    let mut session = Session::shell(&format!("{list}; exec \"$LEXICADE\" stats --words all.txt"));
    session.await_screen(|screen| screen.contents().contains("Measuring the graph"));
}

#[test]
fn a_table_is_not_written_to_the_screen() {
    let mut session = Session::shell("exec \"$LEXICADE\" table build");
    session.await_exit(2);
    assert_holds(&session.text(), "give --output FILE");
}

#[test]
fn a_round_that_ctrl_c_left_is_offered_again() {
    let mut session = Session::shell("\"$LEXICADE\" && exec \"$LEXICADE\"");
    session.await_row("Choose:");
    session.press("p 1\rmind\r");
    session.await_screen(|screen| {
        let screen = screen.contents();
        screen.contains("1 MIND") && screen.trim_end().ends_with(MOVE)
    });
    session.answer("\x03", "Choose:");
    assert_holds(&session.screen().contents(), "R - Resume WIND to MILL");
    session.answer("r\rmild\rmill\r", "Play again?");
    assert_holds(&session.screen().contents(), "Word Morph #1 2026-11-30");
    assert_holds(&session.screen().contents(), "Streak: ");
}

#[test]
fn a_record_is_not_exported_to_the_screen() {
    let mut session = Session::shell("exec \"$LEXICADE\" record export calendar");
    session.await_exit(2);
    assert_holds(&session.text(), "give --output FILE");
}
