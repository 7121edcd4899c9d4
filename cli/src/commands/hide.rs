//! `lexicade hide`.

use std::ffi::OsString;
use std::io::Write;

use serde_json::Value;

use crate::args::Shared;
use crate::failure::{Failure, Outcome};
use crate::text::typed_argument;
use crate::words::refusal;

#[derive(clap::Args)]
pub struct Hide {
    /// The word to hide, which need not be in the list
    word: OsString,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Hide {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let words = shared.list.load()?;
        let runs = words.dictionary().hide(typed_argument(&self.word));
        let runs = runs.map_err(|cause| refusal(&self.word, cause))?;
        let runs = Vec::from_iter(runs.map(|run| run.to_string()));
        if self.json {
            writeln!(out, "{}", Value::from(&runs[..]))?;
        } else {
            runs.iter().try_for_each(|run| writeln!(out, "{run}"))?;
        }
        match runs.is_empty() {
            true => Err(Failure::NoResult("No run of known words hides that word".into())),
            false => Ok(()),
        }
    }
}
