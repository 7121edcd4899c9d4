//! What holds for any bytes as a word list. The fuzzer and the property tests both check it.

use lexicade_files::{Column, ListOptions};

pub fn check(bytes: &[u8]) {
    let options = options_for(bytes);
    let message = match options.read_bytes(bytes) {
        Err(error) => error.to_string(),
        Ok((table, report)) => {
            let words = table.dictionary();
            assert_eq!(report.kept, words.len());
            if !bytes.starts_with(b"LXTB") {
                assert!(words.words().all(|(word, tier)| words.tier(word) == Some(tier)));
                // A table's own words are a list of exactly those words.
                let own = words.words().map(|(word, _)| word.to_string());
                let (again, _) = options.read_words(own).expect("its own words are usable");
                let same = again.dictionary().words().map(|(word, _)| word);
                assert!(same.eq(words.words().map(|(word, _)| word)));
            }
            report.to_string()
        }
    };
    let steers = |c: char| c.is_control() && c != '\n' || matches!(c, '\u{2028}'..='\u{202E}');
    assert!(!message.contains(steers), "{message:?}");
}

/// The length picks the options, so that every file is a seed as it stands.
fn options_for(bytes: &[u8]) -> ListOptions {
    let mut options = ListOptions::default();
    match bytes.len() % 13 {
        0 => options.column = Some(Column::All),
        1 => options.column = Some(Column::Number(2)),
        2 => options.column = Some(Column::Name("word".into())),
        3 => options.encoding = Some("windows-1251".into()),
        4 | 5 => options.fold_accents = true,
        6 => options.lengths = Some(3..=5),
        _ => {}
    }
    options
}
