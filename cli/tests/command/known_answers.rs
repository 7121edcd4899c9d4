//! Published word lists with known answers. They are read from `../shared/data`.
//!
//! The tests are ignored unless asked for, as `tests/run rust` does where the lists are there.

use serde_json::{Value, json};

use crate::support::{Home, checkout};

/// A home in which `words` is the list.
fn home_with(list: &str) -> Home {
    let home = Home::new();
    home.write("words", std::fs::read(checkout().join("../shared/data").join(list)).expect(list));
    home
}

fn figures<const N: usize>(object: &Value, keys: [&str; N]) -> [u64; N] {
    keys.map(|key| object[key].as_u64().unwrap())
}

#[test]
#[ignore = "needs the word lists of ../shared/data"]
fn enable() {
    let home = home_with("enable1.txt");
    assert_eq!(home.run("solve kab oil --count --words words").ok(), "1\n");
    assert_eq!(home.run("table build words --output table --json").json()["words"], 125_541);
    for (length, expected) in [
        (3, [972, 7_813, 6, 967, 5, 9]),
        (4, [3_903, 21_002, 78, 3_807, 65, 17]),
        (5, [8_636, 24_912, 912, 7_396, 742, 30]),
        (6, [15_232, 24_854, 4_370, 8_403, 3_252, 39]),
        (7, [23_109, 24_136, 10_280, 7_648, 7_783, 52]),
    ] {
        let stats = home.run(&format!("stats --length {length} --json --words table")).json();
        let keys = ["words", "edges", "components", "largest", "isolated", "diameter"];
        assert_eq!(figures(&stats, keys), expected);
    }
    for (pair, expected) in [
        ("cat dog", [3, 2]),
        ("kab oil", [4, 1]),
        ("fake lift", [4, 1]),
        ("cold warm", [4, 6]),
        ("iller genro", [30, 22]),
        ("cabaret effacer", [52, 40]),
    ] {
        let answer = home.run(&format!("solve {pair} --count --json --words table")).json();
        assert_eq!(figures(&answer, ["par", "count"]), expected, "{pair}");
    }
    home.run("solve sugar about --words table").fails(1, "No ladder");
}

#[test]
#[ignore = "needs the word lists of ../shared/data"]
fn the_stanford_graphbase() {
    let home = home_with("sgb-words.txt");
    let stats = home.run("stats --length 5 --json --words words").json();
    assert_eq!(figures(&stats, ["words", "edges", "components"]), [5_757, 14_135, 853]);
    assert_eq!(home.run("solve chaos order --json --words words").json()["par"], 12);
    assert_eq!(home.run("solve nodes graph --json --words words").json()["par"], 9);
    home.run("solve pound marks --words words").fails(1, "No ladder");
}

#[test]
#[ignore = "needs the word lists of ../shared/data"]
fn lists_in_their_real_formats() {
    for (list, words) in [
        ("frequencies.txt", 1_932),
        ("russian-bom.txt", 402),
        ("spanish.txt", 1_751),
        ("word-then-notes.txt", 1_328),
    ] {
        let home = home_with(&format!("lists/{list}"));
        assert_eq!(home.run("table info --json --words words").json()["words"], json!(words));
    }
}
