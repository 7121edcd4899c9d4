//! The core's values on their way out.

use std::fmt;

use lexicade::{Ansi, Date, Entry, MoveKinds, Plain, Puzzle, Screen, Style, Word};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyList, PyType};

use crate::errors::OrRaise;

pub type Object<'py> = Bound<'py, PyAny>;

/// What `__reduce__` gives: a public callable, which a pickle names, and its arguments.
pub type Recipe<'py, Arguments> = PyResult<(Object<'py>, Arguments)>;

/// An instance of a class in `lexicade/_records.py`, which is imported on first use.
pub fn record<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Object<'py>> {
    records(py)?.call_method1(class, fields)
}

fn records(py: Python<'_>) -> PyResult<&Bound<'_, PyModule>> {
    static RECORDS: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let records = RECORDS.get_or_try_init(py, || py.import("lexicade._records").map(Into::into))?;
    Ok(records.bind(py))
}

/// A `lexicade.Ladder`, which is a list that notebooks can draw.
pub fn ladder<'py>(py: Python<'py>, words: &[Word]) -> PyResult<Object<'py>> {
    static LADDER: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let words = PyList::new(py, words.iter().map(Word::as_str))?;
    LADDER.import(py, "lexicade._ladder", "Ladder")?.call1((words,))
}

pub fn strings(words: impl IntoIterator<Item = Word>) -> Vec<String> {
    words.into_iter().map(|word| word.to_string()).collect()
}

pub fn date(py: Python<'_>, date: Option<Date>) -> PyResult<Option<Object<'_>>> {
    let convert = |date: Date| {
        py.import("datetime")?.call_method1("date", (date.year(), date.month(), date.day()))
    };
    date.map(convert).transpose()
}

pub fn puzzle<'py>(py: Python<'py>, puzzle: &Puzzle) -> PyResult<Object<'py>> {
    let (start, target) = (puzzle.start.as_str(), puzzle.target.as_str());
    with_moves(py, "Puzzle", (start, target, puzzle.par, date(py, puzzle.date)?), puzzle.move_kinds)
}

/// Like `record`, for a class of puzzle.
pub fn with_moves<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
    MoveKinds { resize, rearrange }: MoveKinds,
) -> PyResult<Object<'py>> {
    let kinds = [("resize", resize), ("rearrange", rearrange)].into_py_dict(py)?;
    records(py)?.call_method(class, fields, Some(&kinds))
}

pub fn entry<'py>(py: Python<'py>, entry: &Entry) -> PyResult<Object<'py>> {
    record(py, "Entry", (entry.name.as_str(), entry.score))
}

/// What `save` writes, given `room` bytes.
pub fn saved(
    room: usize,
    save: impl FnOnce(&mut [u8]) -> lexicade::Result<usize>,
) -> PyResult<Vec<u8>> {
    let mut bytes = vec![0; room];
    let size = save(&mut bytes).or_raise()?;
    bytes.truncate(size);
    Ok(bytes)
}

/// What `draw` puts on a screen, with ANSI colours or without.
pub fn drawn(ansi: bool, draw: impl FnOnce(&mut dyn Screen) -> fmt::Result) -> String {
    let mut text = String::new();
    let outcome = if ansi { draw(&mut Ansi(&mut text)) } else { draw(&mut Plain(&mut text)) };
    debug_assert!(outcome.is_ok(), "writing to a String can't fail");
    text
}

/// What `draw` puts on a screen, as `Marked` records.
pub fn marked(
    py: Python<'_>,
    draw: impl FnOnce(&mut dyn Screen) -> fmt::Result,
) -> PyResult<Vec<Object<'_>>> {
    let mut screen = Stretches(vec![(String::new(), Style::Plain)]);
    let outcome = draw(&mut screen);
    debug_assert!(outcome.is_ok(), "there is always a stretch to write to");
    let stretches = screen.0.into_iter().filter(|(text, _)| !text.is_empty());
    stretches.map(|(text, style)| record(py, "Marked", (text, style.name()))).collect()
}

struct Stretches(Vec<(String, Style)>);

impl fmt::Write for Stretches {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.last_mut().ok_or(fmt::Error)?.0.write_str(text)
    }
}

impl Screen for Stretches {
    fn set_style(&mut self, style: Style) -> fmt::Result {
        self.0.push((String::new(), style));
        Ok(())
    }
}

/// A screen without its last line end, which `print` adds.
pub fn printable(screen: impl fmt::Display) -> String {
    screen.to_string().trim_end_matches('\n').to_owned()
}
