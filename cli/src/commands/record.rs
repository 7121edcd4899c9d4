//! `lexicade record`.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use clap::{Subcommand, ValueHint};
use lexicade::{Daily, Date, Error, Record, Series};
use lexicade_files::{RecordStore, ScoreFile, write_whole};
use serde_json::{Value, json};

use super::write_facts;
use crate::args::Shared;
use crate::days::{Days, OwnDays};
use crate::failure::{Failure, Outcome, tell};
use crate::lock_notice::announce_wait;
use crate::text::counted;
use crate::values::{one_of, today};
use crate::words::is_standard_stream;

/// Far more than any record, so that a later release's is still known for what it is.
const MOST_READ: u64 = 1 << 20;

#[derive(clap::Args)]
#[command(mut_arg("calendar", |it| it.global(true)), mut_arg("riddles", |it| it.global(true)))]
pub struct Records {
    #[command(subcommand)]
    action: Option<Action>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    days: OwnDays,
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
        let days = self.days.load(shared, words.dictionary())?;
        match &self.action {
            None => self.show(&store, &days, out),
            Some(Action::Export { .. }) if self.json => {
                Err(Failure::bad_input("an exported record is not JSON; leave out --json"))
            }
            Some(Action::Export { series, output }) => {
                let output = output.as_deref().filter(|path| !is_standard_stream(path));
                output.map_or(Ok(()), |path| ensure_replaceable(path, shared, &store))?;
                export(&store.daily(*series, days.id_of(*series))?, output, out)
            }
            Some(Action::Merge { files }) => {
                merge(files, &store, &days)?;
                self.show(&store, &days, out)
            }
        }
    }

    /// A record that can't be read is reported, and the others are still shown.
    fn show(&self, store: &RecordStore, days: &Days, out: &mut dyn Write) -> Outcome {
        let (today, mut records, mut failure) = (today()?, Vec::new(), None);
        for &series in Series::ALL {
            // A script can count on `daily`, which any words have, before a day of it is played.
            let is_expected = days.offers(series) || (self.json && series == Series::Daily);
            match store.daily(series, days.id_of(series)) {
                Ok(it) if !is_expected && it.totals(today).played == 0 => {}
                Ok(record) => records.push(record),
                Err(error) => failure.replace(error).into_iter().for_each(tell),
            }
        }
        if self.json {
            let member = |record: &Daily| (record.series().name(), as_json(record, today));
            writeln!(out, "{}", records.iter().map(member).collect::<Value>())?;
        } else {
            write_text(&records, today, out)?;
        }
        failure.map_or(Ok(()), |error| Err(error.into()))
    }
}

fn as_json(record: &Daily, today: Date) -> Value {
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

fn write_text(records: &[Daily], today: Date, out: &mut dyn Write) -> io::Result<()> {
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

/// Only an earlier export may be written over, and nothing is written among the stored files.
fn ensure_replaceable(path: &Path, shared: &Shared, store: &RecordStore) -> Outcome {
    let place = resolved(path);
    let stores = [Some(store.clone()), RecordStore::in_data_folder()];
    let score_files = [shared.score_file().ok(), ScoreFile::in_data_folder()];
    let has_contents = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    let reason = if score_files.iter().flatten().any(|file| resolved(file.path()) == place) {
        "this is the score file"
    } else if stores.iter().flatten().any(|store| place.starts_with(resolved(store.folder()))) {
        "this is in the folder of records"
    } else if has_contents && Record::load(&read(path)?).is_err() {
        "this file is no exported record, and would be lost"
    } else {
        return Ok(());
    };
    Err(Failure::bad_input(format!("{reason}; export to another file")).about(path.display()))
}

/// A path without its links, as far as it exists.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolve = |start| Some(fs::canonicalize(start).ok()?.join(path.strip_prefix(start).ok()?));
    path.ancestors().find_map(resolve).unwrap_or_else(|| path.clone())
}

fn export(record: &Daily, output: Option<&Path>, out: &mut dyn Write) -> Outcome {
    let mut bytes = [0; Record::SAVE_SIZE];
    let size = record.export_record(&mut bytes)?;
    match output {
        Some(path) => write_whole(path, &bytes[..size])
            .map_err(|error| Failure::from(error).about(path.display())),
        None if io::stdout().is_terminal() => {
            Err(Failure::bad_input("a record is not text; give --output FILE"))
        }
        None => Ok(out.write_all(&bytes[..size])?),
    }
}

/// Every file is read first, so that a bad one changes nothing.
fn merge(files: &[PathBuf], store: &RecordStore, days: &Days) -> Outcome {
    let new = |&series| Daily::belonging_to(series, days.id_of(series));
    let mut dailies: Vec<_> = Series::ALL.iter().map(new).collect();
    for path in files {
        let merged = read(path).and_then(|bytes| merge_into(&mut dailies, &bytes));
        merged.map_err(|failure| failure.about(path.display()))?;
    }
    let lock = store.lock_with(announce_wait());
    let mut changed = dailies.iter_mut().filter(|daily| daily.is_unsaved());
    Ok(changed.try_for_each(|daily| lock.keep_daily(daily, days.id_of(daily.series())))?)
}

/// A file may hold the records of several series.
fn merge_into(dailies: &mut [Daily], bytes: &[u8]) -> Outcome {
    let mut is_taken = false;
    for daily in dailies {
        match daily.merge(bytes) {
            Ok(()) => is_taken = true,
            Err(Error::OtherRecord) => {}
            Err(Error::BadSave) => {
                return Err(Failure::bad_input("this is not a record, or it is damaged"));
            }
            Err(cause) => return Err(cause.into()),
        }
    }
    let other = "this record is for another calendar, or for other words; give the options that it was played with";
    if is_taken { Ok(()) } else { Err(Failure::bad_input(other)) }
}

fn read(path: &Path) -> Outcome<Vec<u8>> {
    let source: Box<dyn Read> =
        if is_standard_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MOST_READ).read_to_end(&mut bytes)?;
    Ok(bytes)
}
