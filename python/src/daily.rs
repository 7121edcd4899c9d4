//! A player's daily game.

use lexicade::{Calendar, MoveKinds, Puzzle, Series};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arguments::{Data, Day, Number, Rows, Text, choice};
use crate::errors::OrRaise;
use crate::morph::Morph;
use crate::record::{day_of, totals_of};
use crate::riddle::Riddle;
use crate::values::{self, Object, Recipe, saved};
use crate::words::Words;

/// A player's daily game: the open round, the other days' rounds, and every result.
///
/// Open a day, pass on what the player does, and store `to_bytes()` whenever it is `unsaved`. A day
/// is begun by its first move or hint, and scores once. Every date is by default the computer's.
///
/// `series` is "calendar", "riddles", or "daily" for drawn puzzles on words that have no calendar.
/// `words` are by default the built-in ones, and `text` replaces the built-in calendar or riddles.
#[pyclass(module = "lexicade")]
pub struct Daily {
    game: Box<lexicade::Daily>,
    words: Py<Words>,
    text: Option<String>,
}

impl Daily {
    fn of(
        py: Python<'_>,
        game: lexicade::Daily,
        words: Option<Py<Words>>,
        text: Option<Rows>,
    ) -> PyResult<Self> {
        if text.is_some() && game.series() == Series::Daily {
            return Err(PyTypeError::new_err("drawn puzzles take no text"));
        }
        let text = text.map(|text| text.checked(game.series()).map(str::to_owned)).transpose()?;
        Ok(Self { game: Box::new(game), words: Words::or_english(py, words)?, text })
    }

    fn move_kinds(&self) -> MoveKinds {
        self.game.morph().map_or(MoveKinds::CLASSIC, lexicade::Morph::move_kinds)
    }
}

#[pymethods]
impl Daily {
    #[new]
    #[pyo3(signature = (series="calendar", words=None, text=None))]
    fn new(
        py: Python<'_>,
        series: &str,
        words: Option<Py<Words>>,
        text: Option<Rows>,
    ) -> PyResult<Self> {
        Self::of(py, lexicade::Daily::new(choice(series, Series::ALL, Series::name)?), words, text)
    }

    /// Opens what `to_bytes` gave, here or on another host, with the same day open.
    #[staticmethod]
    #[pyo3(signature = (data, words=None, text=None))]
    fn from_bytes(
        py: Python<'_>,
        data: Data,
        words: Option<Py<Words>>,
        text: Option<Rows>,
    ) -> PyResult<Self> {
        Self::of(py, lexicade::Daily::load(&data.0).or_raise()?, words, text)
    }

    /// The whole game as a save, after which it is not `unsaved`. One of riddles holds their answers.
    #[expect(clippy::wrong_self_convention, reason = "every class's save has this name")]
    fn to_bytes(&mut self) -> PyResult<Vec<u8>> {
        saved(lexicade::Daily::SAVE_SIZE, |buffer| self.game.save(buffer))
    }

    /// Takes in a save, in any order and any number of times. The day that is open stays open.
    ///
    /// It is that of another `Daily`, of a `Record`, or of a `Morph` or a `Riddle` that is a day's.
    fn merge(&mut self, data: Data) -> PyResult<()> {
        self.game.merge(&data.0).or_raise()
    }

    /// The results as the save of a `Record`, for another device. It gives no word away.
    fn export_record(&self) -> PyResult<Vec<u8>> {
        saved(lexicade::Record::SAVE_SIZE, |buffer| self.game.export_record(buffer))
    }

