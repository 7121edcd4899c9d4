//! Seeded property tests.

#[path = "promises/list.rs"]
mod list;
#[path = "promises/score_file.rs"]
mod score_file;

use std::collections::BTreeSet;

use lexicade_files::ListOptions;
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use unicode_normalization::UnicodeNormalization;

const LIST_PIECES: &[&str] = &[
    "cat", "Dog", "word", "tier", "rare", "été", "e\u{301}", "ß", "Σ", "İ", "й", "12", " ", "\t",
    "\n", "\n", "\r", ",", ";", "|", ":", "/", "\"", "'", "#", "-", "[", "]", "{", "}", "\0",
    "\x1B", "\u{202E}", "\u{FEFF}", "=", "(", ")", "\\", "*", "`", "u{", "x41", ".split", "<w>",
    "</w>", "&", "- ", ": ", "1.", "Week ", "---",
];

const SCORE_PIECES: &[&str] = &[
    "JJ\t14\tmorph\n",
    "# Lexicade scores format ",
    "name",
    "score",
    "game",
    "morph",
    "JJ",
    "1",
    "2",
    "-",
    "\t",
    "\t",
    ",",
    ";",
    "\"",
    "'",
    "\n",
    "\r",
    " ",
    "\0",
    "é",
];

/// What comes before the words, around each, and between two.
const SHAPES: &[(&str, &str, &str, &str)] = &[
    ("", "", "", "\n"),
    ("# A list\n\n", "", "", "\n\n"),
    ("", "", "", ", "),
    ("", "", "", " "),
    ("", "\"", "\"", "\n"),
    ("", "", " 12", "\n"),
    ("", "", "\ta thing, of sorts", "\n"),
    ("", "", " - a thing", "\n"),
    ("Our words\n\nid;word;count\n", "1;", ";2", "\n"),
    ("note,word\n", "\"a, b\",", "", "\n"),
    ("99\n", "", "/AB", "\n"),
    ("", "\"", "\": 1,", ""),
    ("", " 4:  -#  ", "", "\n"),
    (" | A list\n", "", " | note", "\n"),
];

fn pieces(pieces: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    vec(select(pieces), 0..40).prop_map(|pieces| pieces.concat().into_bytes())
}

fn saved(text: &str, how: u8) -> Vec<u8> {
    match how {
        0 => text.into(),
        1 => format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        2 => text.replace('\n', "\r").nfd().collect::<String>().into(),
        _ => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, cases: 400, ..Default::default() })]

    #[test]
    fn words_come_back_from_every_shape_and_encoding(
        words in btree_set("[a-fé]{1,10}|[б-ёй]{1,10}", 2..20),
        (top, before, after, between) in select(SHAPES),
        how in 0..4u8,
    ) {
        let entries: Vec<String> = words.iter().map(|word| format!("{before}{word}{after}")).collect();
        let bytes = saved(&format!("{top}{}", entries.join(between)), how);
        let (table, report) = ListOptions::default().read_bytes(&bytes).unwrap();
        let read: BTreeSet<String> = table.dictionary().words().map(|(word, _)| word.to_string()).collect();
        prop_assert_eq!(read, words, "{}", report);
    }

    #[test]
    fn any_bytes_are_a_list_or_an_error(bytes in prop_oneof![4 => pieces(LIST_PIECES), 1 => vec(any::<u8>(), 0..60)]) {
        list::check(&bytes);
    }

    #[test]
    fn any_score_file_takes_another_entry(bytes in prop_oneof![4 => pieces(SCORE_PIECES), 1 => vec(any::<u8>(), 0..60)]) {
        score_file::check(&bytes);
    }
}
