//! The score file loses nothing, whoever else has written to it.

use std::fs;
use std::thread;

use lexicade::{Entry, Name};
use lexicade_files::{ScoreErrorKind, ScoreFile};
use tempfile::TempDir;

/// What release 1.0 writes. Every later release must read it.
const FORMAT_1: &str = "# Lexicade scores format 1\nname\tscore\tgame\nJJ\t14\tmorph\nZoë B\t-3\tmorph\n'007\t120\tmorph\n";

fn entry(name: &str, score: i32) -> Entry {
    Entry { name: Name::new(name).unwrap(), score }
}

fn entries() -> Vec<Entry> {
    vec![entry("JJ", 14), entry("Zoë B", -3), entry("007", 120)]
}

fn file_of(bytes: impl AsRef<[u8]>) -> (TempDir, ScoreFile) {
    let folder = tempfile::tempdir().unwrap();
    let file = ScoreFile::new(folder.path().join("scores.txt"));
    fs::write(file.path(), bytes).unwrap();
    (folder, file)
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect()
}

#[test]
fn the_first_entry_makes_the_folder_and_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = ScoreFile::new(folder.path().join("new/scores.txt"));
    assert!(file.load().unwrap().entries.is_empty() && !file.path().exists());
    entries().into_iter().for_each(|entry| file.append(entry).unwrap());
    assert_eq!(fs::read_to_string(file.path()).unwrap(), FORMAT_1);
}

#[test]
fn the_file_keeps_more_than_the_hall() {
    let (_folder, file) = file_of("");
    (0..12).for_each(|score| file.append(entry("JJ", score % 11)).unwrap());
    let scores = file.load().unwrap();
    let hall = scores.hall();
    assert_eq!((scores.entries.len(), hall.best().len()), (12, 10));
    assert_eq!((hall.best()[0].score, hall.latest()[0].score), (10, 0));
}

#[test]
fn games_that_finish_at_once_all_keep_their_entries() {
    let folder = tempfile::tempdir().unwrap();
    let file = &ScoreFile::new(folder.path().join("scores.txt"));
    thread::scope(|scope| {
        for game in 0..8 {
            scope.spawn(move || {
                (0..5).for_each(|round| file.append(entry("JJ", game * 5 + round)).unwrap())
            });
        }
    });
    let mut scores: Vec<i32> =
        file.load().unwrap().entries.iter().map(|entry| entry.score).collect();
    scores.sort();
    assert_eq!(scores, Vec::from_iter(0..40));
    assert_eq!(fs::read_to_string(file.path()).unwrap().lines().count(), 42);
}

#[test]
fn a_write_cut_at_any_byte_changes_no_entry_and_spoils_no_later_one() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    let (_folder, file) = file_of("");
    for encode in encodings {
        let whole = encode(FORMAT_1);
        let ends = FORMAT_1.match_indices("morph").map(|(at, _)| encode(&FORMAT_1[..at + 5]));
        // In little-endian UTF-16, the last byte of an entry is a zero that goes without saying.
        let ends = ends.map(|bytes| bytes.len() - usize::from(bytes.ends_with(&[0])));
        // No release writes a byte-order mark, so none is ever cut.
        for cut in encode("").len()..whole.len() {
            fs::write(file.path(), &whole[..cut]).unwrap();
            let mut expected = entries()[..ends.clone().filter(|&end| end <= cut).count()].to_vec();
            assert_eq!(file.load().unwrap().entries, expected, "cut at {cut}");
            file.append(entry("Next", 1)).unwrap();
            expected.push(entry("Next", 1));
            assert_eq!(file.load().unwrap().entries, expected, "cut at {cut}");
        }
    }
}

#[test]
fn no_name_passes_for_an_entry_when_its_line_is_cut() {
    for name in ["a 1 morph", "a,1,morph", "a;1;MORPH", "1,1,morph"] {
        let (_folder, file) = file_of("# Scores\n");
        file.append(entry(name, 14)).unwrap();
        let whole = fs::read(file.path()).unwrap();
        for cut in 0..whole.len() - 1 {
            fs::write(file.path(), &whole[..cut]).unwrap();
            assert_eq!(file.load().unwrap().entries, [], "{name} cut at {cut}");
        }
    }
}

