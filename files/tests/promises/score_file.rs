//! What holds for any bytes as a score file. The fuzzer and the property tests both check it.

use std::fs;

use lexicade::{Entry, Name};
use lexicade_files::ScoreFile;

pub fn check(bytes: &[u8]) {
    let temporary = tempfile::NamedTempFile::new().unwrap();
    fs::write(&temporary, bytes).unwrap();
    let file = ScoreFile::new(temporary.path());
    let entry = Entry { name: name_from(bytes), score: 14 - bytes.len() as i32 };

    let before = file.load();
    assert_eq!(file.append(entry).is_ok(), before.is_ok());
    let Ok(before) = before else {
        assert_eq!(fs::read(&temporary).unwrap(), bytes);
        return;
    };
    assert!(fs::read(&temporary).unwrap().starts_with(bytes));
    assert!(before.unreadable.iter().all(|line| !line.to_string().contains(char::is_control)));

    let after = file.load().unwrap();
    assert_eq!(after.entries, [before.entries, vec![entry]].concat());
}

/// The last few characters, where they make a name.
fn name_from(bytes: &[u8]) -> Name {
    let tail = &bytes[bytes.len().saturating_sub(1 + bytes.len() % 12)..];
    Name::new(tail).or(Name::new("Zoë")).unwrap()
}
