//! The list options, and `table`.

use std::fs;

use lexicade::Dictionary;
use serde_json::json;

use crate::support::{Home, assert_holds, checkout, run};

#[test]
fn the_report_goes_to_standard_error() {
    let run = Home::new().feed("solve cat cot --words -", "cat\nice-cream\ncot\nextraordinary\n");
    assert_holds(&run.err, "standard input: kept 2 words\n");
    assert_holds(&run.err, "skipped 1 as not a single word, first on line 2");
    assert_holds(&run.err, "skipped 1 as too long, first on line 4");
    assert_eq!(run.ok(), "cat cot\n");
}

#[test]
fn the_built_in_words_need_no_report() {
    assert_eq!(run("solve cat dog").err, "");
    assert_eq!(run("solve cat dog --lengths 3").err, "lexicade: english-2: kept 1350 words\n");
}

#[test]
fn a_language_is_followed_in_what_is_typed_and_printed() {
    let home = Home::new();
    home.write("tr.txt", "KIR\nKAR\n");
    home.write("el.txt", "λόγος\nλόγου\n");
    home.run("table build tr.txt --language tr -o tr.lxt").ok();
    assert_eq!(home.run("table info tr.lxt --json").json()["language"], "tr");
    assert_eq!(home.run("solve KIR kar --words tr.lxt").ok(), "kır kar\n");
    assert_eq!(home.run("check KIR KAR --words tr.lxt").ok(), "valid: 1 move, par 1\n");
    assert_eq!(home.run("solve λόγου ΛΌΓΟΣ --words el.txt").ok(), "λόγου λόγος\n");
    home.run("table info tr.txt --language turkish").fails(2, "--language takes one such as");
}

#[test]
fn a_hunspell_dictionary_is_inflected_on_request() {
    let home = Home::new();
    home.write("en.aff", "SFX D Y 1\nSFX D 0 ed .\n");
    home.write("en.dic", "2\nwalk/D\ntalk/D\n");
    assert_holds(&home.run("table info en.dic").err, "use --inflect");
    assert_eq!(home.run("solve walked talked --words en.dic --inflect").ok(), "walked talked\n");
    home.run("table info --inflect").fails(2, "--inflect needs the path of a Hunspell");
}

#[test]
fn each_list_option_reaches_the_reader() {
    let home = Home::new();
    home.write("columns.csv", "english,german\ncat,hut\ncot,hat\n");
    home.write("legacy.txt", b"\xE9t\xE9\n\xF4t\xE9\n");
    home.write("names.txt", "cat\nCal\ncot\nsheep\n");
    assert_eq!(home.run("solve hut hat --words columns.csv --column german").ok(), "hut hat\n");
    let legacy = "--words legacy.txt --encoding windows-1252";
    assert_eq!(home.run(&format!("solve E\u{301}TE\u{301} ôté {legacy}")).ok(), "été ôté\n");
    assert_eq!(home.run(&format!("solve été ote {legacy} --fold-accents")).ok(), "ete ote\n");
    for option in ["--skip-capitalized", "--lengths 3"] {
        assert_eq!(home.run(&format!("table info names.txt --json {option}")).json()["words"], 3);
    }
}

#[test]
fn tiers_are_lent_and_overridden() {
    let home = Home::new();
    home.write("list.txt", "cat cab kab");
    home.write("avoid.txt", "cot");
    let tiers = |options| home.run(&format!("table info list.txt --json {options}")).json();
    assert_eq!(tiers("")["lengths"][0]["everyday"], 3);
    assert_eq!(
        tiers("--tiers english")["lengths"],
        json!([{"length": 3, "everyday": 2, "rare": 1, "avoided": 0}])
    );
    home.run("solve cat cot --avoid avoid.txt --lengths 3")
        .fails(2, "\"cot\": That word is not played");
}

#[test]
fn the_built_in_table_is_rebuilt_from_its_list() {
    let (home, data) = (Home::new(), checkout().join("core/data"));
    let list = data.join("english-2-notes.tsv");
    home.run_with(&["table", "build", list.to_str().unwrap(), "--output", "new.lxt"]).ok();
    assert!(home.read("new.lxt") == fs::read(data.join("english-2.lxt")).unwrap());
}

#[test]
fn a_table_goes_to_a_file_or_a_pipe_and_can_be_used() {
    let (home, build) = (Home::new(), "table build --lengths 3 --no-index");
    let built = home.run(&format!("{build} --output small.lxt --json")).json();
    assert_eq!(built, home.run("table info small.lxt --json").json());
    assert_eq!(built["words"], Dictionary::english().count(3));
    assert_eq!(built["index"], false);
    assert!(home.spawn(build).wait_with_output().unwrap().stdout == home.read("small.lxt"));
    assert_eq!(home.run("solve cat dog --words small.lxt").ok(), "cat cot cog dog\n");
}

#[test]
fn a_c_header_is_named_after_its_file_unless_told_otherwise() {
    let home = Home::new();
    home.write("list.txt", "cat cot");
    home.run("table build list.txt --output my-words.h").ok();
    let header = String::from_utf8(home.read("my-words.h")).unwrap();
    assert_holds(&header, "#define MY_WORDS_SCRATCH_LEAST 1\n");
    assert_holds(&home.run("table build list.txt --format c --name pets").ok(), " pets[PETS_SIZE]");
}

#[test]
fn a_failed_build_loses_nothing() {
    let home = Home::new();
    home.write("list.txt", "cat cot");
    home.write("scan.pdf", "%PDF-1.7");
    home.run("table build list.txt --output ./list.txt").fails(2, "would replace");
    home.run("table build scan.pdf --output list.txt").fails(2, "a PDF");
    home.run("table build list.txt --output nowhere/x.lxt").fails(2, "nowhere/x.lxt");
    home.run("table build list.txt --words list.txt").fails(2, "not both");
    home.run("table build list.txt --json").fails(2, "--output");
    assert_eq!(home.read("list.txt"), b"cat cot");
}

#[test]
fn a_damaged_table_is_refused() {
    let home = Home::new();
    home.write("cut.lxt", &Dictionary::english().as_bytes()[..1000]);
    home.run("table info cut.lxt").fails(2, "doesn't open");
}

#[test]
fn advice_names_flags() {
    let home = Home::new();
    let letters: String = ('ḁ'..).step_by(2).take(70).flat_map(|letter| [letter, '\n']).collect();
    for (list, advice) in [
        (&b"English,German\ncat,Katze\n"[..], "with --column, by name or number"),
        (b"English,German\ncat,Katze\n", "all with --column all"),
        (b"caf\xe9\n", "give --encoding a name"),
        (letters.as_bytes(), "or try --fold-accents"),
    ] {
        home.write("list.txt", list);
        home.run("table info --words list.txt").fails(2, advice);
    }
    home.write("list.txt", "Animals\ncat\ndog\nhen\n");
    assert!(home.run("table info --words list.txt").err.contains("give --column Animals\n"));
}
