//! What a terminal can send, and the lines and echo that come of it.

use lexicade::{Error, MAX_INPUT, Word};
use lexicade_portable::{LINE_BUFFER_SIZE, LineEditor};

const RUB_OUT: &str = "\x08 \x08";

fn typing(bytes: impl AsRef<[u8]>, is_secret: bool) -> (Vec<Vec<u8>>, String) {
    let (mut editor, mut lines, mut echo) = (LineEditor::default(), Vec::new(), String::new());
    let mut bytes = bytes.as_ref().iter();
    loop {
        let mut memory = [0; LINE_BUFFER_SIZE];
        let mut line = editor.begin(&mut memory, is_secret);
        if !bytes.any(|&byte| line.take(byte, &mut echo).unwrap()) {
            return (lines, echo);
        }
        lines.push(line.finish().0.to_vec());
    }
}

#[track_caller]
fn check(typed: impl AsRef<[u8]>, line: impl AsRef<[u8]>, echo: &str) {
    assert_eq!(typing(typed, false), (vec![line.as_ref().to_vec()], format!("{echo}\n")));
}

#[test]
fn each_kind_of_line_end_ends_one_line() {
    for end in ["\r", "\n", "\r\n", "\r\0"] {
        let (lines, echo) = typing(format!("a{end}{end}b{end}"), false);
        assert_eq!(lines, [&b"a"[..], b"", b"b"]);
        assert_eq!(echo, "a\n\nb\n");
    }
}

#[test]
fn backspace_takes_a_whole_character() {
    for character in ["x", "é", "€", "😀"] {
        check(format!("é{character}\x08t\r"), "ét", &format!("é{character}{RUB_OUT}t"));
    }
    check("\x7F\x7Fa\x7F\x7Fb\r", "b", &format!("a{RUB_OUT}b"));
    check("aé\x15b\r", "b", &format!("aé{RUB_OUT}{RUB_OUT}b"));
}

#[test]
fn broken_characters_reach_the_console_unless_they_are_erased() {
    check(b"caf\xE9s\r", b"caf\xE9s", "caf?s");
    check(b"a\x80\x08\r", "a", &format!("a?{RUB_OUT}"));
    check(b"a\xE2\x82\x08\r", "a", "a");
}

#[test]
fn keys_that_send_sequences_are_ignored() {
    check("c\x1B[A\x1BOP\x1B[1;5Ca\x1B[3~\x01t\r", "cat", "cat");
    check("\x1B[200~cat\x1B[201~\r", "cat", "cat");
    check("\x1Bcat\x1B[\r", "cat", "cat");
}

#[test]
fn the_echo_cannot_steer_the_terminal() {
    check("a\u{9B}\u{202E}\tb\r", "a\u{9B}\u{202E}\tb", "a?? b");
}

#[test]
fn white_space_around_a_line_takes_no_room() {
    check(" \u{3000}a b\t\r", "a b", "  a b ");
}

#[test]
fn a_secret_shows_not_even_its_length() {
    assert_eq!(typing("eex\x08l\r", true), (vec![b"eel".to_vec()], "\n".into()));
}

#[test]
fn a_line_is_too_long_exactly_when_the_core_says_so() {
    let word = |size| Word::new(&typing(format!("cat{}\r", " ".repeat(size - 3)), false).0[0]);
    assert_eq!(word(MAX_INPUT), Word::new("cat"));
    assert_eq!(word(MAX_INPUT + 1), Err(Error::TooLong));
    assert_eq!(word(1_000_000), Err(Error::TooLong));
}

#[test]
fn backspace_undoes_a_line_that_was_too_long() {
    for filler in ["x", "é", "€", "😀"] {
        let (lines, _) =
            typing(format!("cat{}{}\r", filler.repeat(2000), "\x08".repeat(2000)), false);
        assert_eq!(lines, [b"cat"]);
    }
}

#[test]
fn any_short_run_of_bytes_can_be_erased_from_line_and_screen() {
    let bytes = b"a[\x1B\x08\x80\x9B\xC2\xE2\xF0\xFF";
    for number in 0..100_000 {
        let mut typed: Vec<_> =
            (0..5).map(|place| bytes[number / 10usize.pow(place) % 10]).collect();
        typed.extend(b"\x15\r");
        let (lines, echo) = typing(&typed, false);
        assert_eq!(lines, [b""], "{typed:x?}");
        let shown = echo.replace(RUB_OUT, "").chars().count() - 1;
        assert_eq!(shown, echo.matches(RUB_OUT).count(), "{typed:x?}");
    }
}
