//! An editor's tools: puzzles on a theme, and days of one's own.

use lexicade::{Error, MoveKinds, Series};
use lexicade_publish::{Request, Theme, check, plan};
use lexicade_sheet::read_chosen;
use pyo3::prelude::*;

use super::Words;
use super::book::chosen_text;
use super::puzzles::{DEFAULT_LENGTH, explain, spec};
use super::sheet::listing;
use crate::arguments::{Bounds, Day, Number, Rows, choice, seed_or_random, vocabulary_named};
use crate::errors::{out_of_range, refusal};
use crate::values::{self, Object};
use crate::waiting::in_steps;

#[pymethods]
impl Words {
    /// Puzzles with both ends from `ends`, an iterable of up to 500 words or the path of a list.
    ///
    /// It gives all that it can, or `count`, with NoPuzzleError if there are fewer. No word ends more
    /// than three, or one in seven if that is more. The par is 3 to 10 unless given. A word that is
    /// unknown, banned or delicate is passed over. The other options are those of `puzzle`.
    #[pyo3(signature = (
        ends, *, count=None, par=None, difficulty=None, vocabulary=None, seed=None, resize=false,
        rearrange=false
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn theme<'py>(
        &self,
        ends: Object<'py>,
        count: Option<Number<u64>>,
        par: Option<Bounds>,
        difficulty: Option<&str>,
        vocabulary: Option<&str>,
        seed: Option<Number<u64>>,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Vec<Object<'py>>> {
        let (py, kinds, count) = (ends.py(), MoveKinds { resize, rearrange }, count.map(|it| it.0));
        let spec = spec(DEFAULT_LENGTH, par.or(Some(Bounds(Theme::USUAL_PAR))), difficulty, None)?;
        let (vocabulary, seed) = (vocabulary_named(vocabulary)?, seed_or_random(seed)?);
        let request = Request { spec, vocabulary, count: count.unwrap_or_default(), seed };
        let entries = listing(&ends, None, None)?.entries;
        let theme = Theme::new(self.dictionary().with_moves(kinds), &entries, request);
        let (mut theme, mut puzzles) = (theme.map_err(out_of_range)?, Vec::new());
        while count != Some(puzzles.len() as u64) {
            match self.with_solver(kinds, |mut it| in_steps(py, || theme.step(&mut it)))? {
                Err(Error::NoPuzzle) if count.is_none() => break,
                Err(cause @ Error::NoPuzzle) => {
                    let lines = [vec![theme.shortage(puzzles.len() as u64)], theme.remarks()];
                    return Err(refusal(cause.name(), lines.concat().join(". ")));
                }
                puzzle => puzzles.push(values::puzzle(py, &puzzle.map_err(explain)?)?),
            }
        }
        Ok(puzzles)
    }

    /// The text of a calendar with a day for each of `puzzles`, from `first`, rising through each week.
    ///
    /// `puzzles` are as for `book`. With the `series` "riddles" it takes their riddles instead of
    /// their ladders. A day keeps its title, but no rungs or clues. Pass the text to `check_days`,
    /// and then to `Daily`, `Console` or `site`.
    #[pyo3(signature = (puzzles, first, *, series="calendar"))]
    fn plan_days(&self, puzzles: Object<'_>, first: Day, series: &str) -> PyResult<String> {
        let (series, words) = (written_series(series)?, self.dictionary());
        let text = chosen_text(&puzzles, None)?;
        let chosen = puzzles.py().detach(|| read_chosen(&text, words));
        let chosen = chosen.map_err(|bad| refusal("bad_list", bad))?;
        puzzles.py().detach(|| plan(series, &chosen, first.0, words)).map_err(|cause| match cause {
            Error::NoPuzzle => refusal(cause.name(), "These puzzles are of the other series"),
            _ => refusal(cause.name(), cause),
        })
    }

    /// What is wrong with the text of a calendar, or of the `series` "riddles": a line for each problem.
    ///
    /// It names each day that can't be read or played, has a wrong par or a word that is delicate
    /// or banned, or repeats another.
    #[pyo3(signature = (text, *, series="calendar"))]
    fn check_days(&self, py: Python<'_>, text: Rows, series: &str) -> PyResult<Vec<String>> {
        let series = written_series(series)?;
        let problems = py.detach(|| check(series, &text.0, self.dictionary()));
        Ok(problems.iter().map(ToString::to_string).collect())
    }
}

fn written_series(name: &str) -> PyResult<Series> {
    choice(name, &[Series::Calendar, Series::Riddles], Series::name)
}
