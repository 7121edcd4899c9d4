//! Hidden Word for one.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arguments::{Data, Day, Rows, Text};
use crate::errors::OrRaise;
use crate::record::Record;
use crate::values::{self, Object, Recipe, drawn, marked, printable, saved};

/// Hidden Word for one: a day's phrase, and a clue to the word that is hidden in it.
///
/// It takes the arguments of `begin`, and with no `date` it waits for that call. Until it is over,
/// only a save or a pickle gives its answer away.
#[pyclass(module = "lexicade", eq)]
#[derive(Clone, Default, PartialEq)]
pub struct Riddle(pub lexicade::Riddle);

#[pymethods]
impl Riddle {
    #[new]
    #[pyo3(signature = (date=None, *, text=None))]
    fn new(py: Python<'_>, date: Option<Day>, text: Option<Rows>) -> PyResult<Self> {
        let mut riddle = Self::default();
        match (&date, &text) {
            (Some(_), _) => riddle.begin(py, date, text)?,
            (None, None) => {}
            (None, Some(_)) => return Err(PyTypeError::new_err("a riddle of text needs a date")),
        }
        Ok(riddle)
    }

    /// Opens what `to_bytes` gave, here or on another host.
    #[staticmethod]
    fn from_bytes(data: Data) -> PyResult<Self> {
        lexicade::Riddle::load(&data.0).map(Self).or_raise()
    }

    /// The game as a save. It holds the answer in plain text, so keep it from the player.
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        saved(lexicade::Riddle::SAVE_SIZE, |buffer| self.0.save(buffer))
    }

    /// Begins the riddle of a date, by default today's, and drops any that is under way.
    ///
    /// `text` replaces the built-in riddles: a line for each day, with perhaps a date, and then a
    /// phrase, its answer and a clue, and tabs between them. With no dates they begin on 2026-11-30,
    /// and come round again. BadCalendarError names a line that can't be read.
    #[pyo3(signature = (date=None, *, text=None))]
    fn begin(&mut self, py: Python<'_>, date: Option<Day>, text: Option<Rows>) -> PyResult<()> {
        let riddles = text.as_ref().map_or(Ok(lexicade::Riddle::ENGLISH), |text| {
            text.checked(lexicade::Series::Riddles)
        })?;
        self.0.begin(riddles, Day::or_today(py, date)?).or_raise()
    }

    /// Makes a guess, and returns the `status`. WrongLengthError costs nothing.
    fn guess(&mut self, word: Text<'_>) -> PyResult<&'static str> {
        Ok(self.0.guess(word).or_raise()?.name())
    }

    /// The answer's first letter, which is paid for once.
    fn hint(&mut self) -> PyResult<char> {
        self.0.hint().or_raise()
    }

    /// Ends the riddle with no points. `answer` then has the word.
    fn give_up(&mut self) -> PyResult<()> {
        self.0.give_up().or_raise()
    }

    /// Like `Morph.keep_record`, for a record of "riddles". A riddle has no words to compare.
    #[pyo3(signature = (record, today=None))]
    fn keep_record(
        &mut self,
        py: Python<'_>,
        record: &mut Record,
        today: Option<Day>,
    ) -> PyResult<bool> {
        self.0.keep_record(&mut record.0, Day::or_today(py, today)?).or_raise()
    }

    /// The result, with a square for each guess, which gives nothing away.
    fn share(&self) -> String {
        self.0.share().to_string()
    }

    /// The phrase, the clue and the points, in whole lines, with colours if `ansi` is true.
    #[pyo3(signature = (*, ansi=false))]
    fn draw(&self, ansi: bool) -> String {
        drawn(ansi, |screen| self.0.draw(screen))
    }

    /// The same in stretches, each with its style, for a host that chooses its own colours.
    fn draw_marked<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        marked(py, |screen| self.0.draw(screen))
    }

    /// A game in the same state, which goes its own way from here.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// How it stands: "not_started", "guessing", "found", "out_of_chances" or "given_up".
    #[getter]
    fn status(&self) -> &'static str {
        self.0.status().name()
    }

    /// Whether no riddle is under way.
    #[getter]
    fn over(&self) -> bool {
        self.0.is_over()
    }

    /// The day whose riddle this is.
    #[getter]
    fn date<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        values::date(py, self.0.date())
    }

    /// The number of that day, which is 1 on 2026-11-30.
    #[getter]
    fn number(&self) -> Option<u32> {
        self.0.number()
    }

    /// The phrase that hides the answer.
    #[getter]
    fn phrase(&self) -> Option<&str> {
        self.0.phrase()
    }

    /// What the answer means.
    #[getter]
    fn clue(&self) -> Option<&str> {
        self.0.clue()
    }

    /// The number of letters in the answer.
    #[getter]
    fn length(&self) -> Option<usize> {
        self.0.length()
    }

    /// The answer's first letter, once a hint has been paid for.
    #[getter]
    fn first_letter(&self) -> Option<char> {
        self.0.first_letter()
    }

    /// The points that `hint` would cost now: 0 once it has been paid for.
    #[getter]
    fn hint_cost(&self) -> u32 {
        self.0.hint_cost()
    }

    /// The points at stake or, once it is over, those that it scored.
    #[getter]
    fn points(&self) -> u32 {
        self.0.points()
    }

    /// The guesses that are left.
    #[getter]
    fn chances(&self) -> u32 {
        self.0.chances()
    }

    /// Whether the player's record had this day done already, so that it scores 0.
    #[getter]
    fn is_replay(&self) -> bool {
        self.0.is_replay()
    }

    /// The answer, once the riddle is over.
    #[getter]
    fn answer(&self) -> Option<String> {
        self.0.answer().map(|word| word.to_string())
    }

    /// The start and the end of the answer in `phrase`, once the riddle is over.
    #[getter]
    fn answer_place(&self) -> Option<(usize, usize)> {
        self.0.answer_place().map(|place| (place.start, place.end))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py, (Vec<u8>,)> {
        Ok((py.get_type::<Self>().getattr("from_bytes")?, (self.to_bytes()?,)))
    }

    fn __str__(&self) -> String {
        printable(&self.0)
    }

    fn __repr__(&self) -> String {
        let phrase = self.phrase().map(|phrase| format!(": {phrase:?}")).unwrap_or_default();
        format!("<lexicade.Riddle {}{phrase}, points={}>", self.status(), self.points())
    }
}
