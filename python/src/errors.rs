//! Refusals as exceptions. Their classes are in `lexicade/_errors.py`, found by cause.

use std::fmt::Display;
use std::io;
use std::path::Path;

use lexicade::{Dictionary, Error};
use lexicade_files::{Advice, ListError, ListErrorKind, ScoreError, ScoreErrorKind};
use pyo3::exceptions::{PyMemoryError, PyOSError, PyTypeError};
use pyo3::prelude::*;

use crate::arguments::Text;

pub trait OrRaise<T>: Sized {
    fn or_raise(self) -> PyResult<T>;

    /// Says which of the typed words is the unknown one, if that is the cause.
    fn or_blame(self, words: Dictionary<'_>, typed: &[&Text<'_>]) -> PyResult<T>;

    /// That no ladder exists is an answer, not a mistake.
    fn if_any_ladder(self) -> lexicade::Result<Option<T>>;
}

impl<T> OrRaise<T> for lexicade::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|cause| refusal(cause.name(), cause))
    }

    fn or_blame(self, words: Dictionary<'_>, typed: &[&Text<'_>]) -> PyResult<T> {
        self.map_err(|cause| {
            let mut spelled = typed.iter().filter_map(|word| words.spell(word).ok());
            match spelled.find(|word| cause == Error::UnknownWord && !words.contains(word)) {
                Some(word) => refusal(cause.name(), format_args!("{word} is not a valid word")),
                None => refusal(cause.name(), cause),
            }
        })
    }

    fn if_any_ladder(self) -> lexicade::Result<Option<T>> {
        match self {
            Err(Error::NoLadder) => Ok(None),
            other => other.map(Some),
        }
    }
}

#[cold]
pub fn refusal(cause: &str, message: impl Display) -> PyErr {
    // A search gets all the scratch memory that the system gives.
    if cause == Error::ScratchTooSmall.name() {
        return PyMemoryError::new_err("there is not enough memory for this search");
    }
    let exception = |py: Python<'_>| {
        let errors = py.import("lexicade._errors")?;
        errors.call_method1("refusal", (cause, message.to_string())).map(PyErr::from_value)
    };
    Python::attach(|py| exception(py).unwrap_or_else(|error| error))
}

pub fn out_of_range(message: impl Display) -> PyErr {
    refusal(Error::OutOfRange.name(), message)
}

/// Names the type that was given and never the value, which may be a secret.
#[cold]
pub fn wrong_type(wanted: &str, given: &Bound<'_, PyAny>) -> PyErr {
    match given.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {wanted}, not {name}")),
        Err(error) => error,
    }
}

/// The exception that `open` would have raised, with its `errno` and `filename`.
pub fn os_error(error: &io::Error, path: Option<&Path>) -> PyErr {
    let (Some(number), Some(path)) = (error.raw_os_error(), path) else {
        return io::Error::new(error.kind(), error.to_string()).into();
    };
    let (described, path) = (error.to_string(), path.as_os_str().to_owned());
    let message = described.trim_end_matches(&format!(" (os error {number})")).to_owned();
    if cfg!(windows) {
        PyOSError::new_err((number, message, path, number))
    } else {
        PyOSError::new_err((number, message, path))
    }
}

pub fn list_error(error: ListError) -> PyErr {
    let cause = match error.kind() {
        ListErrorKind::Io(cause) if cause.kind() == io::ErrorKind::OutOfMemory => {
            return PyMemoryError::new_err(error.worded(as_keyword));
        }
        ListErrorKind::Io(cause) => return os_error(cause, error.path()),
        ListErrorKind::BadTable(cause) => cause.name(),
        ListErrorKind::TooLarge | ListErrorKind::TableTooLarge => "list_too_large",
        ListErrorKind::NotAList(_) => "not_a_list",
        ListErrorKind::UnknownEncoding(_) => "unknown_encoding",
        ListErrorKind::Undecodable { .. } => "undecodable",
        ListErrorKind::BadJson { .. } => "bad_json",
        ListErrorKind::UnclearColumn(_) => "unclear_column",
        ListErrorKind::NoSuchColumn { .. } => "no_such_column",
        ListErrorKind::NoWords(_) => "no_words",
        ListErrorKind::TooManyLetters { .. } => "too_many_letters",
        _ => "bad_list",
    };
    refusal(cause, error.worded(as_keyword))
}

/// An option that the list reader advises, as a keyword of `Words`.
pub fn as_keyword(advice: &Advice) -> String {
    match advice {
        Advice::Column => "`column`".into(),
        Advice::ColumnNamed(heading) => format!("column=\"{heading}\""),
        Advice::AllColumns => "column=\"all\"".into(),
        Advice::Encoding => "`encoding`".into(),
        Advice::FoldAccents => "fold_accents=True".into(),
        Advice::Inflect => "inflect=True".into(),
        Advice::Language => "`language`".into(),
        Advice::Lengths => "`lengths`".into(),
        other => other.to_string(),
    }
}

pub fn score_error(error: ScoreError, path: &Path) -> PyErr {
    match error.kind() {
        ScoreErrorKind::Io(cause) => os_error(cause, Some(path)),
        ScoreErrorKind::NewerFormat(_) => refusal(Error::NewerFormat.name(), error),
        _ => refusal("bad_scores", error),
    }
}
