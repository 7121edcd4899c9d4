//! The dialogue of the games.

mod setting;

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{Data, Day, Lines, Number, Text, seed_or_random, vocabulary_named};
use crate::computer::Phrases;
use crate::errors::OrRaise;
use crate::hall::HallOfFame;
use crate::hidden::HiddenWord;
use crate::morph::Morph;
use crate::values::{self, Object, Recipe, drawn, marked, record, saved};
use crate::words::Words;
pub use setting::Offer;
use setting::{Records, Setting};

/// The menu and the games as lines in and screens out, with no input or output of its own.
///
/// `seed` decides its puzzles and its computer player, and `phrases` replace that player's own.
/// It enters names in `hall`, and offers a daily puzzle if it is told the date `today`. It takes
/// its rules from copies of `morph` and `hidden_word`, and carries on the score of `morph`, whose
/// dictionary it uses unless `words` is given. Its `vocabulary` is as for `Words.puzzle`.
///
/// Given `today`, it also offers the `calendar` and the `riddles`: True for the built-in ones, or a
/// text of your own. It keeps up the player's `records`, at most one of each series.
#[pyclass(module = "lexicade")]
pub struct Console {
    dialogue: lexicade::Console,
    setting: Setting,
}

impl Console {
    /// Brings the menu up to date with the setting.
    fn open(&mut self, py: Python<'_>) -> PyResult<()> {
        self.setting.lend(py, |context| self.dialogue.open(context))?.or_raise()
    }
}

