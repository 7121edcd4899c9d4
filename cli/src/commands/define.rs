//! `lexicade define`.

use std::ffi::{OsStr, OsString};
use std::io::Write;

use lexicade::{Error, Familiarity, Notes, Word};
use serde_json::{Value, json};

use crate::args::Shared;
use crate::failure::{Failure, Outcome};
use crate::words::{Words, refusal};

#[derive(clap::Args)]
pub struct Define {
    /// The words to look up
    #[arg(required = true, value_name = "WORD")]
    wanted: Vec<OsString>,
    /// Print JSON, with each word's other notes too
    #[arg(long)]
    json: bool,
}

impl Define {
    /// A word that fails doesn't keep the others from being printed.
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let words = shared.list.load()?;
        let (mut found, mut failures) = (Vec::new(), Vec::new());
        for argument in &self.wanted {
            failures.extend(look_up(&words, argument, &mut found).err());
        }
        self.write(&found, out)?;
        out.flush()?;
        // The last one decides the exit status.
        failures.sort_by_key(|failure| matches!(failure, Failure::BadInput(_)));
        let last = failures.pop();
        for failure in failures {
            failure.report();
        }
        last.map_or(Ok(()), Err)
    }

    fn write(&self, found: &[(Word, Notes<'_>)], out: &mut dyn Write) -> Outcome {
        if self.json {
            return Ok(writeln!(out, "{}", found.iter().map(object).collect::<Value>())?);
        }
        let mut clues = found.iter().filter_map(|(word, notes)| Some((word, notes.clue?)));
        Ok(clues.try_for_each(|(word, clue)| writeln!(out, "{word}: {clue}"))?)
    }
}

fn look_up<'a>(words: &'a Words, argument: &OsStr, found: &mut Vec<(Word, Notes<'a>)>) -> Outcome {
    let word = words.playable(argument)?;
    let notes = words.dictionary().notes(word).unwrap_or_default();
    found.push((word, notes));
    notes.clue.map(drop).ok_or_else(|| refusal(argument, Error::NoClue))
}

fn object((word, notes): &(Word, Notes<'_>)) -> Value {
    json!({
        "word": word.as_str(),
        "clue": notes.clue,
        "familiarity": notes.familiarity.map(Familiarity::name),
        "base_form": notes.is_base_form,
        "delicate": notes.is_delicate,
    })
}
