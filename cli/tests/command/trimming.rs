//! Tables that are made small: compact, without rare words, or to a size.

use lexicade::{Dictionary, Tier};
use serde_json::json;

use crate::support::{Home, assert_holds};

/// A chain of four everyday words with a rare one on it, a rare pair apart, and one to avoid.
const LIST: &str = "word,tier,familiarity\ncat,everyday,child\ncot,everyday,child\n\
    cog,everyday,common\ndog,everyday,child\ndoh,rare,obscure\nemu,rare,known\nemo,rare,obscure\n\
    zit,avoided,known\nquince,rare,known\nbanana,everyday,child\n";

#[test]
fn a_compact_table_gives_the_same_puzzles_and_ladders() {
    let home = Home::new();
    let plain = home.run("table build --lengths 4 --output plain.lxt --json").json();
    let compact = home.run("table build --lengths 4 --compact --output compact.lxt --json").json();
    assert_eq!([&plain["compact"], &compact["compact"]], [false, true]);
    assert_eq!(plain["fingerprint"], compact["fingerprint"]);
    assert_eq!(compact["notes"], json!(["delicate", "familiarity", "base"]));
    for command in ["puzzle --length 4 --seed 7 --count 20", "solve cold warm --all"] {
        let output = |table| home.run(&format!("{command} --words {table}")).ok();
        assert_eq!(output("compact.lxt"), output("plain.lxt"));
    }
}

#[test]
fn rare_words_go_by_length_with_a_warning_only_where_there_are_puzzles() {
    let home = Home::new();
    home.write("list.csv", LIST);
    let run = home.run("table build list.csv --drop-rare 1-3 --output t.lxt");
    assert_holds(&run.err, "kept 7 words\n");
    assert_holds(&run.err, "dropped of length 3: 3 rare (among them doh, emo and emu)\n");
    assert_holds(&run.err, "warning: seeded and daily puzzles of length 3 can differ");
    let table = home.read("t.lxt");
    let words = Dictionary::open(&table).unwrap();
    let tiers = ["doh", "quince", "zit"].map(|word| words.tier(word));
    assert_eq!(tiers, [None, Some(Tier::Rare), Some(Tier::Avoided)]);
    let run = home.run("table build list.csv --drop-rare 6 --output t.lxt");
    assert!(run.err.contains("length 6: 1 rare") && !run.err.contains("warning"), "{}", run.err);
}

#[test]
fn the_least_useful_word_goes_first() {
    let home = Home::new();
    home.write("list.csv", LIST);
    let build = |room: usize| {
        home.run(&format!("table build list.csv --no-index --max-bytes {room} --output t.lxt"))
            .ok();
        home.read("t.lxt")
    };
    let mut table = build(9999);
    for lost in ["zit", "emo", "quince", "emu", "doh", "banana", "cog"] {
        let (smaller, before) = (build(table.len() - 1), Dictionary::open(&table).unwrap());
        let after = Dictionary::open(&smaller).unwrap();
        let gone = before.words().map(|(word, _)| word).filter(|word| !after.contains(word));
        assert!(gone.eq([lost]) && smaller.len() < table.len(), "{lost}");
        table = smaller;
    }
}

#[test]
fn a_size_is_filled_and_never_passed() {
    let home = Home::new();
    let run = home.run("table build --lengths 4 --compact --max-bytes 5K --output t.lxt --json");
    assert_holds(&run.err, " rare and 51 avoided (among them ");
    let built = run.json();
    assert!((5100..=5120).contains(&built["bytes"].as_u64().unwrap()));
    assert_eq!(built["lengths"][0]["everyday"], 1982);
    let roomy = home.run("table build --lengths 4 --compact --max-bytes 1M --output t.lxt");
    assert_eq!(roomy.err, "lexicade: english-2: kept 5603 words\n");
}

#[test]
fn what_cannot_be_made_is_explained() {
    let home = Home::new();
    home.write("rare.csv", "word,tier\nemu,rare\n");
    home.run("table build rare.csv --drop-rare 3 --output t.lxt").fails(2, "no word is left");
    home.run("table build rare.csv --max-bytes 100 --output t.lxt").fails(2, "a single word takes");
    home.run("table build rare.csv --max-bytes 20kg --output t.lxt").fails(2, "as in 24K");
    assert!(!home.path("t.lxt").exists());
}
