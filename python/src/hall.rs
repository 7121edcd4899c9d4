//! The hall of fame, and the score file that keeps every entry.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use lexicade::{Entry, Name};
use pyo3::exceptions::PyFileNotFoundError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{Data, Number, Text};
use crate::errors::{OrRaise, score_error};
use crate::values::{self, Object, Recipe, printable, record, saved};
use crate::waiting::behind_lock;

/// The ten best and the five latest game scores. `ScoreFile` keeps them between runs.
#[pyclass(module = "lexicade", eq)]
#[derive(Clone, Default, PartialEq)]
pub struct HallOfFame(pub lexicade::HallOfFame);

#[pymethods]
impl HallOfFame {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Opens what `to_bytes` gave, here or on another host.
    #[staticmethod]
    fn from_bytes(data: Data) -> PyResult<Self> {
        lexicade::HallOfFame::load(&data.0).map(Self).or_raise()
    }

    /// The hall as a save.
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        saved(lexicade::HallOfFame::SAVE_SIZE, |buffer| self.0.save(buffer))
    }

    /// Enters a score. A name has 1 to 10 characters, and doesn't start with punctuation.
    fn add(&mut self, name: Text<'_>, score: Number<i32>) -> PyResult<()> {
        new_entry(name, score).map(|entry| self.0.add(entry))
    }

    /// A hall with the same entries, which goes its own way from here.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// Up to ten entries, the highest score first, and the earlier entry first on a tie.
    #[getter]
    fn best<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        entries(py, self.0.best())
    }

    /// Up to five entries, the newest first.
    #[getter]
    fn latest<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        entries(py, self.0.latest())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py, (Vec<u8>,)> {
        Ok((py.get_type::<Self>().getattr("from_bytes")?, (self.to_bytes()?,)))
    }

    fn __str__(&self) -> String {
        printable(&self.0)
    }

    fn __repr__(&self) -> String {
        let best: Vec<_> = self.0.best().iter().map(|entry| (entry.name, entry.score)).collect();
        format!("<lexicade.HallOfFame best={best:?}>")
    }
}

/// A text file of scores, which several games may share. It is only ever appended to.
///
/// With no path it is the file of the `lexicade` command, in the user's data folder.
#[pyclass(module = "lexicade", frozen, eq)]
#[derive(PartialEq)]
pub struct ScoreFile(lexicade_files::ScoreFile);

#[pymethods]
impl ScoreFile {
    #[new]
    #[pyo3(signature = (path=None))]
    fn new(path: Option<PathBuf>) -> PyResult<Self> {
        let file = path.map(lexicade_files::ScoreFile::new);
        let file = file.or_else(lexicade_files::ScoreFile::in_data_folder).map(Self);
        file.ok_or_else(|| PyFileNotFoundError::new_err("this user has no home; give a path"))
    }

    /// Where it is.
    #[getter]
    fn path(&self) -> &Path {
        self.0.path()
    }

    /// Reads the file. One that doesn't exist yet has no scores.
    fn load<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let scores = behind_lock(py, |waiting| self.0.load_with(waiting))?
            .map_err(|error| score_error(error, self.path()))?;
        let entries = PyTuple::new(py, entries(py, &scores.entries)?)?;
        let unreadable = PyTuple::new(py, scores.unreadable.iter().map(|it| (it.line, &it.text)))?;
        record(py, "Scores", (entries, unreadable, HallOfFame(scores.hall())))
    }

    /// Adds an entry, and makes the file and its folder if need be. It is on disk on return.
    fn append(&self, py: Python<'_>, name: Text<'_>, score: Number<i32>) -> PyResult<()> {
        let entry = new_entry(name, score)?;
        behind_lock(py, |waiting| self.0.append_with(entry, waiting))?
            .map_err(|error| score_error(error, self.path()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Object<'py>, (&OsStr,)) {
        (py.get_type::<Self>().into_any(), (self.path().as_os_str(),))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("lexicade.ScoreFile({})", self.path().as_os_str().into_pyobject(py)?.repr()?))
    }
}

fn new_entry(name: Text<'_>, score: Number<i32>) -> PyResult<Entry> {
    Ok(Entry { name: Name::new(name).or_raise()?, score: score.0 })
}

fn entries<'py>(py: Python<'py>, entries: &[Entry]) -> PyResult<Vec<Object<'py>>> {
    entries.iter().map(|entry| values::entry(py, entry)).collect()
}
