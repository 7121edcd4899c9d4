//! The score file, which keeps every entry of the hall of fame. `docs/scores.md` specifies it.

mod error;
mod format;

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use lexicade::{Entry, HallOfFame};

pub use error::{ScoreError, ScoreErrorKind};

use crate::{disk, input};

/// A file of scores that several games may share. It is only ever appended to.
///
/// ```
/// use lexicade::{Entry, Name};
/// use lexicade_files::ScoreFile;
///
/// # let folder = tempfile::tempdir()?;
/// let file = ScoreFile::new(folder.path().join("scores.txt"));
/// file.append(Entry { name: Name::new("JJ")?, score: 14 })?;
/// assert_eq!(file.load()?.hall().best()[0].score, 14);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreFile {
    path: PathBuf,
}

/// What a score file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scores {
    /// Every entry, the oldest first.
    pub entries: Vec<Entry>,
    /// The lines that are neither entries nor comments. They stay in the file.
    pub unreadable: Vec<UnreadableLine>,
}

/// A line of a score file that can't be read. Its text is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnreadableLine {
    /// Its number, from 1.
    pub line: usize,
    /// How it starts.
    pub text: String,
}

impl ScoreFile {
    /// The file at this path, which need not exist yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into() }
    }

    /// `lexicade/scores.txt` in the user's data folder, or `None` for a user without a home.
    pub fn in_data_folder() -> Option<Self> {
        Some(Self::new(disk::data_folder()?.join("scores.txt")))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads the file. One that doesn't exist has no scores.
    pub fn load(&self) -> Result<Scores, ScoreError> {
        self.load_with(|_| Ok(()))
    }

    /// As [`load`](Self::load). While another program has the file locked, `waiting` is called with
    /// its path many times a second, and may end the wait with an error.
    pub fn load_with(
        &self,
        mut waiting: impl FnMut(&Path) -> io::Result<()>,
    ) -> Result<Scores, ScoreError> {
        let mut load = || match File::open(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Scores::default()),
            opened => {
                let file = opened?;
                disk::wait_for(|| file.try_lock_shared(), || waiting(&self.path))?;
                format::parse(&contents(&file)?)
            }
        };
        load().map_err(|kind| ScoreError::new(kind, &self.path))
    }

    /// Adds an entry, creating the file and its folder if need be. It is on disk on return, if the
    /// file system can sync.
    pub fn append(&self, entry: Entry) -> Result<(), ScoreError> {
        self.append_with(entry, |_| Ok(()))
    }

    /// As [`append`](Self::append), with `waiting` as in [`load_with`](Self::load_with).
    pub fn append_with(
        &self,
        entry: Entry,
        mut waiting: impl FnMut(&Path) -> io::Result<()>,
    ) -> Result<(), ScoreError> {
        self.try_append(entry, || waiting(&self.path))
            .map_err(|kind| ScoreError::new(kind, &self.path))
    }

    fn try_append(
        &self,
        entry: Entry,
        waiting: impl FnMut() -> io::Result<()>,
    ) -> Result<(), ScoreErrorKind> {
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
        // Such as /dev/null, for a game that is to leave no trace. It can't be read back or synced.
        if !file.metadata()?.is_file() {
            return Ok(file.write_all(&format::addition(&[], entry)?)?);
        }
        // Without locks, a single write in append mode still keeps both of two entries.
        disk::wait_for(|| file.try_lock(), waiting)?;
        let addition = format::addition(&contents(&file)?, entry)?;
        file.write_all(&addition)?;
        Ok(disk::sync(&file)?)
    }
}

fn contents(file: &File) -> Result<Vec<u8>, ScoreErrorKind> {
    input::read_file(file)?.ok_or(ScoreErrorKind::TooLarge)
}

impl Scores {
    /// The best and the latest of the entries.
    pub fn hall(&self) -> HallOfFame {
        let mut hall = HallOfFame::new();
        self.entries.iter().for_each(|&entry| hall.add(entry));
        hall
    }
}

impl fmt::Display for UnreadableLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "line {} can't be read as a name, a score and \"morph\", and is kept as it is: {}",
            self.line, self.text
        )
    }
}
