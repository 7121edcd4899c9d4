//! Why a file of a record store could not be used.

use std::path::{Path, PathBuf};
use std::{error, fmt, io};

use lexicade::Error;

use crate::text::Shown;

/// A file of a [`RecordStore`](crate::RecordStore) that could not be read or written. It is left as
/// it was. The message is safe to print.
#[derive(Debug)]
pub struct StoreError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Io(io::Error),
    Contents(Error),
}

impl StoreError {
    pub(super) fn of_io(path: &Path, error: io::Error) -> Self {
        Self { path: path.to_owned(), cause: Cause::Io(error) }
    }

    pub(super) fn of_contents(path: &Path, cause: Error) -> Self {
        Self { path: path.to_owned(), cause: Cause::Contents(cause) }
    }
}

impl error::Error for StoreError {}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", Shown(&self.path))?;
        match &self.cause {
            Cause::Io(error) => error.fmt(f),
            Cause::Contents(Error::NewerFormat) => {
                f.write_str("a newer version wrote this file; update Lexicade")
            }
            Cause::Contents(Error::OtherRecord) => {
                f.write_str("this record is for other puzzles or words; move it away to start anew")
            }
            Cause::Contents(_) => f.write_str("this file is damaged; move it away to start anew"),
        }
    }
}
