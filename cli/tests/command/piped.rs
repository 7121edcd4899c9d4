//! The game, played from a pipe.

use lexicade::{Calendar, Console, Context, Dictionary, HallOfFame, Plain, Scratch, Solver};

use crate::support::{Home, LEXICADE, Run, WINNING_ROUND, assert_holds, play, run};

const HIDDEN_MATCH: &str = "h\nThe elf was small\neel\nelf\neel\nHello world\nlow\nhelp\nn\n\nq\n";

#[test]
fn the_output_is_the_cores_dialogue_with_each_answer() {
    let script = "4\n/hint\n/undo\n/giveup\ny\nc\nHello world\nlow\n\n/giveup\n/quit\nJJ\n";
    let words = Dictionary::english().with_moves(lexicade::MoveKinds::ALL);
    let (mut scratch, mut hall) = (vec![0; words.scratch_size(Scratch::Least)], HallOfFame::new());
    let mut context = Context::new(Solver::new(words, &mut scratch), &mut hall);
    let home = Home::at_noon();
    context.today =
        home.run("daily --lengths 4 --json").json()["date"].as_str().unwrap().parse().ok();
    context.calendar = Calendar::new(Calendar::ENGLISH);
    context.riddles = lexicade::Riddle::ENGLISH.as_bytes();
    context.phrases = lexicade::Computer::ENGLISH_PHRASES.as_bytes();
    let (mut console, mut expected) = (Console::new(1), Plain(String::new()));
    console.open(&mut context).unwrap();
    for line in script.split_inclusive('\n') {
        console.draw(context.hall, &mut expected).unwrap();
        console.draw_prompt(&mut expected).unwrap();
        expected.0 += line;
        console.feed(line, &mut context);
    }
    console.draw(context.hall, &mut expected).unwrap();
    assert_eq!(home.feed("--seed 1", script).ok(), expected.0);
}

#[test]
fn hidden_word_is_played_to_its_end() {
    let out = play(HIDDEN_MATCH).ok();
    assert_holds(&out, "Player 1: 0    Player 2: 9");
    assert_holds(&out, "Player 2 wins the match.");
    assert!(!out.contains('\x1B'));
}

#[test]
fn colour_can_be_forced_into_a_pipe() {
    let home = Home::new();
    let game = home.command(LEXICADE).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").spawn();
    assert_holds(&Run::of(game.unwrap(), b"").ok(), "\x1B[1mLET'S PLAY");
}

#[test]
fn a_secret_never_appears_even_if_it_is_refused() {
    let out = play("h\nPartially misconstrue fulminations\nruefull\nrue ful\nrueful\nally\n").ok();
    assert_holds(&out, "Wrong guesses: ALLY");
    assert!(!out.to_lowercase().replace("misconstrue fulminations", "").contains("rue"));
}

#[test]
fn input_may_end_at_any_prompt() {
    for script in [&format!("{WINNING_ROUND}JJ\n"), HIDDEN_MATCH] {
        for (end, _) in script.match_indices('\n').chain([(0, "")]) {
            let run = play(&script[..end]);
            assert_eq!(run.err, "");
            assert!(run.ok().ends_with('\n'));
        }
    }
}

#[test]
fn a_script_may_be_saved_in_any_of_notepads_ways() {
    let script = "h\nUn CAFÉ TÉlé\nété\nÉTÉ\n/quit\n";
    let expected = play(script).ok();
    assert_holds(&expected, "Player 2: 11");
    let windows = format!("\u{FEFF}{}", script.replace('\n', "\r\n"));
    for bytes in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.clone().into_bytes(),
        script.replace('\n', "\r").into_bytes(),
    ] {
        assert_eq!(play(bytes).ok(), expected);
    }
}

#[test]
fn accents_are_composed_before_the_core_sees_them() {
    assert_holds(&play("h\nUn cafe\u{301} te\u{301}le\u{301}\nété\ne\u{301}té\n").ok(), "2: 11");
}

#[test]
fn bad_bytes_get_the_cores_refusal_and_never_reach_the_output() {
    let out = play(b"t\ncaf\xE9\n\x1B[2Jcat\ncat\n").ok();
    assert_holds(&out, "caf\u{FFFD}\n--- That is not UTF-8 text");
    assert_holds(&out, "\u{FFFD}[2Jcat\n--- Control characters");
    assert_holds(&out, "enter the target word");
}

#[test]
fn a_long_line_gets_one_refusal_and_is_never_cut_to_fit() {
    for long in ["x".repeat(100_000), format!("cat{}x", " ".repeat(2000)), "e\u{301}".repeat(400)] {
        let out = play(format!("t\n{long}\ncat\ndog\n")).ok();
        assert_eq!(out.matches("--- That is too long").count(), 1);
        assert_holds(&out, "Morph CAT to DOG");
    }
    assert_holds(&play(format!("t\n{:1024}\ndog\n", "cat")).ok(), "Morph CAT to DOG");
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_line_takes_bounded_memory() {
    use std::io::Write;

    use crate::support::peak_memory;
    let home = Home::new();
    let game = home.spawn("");
    let peak_after = |size| {
        game.stdin.as_ref().unwrap().write_all(&vec![b'x'; size]).unwrap();
        peak_memory(&game)
    };
    let (before, after) = (peak_after(1 << 18), peak_after(4 << 20));
    assert!(after < before + (1 << 20), "{before} then {after}");
    assert_eq!(Run::of(game, b"\n").ok().matches("too long").count(), 1);
}

#[test]
fn with_no_calendar_the_menu_offers_the_puzzle_that_daily_shows() {
    let title = || {
        let puzzle = run("daily --json").json();
        let word = |end: &str| puzzle[end].as_str().unwrap().to_uppercase();
        format!("Morph {} to {}", word("start"), word("target"))
    };
    // Midnight may fall between two of these.
    let (before, out, after) = (title(), Home::new().feed("--lengths 4", "d\n").ok(), title());
    assert!(out.contains(&before) || out.contains(&after), "{out}");
}

#[test]
fn a_sparse_list_says_so_and_still_plays() {
    let home = Home::new();
    home.write("list.txt", "кот кит");
    let out = home.feed("--words list.txt", "3\nt\nКОТ\nкит\nкит\n").ok();
    assert_holds(&out, "Three-Letters (this word list has no fair puzzle)");
    assert_holds(&out, "ROUND COMPLETE");
}

#[test]
fn the_computer_hides_words_in_phrases_from_a_file() {
    let home = Home::new();
    home.write("list.txt", "été thé");
    let phrases = "\u{FEFF}Rien ici\r\n\r\nUn cafe\u{301} télé\r\n";
    home.write(
        "phrases.txt",
        phrases.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    for options in ["", "--fold-accents"] {
        let game = format!("--words list.txt --phrases phrases.txt {options}");
        let run = home.feed(&game, "c\nDu thé\nthé\n\nété\n");
        assert_holds(&run.err, "phrases.txt: skipped 1 line, first line 1: The phrase holds no");
        assert_holds(&run.ok(), "Player 1 found it: 11 points");
    }
}

#[test]
fn a_file_of_phrases_that_is_of_no_use_is_refused() {
    let home = Home::new();
    for (contents, cause) in [
        (b"caf\xE9".to_vec(), "UTF-8"),
        (b"12 34".to_vec(), "no usable phrase"),
        (b"The elf\n".repeat(200_000), "1 MiB"),
    ] {
        home.write("phrases.txt", contents);
        home.run("--phrases phrases.txt").fails(2, cause);
    }
    home.run("--phrases absent.txt").fails(2, "absent.txt");
}
