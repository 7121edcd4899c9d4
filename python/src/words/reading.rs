//! Where words come from, and where their table goes.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use lexicade::{Dictionary, Error, Table};
use lexicade_files::{
    Column, ListError, ListOptions, OptionalNote, Report, TierList, c_source, write_whole,
};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyMapping, PyString, PyTuple};

use super::{Source, Words};
use crate::arguments::{Bounds, Data, Lines, Number, choice};
use crate::errors::{as_keyword, list_error, os_error, refusal};
use crate::memory;
use crate::values::{Object, Recipe, record};
use crate::waiting::in_background;

type Outcome = Result<(Table<Vec<u8>>, Report), ListError>;

#[pymethods]
impl Words {
    #[new]
    #[pyo3(signature = (words=None, **options))]
    fn new(
        py: Python<'_>,
        words: Option<Object<'_>>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let options = list_options(options)?;
        let table = match words {
            None if options == usual_options() => return Ok(Self::of(Source::English)),
            None => memory::copy(Dictionary::english().as_bytes())?,
            Some(words) => match words.cast::<Self>() {
                Ok(words) => memory::copy(words.get().to_bytes())?,
                Err(_) => return Self::from_entries(&words, options),
            },
        };
        Self::read(py, move || options.read_bytes(&table))
    }

    /// Reads a word list in any usual shape, or a compiled table. See `Words` for the options.
    #[staticmethod]
    #[pyo3(signature = (path, **options))]
    fn from_file(
        py: Python<'_>,
        path: PathBuf,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let options = list_options(options)?;
        Self::read(py, move || options.read_path(path))
    }

    /// Like `from_file`, for the contents of a file or the result of `to_bytes`.
    #[staticmethod]
    #[pyo3(signature = (data, **options))]
    fn from_bytes(
        py: Python<'_>,
        data: Data,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let options = list_options(options)?;
        Self::read(py, move || options.read_bytes(&data.0))
    }

    /// The built-in words, as pickles name them. The name of an earlier edition gives this one.
    #[staticmethod]
    fn from_edition(edition: &str) -> PyResult<Self> {
        if ["english-1", Dictionary::ENGLISH_EDITION].contains(&edition) {
            return Ok(Self::of(Source::English));
        }
        let message = format!("This version of Lexicade has no edition called {edition:?}");
        Err(refusal(Error::NewerFormat.name(), message))
    }

    /// The name of the edition, if these are built-in words.
    #[getter]
    pub(super) fn edition(&self) -> Option<&'static str> {
        matches!(self.source, Source::English).then_some(Dictionary::ENGLISH_EDITION)
    }

    /// What the reader kept and skipped of the list. The built-in words have no report.
    #[getter]
    fn report<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        match &self.source {
            Source::English => Ok(None),
            Source::List(_, report) => report_record(py, &report.worded(as_keyword)).map(Some),
        }
    }

    /// The compiled table, which every host of Lexicade opens.
    fn to_bytes(&self) -> &[u8] {
        self.dictionary().as_bytes()
    }

    /// Writes the compiled table to a file, whole or not at all.
    fn to_file(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        let written = py.detach(|| write_whole(&path, self.to_bytes()));
        written.map_err(|error| os_error(&error, Some(&path)))
    }

    /// The compiled table as a C header that defines the array `name`.
    fn c_source(&self, py: Python<'_>, name: &str) -> String {
        py.detach(|| c_source(self.dictionary(), name))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py, (Object<'py>,)> {
        let (opener, stored) = match self.edition() {
            Some(edition) => ("from_edition", PyString::new(py, edition).into_any()),
            None => ("from_bytes", PyBytes::new(py, self.to_bytes()).into_any()),
        };
        Ok((py.get_type::<Self>().getattr(opener)?, (stored,)))
    }
}

impl Words {
    fn from_entries(entries: &Object<'_>, options: ListOptions) -> PyResult<Self> {
        if is_path(entries)? || entries.is_instance_of::<PyBytes>() {
            return Err(PyTypeError::new_err(
                "Words() takes an iterable of words: use Words.from_file(path) for a file, \
                Words(text.split()) for text, or Words.from_bytes(data) for bytes",
            ));
        }
        let Lines(lines) = entries.extract()?;
        Self::read(entries.py(), move || options.read_words(lines.lines()))
    }