#[test]
fn an_unreadable_line_is_reported_and_kept() {
    let text = [FORMAT_1.as_bytes(), b"JJ\tlots\tmorph\n\x1B[2J\nZo\xEB\t5\tmorph\n#NAME?\t5\tmorph\nJJ\t1.000\tmorph\n# a note\n"].concat();
    let (_folder, file) = file_of(&text);
    file.append(entry("Next", 1)).unwrap();
    let scores = file.load().unwrap();
    assert_eq!(scores.entries, [entries(), vec![entry("Next", 1)]].concat());
    assert_eq!(Vec::from_iter(scores.unreadable.iter().map(|line| line.line)), [6, 7, 8, 9, 10]);
    assert_eq!(scores.unreadable[1].text, "\u{FFFD}[2J");
    assert!(fs::read(file.path()).unwrap().starts_with(&text));
}

#[test]
fn it_survives_editors_and_spreadsheets() {
    let windows = FORMAT_1.replace('\n', "\r\n");
    let saves: [Vec<u8>; 9] = [
        format!("\u{FEFF}{windows}").into(),
        FORMAT_1.trim_end().into(),
        FORMAT_1.replace('\n', "\r").into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        windows.replace('\t', ",").replace("format 1", "format 1,,").into(),
        "\"# Lexicade scores format 1\";;\n\"name\";\"score\";\"game\"\n\"JJ\";14;\"morph\"\n\"Zoë B\";-3;\"morph\"\n\"'007\";120;\"morph\"\n;;\n".into(),
        "Class,Score,Name,Game\n3a,14.0,JJ,morph\n3a,-3,Zoë B,morph\n3b,120,007,morph\n".into(),
        FORMAT_1.replace('\t', "    ").into(),
    ];
    for save in saves {
        let (_folder, file) = file_of(&save);
        file.append(entry("Élan", 1)).unwrap();
        let scores = file.load().unwrap();
        assert_eq!(
            scores.entries,
            [entries(), vec![entry("Élan", 1)]].concat(),
            "{}",
            save.escape_ascii()
        );
        assert_eq!(scores.unreadable, []);
    }
}

#[test]
fn names_stay_text() {
    for (name, cell) in [
        ("1e5", "'1e5"),
        ("TRUE", "'TRUE"),
        ("May 4", "'May 4"),
        ("＝A1", "'＝A1"),
        ("a,=1+1", "\"a,=1+1\""),
        ("a\"\"b\"", "\"a\"\"\"\"b\"\"\""),
        ("O'Neil", "O'Neil"),
        ("name", "name"),
        ("morph", "\"morph\""),
    ] {
        let (_folder, file) = file_of("");
        file.append(entry(name, i32::MIN)).unwrap();
        assert!(
            fs::read_to_string(file.path())
                .unwrap()
                .ends_with(&format!("\n{cell}\t-2147483648\tmorph\n")),
            "{name}"
        );
        assert_eq!(file.load().unwrap().entries, [entry(name, i32::MIN)]);
    }
}

#[test]
fn a_later_format_or_a_workbook_is_left_alone() {
    let later = FORMAT_1.replace("format 1", "format 2");
    let (_folder, file) = file_of(&later);
    assert!(matches!(file.load().unwrap_err().kind(), ScoreErrorKind::NewerFormat(2)));
    assert!(file.append(entry("JJ", 1)).is_err());
    assert_eq!(fs::read_to_string(file.path()).unwrap(), later);

    let (_folder, file) = file_of(b"PK\x03\x04xl/");
    assert!(file.append(entry("JJ", 1)).unwrap_err().to_string().contains("an xlsx workbook"));
}

#[test]
fn a_format_number_of_any_size_is_a_later_format() {
    let absurd = FORMAT_1.replace("format 1", "format 99999999999");
    let (_folder, file) = file_of(&absurd);
    assert!(matches!(file.load().unwrap_err().kind(), ScoreErrorKind::NewerFormat(u32::MAX)));
    assert!(file.append(entry("JJ", 1)).unwrap_err().to_string().contains("an unknown format"));
    assert_eq!(fs::read_to_string(file.path()).unwrap(), absurd);
}