#[pymethods]
impl Console {
    #[new]
    #[pyo3(signature = (
        seed=None, *, words=None, hall=None, today=None, phrases=None, morph=None, hidden_word=None,
        vocabulary=None, calendar=Offer::Nothing, riddles=Offer::Nothing, records=None,
    ))]
    #[pyo3(text_signature = "(seed=None, *, words=None, hall=None, today=None, phrases=None, \
        morph=None, hidden_word=None, vocabulary=None, calendar=False, riddles=False, \
        records=None)")]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn new(
        py: Python<'_>,
        seed: Option<Number<u64>>,
        words: Option<Py<Words>>,
        hall: Option<Py<HallOfFame>>,
        today: Option<Day>,
        phrases: Option<Lines>,
        morph: Option<&Morph>,
        hidden_word: Option<&HiddenWord>,
        vocabulary: Option<&str>,
        calendar: Offer,
        riddles: Offer,
        records: Option<Records>,
    ) -> PyResult<Self> {
        calendar.check(lexicade::Series::Calendar).and(riddles.check(lexicade::Series::Riddles))?;
        let setting = Setting {
            words: Words::or_english(py, words.or(morph.map(|morph| morph.words.clone_ref(py))))?,
            hall: hall.map_or_else(|| Py::new(py, HallOfFame::default()), Ok)?,
            today: today.map(|day| day.0),
            phrases: Phrases::new(phrases),
            calendar,
            riddles,
            records: records.unwrap_or_default(),
        };
        let mut dialogue = lexicade::Console::with_games(
            seed_or_random(seed)?,
            morph.map(|morph| morph.game.clone()).unwrap_or_default(),
            hidden_word.map(|game| game.0.clone()).unwrap_or_default(),
        );
        dialogue.set_vocabulary(vocabulary_named(vocabulary)?);
        let mut console = Self { dialogue, setting };
        console.open(py).map(|()| console)
    }

    /// Opens what `to_bytes` gave, here or on another host, where it left off.
    ///
    /// The other arguments are `Console`'s. A save has none of them in it, and a pickle has all.
    #[staticmethod]
    #[pyo3(signature = (
        data, words=None, hall=None, today=None, phrases=None, calendar=Offer::Nothing,
        riddles=Offer::Nothing, records=None,
    ))]
    #[pyo3(text_signature = "(data, words=None, hall=None, today=None, phrases=None, \
        calendar=False, riddles=False, records=None)")]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn from_bytes(
        py: Python<'_>,
        data: Data,
        words: Option<Py<Words>>,
        hall: Option<Py<HallOfFame>>,
        today: Option<Day>,
        phrases: Option<Lines>,
        calendar: Offer,
        riddles: Offer,
        records: Option<Records>,
    ) -> PyResult<Self> {
        let setting = Setting {
            words: Words::or_english(py, words)?,
            hall: hall.map_or_else(|| Py::new(py, HallOfFame::default()), Ok)?,
            today: today.map(|day| day.0),
            phrases: Phrases::new(phrases),
            calendar,
            riddles,
            records: records.unwrap_or_default(),
        };
        let mut console = Self { dialogue: lexicade::Console::load(&data.0).or_raise()?, setting };
        console.open(py).map(|()| console)
    }

    /// The games, the settings and the screen as a save. It holds any hidden word in plain text.
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        saved(lexicade::Console::SAVE_SIZE, |buffer| self.dialogue.save(buffer))
    }

    /// A console in the same state, which goes its own way with copies of the hall and the records.
    fn copy(&self, py: Python<'_>) -> PyResult<Self> {
        Ok(Self { dialogue: self.dialogue.clone(), setting: self.setting.copy(py)? })
    }

    /// Offers again what an earlier console left unfinished, if this one is at its menu.
    ///
    /// Its scores, seed and settings stay its own.
    fn offer_rounds_of(this: &Bound<'_, Self>, earlier: &Bound<'_, Self>) -> PyResult<()> {
        // A copy, since the two may be one object.
        let earlier = earlier.try_borrow()?.dialogue.clone();
        this.try_borrow_mut()?.dialogue.offer_rounds_of(&earlier);
        Ok(())
    }

    /// Draws further puzzles from "common" or "children" words, or with None from any everyday ones.
    ///
    /// Where "common" has no puzzle of a kind, any will do.
    fn set_vocabulary(&mut self, vocabulary: Option<&str>) -> PyResult<()> {
        vocabulary_named(vocabulary).map(|vocabulary| self.dialogue.set_vocabulary(vocabulary))
    }

    /// Takes a line that was typed, whatever it holds, and says what the host has to do next.
    fn feed<'py>(&mut self, py: Python<'py>, line: Text<'_>) -> PyResult<Object<'py>> {
        let event = self.setting.lend(py, |context| self.dialogue.feed(&line, context))?;
        if let Some(entry) = event.score {
            self.setting.hall.try_borrow_mut(py)?.0.add(entry);
        }
        let score = event.score.map(|entry| values::entry(py, &entry)).transpose()?;
        record(py, "Event", (event.clear, event.secret, score, event.quit, event.recorded))
    }

    /// What follows the last line fed, in whole lines, with a terminal's colours if `ansi` is true.
    #[pyo3(signature = (*, ansi=false))]
    fn draw(&self, py: Python<'_>, ansi: bool) -> PyResult<String> {
        let hall = self.setting.hall.try_borrow(py)?;
        Ok(drawn(ansi, |screen| self.dialogue.draw(&hall.0, screen)))
    }

    /// The same in stretches, each with its style, for a host that chooses its own colours.
    fn draw_marked<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let hall = self.setting.hall.try_borrow(py)?;
        marked(py, |screen| self.dialogue.draw(&hall.0, screen))
    }

    /// The question to ask next, with no line end. It is empty after the last screen.
    #[getter]
    fn prompt(&self) -> String {
        drawn(false, |screen| self.dialogue.draw_prompt(screen))
    }

    /// A copy of its game of Word Morph, to draw or to save.
    #[getter]
    fn morph(&self, py: Python<'_>) -> Morph {
        Morph { game: self.dialogue.morph().clone(), words: self.setting.words.clone_ref(py) }
    }

    /// A copy of its latest match of Hidden Word.
    #[getter]
    fn hidden_word(&self) -> HiddenWord {
        HiddenWord(self.dialogue.hidden_word().clone())
    }

    /// The hall of fame that it enters names in.
    #[getter]
    fn hall(&self) -> &Py<HallOfFame> {
        &self.setting.hall
    }

    /// The player's records that it keeps up, in the order that they were given.
    #[getter]
    fn records<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.setting.records.0)
    }

    /// The date of its puzzles of the day. It reads no clock, so set this as the days go by.
    #[getter]
    fn today<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        values::date(py, self.setting.today)
    }

    #[setter]
    fn set_today(&mut self, py: Python<'_>, today: Option<Day>) -> PyResult<()> {
        self.setting.today = today.map(|day| day.0);
        self.open(py)
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        self.copy(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py, Bound<'py, PyTuple>> {
        let arguments = self.setting.arguments(py, self.to_bytes()?)?;
        Ok((py.get_type::<Self>().getattr("from_bytes")?, arguments))
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.draw(py, false)? + &self.prompt())
    }

    fn __repr__(&self) -> String {
        format!("<lexicade.Console prompt={:?}>", self.prompt())
    }
}
