//! What a console borrows from its host, and a save leaves out.

use lexicade::{Calendar, Context, Date, MoveKinds, Series};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString, PyTuple};

use crate::arguments::Rows;
use crate::computer::Phrases;
use crate::errors::{OrRaise, out_of_range, wrong_type};
use crate::hall::HallOfFame;
use crate::record::Record;
use crate::values;
use crate::words::Words;

/// What the dialogue is lent for each line.
pub struct Setting {
    pub words: Py<Words>,
    pub hall: Py<HallOfFame>,
    pub today: Option<Date>,
    pub phrases: Phrases,
    pub calendar: Offer,
    pub riddles: Offer,
    pub records: Records,
}

impl Setting {
    /// Lends copies of the hall and the records, so that other threads can use the real ones
    /// meanwhile. What the dialogue wrote in a record is then merged in.
    pub fn lend<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Context<'_>) -> T + Send,
    ) -> PyResult<T> {
        let mut hall = self.hall.try_borrow(py)?.0.clone();
        let mut records = self.records.copies(py)?;
        let outcome = py.detach(|| {
            self.words.get().with_solver(MoveKinds::ALL, |solver| {
                let mut context = Context::new(solver, &mut hall);
                (context.today, context.phrases) = (self.today, self.phrases.text().as_bytes());
                context.calendar =
                    Calendar::new(self.calendar.text(Series::Calendar, self.words.get()));
                context.riddles = self.riddles.text(Series::Riddles, self.words.get()).as_bytes();
                records.iter_mut().try_for_each(|record| context.lend_record(&mut record.0))?;
                Ok(work(&mut context))
            })
        });
        self.records.merge(py, &records)?;
        outcome.or_raise()
    }

    /// The same, with a hall and records of its own.
    pub fn copy(&self, py: Python<'_>) -> PyResult<Self> {
        let records = self.records.copies(py)?.into_iter().map(|record| Py::new(py, record));
        Ok(Self {
            words: self.words.clone_ref(py),
            hall: Py::new(py, self.hall.try_borrow(py)?.clone())?,
            today: self.today,
            phrases: self.phrases.clone(),
            calendar: self.calendar.clone(),
            riddles: self.riddles.clone(),
            records: Records(records.collect::<PyResult<_>>()?),
        })
    }

    /// The arguments that give `Console.from_bytes` this save in this setting.
    pub fn arguments<'py>(&self, py: Python<'py>, save: Vec<u8>) -> PyResult<Bound<'py, PyTuple>> {
        let (today, phrases) = (values::date(py, self.today)?, self.phrases.given());
        let (calendar, riddles) = (self.calendar.given(py), self.riddles.given(py));
        (save, &self.words, &self.hall, today, phrases, calendar, riddles, &self.records.0)
            .into_pyobject(py)
    }
}

/// A series of puzzles for the menu: `False` for none, `True` for the built-in one, or its text.
#[derive(Clone)]
pub enum Offer {
    Nothing,
    BuiltIn,
    Own(Rows),
}

impl Offer {
    /// Only a new console asks, since a pickle has to open whatever its text.
    pub fn check(&self, series: Series) -> PyResult<()> {
        if let Self::Own(text) = self { text.checked(series).map(drop) } else { Ok(()) }
    }

    fn text<'a>(&'a self, series: Series, words: &'a Words) -> &'a str {
        match self {
            Self::Nothing => "",
            Self::BuiltIn => words.built_in(series),
            Self::Own(text) => &text.0,
        }
    }

    fn given<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        match self {
            Self::Own(text) => PyString::new(py, &text.0).into_any(),
            _ => PyBool::new(py, matches!(self, Self::BuiltIn)).to_owned().into_any(),
        }
    }
}

impl FromPyObject<'_, '_> for Offer {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            return object.extract().map(Self::Own);
        }
        let flag = object.cast::<PyBool>().map_err(|_| wrong_type("a bool or a str", &object))?;
        Ok(if flag.is_true() { Self::BuiltIn } else { Self::Nothing })
    }
}

/// The host's own records, at most one of each series.
#[derive(Default)]
pub struct Records(pub Vec<Py<Record>>);

impl Records {
    fn copies(&self, py: Python<'_>) -> PyResult<Vec<Record>> {
        self.0.iter().map(|record| Ok(record.try_borrow(py)?.clone())).collect()
    }

    fn merge(&self, py: Python<'_>, copies: &[Record]) -> PyResult<()> {
        let mut pairs = self.0.iter().zip(copies);
        pairs.try_for_each(|(own, copy)| own.try_borrow_mut(py)?.0.merge(&copy.0).or_raise())
    }
}

impl FromPyObject<'_, '_> for Records {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let (mut records, mut taken) = (Vec::new(), Vec::new());
        for entry in object.try_iter()? {
            let entry = entry?;
            let record = entry.cast::<Record>().map_err(|_| wrong_type("Records", &entry))?;
            let series = record.try_borrow()?.0.series();
            if taken.contains(&series) {
                return Err(out_of_range(format_args!("two records are of {:?}", series.name())));
            }
            taken.push(series);
            records.push(record.clone().unbind());
        }
        Ok(Self(records))
    }
}