    /// Opens a day as it was left, finished or not. The round that was open is kept.
    ///
    /// `length` is that of a drawn puzzle.
    #[pyo3(signature = (date=None, *, length=Number(Puzzle::DEFAULT_LENGTH)))]
    #[pyo3(text_signature = "($self, date=None, *, length=4)")]
    fn open(&mut self, py: Python<'_>, date: Option<Day>, length: Number<usize>) -> PyResult<()> {
        let (date, game, text) = (Day::or_today(py, date)?, &mut self.game, self.text.as_deref());
        let words = self.words.get();
        let days = |series| text.unwrap_or_else(|| words.built_in(series));
        let open = |solver: &mut lexicade::Solver<'_>| match game.series() {
            series @ Series::Riddles => game.open_riddle(days(series), date),
            Series::Daily => game.open_drawn(solver, date, length.0),
            series => game.open(solver, Calendar::new(days(series)), date),
        };
        py.detach(|| words.with_moves_of_day(open)).or_raise()
    }

    /// Plays a word of the ladder, and returns the round's `status`.
    #[pyo3(signature = (word, today=None))]
    fn play(
        &mut self,
        py: Python<'_>,
        word: Text<'_>,
        today: Option<Day>,
    ) -> PyResult<&'static str> {
        let (words, today) = (
            self.words.get().dictionary().with_moves(self.move_kinds()),
            Day::or_today(py, today)?,
        );
        Ok(self.game.play(words, &word, today).or_blame(words, &[&word])?.name())
    }

    /// Takes the last word off the end in play. Its move stays counted.
    fn undo(&mut self) -> PyResult<()> {
        self.game.undo().or_raise()
    }

    /// Puts back the word that was last undone, for free, until another is played.
    fn redo(&mut self) -> PyResult<()> {
        self.game.redo().or_raise()
    }

    /// Makes the next word extend the other end.
    fn switch_end(&mut self) -> PyResult<()> {
        self.game.switch_end().or_raise()
    }

    /// The next word on the way to the other end. It counts as a move over par.
    #[pyo3(signature = (today=None))]
    fn hint(&mut self, py: Python<'_>, today: Option<Day>) -> PyResult<String> {
        let today = Day::or_today(py, today)?;
        let hint =
            self.words.get().search(py, self.move_kinds(), |solver| self.game.hint(solver, today));
        Ok(hint.or_raise()?.to_string())
    }

    /// The clue to the word that `hint` would give. It counts as half a move over par.
    #[pyo3(signature = (today=None))]
    fn clue(&mut self, py: Python<'_>, today: Option<Day>) -> PyResult<String> {
        let (words, today) = (self.words.get(), Day::or_today(py, today)?);
        words
            .search(py, self.move_kinds(), |solver| {
                self.game.clue(solver, today).map(str::to_owned)
            })
            .or_raise()
    }

    /// Makes a guess at the riddle, and returns its `status`.
    #[pyo3(signature = (word, today=None))]
    fn guess(
        &mut self,
        py: Python<'_>,
        word: Text<'_>,
        today: Option<Day>,
    ) -> PyResult<&'static str> {
        Ok(self.game.guess(word, Day::or_today(py, today)?).or_raise()?.name())
    }

    /// The first letter of the riddle's answer, which is paid for once.
    #[pyo3(signature = (today=None))]
    fn hint_letter(&mut self, py: Python<'_>, today: Option<Day>) -> PyResult<char> {
        self.game.hint_letter(Day::or_today(py, today)?).or_raise()
    }

    /// Ends the ladder or the riddle, as a day that was not won.
    #[pyo3(signature = (today=None))]
    fn give_up(&mut self, py: Python<'_>, today: Option<Day>) -> PyResult<()> {
        self.game.give_up(Day::or_today(py, today)?).or_raise()
    }

    /// Begins the open day again, if it is done, in a round that scores nothing.
    ///
    /// The day keeps its result, and opening it shows its own round again.
    fn replay(&mut self) {
        self.game.replay();
    }

    /// How the puzzle of a date went, or None if it is not done.
    #[pyo3(signature = (date=None))]
    fn day<'py>(&self, py: Python<'py>, date: Option<Day>) -> PyResult<Option<Object<'py>>> {
        day_of(py, self.game.day(Day::or_today(py, date)?))
    }

    /// The streak and the other figures.
    #[pyo3(signature = (today=None))]
    fn totals<'py>(&self, py: Python<'py>, today: Option<Day>) -> PyResult<Object<'py>> {
        totals_of(py, self.game.totals(Day::or_today(py, today)?))
    }

    /// A game in the same state, which goes its own way from here.
    fn copy(&self, py: Python<'_>) -> Self {
        Self { game: self.game.clone(), words: self.words.clone_ref(py), text: self.text.clone() }
    }

    /// A copy of the open round, to draw or to share, whose `total` is the score of all the days.
    ///
    /// A game of riddles has none, and raises RoundOverError.
    #[getter]
    fn morph(&self, py: Python<'_>) -> PyResult<Morph> {
        let game = self.game.morph().cloned().ok_or(lexicade::Error::RoundOver).or_raise()?;
        Ok(Morph { game, words: self.words.clone_ref(py) })
    }

    /// A copy of the open riddle, to draw or to share. A game of ladders raises TurnOverError.
    #[getter]
    fn riddle(&self) -> PyResult<Riddle> {
        self.game.riddle().cloned().map(Riddle).ok_or(lexicade::Error::TurnOver).or_raise()
    }

    /// The days that were begun and are not done, the earliest first.
    #[getter]
    fn unfinished<'py>(&self, py: Python<'py>) -> PyResult<Vec<Option<Object<'py>>>> {
        self.game.unfinished().map(|date| values::date(py, Some(date))).collect()
    }

    /// The run of puzzles that it plays: "calendar", "daily" or "riddles".
    #[getter]
    fn series(&self) -> &'static str {
        self.game.series().name()
    }

    /// The day that is open.
    #[getter]
    fn date<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        values::date(py, self.game.date())
    }

    /// Whether it has changed since it was made, loaded or saved: store `to_bytes()` now.
    #[getter]
    fn unsaved(&self) -> bool {
        self.game.is_unsaved()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.game == other.game && self.words.get() == other.words.get() && self.text == other.text
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py, (Vec<u8>, &Py<Words>, Option<&str>)> {
        // From a copy, since making a pickle needn't mean that it is stored.
        let state = (self.copy(py).to_bytes()?, &self.words, self.text.as_deref());
        Ok((py.get_type::<Self>().getattr("from_bytes")?, state))
    }

    fn __repr__(&self) -> String {
        let open = self.game.date().map(|date| format!("{date} is open, ")).unwrap_or_default();
        let played = self.game.totals(Calendar::FIRST_DAY).played;
        format!("<lexicade.Daily {}: {open}played={played}>", self.series())
    }
}
