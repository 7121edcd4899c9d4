//! The transcripts hold for every table and amount of memory that they claim to.

use std::path::Path;

use lexicade::{Dictionary, Scratch};
use lexicade_files::TableBuilder;
use lexicade_replay::{Mismatch, TRANSCRIPTS, replay, scratch_size};

fn replay_all(words: Dictionary<'_>, scratch: Scratch) {
    for (name, transcript) in TRANSCRIPTS {
        let calls = replay(transcript, words, &mut vec![0xA5; scratch_size(name, words, scratch)]);
        assert!(matches!(calls, Ok(1..)), "{name}: {calls:?}");
    }
}

#[test]
fn on_the_built_in_table() {
    Scratch::ALL.iter().for_each(|&scratch| replay_all(Dictionary::english(), scratch));
}

fn short_words() -> TableBuilder {
    let mut builder = TableBuilder::new();
    let short = Dictionary::english().words().filter(|(word, _)| (3..=5).contains(&word.len()));
    short.for_each(|(word, tier)| {
        builder.add_with_notes(word, tier, Dictionary::english().notes(word).unwrap())
    });
    builder
}

#[test]
fn on_a_small_table_with_no_index() {
    replay_all(short_words().build(false).unwrap().dictionary(), Scratch::Least);
}

#[test]
fn on_a_compact_table() {
    replay_all(short_words().build_compact().unwrap().dictionary(), Scratch::Least);
}

#[test]
fn in_each_language() {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for entry in std::fs::read_dir(tests.join("transcripts/languages")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().display();
        let table = std::fs::read(tests.join(format!("pinned/table-{name}.lxt"))).unwrap();
        let (words, transcript) =
            (Dictionary::open(&table).unwrap(), std::fs::read_to_string(&path).unwrap());
        let calls = replay(
            &transcript,
            words,
            &mut vec![0; scratch_size("moves.txt", words, Scratch::Full)],
        );
        assert!(matches!(calls, Ok(1..)), "{name}: {calls:?}");
    }
}

#[test]
fn a_wrong_result_is_noticed() {
    for line in ["distance cat | dog => 2", "distance cat | dog => 33", "distance cat | dog => "] {
        assert_eq!(replay(line, Dictionary::english(), &mut []), Err(Mismatch { number: 1, line }));
    }
}

#[test]
fn no_transcript_is_left_out() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../transcripts")).unwrap();
    let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(names.filter(|name| name.ends_with(".txt")).count(), TRANSCRIPTS.len());
}
