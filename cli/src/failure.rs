//! The ways in which the command ends without a result, and what it says about them.

use std::fmt::Display;
use std::io::{self, Write};

use lexicade::Error;
use lexicade_files::{ListError, ScoreError, StoreError};

use crate::advice::as_flag;
use crate::text::printable;

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    /// The question was sound, and has no answer.
    NoResult(String),
    BadInput(String),
    Usage(clap::Error),
    /// The reader has seen enough, as `head` does.
    OutputClosed,
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    /// Names what the failure is about.
    pub fn about(self, subject: impl Display) -> Self {
        match self {
            Self::NoResult(cause) => Self::NoResult(format!("{subject}: {cause}")),
            Self::BadInput(cause) => Self::BadInput(format!("{subject}: {cause}")),
            other => other,
        }
    }

    /// Writes the cause to standard error, and returns the exit status.
    pub fn report(&self) -> u8 {
        match self {
            Self::NoResult(cause) | Self::BadInput(cause) => tell(cause),
            // clap quotes arguments as they are.
            Self::Usage(error) => error.to_string().lines().for_each(write_error_line),
            Self::OutputClosed => {}
        }
        match self {
            Self::OutputClosed => 0,
            Self::NoResult(_) => 1,
            Self::BadInput(_) | Self::Usage(_) => 2,
        }
    }
}

/// Writes one line to standard error.
pub fn tell(message: impl Display) {
    write_error_line(&format!("lexicade: {message}"));
}

fn write_error_line(line: &str) {
    // There is nowhere left to report that this failed.
    io::stderr().write_all((printable(line) + "\n").as_bytes()).ok();
}

impl From<Error> for Failure {
    fn from(cause: Error) -> Self {
        match cause {
            Error::NoLadder | Error::NoPuzzle | Error::NoClue => Self::NoResult(cause.to_string()),
            Error::ScratchTooSmall => Self::bad_input("there is not enough memory for this search"),
            Error::WrongLength => Self::bad_input(format!("{cause}, unless you pass --resize")),
            _ => Self::bad_input(cause),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::bad_input(error),
        }
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::Usage(error)
    }
}

impl From<ListError> for Failure {
    fn from(error: ListError) -> Self {
        Self::BadInput(error.worded(as_flag))
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::bad_input(error)
    }
}

impl From<ScoreError> for Failure {
    fn from(error: ScoreError) -> Self {
        Self::bad_input(error)
    }
}
