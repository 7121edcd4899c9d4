//! A player's record.

use lexicade::{Error, Series, Totals};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{Data, Day, choice};
use crate::errors::OrRaise;
use crate::values::{self, Object, Recipe, saved};
use crate::words::Words;

/// One player's results in one series of puzzles, day by day.
///
/// `series` is "calendar", "daily" or "riddles". `words` matter only to "daily", and are by default
/// the built-in ones. A `Daily` exports one and merges one, and a `Console` keeps up those it is given.
#[pyclass(module = "lexicade", eq)]
#[derive(Clone, PartialEq)]
pub struct Record(pub lexicade::Record);

impl Record {
    /// A round that was loaded doesn't know its words, so it can't tell this for itself.
    pub fn ensure_is_for(&self, words: &Words) -> PyResult<()> {
        let is_theirs = self.0.is_for(words.dictionary());
        is_theirs.then_some(()).ok_or(Error::OtherRecord).or_raise()
    }
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (series, words=None))]
    fn new(py: Python<'_>, series: &str, words: Option<Py<Words>>) -> PyResult<Self> {
        let fingerprint = Words::or_english(py, words)?.get().dictionary().fingerprint();
        Ok(Self(lexicade::Record::new(choice(series, Series::ALL, Series::name)?, fingerprint)))
    }

    /// Opens what `to_bytes` gave, here or on another host.
    #[staticmethod]
    fn from_bytes(data: Data) -> PyResult<Self> {
        lexicade::Record::load(&data.0).map(Self).or_raise()
    }

    /// The record as a save.
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        saved(lexicade::Record::SAVE_SIZE, |buffer| self.0.save(buffer))
    }

    /// How the puzzle of a date went, by default today's, or None if it has not been finished.
    #[pyo3(signature = (date=None))]
    fn day<'py>(&self, py: Python<'py>, date: Option<Day>) -> PyResult<Option<Object<'py>>> {
        day_of(py, self.0.day(Day::or_today(py, date)?))
    }

    /// The figures as they stand on the date `today`, by default the computer's.
    #[pyo3(signature = (today=None))]
    fn totals<'py>(&self, py: Python<'py>, today: Option<Day>) -> PyResult<Object<'py>> {
        totals_of(py, self.0.totals(Day::or_today(py, today)?))
    }

    /// Takes in another record of the same puzzles, in any order and any number of times.
    ///
    /// Of two results for one day it keeps the one that was on time, and then the better.
    fn merge(this: &Bound<'_, Self>, other: &Bound<'_, Self>) -> PyResult<()> {
        // A copy, since the two may be one object.
        let other = other.try_borrow()?.0.clone();
        this.try_borrow_mut()?.0.merge(&other).or_raise()
    }

    /// A record with the same days, which goes its own way from here.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// The run of puzzles that it belongs to: "calendar", "daily" or "riddles".
    #[getter]
    fn series(&self) -> &'static str {
        self.0.series().name()
    }

    /// The `fingerprint` of the words that it was made with, or the id of its calendar.
    #[getter]
    fn fingerprint(&self) -> u64 {
        self.0.fingerprint()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py, (Vec<u8>,)> {
        Ok((py.get_type::<Self>().getattr("from_bytes")?, (self.to_bytes()?,)))
    }

    fn __repr__(&self) -> String {
        let Totals { played, won, .. } = self.0.totals(lexicade::Calendar::FIRST_DAY);
        format!("<lexicade.Record {}: played={played}, won={won}>", self.series())
    }
}

pub fn day_of(py: Python<'_>, day: Option<lexicade::Day>) -> PyResult<Option<Object<'_>>> {
    day.map(|day| values::record(py, "Day", (day.over_par, day.is_on_time))).transpose()
}

pub fn totals_of(py: Python<'_>, totals: Totals) -> PyResult<Object<'_>> {
    let Totals { played, won, streak, best_streak, over_par, .. } = totals;
    values::record(py, "Totals", (played, won, streak, best_streak, PyTuple::new(py, over_par)?))
}
