//! A teacher's sheet, as the command makes it.

use std::path::PathBuf;

use lexicade::{MoveKinds, Vocabulary};
use lexicade_files::{ListOptions, Listing, Report, nfc};
use lexicade_sheet::{Extras, Lesson, Request};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::Words;
use super::puzzles::{DEFAULT_LENGTH, explain, spec};
use super::reading::{column, is_path};
use crate::arguments::{Bounds, Lines, Number, choice, seed_or_random};
use crate::errors::{as_keyword, list_error, out_of_range};
use crate::values::{self, Object};
use crate::waiting::in_background;

#[pymethods]
impl Words {
    /// A sheet to print, with a ladder for each word of `ends`, or else another exercise.
    ///
    /// `ends` is an iterable of up to 1,000 words, or the path of a list in any usual shape, which
    /// `column` and `encoding` are for. The puzzles are those of `puzzle_for`, unless two would be
    /// nearly the same. A word that has no ladder of changes gets one with other moves if it can.
    /// `clues` and `instructions` stand beside each row, `word_bank` lists the missing words, and
    /// `key` adds a page of answers.
    #[pyo3(signature = (
        ends, *, title=None, clues=false, word_bank=false, instructions=false, lower_case=false,
        key=true, par=None, difficulty=None, vocabulary="common", seed=None, column=None,
        encoding=None, resize=false, rearrange=false
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn sheet<'py>(
        &self,
        ends: Object<'py>,
        title: Option<String>,
        clues: bool,
        word_bank: bool,
        instructions: bool,
        lower_case: bool,
        key: bool,
        par: Option<Bounds>,
        difficulty: Option<&str>,
        vocabulary: &str,
        seed: Option<Number<u64>>,
        column: Option<Object<'py>>,
        encoding: Option<String>,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Object<'py>> {
        let (py, seed) = (ends.py(), seed_or_random(seed)?);
        let vocabulary = choice(vocabulary, Vocabulary::ALL, Vocabulary::name)?;
        let request =
            Request { spec: spec(DEFAULT_LENGTH, par, difficulty, None)?, vocabulary, seed };
        let list = listing(&ends, column, encoding)?;
        let words = self.dictionary().with_moves(MoveKinds { resize, rearrange });
        let mut lesson = Lesson::new(words, list.entries, request)
            .map_err(|count| out_of_range(count.to_string()))?;
        while py.detach(|| lesson.step()).map_err(explain)? {
            py.check_signals()?;
        }
        let remarks = [list.report.worded(as_keyword).notes, lesson.remarks()].concat();
        let title = title.or(list.title);
        let extras = Extras { title, clues, word_bank, instructions, lower_case, no_key: !key };
        let html = lesson.sheet().html(&extras, &lesson.origin());
        let puzzles = lesson.puzzles().into_iter().map(|puzzle| values::puzzle(py, &puzzle));
        let puzzles = PyTuple::new(py, puzzles.collect::<PyResult<Vec<_>>>()?)?;
        values::record(py, "Sheet", (html, puzzles, PyTuple::new(py, remarks)?))
    }
}

pub(super) fn listing(
    ends: &Object<'_>,
    words_column: Option<Object<'_>>,
    encoding: Option<String>,
) -> PyResult<Listing> {
    if !is_path(ends)? {
        let Lines(lines) = ends.extract()?;
        let entries = nfc(&lines).lines().map(|line| line.trim().into()).collect();
        return Ok(Listing { entries, title: None, report: Report::default() });
    }
    let (path, mut options) = (ends.extract::<PathBuf>()?, ListOptions::default());
    (options.column, options.encoding) = (words_column.as_ref().map(column).transpose()?, encoding);
    let read = in_background(ends.py(), move || options.read_listing(Some(&path)))?;
    read.map_err(list_error)
}
