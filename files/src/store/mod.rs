//! A player's daily games and unfinished rounds, in a folder. `docs/scores.md` specifies it.

mod error;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use lexicade::{Console, Daily, Schedule, Series, storage_key};

pub use error::StoreError;

use crate::disk;

type Result<T> = std::result::Result<T, StoreError>;

/// Far more than any save, so that a later release's is still read whole and known for what it is.
const MOST_READ: u64 = 1 << 20;

/// A folder that several games may share, with a file for each daily game and for each dictionary's
/// unfinished rounds. A file is replaced whole, and never if it can't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordStore {
    folder: PathBuf,
}

/// The right to write in a [`RecordStore`]. Other writers wait until it is dropped.
#[derive(Debug)]
pub struct StoreLock<'a> {
    store: &'a RecordStore,
    file: io::Result<File>,
}

impl RecordStore {
    /// The store in this folder, which need not exist yet.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// `lexicade/records` in the user's data folder, or `None` for a user without a home.
    pub fn in_data_folder() -> Option<Self> {
        Some(Self::new(disk::data_folder()?.join("records")))
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The player's daily game of a series. If none is stored, it is new.
    ///
    /// `id` is the [`Schedule::id`] of the calendar or the riddles, or for drawn puzzles the words'
    /// fingerprint.
    pub fn daily(&self, series: Series, id: u64) -> Result<Daily> {
        let mut daily = Daily::belonging_to(series, id);
        self.read_into(&mut daily, id).map(|()| daily)
    }

    /// Merges into a daily game all that is stored of it, in its own file and in records.
    #[doc(hidden)]
    pub fn read_into(&self, daily: &mut Daily, id: u64) -> Result<()> {
        let series = daily.series();
        let mut paths =
            self.record_paths(series, id).into_iter().chain([self.path(series, id, "lxd")]);
        paths.try_for_each(|path| read(&path, |bytes| daily.merge(bytes)).map(drop))
    }

    /// What was left unfinished on that dictionary, if anything, for [`Console::offer_rounds_of`].
    pub fn rounds(&self, fingerprint: u64) -> Result<Option<Console>> {
        read(&self.rounds_path(fingerprint), Console::load)
    }

    /// Makes the folder, and waits for other writers. If that fails, each write says why.
    pub fn lock(&self) -> StoreLock<'_> {
        self.lock_with(|_| Ok(()))
    }

    /// As [`lock`](Self::lock), with `waiting` as in [`ScoreFile::load_with`](crate::ScoreFile::load_with).
    pub fn lock_with(&self, mut waiting: impl FnMut(&Path) -> io::Result<()>) -> StoreLock<'_> {
        let mut lock = || {
            fs::create_dir_all(&self.folder)?;
            // A file of its own, since the others are replaced, and their locks would go with them.
            let path = self.folder.join("lock");
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            disk::wait_for(|| file.try_lock(), || waiting(&path)).map(|()| file)
        };
        StoreLock { store: self, file: lock() }
    }

    fn path(&self, series: Series, id: u64, extension: &str) -> PathBuf {
        self.folder.join(format!("{}-{:016x}.{extension}", series.name(), storage_key(id)))
    }

    /// Records of the built-in calendar and riddles are named after whatever words they were kept with.
    fn record_paths(&self, series: Series, id: u64) -> Vec<PathBuf> {
        if series == Series::Daily || id != Schedule::ENGLISH_ID {
            return vec![self.path(series, id, "lxr")];
        }
        let is_record = |name: &str| {
            let rest = name.strip_prefix(series.name()).and_then(|rest| rest.strip_prefix('-'));
            let digits = rest.and_then(|rest| rest.strip_suffix(".lxr"));
            digits.is_some_and(|it| it.len() == 16 && u64::from_str_radix(it, 16).is_ok())
        };
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        files
            .filter(|it| it.file_name().to_str().is_some_and(is_record))
            .map(|it| it.path())
            .collect()
    }

    fn rounds_path(&self, fingerprint: u64) -> PathBuf {
        self.folder.join(format!("unfinished-{:016x}.lxc", storage_key(fingerprint)))
    }
}

impl StoreLock<'_> {
    /// Merges a daily game with the stored one, so that both hold every day. It is on disk on return.
    pub fn keep_daily(&self, daily: &mut Daily, id: u64) -> Result<()> {
        self.store.read_into(daily, id)?;
        let (path, mut bytes) =
            (self.store.path(daily.series(), id, "lxd"), vec![0; Daily::SAVE_SIZE]);
        let size = daily.save(&mut bytes).map_err(|cause| StoreError::of_contents(&path, cause))?;
        // A riddle's answer is in it as plain text.
        self.write(&path, |path| disk::write_private(path, &bytes[..size]))
    }

    /// Stores what a console has done since `before` in its match, and in its round that is no day's.
    ///
    /// Each is stored by itself, so another game's moves in the other stay.
    pub fn keep_rounds(&self, fingerprint: u64, before: &Console, now: &Console) -> Result<()> {
        let path = self.store.rounds_path(fingerprint);
        let saved = |console: &Console| {
            unfinished(console).map_err(|it| StoreError::of_contents(&path, it))
        };
        let mut rounds = self.store.rounds(fingerprint)?.unwrap_or_else(|| Console::new(0));
        let stored = saved(&rounds)?;
        rounds.follow(before, now);
        match saved(&rounds)? {
            bytes if bytes == stored => Ok(()),
            bytes if bytes == saved(&Console::new(0))? => {
                self.write(&path, |path| fs::remove_file(path))
            }
            // A hidden word is in it as plain text.
            bytes => self.write(&path, |path| disk::write_private(path, &bytes)),
        }
    }

    fn write(&self, path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        if let Err(error) = &self.file {
            let copy = io::Error::new(error.kind(), error.to_string());
            return Err(StoreError::of_io(&self.store.folder, copy));
        }
        write(path).map_err(|error| StoreError::of_io(path, error))
    }
}

/// The save of a console that has only this one's unfinished rounds: no seed, score or screen.
fn unfinished(console: &Console) -> lexicade::Result<Vec<u8>> {
    let (mut bare, mut bytes) = (Console::new(0), [0; Console::SAVE_SIZE]);
    bare.offer_rounds_of(console);
    bare.save(&mut bytes).map(|size| bytes[..size].to_vec())
}

/// It needs no lock, since a file is only ever replaced whole.
fn read<T>(path: &Path, load: impl FnOnce(&[u8]) -> lexicade::Result<T>) -> Result<Option<T>> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_READ).read_to_end(&mut bytes)) {
        Ok(_) => load(&bytes).map(Some).map_err(|cause| StoreError::of_contents(path, cause)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(StoreError::of_io(path, error)),
    }
}
