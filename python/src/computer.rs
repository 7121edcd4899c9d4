//! The computer player of Hidden Word.

use lexicade_files::nfc;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{Lines, Number, seed_or_random};
use crate::errors::OrRaise;
use crate::hidden::HiddenWord;
use crate::values::Recipe;
use crate::words::Words;

/// The phrases that a host supplied, one a line, or else the built-in ones.
#[derive(Clone, PartialEq)]
pub struct Phrases(Option<String>);

impl Phrases {
    pub fn new(given: Option<Lines>) -> Self {
        Self(
            given
                .map(|Lines(lines)| nfc(lines.strip_suffix('\n').unwrap_or_default()).into_owned()),
        )
    }

    pub fn text(&self) -> &str {
        self.0.as_deref().unwrap_or(lexicade::Computer::ENGLISH_PHRASES)
    }

    pub fn given(&self) -> Option<Vec<&str>> {
        self.0.as_ref().map(|lines| lines.split('\n').collect())
    }
}

/// An opponent who hides words in phrases and guesses them. A seed decides all that it does.
///
/// `words` is all that it knows, and `phrases` are sentences to hide words in. Both are built in
/// unless given. `dealt` resumes an earlier player.
#[pyclass(module = "lexicade")]
pub struct Computer {
    player: lexicade::Computer,
    words: Py<Words>,
    phrases: Phrases,
}

#[pymethods]
impl Computer {
    #[new]
    #[pyo3(signature = (seed=None, words=None, phrases=None, dealt=Number(0)))]
    #[pyo3(text_signature = "(seed=None, words=None, phrases=None, dealt=0)")]
    fn new(
        py: Python<'_>,
        seed: Option<Number<u64>>,
        words: Option<Py<Words>>,
        phrases: Option<Lines>,
        dealt: Number<u32>,
    ) -> PyResult<Self> {
        let player = lexicade::Computer::resume(seed_or_random(seed)?, dealt.0);
        Ok(Self { player, words: Words::or_english(py, words)?, phrases: Phrases::new(phrases) })
    }

    /// Begins a turn of `game` with its next phrase. It repeats none until all are used.
    fn hide(&mut self, py: Python<'_>, game: &mut HiddenWord) -> PyResult<()> {
        let (words, phrases) = (self.words.get().dictionary(), self.phrases.text());
        py.detach(|| self.player.hide(words, &mut game.0, phrases)).or_raise()
    }

    /// Makes its likeliest guess and returns it, or gives the turn up and returns None.
    fn guess(&self, game: &mut HiddenWord) -> PyResult<Option<String>> {
        let guess = self.player.guess(self.words.get().dictionary(), &mut game.0).or_raise()?;
        Ok(guess.map(|word| word.to_string()))
    }

    /// The seed that it was made with.
    #[getter]
    fn seed(&self) -> u64 {
        self.player.seed()
    }

    /// How many phrases it has gone through.
    #[getter]
    fn dealt(&self) -> u32 {
        self.player.dealt()
    }

    /// The sentences that it hides words in.
    #[getter]
    fn phrases(&self) -> Vec<&str> {
        self.phrases.text().lines().collect()
    }

    fn __eq__(&self, other: &Self) -> bool {
        (self.player, self.words.get(), &self.phrases)
            == (other.player, other.words.get(), &other.phrases)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py, Bound<'py, PyTuple>> {
        let arguments = (self.seed(), &self.words, self.phrases.given(), self.dealt());
        Ok((py.get_type::<Self>().into_any(), arguments.into_pyobject(py)?))
    }

    // The seed is left out, because the hidden word follows from it.
    fn __repr__(&self) -> String {
        format!("<lexicade.Computer dealt={}>", self.dealt())
    }
}
