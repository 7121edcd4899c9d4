//! A player's records and unfinished rounds, in a folder. `docs/scores.md` specifies it.

mod error;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use lexicade::{Console, Record, Series};

pub use error::StoreError;

use crate::disk;

type Result<T> = std::result::Result<T, StoreError>;

/// Far more than any save, so that a later release's is still read whole and known for what it is.
const MOST_READ: u64 = 1 << 20;

/// A folder that several games may share, with a file for each record and for each dictionary's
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

    /// The record of a series on the dictionary with this fingerprint. If none is stored, it is empty.
    pub fn record(&self, series: Series, fingerprint: u64) -> Result<Record> {
        let mut record = Record::new(series, fingerprint);
        read(&self.record_path(&record), |bytes| record.merge(&Record::load(bytes)?))?;
        Ok(record)
    }

    /// What was left unfinished on that dictionary, if anything, for [`Console::offer_rounds_of`].
    pub fn rounds(&self, fingerprint: u64) -> Result<Option<Console>> {
        read(&self.rounds_path(fingerprint), Console::load)
    }

    /// Makes the folder, and waits for other writers. If that fails, each write says why.
    ///
    /// A game that holds it from reading a record to storing it is the only one to score that day.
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

    fn record_path(&self, record: &Record) -> PathBuf {
        self.folder.join(format!("{}-{:016x}.lxr", record.series().name(), record.fingerprint()))
    }

    fn rounds_path(&self, fingerprint: u64) -> PathBuf {
        self.folder.join(format!("unfinished-{fingerprint:016x}.lxc"))
    }
}

impl StoreLock<'_> {
    /// Merges a record with the stored one, so that both hold every day. It is on disk on return.
    pub fn merge_record(&self, record: &mut Record) -> Result<()> {
        let path = self.store.record_path(record);
        let refused = |cause| StoreError::of_contents(&path, cause);
        let stored = self.store.record(record.series(), record.fingerprint())?;
        record.merge(&stored).map_err(refused)?;
        if *record == stored {
            return Ok(());
        }
        let mut bytes = [0; Record::SAVE_SIZE];
        let size = record.save(&mut bytes).map_err(refused)?;
        self.write(&path, |path| disk::write_whole(path, &bytes[..size]))
    }

    /// Stores what a console has unfinished `now`, if that differs from what it had `before`.
    ///
    /// With nothing unfinished the file is removed, unless another game has written it since.
    pub fn keep_rounds(&self, fingerprint: u64, before: &Console, now: &Console) -> Result<()> {
        let path = self.store.rounds_path(fingerprint);
        let saved = |console| unfinished(console).map_err(|it| StoreError::of_contents(&path, it));
        let (before, now, nothing) = (saved(Some(before))?, saved(Some(now))?, saved(None)?);
        if now == before {
            return Ok(());
        }
        let stored = self.store.rounds(fingerprint)?;
        if now != nothing {
            // A hidden word is in it as plain text.
            self.write(&path, |path| disk::write_private(path, &now))
        } else if saved(stored.as_ref())? == before {
            self.write(&path, |path| fs::remove_file(path))
        } else {
            Ok(())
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
fn unfinished(console: Option<&Console>) -> lexicade::Result<Vec<u8>> {
    let (mut bare, mut bytes) = (Console::new(0), [0; Console::SAVE_SIZE]);
    if let Some(console) = console {
        bare.offer_rounds_of(console);
    }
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
