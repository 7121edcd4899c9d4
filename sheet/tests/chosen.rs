//! Files of chosen puzzles.

use lexicade::{Dictionary, MoveKinds, Riddle, Word};
use lexicade_sheet::{Chosen, ChosenLadder, MOST_CHOSEN, read_chosen};

const RESIZE: MoveKinds = MoveKinds { resize: true, rearrange: false };

fn read(text: &str) -> Vec<Chosen> {
    read_chosen(text, Dictionary::english()).unwrap_or_else(|bad| panic!("{text}: {bad}"))
}

fn ladder(text: &str) -> ChosenLadder {
    match read(text).pop() {
        Some(Chosen::Ladder(ladder)) => ladder,
        other => panic!("{text}: {other:?}"),
    }
}

fn solution(text: &str) -> String {
    Vec::from_iter(ladder(text).solution.iter().map(Word::as_str)).join(" ")
}

#[test]
fn a_typed_file_has_sections_titles_rungs_clues_and_riddles() {
    let items = read(
        "\u{FEFF}# Warming up\r\n# Short ones.\r\n# No hurry.\r\n\r\n\
        Act 1: Old rivals: CAT cot dot dog\r\n  Cot: a bed: small\r\n\
        A gentle breeze | agent | spy\r\n",
    );
    let [Chosen::Section { heading, introduction }, Chosen::Ladder(ladder), Chosen::Riddle(riddle)] =
        &items[..]
    else {
        panic!("{items:?}")
    };
    assert_eq!([heading, introduction], ["Warming up", "Short ones. No hurry."]);
    assert_eq!((ladder.line, ladder.title.as_deref()), (5, Some("Act 1: Old rivals")));
    assert_eq!(ladder.clues, [(Word::new("cot").unwrap(), "a bed: small".into())]);
    assert_eq!((riddle.answer.as_str(), &*riddle.clue, &riddle.place), ("agent", "spy", &(0..6)));
}

#[test]
fn a_ladder_may_be_written_in_many_ways() {
    let pairs = ["cold to warm", "COLD → WARM", "cold,warm", "1. cold - warm", "\tcold\twarm\t\t"];
    for text in pairs.into_iter().chain(["Start\tTarget\n\"cold\"\twarm", "cold to warm, par 4"]) {
        assert_eq!(solution(text), solution("cold warm"), "{text}");
    }
    for text in ["cat->cut->cot->dot->dog", "cat\tcut\tcot\tdot\tdog", "cat, cut, cot, dot, dog"] {
        assert_eq!((&*solution(text), ladder(text).puzzle.par), ("cat cut cot dot dog", 3));
    }
    assert_eq!(solution("blues, flues, clues"), "blues flues clues");
    assert_eq!(read("  cold warm\n  Rivals: cat dog\n    cot: a bed").len(), 2);
}

#[test]
fn the_commands_own_lines_are_read() {
    let day =
        ladder("2026-11-30 #1 \"Wind: \"four\" sails\": wind to mill, par 3: wind wild mild mill");
    assert_eq!((day.puzzle.date, day.puzzle.number), ("2026-11-30".parse().ok(), Some(1)));
    assert_eq!(
        (day.title.unwrap(), day.solution[2].as_str()),
        ("Wind: \"four\" sails".into(), "mild")
    );
    assert_eq!(ladder("2030-01-01: lint to curb, par 5").title, None);
    assert_eq!(solution("go to do, par 1: go to do"), "go to do");
    let riddle = "2026-12-01 #2 \"A gentle breeze\": spy (or: mole) (5): agent";
    assert_eq!(read(riddle), read("A gentle breeze\tagent\tspy (or: mole)"));
}

#[test]
fn a_ladder_has_the_fewest_kinds_of_move_that_fit_its_line() {
    let kinds = |text| ladder(text).puzzle.move_kinds;
    assert_eq!(kinds("cat to dog, par 3"), MoveKinds::CLASSIC);
    for text in ["cat to horse, par 5", "goal to mull, par 4", "cat horse, resize", "cat coat boat"]
    {
        assert_eq!(kinds(text), RESIZE, "{text}");
    }
    assert_eq!(kinds("stop to pots, par 1"), MoveKinds { resize: false, rearrange: true });
    assert_eq!(kinds("2027-01-01\tcat\thorse\t\t\tresize rearrange"), MoveKinds::ALL);
    let items = read_chosen("cat horse", Dictionary::english().with_moves(RESIZE)).unwrap();
    assert_eq!(items, read("cat horse, resize"));
}

#[test]
fn the_built_in_calendar_and_riddles_are_read_without_their_comments() {
    let calendar = include_str!("../../core/data/calendar.txt");
    for text in [&Vec::from_iter(calendar.lines().take(200)).join("\n"), Riddle::ENGLISH] {
        let items = read(text);
        let puzzles = items.iter().filter(|item| !matches!(item, Chosen::Section { .. }));
        assert_eq!(puzzles.count(), text.lines().filter(|it| it.split('\t').count() > 2).count());
        assert!(!matches!(items[0], Chosen::Section { .. }));
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    let long_title = format!("{}: cold warm", "long ".repeat(30));
    for (line, cause) in [
        ("cold wxrm", "\"wxrm\": That is not a valid word"),
        ("cat cut dog", "cut to dog: You must change only one letter"),
        ("cat cot cat bat", "\"cat\" is in the ladder twice"),
        ("cat cat", "must be different"),
        ("cat horse", "\", resize\" after them"),
        ("cat to dog, par 9", "the par is 3, not 9"),
        ("cat to dog, par 3: cat cot", "must go from \"cat to dog\""),
        ("Animals", "a heading begins with #"),
        ("  cog: a tooth", "not between the ends of the ladder above: cat cot dot dog"),
        ("  cot:", "write the clue"),
        ("cot: baby seat", "indent a clue"),
        ("A gentle breeze | spy | agent", "must be one word that is in it"),
        ("2026-12-01 #2 \"A gentle breeze\": spy (5)", "needs its answer"),
        ("title\tpar\ttarget\tstart", "in that order"),
        ("date;start;target", "with tabs between"),
        ("30/11/2026\twind\tmill", "YYYY-MM-DD"),
        ("2026-11-30,wind,mill,3,Sails", "with tabs between"),
        ("wind\tmill\t3\tSails\tshuffle", "resize, rearrange or both"),
        (&long_title, "up to 100 characters"),
    ] {
        let bad = read_chosen(&format!("cat cot dot dog\n{line}"), Dictionary::english());
        let message = bad.expect_err(line).to_string();
        assert!(message.starts_with("line 2: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_file_has_at_least_one_puzzle_and_not_too_many() {
    let bad = |text: &str| read_chosen(text, Dictionary::english()).unwrap_err();
    assert!(bad("# Empty\n").to_string().starts_with("there is no puzzle"));
    assert_eq!(bad(&"A gent | agent | spy\n".repeat(MOST_CHOSEN + 1)).line, Some(MOST_CHOSEN + 1));
}
