//! Python's values on their way in.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use lexicade::{Date, Error, MAX_INPUT, Puzzle, Schedule, Series, Vocabulary, Word};
use lexicade_files::{ListErrorKind, SIZE_LIMIT, nfc};
use pyo3::exceptions::{PyOSError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyList, PyMemoryView, PyRange, PyString, PyTuple};

use crate::errors::{OrRaise, list_error, out_of_range, refusal, wrong_type};
use crate::memory;

/// What a player typed, in NFC, for the core to check.
pub struct Text<'a>(Cow<'a, [u8]>);

impl<'a> Text<'a> {
    /// Stands for whatever has no UTF-8, such as a lone surrogate, so that the core refuses it.
    const INVALID: Self = Self(Cow::Borrowed(b"\xFF"));

    /// Any object at all, for the calls that never raise.
    pub fn lenient(object: &'a Bound<'_, PyAny>) -> Self {
        object.extract().map_or(Self::INVALID, Self::new)
    }

    #[inline]
    pub fn new(text: &'a str) -> Self {
        if text.is_ascii() || text.len() > MAX_INPUT {
            return Self(text.as_bytes().into());
        }
        match nfc(text) {
            Cow::Borrowed(same) => Self(same.as_bytes().into()),
            Cow::Owned(composed) => Self(composed.into_bytes().into()),
        }
    }
}

impl AsRef<[u8]> for Text<'_> {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl<'a> FromPyObject<'a, '_> for Text<'a> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'a, '_, PyAny>) -> PyResult<Self> {
        match object.extract() {
            Ok(text) => Ok(Self::new(text)),
            Err(_) if object.is_instance_of::<PyString>() => Ok(Self::INVALID),
            Err(_) => Err(wrong_type("a str", &object)),
        }
    }
}

/// An integer. One that doesn't fit is out of range like any other, and no `OverflowError`.
#[derive(Clone, Copy)]
pub struct Number<T>(pub T);

impl<'a, 'py, T: FromPyObject<'a, 'py>> FromPyObject<'a, 'py> for Number<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        T::extract(object).map(Self).map_err(Into::into).map_err(|error: PyErr| {
            if error.is_instance_of::<PyOverflowError>(object.py()) {
                out_of_range(Error::OutOfRange)
            } else {
                error
            }
        })
    }
}

/// One number, the least and the most as a pair, or a `range`.
pub struct Bounds(pub RangeInclusive<u32>);

impl FromPyObject<'_, '_> for Bounds {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let number = |object: Bound<'_, PyAny>| object.extract().map(|Number::<u32>(value)| value);
        let is_sequence = object.is_instance_of::<PyTuple>() || object.is_instance_of::<PyList>();
        if is_sequence && object.len()? == 2 {
            Ok(Self(number(object.get_item(0)?)?..=number(object.get_item(1)?)?))
        } else if object.hasattr("__index__")? {
            number(object.to_owned()).map(|only| Self(only..=only))
        } else if object.is_instance_of::<PyRange>() && object.getattr("step")?.eq(1)? {
            let (start, stop) =
                (number(object.getattr("start")?)?, number(object.getattr("stop")?)?);
            Ok(Self(start..=stop.saturating_sub(1)))
        } else {
            Err(wrong_type("a number, a (least, most) pair or a range in steps of 1", &object))
        }
    }
}

/// A `datetime.date`, or a str in the form YYYY-MM-DD.
pub struct Day(pub Date);

impl Day {
    /// The date that was given, or else today's in the local time zone.
    pub fn or_today(py: Python<'_>, given: Option<Self>) -> PyResult<Date> {
        let today = || py.import("datetime")?.getattr("date")?.call_method0("today")?.extract();
        given.map_or_else(today, Ok).map(|day| day.0)
    }
}

impl FromPyObject<'_, '_> for Day {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(text) = object.cast::<PyString>() {
            return text.to_string_lossy().parse().map(Self).or_raise();
        }
        if !object.is_instance(&object.py().import("datetime")?.getattr("date")?)? {
            return Err(wrong_type("a datetime.date", &object));
        }
        let part = |name| object.getattr(name)?.extract();
        Date::new(part("year")?, part("month")?, part("day")?).map(Self).or_raise()
    }
}

