//! `lexicade scores`.

use std::io::{self, Write};

use lexicade::Entry;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::args::Shared;
use crate::failure::{Outcome, tell};

#[derive(clap::Args)]
pub struct Scores {
    /// Show the five latest, newest first, instead of the ten best
    #[arg(long)]
    latest: bool,
    /// Show every entry, oldest first
    #[arg(long, conflicts_with = "latest")]
    all: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Scores {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let scores = shared.load_scores()?;
        let hall = scores.hall();
        let entries = match self {
            Self { all: true, .. } => &scores.entries,
            Self { latest: true, .. } => hall.latest(),
            _ => hall.best(),
        };
        if self.json {
            let object =
                |entry: &Entry| json!({ "name": entry.name.as_str(), "score": entry.score });
            writeln!(out, "{}", entries.iter().map(object).collect::<Value>())?;
        } else if entries.is_empty() {
            tell(format_args!("{}: no scores yet", shared.score_file()?.path().display()));
        } else {
            write_rows(entries, out)?;
        }
        Ok(())
    }
}

fn write_rows(entries: &[Entry], out: &mut dyn Write) -> io::Result<()> {
    let width = |entry: &Entry| entry.name.as_str().width();
    let widest = entries.iter().map(width).fold(0, usize::max);
    entries.iter().try_for_each(|entry| {
        writeln!(out, "{}{} {:4}", entry.name, " ".repeat(widest - width(entry)), entry.score)
    })
}