    fn read(py: Python<'_>, read: impl FnOnce() -> Outcome + Send + 'static) -> PyResult<Self> {
        let (table, report) = in_background(py, read)?.map_err(list_error)?;
        Ok(Self::of(Source::List(table, report)))
    }
}

pub(super) fn is_path(object: &Object<'_>) -> PyResult<bool> {
    Ok(object.is_instance_of::<PyString>() || object.hasattr("__fspath__")?)
}

/// A `Words` is for play, so it keeps every note however it is cut.
fn usual_options() -> ListOptions {
    let mut options = ListOptions::default();
    options.notes = Some(OptionalNote::ALL.into());
    options
}

fn list_options(keywords: Option<&Bound<'_, PyDict>>) -> PyResult<ListOptions> {
    let mut options = usual_options();
    for (name, value) in keywords.into_iter().flatten() {
        let given = Some(&value).filter(|value| !value.is_none());
        match name.extract()? {
            "column" => options.column = given.map(column).transpose()?,
            "encoding" => options.encoding = value.extract()?,
            "language" => options.language = value.extract()?,
            "inflect" => options.inflect = value.extract()?,
            "fold_accents" => options.fold_accents = value.extract()?,
            "skip_capitalized" => options.skip_capitalized = value.extract()?,
            "lengths" => options.lengths = value.extract::<Option<Bounds>>()?.map(lengths),
            "index" => options.index = value.extract()?,
            "compact" => options.compact = value.extract()?,
            "english_tiers" => options.english_tiers = value.extract()?,
            "everyday" => options.everyday = given.map(tier_list).transpose()?,
            "avoid" => options.avoid = given.map(tier_list).transpose()?,
            "edit" if value.cast::<PyMapping>().is_ok() => {
                return Err(PyTypeError::new_err(
                    "for tiers and clues, `edit` takes a file's path",
                ));
            }
            "edit" => options.edit = given.map(tier_list).transpose()?,
            "notes" => options.notes = Some(note_kinds(&value)?),
            other => {
                return Err(PyTypeError::new_err(format!("unexpected keyword argument '{other}'")));
            }
        }
    }
    Ok(options)
}

fn lengths(Bounds(bounds): Bounds) -> RangeInclusive<usize> {
    *bounds.start() as usize..=*bounds.end() as usize
}

pub(super) fn column(value: &Object<'_>) -> PyResult<Column> {
    match value.cast::<PyString>() {
        Ok(name) => Ok(Column::from(name.to_str()?)),
        Err(_) => value.extract().map(|Number(number)| Column::Number(number)),
    }
}

fn note_kinds(value: &Object<'_>) -> PyResult<Vec<OptionalNote>> {
    let names = match value.extract() {
        Ok("all") => return Ok(OptionalNote::ALL.into()),
        Ok("none") => return Ok(Vec::new()),
        Ok(name) => name.to_owned(),
        Err(_) => value.extract::<Lines>()?.0,
    };
    names.lines().map(|name| choice(name, OptionalNote::ALL, OptionalNote::name)).collect()
}

fn tier_list(value: &Object<'_>) -> PyResult<TierList> {
    if is_path(value)? {
        return value.extract().map(TierList::File);
    }
    value.extract().map(|Lines(lines)| TierList::Words(lines.lines().map(Into::into).collect()))
}

fn report_record<'py>(py: Python<'py>, report: &Report) -> PyResult<Object<'py>> {
    let skipped = report.skipped.iter().map(|one| {
        record(py, "Skipped", (one.reason.name(), one.count, one.first_line, &one.first_entry))
    });
    let skipped = PyTuple::new(py, skipped.collect::<PyResult<Vec<_>>>()?)?;
    let notes = PyTuple::new(py, &report.notes)?;
    record(py, "Report", (report.kept, report.duplicates, skipped, notes, report.to_string()))
}
