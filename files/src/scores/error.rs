//! Why a score file could not be used.

use std::path::{Path, PathBuf};
use std::{error, fmt, io};

use crate::text::Shown;

/// A score file that could not be read or added to. Its message is safe to print.
#[derive(Debug)]
pub struct ScoreError {
    kind: ScoreErrorKind,
    path: PathBuf,
}

/// The cause of a [`ScoreError`].
#[derive(Debug)]
#[non_exhaustive]
pub enum ScoreErrorKind {
    /// The file could not be opened, read or written.
    Io(io::Error),
    /// The file is larger than [`SIZE_LIMIT`](crate::SIZE_LIMIT).
    TooLarge,
    /// The file is something else, such as "an xlsx workbook".
    BadScores(&'static str),
    /// The file has this format version, which a later release wrote. `u32::MAX` stands for any higher.
    NewerFormat(u32),
}

impl ScoreError {
    pub(super) fn new(kind: ScoreErrorKind, path: &Path) -> Self {
        Self { kind, path: path.to_owned() }
    }

    /// The cause.
    pub fn kind(&self) -> &ScoreErrorKind {
        &self.kind
    }

    /// The operating system's error, if that is the cause.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.kind {
            ScoreErrorKind::Io(error) => Some(error),
            _ => None,
        }
    }
}

impl From<io::Error> for ScoreErrorKind {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl error::Error for ScoreError {}

impl fmt::Display for ScoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", Shown(&self.path))?;
        match &self.kind {
            ScoreErrorKind::Io(error) => error.fmt(f),
            ScoreErrorKind::TooLarge => f.write_str("too large for a score file; use another file"),
            ScoreErrorKind::BadScores(format) => write!(
                f,
                "this is {format}, not a score file; save it as text, or use another file"
            ),
            ScoreErrorKind::NewerFormat(u32::MAX) => f.write_str(
                "these scores are in an unknown format; update Lexicade, or use another file",
            ),
            ScoreErrorKind::NewerFormat(version) => write!(
                f,
                "these scores are in format {version}; update Lexicade, or use another file"
            ),
        }
    }
}
