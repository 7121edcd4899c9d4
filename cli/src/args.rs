//! The arguments that the game and every subcommand share.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::ValueHint;
use lexicade::Pool;
use lexicade_files::{RecordStore, ScoreFile, Scores};

use crate::failure::{Failure, Outcome, tell};
use crate::lock_notice::announce_wait;
use crate::word_list::WordList;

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
