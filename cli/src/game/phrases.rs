//! The phrases that the computer hides words in, from a file with one a line.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::UTF_8;
use lexicade::{Dictionary, FindOptions, Phrase};

use crate::failure::{Failure, Outcome, tell};
use crate::text::{counted, typed};

const SIZE_LIMIT: usize = 1 << 20;

/// The file's usable phrases, one a line. The others are reported.
pub fn load(path: &Path, words: Dictionary<'_>) -> Outcome<String> {
    let text = read(path).map_err(|failure| failure.about(path.display()))?;
    let (mut phrases, mut skipped) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        match usable(line, words) {
            Ok(phrase) => phrases.push(phrase.to_string()),
            Err(cause) => skipped.push((number, cause)),
        }
    }
    if let Some((number, cause)) = skipped.first() {
        let lines = counted(skipped.len() as u64, "line");
        tell(format_args!("{}: skipped {lines}, first line {number}: {cause}", path.display()));
    }
    if phrases.is_empty() {
        return Err(Failure::bad_input("it has no usable phrase").about(path.display()));
    }
    Ok(phrases.join("\n"))
}

/// UTF-8, unless a byte-order mark says UTF-16, with LF for any kind of line end.
fn read(path: &Path) -> Outcome<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > SIZE_LIMIT {
        return Err(Failure::bad_input("a file of phrases may have at most 1 MiB"));
    }
    match UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        _ => Err(Failure::bad_input("save it as plain text in UTF-8")),
    }
}

fn usable(line: &str, words: Dictionary<'_>) -> Result<Phrase, &'static str> {
    let phrase = Phrase::new(typed(line)).map_err(|cause| cause.message())?;
    let found = words.find(phrase, FindOptions::default()).ok().and_then(|mut all| all.next());
    found.map(|_| phrase).ok_or("The phrase holds no word of the list")
}
