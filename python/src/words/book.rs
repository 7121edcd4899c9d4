//! A book of chosen puzzles, as the command makes it.

use std::path::PathBuf;

use lexicade::MoveKinds;
use lexicade_files::{ListErrorKind, ListOptions, SIZE_LIMIT, nfc};
use lexicade_sheet::{Book, BookOptions};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use super::Words;
use super::reading::is_path;
use crate::errors::{list_error, refusal, wrong_type};
use crate::values::{self, Object};
use crate::waiting::in_background;

#[pymethods]
impl Words {
    /// A book to print, with sections, page numbers and the answers at the back.
    ///
    /// `puzzles` is the path of a file in `encoding`, or an iterable of its lines, of `Puzzle`s, and
    /// of lists of str, such as a `Ladder` or a row of a calendar. It has up to 10,000 puzzles:
    ///
    /// - `"# Warming up"`: a section. More such lines straight below are its introduction. A first
    ///   heading that has a blank line and another heading after it is the book's title.
    /// - `"cold to warm"`: a ladder, whose rungs are found for you. After a comma, `resize`,
    ///   `rearrange`, `clues` or `shuffle-clues` applies to it alone.
    /// - `"Old rivals: cat cot dot dog"`: one with a title, and your own rungs.
    /// - `"  cot: where a baby sleeps"`: indented, your own clue to a rung of the ladder above.
    /// - `"A gentle breeze | agent | spy"`: a riddle's phrase, answer and clue.
    ///
    /// `clues` puts a clue beside every empty rung, and `shuffle_clues` lists them out of order.
    /// A bad line raises `ListError`, which names it.
    #[pyo3(signature = (
        puzzles, *, title=None, clues=false, shuffle_clues=false, lower_case=false, key=true,
        encoding=None, resize=false, rearrange=false
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn book<'py>(
        &self,
        puzzles: Object<'py>,
        title: Option<String>,
        clues: bool,
        shuffle_clues: bool,
        lower_case: bool,
        key: bool,
        encoding: Option<String>,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Object<'py>> {
        let py = puzzles.py();
        let text = chosen_text(&puzzles, encoding)?;
        let words = self.dictionary().with_moves(MoveKinds { resize, rearrange });
        let options = BookOptions { title, clues, shuffle_clues, lower_case, no_key: !key };
        let book = py.detach(|| Book::new(&text, words, &options));
        let book = book.map_err(|bad| refusal("bad_list", bad))?;
        let puzzles = book.puzzles.iter().map(|puzzle| values::puzzle(py, puzzle));
        let puzzles = PyTuple::new(py, puzzles.collect::<PyResult<Vec<_>>>()?)?;
        values::record(py, "Sheet", (book.html, puzzles, PyTuple::new(py, book.remarks)?))
    }
}

pub(super) fn chosen_text(puzzles: &Object<'_>, encoding: Option<String>) -> PyResult<String> {
    if is_path(puzzles)? { read(puzzles, encoding) } else { written(puzzles) }
}

fn read(path: &Object<'_>, encoding: Option<String>) -> PyResult<String> {
    let (file, mut options) = (path.extract::<PathBuf>()?, ListOptions::default());
    options.encoding = encoding;
    in_background(path.py(), move || options.read_text(&file))?.map_err(list_error)
}

/// The items as a file would have them, so that one reader checks both.
fn written(items: &Object<'_>) -> PyResult<String> {
    let mut text = String::new();
    for item in items.try_iter()? {
        let line = line(&item?)?;
        text.extend([line.strip_suffix('\n').unwrap_or(&line), "\n"]);
        if text.len() as u64 > SIZE_LIMIT {
            return Err(list_error(ListErrorKind::TooLarge.into()));
        }
        items.py().check_signals()?;
    }
    Ok(nfc(&text).into())
}

fn line(item: &Object<'_>) -> PyResult<String> {
    if let Ok(text) = item.cast::<PyString>() {
        return Ok(text.to_string_lossy().into());
    }
    let cells = match item.hasattr("par")? && item.hasattr("date")? {
        true => row(item)?,
        false => {
            item.extract().map_err(|_| wrong_type("a str, a Puzzle or a list of str", item))?
        }
    };
    let quoted = |cell: &String| match cell.replace(['\t', '\r', '\n'], " ") {
        cell if cell.contains('"') => format!("\"{}\"", cell.replace('"', "\"\"")),
        cell => cell,
    };
    Ok(Vec::from_iter(cells.iter().map(quoted)).join("\t"))
}

/// A puzzle as a row of a calendar.
fn row(puzzle: &Object<'_>) -> PyResult<Vec<String>> {
    let mut cells = Vec::new();
    for name in ["date", "start", "target", "par", "title"] {
        let value = puzzle.getattr_opt(name)?.filter(|value| !value.is_none());
        cells.push(value.map(|value| value.to_string()).unwrap_or_default());
    }
    for kind in ["resize", "rearrange"] {
        cells.extend(puzzle.getattr(kind)?.is_truthy()?.then(|| kind.into()));
    }
    // With no date the row would seem indented.
    Ok(cells.into_iter().skip_while(String::is_empty).collect())
}
