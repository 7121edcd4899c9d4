//! `lexicade find`.

use std::ffi::OsString;
use std::io::{self, Write};

use lexicade::{FindOptions, Found};
use serde_json::{Value, json};

use crate::args::Shared;
use crate::failure::{Failure, Outcome};
use crate::text::typed_argument;
use crate::words::refusal;

#[derive(clap::Args)]
pub struct Find {
    /// The phrase, with or without quotes
    #[arg(required = true)]
    phrase: Vec<OsString>,
    /// Let words run across punctuation too
    #[arg(long)]
    skip_punctuation: bool,
    /// Find avoided words too
    #[arg(long)]
    allow_avoided: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Find {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let (words, phrase) = (shared.list.load()?, self.phrase.join(" ".as_ref()));
        let mut options = FindOptions::default();
        options.skip_punctuation = self.skip_punctuation;
        options.allow_avoided = self.allow_avoided;
        let found = words.dictionary().find(typed_argument(&phrase), options);
        let found: Vec<Found> = found.map_err(|cause| refusal(&phrase, cause))?.collect();
        if self.json {
            writeln!(out, "{}", found.iter().map(object).collect::<Value>())?;
        } else {
            write_rows(&found, out)?;
        }
        if found.is_empty() {
            return Err(Failure::NoResult("The phrase holds no word of the list".into()));
        }
        Ok(())
    }
}

fn object(&Found { word, tier, start, end, spans, .. }: &Found) -> Value {
    json!({ "word": word.as_str(), "tier": tier.name(), "start": start, "end": end, "spans": spans })
}

fn write_rows(found: &[Found], out: &mut dyn Write) -> io::Result<()> {
    let width = found.iter().map(|found| found.word.len()).fold(0, usize::max);
    found.iter().try_for_each(|Found { word, tier, start, end, spans, .. }| {
        let spans = if *spans { "spans" } else { "within" };
        writeln!(out, "{word:width$}  {start:2} {end:2}  {spans:6}  {}", tier.name())
    })
}
