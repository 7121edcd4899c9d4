//! `lexicade table info`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;
use lexicade::{Dictionary, Notes, Scratch, Tier, Word};
use lexicade_files::OptionalNote;
use serde_json::{Value, json};

use crate::args::Shared;
use crate::commands::write_facts;
use crate::failure::Outcome;
use crate::words::Words;

#[derive(clap::Args)]
pub struct Info {
    /// The table or word list [default: the built-in words]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Info {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let words =
            Words::read(shared.list.path_or(self.file.as_deref())?, &shared.list.options())?;
        if self.json {
            return Ok(writeln!(out, "{}", description(words.dictionary()))?);
        }
        write_summary(words.dictionary(), out)?;
        writeln!(out, "\nlength  everyday      rare   avoided")?;
        for (length, [everyday, rare, avoided]) in census(words.dictionary()) {
            writeln!(out, "{length:6}{everyday:10}{rare:10}{avoided:10}")?;
        }
        Ok(())
    }
}

fn write_summary(words: Dictionary<'_>, out: &mut dyn Write) -> io::Result<()> {
    let scratch = scratch_sizes(words).map(|(name, size)| format!("{name} {size}"));
    let notes = note_names(words);
    let facts = [
        ("words", words.len().to_string()),
        ("alphabet", words.alphabet().collect()),
        ("fingerprint", fingerprint(words)),
        ("bytes", words.as_bytes().len().to_string()),
        ("compact", yes_or_no(words.is_compact())),
        ("index", yes_or_no(words.has_index())),
        ("notes", if notes.is_empty() { "none".into() } else { notes.join(", ") }),
        ("scratch", scratch.collect::<Vec<_>>().join(", ")),
    ];
    write_facts(
        out,
        facts.into_iter().chain(words.language().map(|code| ("language", code.into()))),
    )
}

pub fn description(words: Dictionary<'_>) -> Value {
    let lengths = census(words).map(|(length, [everyday, rare, avoided])| {
        json!({ "length": length, "everyday": everyday, "rare": rare, "avoided": avoided })
    });
    json!({
        "words": words.len(),
        "alphabet": words.alphabet().collect::<String>(),
        "language": words.language(),
        "fingerprint": fingerprint(words),
        "bytes": words.as_bytes().len(),
        "compact": words.is_compact(),
        "index": words.has_index(),
        "notes": note_names(words),
        "scratch": scratch_sizes(words).collect::<Value>(),
        "lengths": lengths.collect::<Value>(),
    })
}

/// The kinds of note that any word has.
fn note_names(words: Dictionary<'_>) -> Vec<&'static str> {
    let any = |has: fn(Notes<'_>) -> bool| {
        words.words().filter_map(|(word, _)| words.notes(word)).any(has)
    };
    let kinds = [
        ("delicate", any(|notes| notes.is_delicate)),
        (OptionalNote::Familiarity.name(), any(|notes| notes.familiarity.is_some())),
        (OptionalNote::Base.name(), any(|notes| notes.is_base_form.is_some())),
        (OptionalNote::Clues.name(), any(|notes| notes.clue.is_some())),
    ];
    kinds.into_iter().filter_map(|(name, is_there)| is_there.then_some(name)).collect()
}

fn yes_or_no(is_so: bool) -> String {
    if is_so { "yes" } else { "no" }.into()
}

fn fingerprint(words: Dictionary<'_>) -> String {
    format!("{:016x}", words.fingerprint())
}

fn scratch_sizes(words: Dictionary<'_>) -> impl Iterator<Item = (&'static str, usize)> {
    Scratch::ALL.iter().map(move |&scratch| (scratch.name(), words.scratch_size(scratch)))
}

/// Each length that has words, with their number in each tier.
fn census(words: Dictionary<'_>) -> impl Iterator<Item = (usize, [usize; Tier::ALL.len()])> {
    let mut counts = [[0; Tier::ALL.len()]; Word::MAX_LEN + 1];
    words.words().for_each(|(word, tier)| counts[word.len()][tier as usize] += 1);
    counts.into_iter().enumerate().filter(move |&(length, _)| words.count(length) > 0)
}
