//! Word Morph.

use lexicade::{Help, Hints, MorphRules, MoveKinds, Tile};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{Data, Day, Number, Text, choice, to_puzzle};
use crate::errors::{OrRaise, out_of_range};
use crate::record::Record;
use crate::values::{self, Object, Recipe, drawn, marked, printable, record, saved, strings};
use crate::words::Words;

/// A game of Word Morph: turn one word into another, a letter at a time.
///
/// It holds the latest round, and the score of all its rounds. With no `start` and `target` it
/// waits for `begin`. `words` is the dictionary, by default the built-in one. The rules:
///
/// - `base_score`: what a round scores before moves and hints are taken off (0 to 1000).
/// - `hint_cost`: what each hint costs (0 to 1000).
/// - `allow_avoided`: whether a player may use avoided words.
/// - `hints`: the ladder that hints and the solution follow, "familiar" or "shortest".
/// - `resize`, `rearrange`: whether a move may also add or drop a letter, or make an anagram.
///   A puzzle brings its own kinds of move too, and a day's puzzle has only its own.
#[pyclass(module = "lexicade")]
pub struct Morph {
    pub game: lexicade::Morph,
    pub words: Py<Words>,
}

#[pymethods]
impl Morph {
    /// The most moves in a round.
    #[classattr]
    const MAX_MOVES: u32 = lexicade::Morph::MAX_MOVES;

