//! Lists from elsewhere, with known results. They are read from `../shared/data`.
//!
//! The tests are ignored unless asked for, as `tests/run rust` does where the lists are there.

use std::path::{Path, PathBuf};

use lexicade::{Dictionary, Tier};
use lexicade_files::{Column, ListErrorKind, ListOptions, SkipReason};

fn outside(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data").join(name)
}

#[test]
#[ignore = "needs the word lists of ../shared/data"]
fn each_list_gives_its_words() {
    for (name, count, first) in [
        ("enable1.txt", 125_541, "aa"),
        ("sgb-words.txt", 5_757, "which"),
        ("lists/frequencies.txt", 1_932, "the"),
        ("lists/russian-bom.txt", 402, "а"),
        ("lists/spanish.txt", 1_751, "abab"),
        ("lists/word-then-notes.txt", 1_328, "aardvark"),
    ] {
        let path = outside(name);
        let (table, report) = ListOptions::default().read_path(path).unwrap();
        assert_eq!(report.kept, count, "{name}: {report}");
        assert!(table.dictionary().contains(first), "{name}");
    }
}

#[test]
#[ignore = "needs the word lists of ../shared/data"]
fn every_word_of_enable_that_is_avoided_or_delicate_is_marked() {
    let (table, _) = ListOptions::default().read_path(outside("enable1.txt")).unwrap();
    let (words, english) = (table.dictionary(), Dictionary::english());
    for (word, tier) in words.words() {
        let is_unfit = english.tier(word) == Some(Tier::Avoided)
            || english.notes(word).is_some_and(|notes| notes.is_delicate);
        assert_eq!(
            (tier, words.notes(word).unwrap().is_delicate),
            (Tier::Everyday, is_unfit),
            "{word}"
        );
    }
}

#[test]
#[ignore = "needs the word lists of ../shared/data"]
fn marked_lines_are_skipped_and_counted() {
    let path = outside("lists/word-then-notes.txt");
    let (_, report) = ListOptions::default().read_path(path).unwrap();
    let marked =
        report.skipped.iter().find(|skipped| skipped.reason == SkipReason::NotOneWord).unwrap();
    assert_eq!((marked.count, &*marked.first_entry), (55, "-abdominal"));
}

#[test]
#[ignore = "needs the word lists of ../shared/data"]
fn three_columns_of_words_need_a_choice() {
    let path = outside("lists/three-columns.csv");
    let mut options = ListOptions::default();
    let error = options.read_path(&path).unwrap_err();
    assert!(
        matches!(error.kind(), ListErrorKind::UnclearColumn(columns) if columns.len() == 3),
        "{error}"
    );

    options.column = Some(Column::All);
    let (table, report) = options.read_path(&path).unwrap();
    let text = std::fs::read_to_string(&path).unwrap();
    let cells =
        text.lines().skip(1).flat_map(|line| line.split(',')).filter(|cell| !cell.is_empty());
    assert!(cells.clone().all(|cell| table.dictionary().contains(cell)));
    assert_eq!((report.kept, report.skipped.len()), (cells.count(), 0));
}
