//! What the notes on words change: ladders, puzzles, hints and clues.

use std::collections::BTreeSet;

use lexicade::{Dictionary, Familiarity};
use serde_json::json;

use crate::support::{Home, assert_holds, run};

/// The only short way from CAT to COG is delicate, and so is the only way from PIN to PET.
fn home() -> Home {
    let home = Home::new();
    let plain = "cat cut hut hug hog cog pin pet".split(' ').map(|word| format!("{word},\n"));
    home.write(
        "list.csv",
        format!("word,delicate\ncot,yes\npit,yes\n{}", String::from_iter(plain)),
    );
    home
}

#[test]
fn solve_says_how_to_go_round_a_delicate_word() {
    let solve = |options| home().run(&format!("solve --words list.csv {options}"));
    for options in ["cat cog", "cat cog --everyday-only"] {
        let shortest = solve(options);
        assert_holds(&shortest.err, "--familiar gives one");
        assert_eq!(shortest.ok(), "cat cot cog\n");
    }
    let familiar = solve("cat cog --familiar --json").json();
    assert_eq!(familiar["ladder"], json!(["cat", "cut", "hut", "hug", "hog", "cog"]));
    assert_eq!(familiar["par"], 2);
    assert!(!solve("cot hog").err.contains("delicate word"));
    assert_holds(&solve("pin pet").err, "Every ladder");
    solve("pin pet --familiar").fails(1, "Every ladder");
    solve("cat cog --familiar --format dot").fails(2, "no graph");
}

#[test]
fn an_everyday_ladder_passes_over_a_delicate_word_where_that_is_free() {
    let home = Home::new();
    home.write("list.csv", "word,delicate\ncat,\nbat,yes\ncot,\nbot,\n");
    assert_eq!(home.run("solve cat bot --everyday-only --words list.csv").ok(), "cat cot bot\n");
}

#[test]
fn no_puzzle_needs_a_delicate_word() {
    let draw = "puzzle --words list.csv --length 3 --par 2 --seed 1 --count 99 --solution";
    let lines = home().run(draw).fails(1, "only 4 fair puzzles");
    assert!(!lines.contains("cot") && !lines.contains("pit"), "{lines}");
}

#[test]
fn puzzles_keep_to_their_vocabulary() {
    for (options, least) in
        [("--seed 1", Familiarity::Common), ("--seed 1 --vocabulary children", Familiarity::Child)]
    {
        for puzzle in run(&format!("puzzle --count 20 --json {options}")).json_lines() {
            for end in ["start", "target"].map(|end| puzzle[end].as_str().unwrap()) {
                let notes = Dictionary::english().notes(end).unwrap();
                assert!(notes.familiarity <= Some(least), "{end}");
                assert_eq!(notes.is_base_form, Some(true), "{end}");
            }
        }
    }
    assert_holds(&run("puzzle --format html --vocabulary common").ok(), ", vocabulary common.");
    run("--vocabulary children daily").fails(2, "--vocabulary");
    home()
        .run("puzzle --words list.csv --length 3 --vocabulary children --language fr")
        .fails(2, "lexicade: ");
}

#[test]
fn the_usual_vocabulary_costs_no_puzzle() {
    let home = Home::new();
    home.write("list.csv", "word,familiarity\ncat,child\ncot,child\ncog,known\ndog,known\n");
    let draw = |options| home.run(&format!("puzzle --words list.csv --length 3 {options}"));
    let all = draw("--par 1-3 --count 9").fails(1, "only 6 fair puzzles");
    let pairs = all.lines().map(|line| BTreeSet::from([&line[..3], &line[7..10]]));
    let pairs: Vec<_> = pairs.collect();
    assert_eq!((BTreeSet::from_iter(&pairs).len(), &pairs[0]), (6, &["cat", "cot"].into()));
    assert_holds(&draw("--par 3").ok(), "dog");
    draw("--par 3 --vocabulary common").fails(1, "in the vocabulary \"common\"");
}

#[test]
fn the_game_gives_familiar_hints_even_on_a_cut_of_the_words() {
    let game = Home::new().feed("--lengths 4", "t\ncash\nmill\n/hint\n/define cash\n").ok();
    assert_holds(&game, "Hint: CAST");
    assert_holds(&game, Dictionary::english().clue("cash").unwrap());
}

#[test]
fn define_prints_what_it_can() {
    let clue = Dictionary::english().clue("cats").unwrap();
    assert_eq!(run("define CATS").ok(), format!("cats: {clue}\n"));
    assert_eq!(run("define aciform cats").fails(1, "\"aciform\""), format!("cats: {clue}\n"));
    assert_eq!(run("define zzzz cats aciform").fails(2, "\"zzzz\""), format!("cats: {clue}\n"));
    let cats = json!({
        "word": "cats", "clue": clue, "familiarity": "child", "base_form": false, "delicate": false,
    });
    assert_eq!(run("define cats --json").json(), json!([cats]));
}

#[test]
fn a_table_tells_which_notes_it_took() {
    let notes = |options| {
        run(&format!("table build --lengths 4 -o t.lxt --json {options}")).json()["notes"].take()
    };
    assert_eq!(notes(""), json!(["delicate", "familiarity", "base"]));
    assert_eq!(notes("--notes none"), json!(["delicate"]));
    assert_eq!(notes("--notes clues,base"), json!(["delicate", "base", "clues"]));
    assert_holds(&run("table info").ok(), "delicate, familiarity, base, clues\n");
    run("table build --notes grades").fails(2, "familiarity,base,clues");
}
