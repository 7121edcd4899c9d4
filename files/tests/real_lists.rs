//! Lists from elsewhere, with known results. They lie beside the checkout, if at all.

use std::io::{Write, stderr};
use std::path::{Path, PathBuf};

use lexicade_files::{Column, ListErrorKind, ListOptions, SkipReason};

fn outside(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data").join(name);
    if !path.exists() {
        // Through a lock, since the test harness would hide an eprintln.
        writeln!(stderr().lock(), "skipped: there is no ../shared/data/{name}").unwrap();
    }
    path.exists().then_some(path)
}

#[test]
fn each_list_gives_its_words() {
    for (name, count, first) in [
        ("enable1.txt", 125_541, "aa"),
        ("sgb-words.txt", 5_757, "which"),
        ("lists/frequencies.txt", 1_932, "the"),
        ("lists/russian-bom.txt", 402, "а"),
        ("lists/spanish.txt", 1_751, "abab"),
        ("lists/word-then-notes.txt", 1_328, "aardvark"),
    ] {
        let Some(path) = outside(name) else { continue };
        let (table, report) = ListOptions::default().read_path(path).unwrap();
        assert_eq!(report.kept, count, "{name}: {report}");
        assert!(table.dictionary().contains(first), "{name}");
    }
}

#[test]
fn marked_lines_are_skipped_and_counted() {
    let Some(path) = outside("lists/word-then-notes.txt") else { return };
    let (_, report) = ListOptions::default().read_path(path).unwrap();
    let marked =
        report.skipped.iter().find(|skipped| skipped.reason == SkipReason::NotOneWord).unwrap();
    assert_eq!((marked.count, &*marked.first_entry), (55, "-abdominal"));
}

#[test]
fn three_columns_of_words_need_a_choice() {
    let Some(path) = outside("lists/three-columns.csv") else { return };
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
