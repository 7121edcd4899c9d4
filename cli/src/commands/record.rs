//! `lexicade record`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use clap::{Subcommand, ValueHint};
use lexicade::{Date, Error, Record, Series};
use lexicade_files::{RecordStore, write_whole};
use serde_json::{Value, json};

use super::write_facts;
use crate::args::Shared;
use crate::failure::{Failure, Outcome, tell};
use crate::lock_notice::announce_wait;
use crate::text::counted;
use crate::values::{one_of, today};
use crate::words::{Words, is_standard_stream};

/// Far more than any record, so that a later release's is still known for what it is.
const MOST_READ: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Records {
    #[command(subcommand)]
    action: Option<Action>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Subcommand)]
enum Action {
    /// Write one record, for another device
    Export {
        /// The puzzles that it is of
        #[arg(value_parser = one_of(Series::ALL, Series::name))]
        series: Series,
        /// The file to write [default: standard output]
        #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
        output: Option<PathBuf>,
    },
    /// Take in the days of records from another device, and show the result
    Merge {
        /// Exported records; - is standard input
        #[arg(required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
        files: Vec<PathBuf>,
    },
}

impl Records {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let no_store = || Failure::bad_input("records are kept only beside a regular score file");
        let (store, words) = (shared.record_store()?.ok_or_else(no_store)?, shared.list.load()?);
        let fingerprint = words.dictionary().fingerprint();
        match &self.action {
            None => self.show(&store, &words, out),
            Some(Action::Export { .. }) if self.json => {
                Err(Failure::bad_input("an exported record is not JSON; leave out --json"))
            }
            Some(Action::Export { series, output }) => {
                export(&store.record(*series, fingerprint)?, output.as_deref(), out)
            }
            Some(Action::Merge { files }) => {
                merge(files, &store, fingerprint)?;
                self.show(&store, &words, out)
            }
        }
    }

    /// A record that can't be read is reported, and the others are still shown.
    fn show(&self, store: &RecordStore, words: &Words, out: &mut dyn Write) -> Outcome {
        let (today, mut records, mut failure) = (today()?, Vec::new(), None);
        for series in Series::ALL {
            match store.record(*series, words.dictionary().fingerprint()) {
                // Another program may keep a series that the game doesn't.
                Ok(it) if !words.series().contains(series) && it.totals(today).played == 0 => {}
                Ok(record) => records.push(record),
                Err(error) => failure.replace(error).into_iter().for_each(tell),
            }
        }
        if self.json {
            let member = |record: &Record| (record.series().name(), as_json(record, today));
            writeln!(out, "{}", records.iter().map(member).collect::<Value>())?;
        } else {
            write_text(&records, today, out)?;
        }
        failure.map_or(Ok(()), |error| Err(error.into()))
    }
}

fn as_json(record: &Record, today: Date) -> Value {
    let totals = record.totals(today);
    json!({
        "played": totals.played,
        "won": totals.won,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
        "over_par": totals.over_par,
        "today_done": record.day(today).is_some(),
    })
}

fn write_text(records: &[Record], today: Date, out: &mut dyn Write) -> io::Result<()> {
    for (index, record) in records.iter().enumerate() {
        let totals = record.totals(today);
        let streak = counted(totals.streak.into(), "day");
        writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, record.series().name())?;
        let facts = [
            ("  today", if record.day(today).is_some() { "done" } else { "not done" }.into()),
            ("  played", totals.played.to_string()),
            ("  won", totals.won.to_string()),
            ("  streak", format!("{streak} (best {})", totals.best_streak)),
        ];
        let labels = ["  in par", "  1 over", "  2 over", "  3 over", "  4+ over"];
        let results = labels.into_iter().zip(totals.over_par.map(|days| days.to_string()));
        write_facts(out, facts.into_iter().chain(results.filter(|_| totals.won > 0)))?;
    }
    Ok(())
}

fn export(record: &Record, output: Option<&Path>, out: &mut dyn Write) -> Outcome {
    let mut bytes = [0; Record::SAVE_SIZE];
    let size = record.save(&mut bytes)?;
    match output.filter(|path| !is_standard_stream(path)) {
        Some(path) => write_whole(path, &bytes[..size])
            .map_err(|error| Failure::from(error).about(path.display())),
        None if io::stdout().is_terminal() => {
            Err(Failure::bad_input("a record is not text; give --output FILE"))
        }
        None => Ok(out.write_all(&bytes[..size])?),
    }
}

/// Every file is read first, so that a bad one changes nothing.
fn merge(files: &[PathBuf], store: &RecordStore, fingerprint: u64) -> Outcome {
    let read = |path: &PathBuf| read(path, fingerprint).map_err(|it| it.about(path.display()));
    let mut records = files.iter().map(read).collect::<Outcome<Vec<_>>>()?;
    let lock = store.lock_with(announce_wait());
    Ok(records.iter_mut().try_for_each(|record| lock.merge_record(record))?)
}

fn read(path: &Path, fingerprint: u64) -> Outcome<Record> {
    let source: Box<dyn Read> =
        if is_standard_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MOST_READ).read_to_end(&mut bytes)?;
    match Record::load(&bytes) {
        Ok(record) if record.fingerprint() == fingerprint => Ok(record),
        Ok(_) => Err(Failure::bad_input("this record is for other words; give its list's options")),
        Err(Error::BadSave) => Err(Failure::bad_input("this is not a record, or it is damaged")),
        Err(cause) => Err(cause.into()),
    }
}
