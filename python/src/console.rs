//! The dialogue of both games.

use lexicade::{Context, Date, Vocabulary};
use pyo3::prelude::*;

use crate::arguments::{Day, Lines, Number, Text, seed_or_random, vocabulary_named};
use crate::computer::Phrases;
use crate::errors::OrRaise;
use crate::hall::HallOfFame;
use crate::hidden::HiddenWord;
use crate::morph::Morph;
use crate::values::{self, Object, drawn, marked, record};
use crate::words::Words;

/// The menu and both games as lines in and screens out, with no input or output of its own.
///
/// `seed` decides its puzzles and its computer player, and `phrases` replace that player's own.
/// It enters names in `hall`, and offers a daily puzzle if it is told the date `today`. It takes
/// its rules from copies of `morph` and `hidden_word`, and carries on the score of `morph`, whose
/// dictionary it uses unless `words` is given. Its puzzles keep to `vocabulary`, which with no
/// `seed` is "common" unless given.
#[pyclass(module = "lexicade")]
pub struct Console {
    dialogue: lexicade::Console,
    setting: Setting,
}

/// What the dialogue is lent for each line.
struct Setting {
    words: Py<Words>,
    hall: Py<HallOfFame>,
    today: Option<Date>,
    phrases: Phrases,
}

impl Setting {
    /// Lends a copy of the hall, so that other threads can use the real one meanwhile.
    fn lend<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Context<'_>) -> T + Send,
    ) -> PyResult<T> {
        let mut hall = self.hall.try_borrow(py)?.0.clone();
        Ok(py.detach(|| {
            self.words.get().with_solver(|solver| {
                let mut context = Context::new(solver, &mut hall);
                (context.today, context.phrases) = (self.today, self.phrases.text().as_bytes());
                work(&mut context)
            })
        }))
    }
}

#[pymethods]
impl Console {
    #[new]
    #[pyo3(signature = (
        seed=None, *, words=None, hall=None, today=None, phrases=None, morph=None, hidden_word=None,
        vocabulary=None,
    ))]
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
    ) -> PyResult<Self> {
        let setting = Setting {
            words: Words::or_english(py, words.or(morph.map(|morph| morph.words.clone_ref(py))))?,
            hall: hall.map_or_else(|| Py::new(py, HallOfFame::default()), Ok)?,
            today: today.map(|day| day.0),
            phrases: Phrases::new(phrases),
        };
        let mut dialogue = lexicade::Console::with_games(
            seed_or_random(seed)?,
            morph.map(|morph| morph.game.clone()).unwrap_or_default(),
            hidden_word.map(|game| game.0.clone()).unwrap_or_default(),
        );
        // A seed alone keeps the puzzles that it has always had.
        let usual = seed.is_none().then_some(Vocabulary::Common);
        dialogue.set_vocabulary(vocabulary_named(vocabulary)?.or(usual));
        setting.lend(py, |context| dialogue.open(context))?.or_raise()?;
        Ok(Self { dialogue, setting })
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
        record(py, "Event", (event.clear, event.secret, score, event.quit))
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

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.draw(py, false)? + &self.prompt())
    }

    fn __repr__(&self) -> String {
        format!("<lexicade.Console prompt={:?}>", self.prompt())
    }
}
