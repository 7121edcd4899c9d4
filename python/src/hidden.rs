//! Hidden Word.

use lexicade::{HiddenRules, Player};
use pyo3::prelude::*;

use crate::arguments::{Data, Number, Text};
use crate::errors::{OrRaise, out_of_range};
use crate::values::{Object, Recipe, drawn, marked, printable, record, saved, strings};
use crate::words::Words;

/// A match of Hidden Word: one player hides a word in a phrase, and the other looks for it.
///
/// Player 1 hides first, and the players swap after every turn. Until a turn is over, only a save
/// or a pickle gives its word away. The rules:
///
/// - `points`: what a turn starts with (0 to 1000).
/// - `chances`: how many wrong guesses end a turn (1 to 20).
/// - `miss_cost`: what a wrong guess costs (0 to 1000).
/// - `span_bonus`: added for a word that can be found only across a gap (0 to 1000).
/// - `tell_length`: whether the length of the word is a clue.
/// - `skip_punctuation`: whether a word may run across punctuation.
/// - `rounds`: how many end the match (1 to 1000), or 0 for as many as the players like.
#[pyclass(module = "lexicade", eq)]
#[derive(Clone, PartialEq)]
pub struct HiddenWord(pub lexicade::HiddenWord);

#[pymethods]
impl HiddenWord {
    #[new]
    #[pyo3(signature = (
        *,
        points=Number(HiddenRules::default().points),
        chances=Number(HiddenRules::default().chances),
        miss_cost=Number(HiddenRules::default().miss_cost),
        span_bonus=Number(HiddenRules::default().span_bonus),
        tell_length=HiddenRules::default().tell_length,
        skip_punctuation=HiddenRules::default().skip_punctuation,
        rounds=Number(HiddenRules::default().rounds),
    ))]
    #[pyo3(text_signature = "(*, points=10, chances=5, miss_cost=2, span_bonus=1, \
        tell_length=True, skip_punctuation=False, rounds=0)")]
    fn new(
        points: Number<u32>,
        chances: Number<u32>,
        miss_cost: Number<u32>,
        span_bonus: Number<u32>,
        tell_length: bool,
        skip_punctuation: bool,
        rounds: Number<u32>,
    ) -> PyResult<Self> {
        let mut rules = HiddenRules::default();
        (rules.points, rules.chances) = (points.0, chances.0);
        (rules.miss_cost, rules.span_bonus) = (miss_cost.0, span_bonus.0);
        (rules.tell_length, rules.skip_punctuation) = (tell_length, skip_punctuation);
        rules.rounds = rounds.0;
        lexicade::HiddenWord::with_rules(rules).map(Self).map_err(|_| {
            out_of_range(
                "chances is from 1 to 20, and points, miss_cost, span_bonus and rounds 0 to 1000",
            )
        })
    }

    /// Opens what `to_bytes` gave, here or on another host.
    #[staticmethod]
    fn from_bytes(data: Data) -> PyResult<Self> {
        lexicade::HiddenWord::load(&data.0).map(Self).or_raise()
    }

    /// The match as a save. It holds the hidden word in plain text, so keep it from the guesser.
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        saved(lexicade::HiddenWord::SAVE_SIZE, |buffer| self.0.save(buffer))
    }

    /// Begins a turn. The word must be in the phrase, but need not be in any dictionary.
    fn hide(&mut self, phrase: Text<'_>, word: Text<'_>) -> PyResult<()> {
        self.0.hide(phrase, word).or_raise()
    }

    /// Like `hide`, for a turn in the language of a dictionary: its capitals and final forms.
    #[pyo3(signature = (phrase, word, *, words))]
    fn hide_with(&mut self, phrase: Text<'_>, word: Text<'_>, words: Py<Words>) -> PyResult<()> {
        self.0.hide_with(words.get().dictionary(), phrase, word).or_raise()
    }

    /// Like `hide_with`, for a guesser who knows only the playable words of a dictionary.
    #[pyo3(signature = (phrase, word, *, words=None))]
    fn hide_from_computer(
        &mut self,
        py: Python<'_>,
        phrase: Text<'_>,
        word: Text<'_>,
        words: Option<Py<Words>>,
    ) -> PyResult<()> {
        let words = Words::or_english(py, words)?;
        self.0.hide_from_computer(words.get().dictionary(), phrase, word).or_raise()
    }

    /// Makes a guess, and returns the turn's `status`. One that is not in the phrase ends the turn.
    fn guess(&mut self, word: Text<'_>) -> PyResult<&'static str> {
        Ok(self.0.guess(word).or_raise()?.name())
    }

    /// How the phrase spells a word that is in it but perhaps for its accents.
    fn spelling(&self, word: Text<'_>) -> PyResult<Option<String>> {
        Ok(self.0.spelling(word).or_raise()?.map(|spelt| spelt.to_string()))
    }

    /// Ends the turn with no points. `answer` then has the word.
    fn give_up(&mut self) -> PyResult<()> {
        self.0.give_up().or_raise()
    }

    /// The guesser's screen, in whole lines, with a terminal's colours if `ansi` is true.
    #[pyo3(signature = (*, ansi=false))]
    fn draw(&self, ansi: bool) -> String {
        drawn(ansi, |screen| self.0.draw(screen))
    }

    /// The same in stretches, each with its style, for a host that chooses its own colours.
    fn draw_marked<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        marked(py, |screen| self.0.draw(screen))
    }

    /// A match in the same state, which goes its own way from here.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// The rules that the match is played by.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let HiddenRules {
            points,
            chances,
            miss_cost,
            span_bonus,
            tell_length,
            skip_punctuation,
            rounds,
            ..
        } = self.0.rules();
        let fields =
            (points, chances, miss_cost, span_bonus, tell_length, skip_punctuation, rounds);
        record(py, "HiddenRules", fields)
    }

    /// How the latest turn stands.
    ///
    /// One of "not_started", "guessing", "found", "out_of_chances", "not_in_phrase" and "given_up".
    #[getter]
    fn status(&self) -> &'static str {
        self.0.status().name()
    }

    /// Whether no turn is under way, so that a word may be hidden.
    #[getter]
    fn over(&self) -> bool {
        self.0.is_over()
    }

    /// Whether the match has had all its `rounds`, so that the `leader` has won.
    #[getter]
    fn match_over(&self) -> bool {
        self.0.is_match_over()
    }

    /// Who hid the word being guessed or, between turns, who hides next: 1 or 2.
    #[getter]
    fn hider(&self) -> u32 {
        self.0.hider().number()
    }

    /// Who is guessing or, between turns, who guesses next: 1 or 2.
    #[getter]
    fn guesser(&self) -> u32 {
        self.0.guesser().number()
    }

    /// The number of turns that have ended. Two make a round.
    #[getter]
    fn turns(&self) -> u32 {
        self.0.turns()
    }

    /// The totals of player 1 and player 2.
    #[getter]
    fn scores(&self) -> (u32, u32) {
        self.0.scores().into()
    }

    /// Who has the higher total, 1 or 2, or None for a tie.
    #[getter]
    fn leader(&self) -> Option<u32> {
        self.0.leader().map(Player::number)
    }

    /// The phrase of the latest turn.
    #[getter]
    fn phrase(&self) -> Option<&str> {
        self.0.phrase().map(|phrase| phrase.as_str())
    }

    /// The length of the hidden word, if the rules tell it.
    #[getter]
    fn length(&self) -> Option<usize> {
        self.0.length()
    }

    /// The points at stake, without any bonus. Once the turn is over, the points that it banked.
    #[getter]
    fn points(&self) -> u32 {
        self.0.points()
    }

    /// The chances that the latest turn has not used up.
    #[getter]
    fn chances(&self) -> u32 {
        self.0.chances()
    }

    /// The guesses of the latest turn that were in the phrase, but wrong.
    #[getter]
    fn misses(&self) -> Vec<String> {
        strings(self.0.misses())
    }

    /// The hidden word, once its turn is over.
    #[getter]
    fn answer(&self) -> Option<String> {
        self.0.answer().map(|word| word.to_string())
    }

    /// The start and the end of the hidden word in `phrase`, once its turn is over.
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
        let (status, turns, scores) = (self.status(), self.turns(), self.scores());
        format!("<lexicade.HiddenWord {status}{phrase}, turns={turns}, scores={scores:?}>")
    }
}
