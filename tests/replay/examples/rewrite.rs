//! Replaces each result in the transcripts with the one that the core gives now.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use lexicade::{Dictionary, Scratch};
use lexicade_replay::{Expectation, Host, TRANSCRIPTS};

fn main() -> Result<(), Box<dyn Error>> {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for (name, _) in TRANSCRIPTS {
        rewrite(&tests.join("transcripts").join(name), Dictionary::english())?;
    }
    for entry in fs::read_dir(tests.join("transcripts/languages"))? {
        let path = entry?.path();
        let language = path.file_stem().unwrap_or_default().display();
        let table = fs::read(tests.join(format!("pinned/table-{language}.lxt")))?;
        rewrite(&path, Dictionary::open(&table)?)?;
    }
    Ok(())
}

fn rewrite(path: &Path, words: Dictionary<'_>) -> Result<(), Box<dyn Error>> {
    let mut scratch = vec![0; lexicade_replay::scratch_size("moves.txt", words, Scratch::Full)];
    let mut host = Host::new(words, &mut scratch);
    let (before, mut after) = (fs::read_to_string(path)?, String::new());
    for line in before.lines() {
        if line.is_empty() || line.starts_with('#') {
            after += &format!("{line}\n");
            continue;
        }
        let (call, written) = line.rsplit_once(" => ").unwrap_or((line, ""));
        let mut result = String::new();
        host.answer(call, &mut result)?;
        let mut expectation = Expectation::new(written);
        let is_same = expectation.write_str(&result).is_ok() && expectation.is_met();
        let result = if is_same { written.to_owned() } else { escaped(&result) };
        after += &format!("{call} => {result}\n");
    }
    if after != before {
        fs::write(path, after)?;
        println!("rewrote {}", path.file_name().unwrap_or_default().display());
    }
    Ok(())
}

/// A space at the end is escaped, because editors remove it.
fn escaped(result: &str) -> String {
    let text = result.replace('\n', "\\n").replace('\t', "\\x09");
    text.strip_suffix(' ').map_or(text.clone(), |rest| format!("{rest}\\x20"))
}