/// A copy of `bytes`, a `bytearray` or a `memoryview`, as database drivers return.
pub struct Data(pub Vec<u8>);

impl FromPyObject<'_, '_> for Data {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(bytes) = object.cast::<PyBytes>() {
            memory::copy(bytes.as_bytes()).map(Self)
        } else if object.is_instance_of::<PyByteArray>() || object.is_instance_of::<PyMemoryView>()
        {
            object.py().get_type::<PyBytes>().call1((object,))?.extract()
        } else {
            Err(wrong_type("bytes", &object))
        }
    }
}

/// The strings of an iterable, a line each, within the size limit of a word list.
pub struct Lines(pub String);

impl FromPyObject<'_, '_> for Lines {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            return Err(PyTypeError::new_err("expected an iterable of str, not one str"));
        }
        let mut lines = String::new();
        for entry in object.try_iter()? {
            let entry = entry?;
            let entry = entry.cast::<PyString>().map_err(|_| wrong_type("str entries", &entry))?;
            let entry = entry.to_string_lossy();
            lines.try_reserve(entry.len() + 1).map_err(memory::shortage)?;
            lines.extend(entry.chars().map(|c| if c == '\n' { ' ' } else { c }));
            lines.push('\n');
            if lines.len() as u64 > SIZE_LIMIT {
                return Err(list_error(ListErrorKind::TooLarge.into()));
            }
            object.py().check_signals()?;
        }
        Ok(Self(lines))
    }
}

/// The text of a calendar or of riddles, in NFC.
#[derive(Clone)]
pub struct Rows(pub String);

impl Rows {
    /// The text, unless it has a bad line.
    pub fn checked(&self, series: Series) -> PyResult<&str> {
        let outcome = Schedule::new(series, &self.0).check();
        outcome.map(|()| &*self.0).map_err(|line| refusal(Error::from(line).name(), line))
    }
}

impl FromPyObject<'_, '_> for Rows {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let text = object.cast::<PyString>().map_err(|_| wrong_type("a str", &object))?;
        let text = text.to_string_lossy();
        // A file's name, or text with spaces for tabs, would otherwise just have no days.
        if !text.contains('\t') {
            return Err(out_of_range("expected text with a line a day, and tabs between fields"));
        }
        Ok(Self(nfc(&text).into_owned()))
    }
}

/// The seed that was given, or a new one from the system, so that forked processes differ.
pub fn seed_or_random(seed: Option<Number<u64>>) -> PyResult<u64> {
    let random = || getrandom::u64().map_err(|error| PyOSError::new_err(error.to_string()));
    seed.map_or_else(random, |seed| Ok(seed.0))
}

pub fn vocabulary_named(name: Option<&str>) -> PyResult<Option<Vocabulary>> {
    name.map(|name| choice(name, Vocabulary::ALL, Vocabulary::name)).transpose()
}

/// The one of `all` that goes by `name`.
pub fn choice<T: Copy>(name: &str, all: &[T], name_of: impl Fn(T) -> &'static str) -> PyResult<T> {
    all.iter().copied().find(|&one| name_of(one) == name).ok_or_else(|| {
        let names: Vec<_> = all.iter().map(|&one| name_of(one)).collect();
        out_of_range(format_args!("{name:?} is not one of {names:?}"))
    })
}

pub fn to_puzzle(object: &Bound<'_, PyAny>) -> PyResult<Puzzle> {
    let classes = object.py().import("lexicade._records")?;
    if !object.is_instance(&classes.getattr("Puzzle")?)? {
        return Err(wrong_type("a lexicade.Puzzle", object));
    }
    let word = |name| Word::new(object.getattr(name)?.extract::<Text<'_>>()?).or_raise();
    let Number(par) = object.getattr("par")?.extract()?;
    let mut puzzle = Puzzle::new(word("start")?, word("target")?, par);
    puzzle.date = object.getattr("date")?.extract::<Option<Day>>()?.map(|day| day.0);
    puzzle.move_kinds.resize = object.getattr("resize")?.extract()?;
    puzzle.move_kinds.rearrange = object.getattr("rearrange")?.extract()?;
    if object.is_instance(&classes.getattr("CalendarPuzzle")?)? {
        puzzle.number = Some(object.getattr("number")?.extract::<Number<u32>>()?.0);
    }
    Ok(puzzle)
}