    #[new]
    #[pyo3(signature = (
        start=None, target=None, *, words=None,
        base_score=Number(MorphRules::default().base_score),
        hint_cost=Number(MorphRules::default().hint_cost),
        allow_avoided=MorphRules::default().allow_avoided,
        hints=MorphRules::default().hints.name(), resize=false, rearrange=false,
    ))]
    #[pyo3(
        text_signature = "(start=None, target=None, *, words=None, base_score=20, hint_cost=2, \
        allow_avoided=False, hints='familiar', resize=False, rearrange=False)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn new(
        py: Python<'_>,
        start: Option<Text<'_>>,
        target: Option<Text<'_>>,
        words: Option<Py<Words>>,
        base_score: Number<u32>,
        hint_cost: Number<u32>,
        allow_avoided: bool,
        hints: &str,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Self> {
        let mut rules = MorphRules::default();
        (rules.base_score, rules.hint_cost) = (base_score.0, hint_cost.0);
        (rules.allow_avoided, rules.move_kinds) = (allow_avoided, MoveKinds { resize, rearrange });
        rules.hints = choice(hints, Hints::ALL, Hints::name)?;
        let game = lexicade::Morph::with_rules(rules)
            .map_err(|_| out_of_range("base_score and hint_cost are from 0 to 1000"))?;
        let mut morph = Self { game, words: Words::or_english(py, words)? };
        match (start, target) {
            (Some(start), Some(target)) => morph.begin(py, start, target)?,
            (None, None) => {}
            _ => return Err(PyTypeError::new_err("a round needs both a start and a target")),
        }
        Ok(morph)
    }

    /// A game whose first round is a puzzle. It takes the same keywords as `Morph`.
    #[staticmethod]
    #[pyo3(signature = (puzzle, *, words=None, **rules))]
    fn from_puzzle<'py>(
        puzzle: &Object<'py>,
        words: Option<Py<Words>>,
        rules: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, Self>> {
        let py = puzzle.py();
        let morph =
            py.get_type::<Self>().call((py.None(), py.None()), rules)?.cast_into::<Self>()?;
        let mut game = morph.try_borrow_mut()?;
        game.words = Words::or_english(py, words)?;
        game.begin_puzzle(puzzle)?;
        Ok(morph)
    }

    /// Opens what `to_bytes` gave, here or on another host. A save has no dictionary in it.
    #[staticmethod]
    #[pyo3(signature = (data, words=None))]
    fn from_bytes(py: Python<'_>, data: Data, words: Option<Py<Words>>) -> PyResult<Self> {
        let game = lexicade::Morph::load(&data.0).or_raise()?;
        Ok(Self { game, words: Words::or_english(py, words)? })
    }

    /// The game as a save: its rules, its score and its latest round.
    fn to_bytes(&self) -> PyResult<Vec<u8>> {
        saved(lexicade::Morph::SAVE_SIZE, |buffer| self.game.save(buffer))
    }

    /// Begins a round between two words that a ladder joins, and gives up any that is under way.
    fn begin(&mut self, py: Python<'_>, start: Text<'_>, target: Text<'_>) -> PyResult<()> {
        let words = self.words.get();
        let begun = words.search(py, self.game.rules().move_kinds, |solver| {
            self.game.begin(solver, &start, &target)
        });
        begun.or_blame(words.dictionary(), &[&start, &target])
    }

    /// Like `begin` with no search: the par is unknown, and there may be no ladder.
    fn begin_unchecked(&mut self, start: Text<'_>, target: Text<'_>) -> PyResult<()> {
        let words = self.words.get().dictionary();
        self.game.begin_unchecked(words, &start, &target).or_blame(words, &[&start, &target])
    }

    /// Like `begin`, for a puzzle, whose par is found again. A day's puzzle scores only the first
    /// time that a game begins it.
    fn begin_puzzle(&mut self, puzzle: &Object<'_>) -> PyResult<()> {
        let (py, mut puzzle) = (puzzle.py(), to_puzzle(puzzle)?);
        puzzle.par = 0;
        let kinds = puzzle.move_kinds.union(self.game.rules().move_kinds);
        self.words
            .get()
            .search(py, kinds, |solver| self.game.begin_checked(solver, &puzzle))
            .or_raise()
    }

    /// Plays a word, and returns the round's `status`. A refusal raises, and costs nothing.
    fn play(&mut self, word: Text<'_>) -> PyResult<&'static str> {
        let words = self.words.get().dictionary().with_moves(self.game.move_kinds());
        Ok(self.game.play(words, &word).or_blame(words, &[&word])?.name())
    }

    /// Takes the last word off the end in play. Its move stays counted.
    fn undo(&mut self) -> PyResult<()> {
        self.game.undo().or_raise()
    }

    /// Puts back the word that was last undone at the end in play, for free, until another is played.
    fn redo(&mut self) -> PyResult<()> {
        self.game.redo().or_raise()
    }

    /// Makes the next word extend the other end. Playing any word that the other has wins the round.
    fn switch_end(&mut self) -> PyResult<()> {
        self.game.switch_end().or_raise()
    }

    /// The next word on the way to the other end. Once paid for at a word, it is free there.
    fn hint(&mut self, py: Python<'_>) -> PyResult<String> {
        Ok(self
            .words
            .get()
            .search(py, self.game.move_kinds(), |solver| self.game.hint(solver))
            .or_raise()?
            .to_string())
    }

    /// The clue to the word that `hint` would give, for half the cost. NoClueError costs nothing.
    fn clue(&mut self, py: Python<'_>) -> PyResult<String> {
        self.words
            .get()
            .search(py, self.game.move_kinds(), |solver| self.game.clue(solver).map(str::to_owned))
            .or_raise()
    }

    /// Ends the round with no score, and returns its `solution`.
    fn give_up<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let mut after = self.game.clone();
        after.give_up().or_raise()?;
        self.solution(py).inspect(|_| self.game = after)
    }

    /// The ladder that hints give from the start of the latest round, or None if there is none.
    fn solution<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let words = self.words.get();
        let found = words.search(py, self.game.move_kinds(), |solver| {
            self.game.solution(solver).map(Vec::from_iter)
        });
        found.if_any_ladder().or_raise()?.map(|words| values::ladder(py, &words)).transpose()
    }

    /// Brings a day's round and the player's record up to date, and says if the record changed.
    ///
    /// Call it when the round has begun, which makes it a replay exactly if the record has its day
    /// done, and again when it is over. `today` is by default the computer's date. A record of
    /// another series or other words raises OtherRecordError, and a round of no day NoSuchDayError.
    #[pyo3(signature = (record, today=None))]
    fn keep_record(
        &mut self,
        py: Python<'_>,
        record: &mut Record,
        today: Option<Day>,
    ) -> PyResult<bool> {
        record.ensure_is_for(self.words.get())?;
        self.game.keep_record(&mut record.0, Day::or_today(py, today)?).or_raise()
    }

    /// The round's result as rows of squares, which give no word away.
    fn share(&self) -> String {
        self.game.share().to_string()
    }

    /// The letters of a row: `ladder` begins at row 0, and `lower_ladder` follows. Past those are none.
    fn tiles<'py>(&self, py: Python<'py>, row: Number<u32>) -> PyResult<Vec<Object<'py>>> {
        let convert = |it: Tile| record(py, "Tile", (it.letter, it.is_changed, it.is_right));
        self.game.tiles(row.0 as usize).map(convert).collect()
    }

    /// The classic screen, in whole lines, with a terminal's colours if `ansi` is true.
    #[pyo3(signature = (*, ansi=false))]
    fn draw(&self, ansi: bool) -> String {
        drawn(ansi, |screen| self.game.draw(screen))
    }

    /// The same in stretches, each with its style, for a host that chooses its own colours.
    fn draw_marked<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        marked(py, |screen| self.game.draw(screen))
    }

    /// A game in the same state, which goes its own way from here.
    fn copy(&self, py: Python<'_>) -> Self {
        Self { game: self.game.clone(), words: self.words.clone_ref(py) }
    }

    /// The words that the next move may be, unfiltered and in the order of `neighbors`: none once the round is over.
    #[getter]
    fn legal_moves(&self) -> Vec<String> {
        let words = self.words.get().dictionary().with_moves(self.game.move_kinds());
        strings(self.game.legal_moves(words))
    }

    /// The dictionary that the game is played with.
    #[getter]
    fn words(&self) -> &Py<Words> {
        &self.words
    }

    /// The rules that the game is played by.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let MorphRules { base_score, hint_cost, allow_avoided, hints, move_kinds, .. } =
            self.game.rules();
        let MoveKinds { resize, rearrange } = move_kinds;
        record(
            py,
            "MorphRules",
            (base_score, hint_cost, allow_avoided, hints.name(), resize, rearrange),
        )
    }

    /// How the latest round stands: "not_started", "playing", "won", "lost" or "given_up".
    #[getter]
    fn status(&self) -> &'static str {
        self.game.status().name()
    }

    /// Whether no round is under way.
    #[getter]
    fn over(&self) -> bool {
        self.game.is_over()
    }

    /// The start word of the latest round.
    #[getter]
    fn start(&self) -> Option<String> {
        self.game.start().map(|word| word.to_string())
    }

    /// The target of the latest round.
    #[getter]
    fn target(&self) -> Option<String> {
        self.game.target().map(|word| word.to_string())
    }

    /// The last word of the end in play, or the target once the round is won.
    #[getter]
    fn current(&self) -> Option<String> {
        self.game.current().map(|word| word.to_string())
    }

    /// The start word, and each word played from it and not undone. Once won, the whole ladder.
    #[getter]
    fn ladder<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        values::ladder(py, &Vec::from_iter(self.game.ladder()))
    }

    /// The words played from the target and not undone, the latest first, until the round is won.
    #[getter]
    fn lower_ladder(&self) -> Vec<String> {
        strings(self.game.lower_ladder())
    }

    /// The end that the next word extends: "start" or "target".
    #[getter]
    fn end(&self) -> &'static str {
        self.game.end().name()
    }

    /// Whether `redo` has a word to put back.
    #[getter]
    fn can_redo(&self) -> bool {
        self.game.can_redo()
    }

    /// Whether a move of the latest round may add or drop a letter.
    #[getter]
    fn resize(&self) -> bool {
        self.game.move_kinds().resize
    }

    /// Whether a move of the latest round may rearrange the letters.
    #[getter]
    fn rearrange(&self) -> bool {
        self.game.move_kinds().rearrange
    }

    /// The number of moves played in this round, undone ones included.
    #[getter]
    fn moves(&self) -> u32 {
        self.game.moves()
    }

    /// The number of hints paid for in this round.
    #[getter]
    fn hints(&self) -> u32 {
        self.game.hints()
    }

    /// The number of clues paid for in this round, but for those that a hint then replaced.
    #[getter]
    fn clues(&self) -> u32 {
        self.game.clues()
    }

    /// The help that has been paid for at the current word, "hint" or "clue", and is free to repeat.
    #[getter]
    fn help(&self) -> Option<&'static str> {
        self.game.help().map(Help::name)
    }

    /// The points that `hint` would take off now.
    #[getter]
    fn hint_cost(&self) -> u32 {
        self.game.hint_cost()
    }

    /// The points that `clue` would take off now.
    #[getter]
    fn clue_cost(&self) -> u32 {
        self.game.clue_cost()
    }

    /// The number of moves in a shortest ladder, unless the round was begun unchecked.
    #[getter]
    fn par(&self) -> Option<u32> {
        self.game.par()
    }

    /// The date of the round, if it is a day's puzzle.
    #[getter]
    fn date<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        values::date(py, self.game.date())
    }

    /// The number of the round's day, if it is a puzzle of the calendar.
    #[getter]
    fn number(&self) -> Option<u32> {
        self.game.number()
    }

    /// Whether the round is a day's puzzle that has been had before, and so scores 0.
    #[getter]
    fn is_replay(&self) -> bool {
        self.game.is_replay()
    }

    /// The round's score as it stands, which can be negative. A lost or given-up round has 0.
    #[getter]
    fn score(&self) -> i32 {
        self.game.score()
    }

    /// The game score: the sum of the rounds that were won.
    #[getter]
    fn total(&self) -> i32 {
        self.game.total()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.game == other.game && self.words.get() == other.words.get()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py, (Vec<u8>, &Py<Words>)> {
        Ok((py.get_type::<Self>().getattr("from_bytes")?, (self.to_bytes()?, &self.words)))
    }

    fn __str__(&self) -> String {
        printable(&self.game)
    }

    fn __repr__(&self) -> String {
        let (status, total) = (self.status(), self.total());
        let Some(target) = self.game.target() else {
            return format!("<lexicade.Morph {status}, total={total}>");
        };
        let (ladder, moves) = (strings(self.game.ladder()).join(" > "), self.moves());
        format!(
            "<lexicade.Morph {status}: {ladder}, target={target}, moves={moves}, total={total}>"
        )
    }

    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        this.py().import("lexicade._picture")?.call_method1("of_game", (this,))
    }
}
