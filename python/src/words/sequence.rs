//! `Words` as a `collections.abc.Sequence`.

use std::cmp::Ordering;
use std::ops::Range;

use lexicade::Word;
use pyo3::exceptions::{PyIndexError, PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyString};

use super::Words;
use crate::arguments::{Number, Text};
use crate::values::Object;

#[pymethods]
impl Words {
    fn __contains__(&self, word: &Object<'_>) -> bool {
        self.dictionary().contains(Text::lenient(word))
    }

    fn __len__(&self) -> usize {
        self.dictionary().len()
    }

    fn __getitem__<'py>(&self, py: Python<'py>, index: &Object<'py>) -> PyResult<Object<'py>> {
        if let Ok(slice) = index.cast::<PySlice>() {
            return self.slice(slice);
        }
        let index = match index.extract::<isize>() {
            Err(error) if error.is_instance_of::<PyOverflowError>(py) => isize::MAX,
            index => index?,
        };
        let from_end = || self.dictionary().len().checked_add_signed(index);
        let index = usize::try_from(index).ok().or_else(from_end);
        let word = index.and_then(|index| self.word_at(py, index));
        word.ok_or_else(|| PyIndexError::new_err("word index out of range"))
    }

    fn __iter__(this: Py<Self>) -> WordIterator {
        WordIterator { places: 0..this.get().__len__(), words: this, is_reversed: false }
    }

    fn __reversed__(this: Py<Self>) -> WordIterator {
        WordIterator { is_reversed: true, ..Self::__iter__(this) }
    }

    /// The number of words of one length, of every tier. For a str, 1 if it is listed, or else 0.
    fn count(&self, length: &Object<'_>) -> PyResult<usize> {
        if length.is_instance_of::<PyString>() {
            return Ok(self.__contains__(length).into());
        }
        length.extract().map(|Number(length)| self.dictionary().count(length))
    }

    /// The place of a word, which is spelled as for `in`. Raises `ValueError` if it is not there.
    #[pyo3(signature = (value, start=None, stop=None))]
    fn index(
        &self,
        value: &Object<'_>,
        start: Option<Object<'_>>,
        stop: Option<Object<'_>>,
    ) -> PyResult<usize> {
        let slice = value.py().get_type::<PySlice>().call1((start, stop))?;
        let bounds = slice.cast::<PySlice>()?.indices(self.__len__() as isize)?;
        let word = self.dictionary().spell(Text::lenient(value)).ok();
        let place = word.and_then(|word| self.find_in(bounds.start..bounds.stop, word));
        place.ok_or_else(|| PyValueError::new_err("the word is not in the list"))
    }
}

impl Words {
    fn word_at<'py>(&self, py: Python<'py>, index: usize) -> Option<Object<'py>> {
        self.dictionary().get(index).map(|(word, _)| PyString::new(py, word.as_str()).into_any())
    }

    fn slice<'py>(&self, slice: &Bound<'py, PySlice>) -> PyResult<Object<'py>> {
        let (py, bounds) = (slice.py(), slice.indices(self.__len__() as isize)?);
        let places = (0..bounds.slicelength).map(|nth| bounds.start + nth as isize * bounds.step);
        PyList::new(py, places.map(|place| self.word_at(py, place as usize))).map(Bound::into_any)
    }

    /// A binary search, since the words are sorted.
    fn find_in(&self, mut places: Range<isize>, wanted: Word) -> Option<usize> {
        while !places.is_empty() {
            let middle = places.start.midpoint(places.end - 1);
            let (word, _) = self.dictionary().get(middle as usize)?;
            match (word.len(), word.as_str()).cmp(&(wanted.len(), wanted.as_str())) {
                Ordering::Less => places.start = middle + 1,
                Ordering::Equal => return Some(middle as usize),
                Ordering::Greater => places.end = middle,
            }
        }
        None
    }
}

/// The words of a dictionary: the shortest first, and each length in code-point order.
#[pyclass(module = "lexicade")]
struct WordIterator {
    words: Py<Words>,
    places: Range<usize>,
    is_reversed: bool,
}

#[pymethods]
impl WordIterator {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> Option<Object<'py>> {
        let place = if self.is_reversed { self.places.next_back() } else { self.places.next() };
        self.words.get().word_at(py, place?)
    }
}
