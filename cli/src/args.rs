//! The arguments that the game and every subcommand share, and the kinds of value that they take.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Parser, ValueHint};
use lexicade::{Date, Error, Pool, Vocabulary, Word};
use lexicade_files::{RecordStore, ScoreFile, Scores};

use crate::commands::Command;
use crate::failure::{Failure, Outcome, tell};
use crate::game;
use crate::patience::announce_wait;
use crate::word_list::WordList;

/// Word ladders and hidden words. With no command, plays them.
#[derive(Parser)]
#[command(name = "lexicade", bin_name = "lexicade", version)]
#[command(after_help = "Exit status: 0 for a result, 1 when there is none, 2 for bad input.")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub game: game::Options,
    #[command(flatten)]
    pub shared: Shared,
}

#[derive(clap::Args)]
pub struct Shared {
    /// Draw the same puzzles every time
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    seed: Option<u64>,
    /// Keep scores here, and records beside it, instead of in your data folder
    #[arg(long, global = true, value_name = "FILE", display_order = 100)]
    #[arg(value_hint = ValueHint::FilePath)]
    scores: Option<PathBuf>,
    #[command(flatten)]
    pub list: WordList,
}

impl Shared {
    /// The seed that was given, or else a new one at each call.
    pub fn seed(&self) -> u64 {
        // Short enough to be typed again.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32)
    }

    /// The vocabulary to prefer where none is asked for. A seed has none, to keep its puzzles.
    pub fn usual_vocabulary(&self) -> Option<Vocabulary> {
        self.seed.is_none().then_some(Vocabulary::Common)
    }

    pub fn score_file(&self) -> Outcome<ScoreFile> {
        let file = self.scores.as_ref().map(ScoreFile::new).or_else(ScoreFile::in_data_folder);
        file.ok_or_else(no_data_folder)
    }

    /// With `--scores` the data folder is left alone, and with a device such as /dev/null nothing is kept.
    pub fn record_store(&self) -> Outcome<Option<RecordStore>> {
        let Some(scores) = &self.scores else {
            return RecordStore::in_data_folder().map(Some).ok_or_else(no_data_folder);
        };
        let is_device = fs::metadata(scores).is_ok_and(|file| !file.is_file());
        let file = fs::canonicalize(scores).unwrap_or_else(|_| scores.clone());
        let mut folder = file.as_os_str().to_owned();
        folder.push(".records");
        Ok((!is_device).then(|| RecordStore::new(folder)))
    }

    /// Reads the score file, and reports the lines that can't be read.
    pub fn load_scores(&self) -> Outcome<Scores> {
        const MOST_REPORTED: usize = 5;
        let file = self.score_file()?;
        let (scores, path) = (file.load_with(announce_wait())?, file.path().display());
        for line in scores.unreadable.iter().take(MOST_REPORTED) {
            tell(format_args!("{path}: {line}"));
        }
        if let more @ 1.. = scores.unreadable.len().saturating_sub(MOST_REPORTED) {
            tell(format_args!("{path}: and {more} more"));
        }
        Ok(scores)
    }
}

fn no_data_folder() -> Failure {
    Failure::bad_input("there is no data folder; give --scores FILE")
}

#[derive(clap::Args)]
pub struct PoolFlag {
    /// Step on everyday words only
    #[arg(long)]
    everyday_only: bool,
}

impl PoolFlag {
    pub fn get(&self) -> Pool {
        if self.everyday_only { Pool::Everyday } else { Pool::Playable }
    }
}

/// The date where the user is.
pub fn today() -> lexicade::Result<Date> {
    jiff::ZonedDateTime::now().date().to_string().parse()
}

pub fn word_length() -> RangedU64ValueParser<usize> {
    (1..=Word::MAX_LEN as u64).into()
}

pub fn vocabulary() -> impl TypedValueParser<Value = Vocabulary> {
    one_of(Vocabulary::ALL, Vocabulary::name)
}

/// Takes a variant by its name, and lists the names in the help.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let variants = move || all.iter().copied();
    PossibleValuesParser::new(variants().map(name_of))
        .try_map(move |name| variants().find(|&it| name_of(it) == name).ok_or(Error::OutOfRange))
}

/// Parses `A-B`, or `N` for `N-N`, within 1 to `limit`.
pub fn range(text: &str, limit: u32) -> Result<RangeInclusive<u32>, String> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if 1 <= least && least <= most && most <= limit => Ok(least..=most),
        _ => Err(format!("give a number or a range such as 3-5, from 1 to {limit}")),
    }
}
