//! Fair puzzles: one, a day's, or all of them.

use lexicade::{
    Calendar, Difficulty, Error, MoveKinds, Puzzle, PuzzleSpec, Puzzles, Series, Solver, Split,
};
use lexicade_files::nfc;
use pyo3::prelude::*;

use super::Words;
use crate::arguments::{
    Bounds, Day, Lines, Number, Rows, Text, choice, seed_or_random, vocabulary_named,
};
use crate::errors::{OrRaise, out_of_range, refusal};
use crate::values::{self, Object};
use crate::waiting::in_steps;

pub(super) const DEFAULT_LENGTH: Number<usize> = Number(Puzzle::DEFAULT_LENGTH);

#[pymethods]
impl Words {
    /// A fair puzzle: two base forms of a vocabulary, whose par its words alone can make.
    ///
    /// `par` is a number or a `(least, most)` pair, and `difficulty` is "easy", "medium" or
    /// "hard". `vocabulary` is "children", "common" or "everyday". With none, it is "common" unless
    /// that has no such puzzle. A seed gives the same puzzle on every host: the first of `puzzles`,
    /// which also explains `split`. With `resize`, `length` is the start's. Raises NoPuzzleError if
    /// the list has no such puzzle.
    #[pyo3(signature = (
        length=DEFAULT_LENGTH, *, par=None, difficulty=None, vocabulary=None, seed=None,
        split=None, resize=false, rearrange=false
    ))]
    #[pyo3(text_signature = "($self, length=4, *, par=None, difficulty=None, vocabulary=None, \
        seed=None, split=None, \
        resize=False, rearrange=False)")]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn puzzle<'py>(
        &self,
        py: Python<'py>,
        length: Number<usize>,
        par: Option<Bounds>,
        difficulty: Option<&str>,
        vocabulary: Option<&str>,
        seed: Option<Number<u64>>,
        split: Option<&str>,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Object<'py>> {
        let spec = spec(length, par, difficulty, vocabulary)?;
        let (seed, split) = (seed_or_random(seed)?, parse_split(split)?);
        let found = self.next_puzzle(
            py,
            MoveKinds { resize, rearrange },
            &mut Puzzles::distinct(spec, seed),
            split,
        )?;
        values::puzzle(py, &found.map_err(explain)?)
    }

    /// Distinct fair puzzles, lazily: none is the same as another, or another reversed.
    ///
    /// It ends when the list has no more. If that is before `count`, it raises NoPuzzleError.
    /// `split` keeps to one part of all pairs, as "5/5" does, or to several, as "1-4/5" does. No
    /// pair is in two parts, whichever way round and whatever the seeds.
    #[pyo3(signature = (
        length=DEFAULT_LENGTH, *, count=None, par=None, difficulty=None, vocabulary=None, seed=None,
        split=None, resize=false, rearrange=false
    ))]
    #[pyo3(text_signature = "($self, length=4, *, count=None, par=None, difficulty=None, \
        vocabulary=None, seed=None, split=None, \
        resize=False, rearrange=False)")]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn puzzles(
        this: Bound<'_, Self>,
        length: Number<usize>,
        count: Option<Number<u64>>,
        par: Option<Bounds>,
        difficulty: Option<&str>,
        vocabulary: Option<&str>,
        seed: Option<Number<u64>>,
        split: Option<&str>,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<PuzzleIterator> {
        let spec = spec(length, par, difficulty, vocabulary)?;
        let puzzles = Puzzles::distinct(spec, seed_or_random(seed)?);
        // A trial step, so that wrong arguments raise here and not in some later loop.
        let (mut trial, kinds) = (puzzles, MoveKinds { resize, rearrange });
        let outcome = this.get().search(this.py(), kinds, |solver| trial.step(solver));
        if let Err(cause @ (Error::OutOfRange | Error::NoFamiliarity)) = outcome {
            return Err(explain(cause));
        }
        let (wanted, split) = (count.map(|count| count.0), parse_split(split)?);
        Ok(PuzzleIterator { words: this.unbind(), kinds, puzzles, split, wanted, given: 0 })
    }

    /// A short puzzle that starts from `word`, and ends on another of `ends` where one suits.
    ///
    /// Its `familiar_ladder` keeps to the vocabulary, and its par is 2 to 5 unless given. With the
    /// same ends and options, no pair comes twice. Raises NoPuzzleError if the word has none.
    #[pyo3(signature = (word, ends, *, par=None, difficulty=None, vocabulary=None, seed=Number(0), resize=false, rearrange=false))]
    #[pyo3(
        text_signature = "($self, word, ends, *, par=None, difficulty=None, vocabulary=None, seed=0, \
        resize=False, rearrange=False)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn puzzle_for<'py>(
        this: &Bound<'py, Self>,
        word: Text<'_>,
        ends: Lines,
        par: Option<Bounds>,
        difficulty: Option<&str>,
        vocabulary: Option<&str>,
        seed: Number<u64>,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Object<'py>> {
        let (spec, ends) = (spec(DEFAULT_LENGTH, par, difficulty, vocabulary)?, nfc(&ends.0));
        let find = |mut solver: Solver<'_>| solver.puzzle_for(&word, ends.lines(), spec, seed.0);
        let (py, words) = (this.py(), this.get());
        values::puzzle(
            py,
            &py.detach(|| words.with_solver(MoveKinds { resize, rearrange }, find))
                .map_err(explain)?,
        )
    }

    /// The puzzle of a calendar date, by default today's, which is the same for everyone.
    #[pyo3(signature = (date=None, length=DEFAULT_LENGTH, *, resize=false, rearrange=false))]
    #[pyo3(text_signature = "($self, date=None, length=4, *, \
        resize=False, rearrange=False)")]
    fn daily<'py>(
        &self,
        py: Python<'py>,
        date: Option<Day>,
        length: Number<usize>,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Object<'py>> {
        let mut puzzles = Puzzles::daily(Day::or_today(py, date)?, length.0);
        values::puzzle(
            py,
            &self
                .next_puzzle(py, MoveKinds { resize, rearrange }, &mut puzzles, None)?
                .map_err(explain)?,
        )
    }

    /// The edited puzzle of a date, by default today's, with its number and any title.
    ///
    /// Number 1 is that of 2026-11-30, and a date with no puzzle raises NoSuchDayError. `text`
    /// replaces the built-in calendar: a line for each day, with its date, start, target, and perhaps
    /// a par, a title and other moves, and tabs between them. BadCalendarError names a line that can't be read.
    #[pyo3(signature = (date=None, *, text=None))]
    fn calendar<'py>(
        &self,
        py: Python<'py>,
        date: Option<Day>,
        text: Option<Rows>,
    ) -> PyResult<Object<'py>> {
        let own = text.as_ref().map(|text| text.checked(Series::Calendar)).transpose()?;
        let date = Day::or_today(py, date)?;
        let calendar =
            py.detach(|| Calendar::new(own.unwrap_or_else(|| self.built_in(Series::Calendar))));
        let found = py.detach(|| self.with_moves_of_day(|solver| calendar.puzzle(date, solver)));
        let Puzzle { start, target, par, number, move_kinds, .. } =
            found.map_err(|cause| match cause {
                Error::UnknownWord => {
                    refusal(cause.name(), format_args!("The list lacks a word of {date}'s puzzle"))
                }
                _ => refusal(cause.name(), cause),
            })?;
        let (day, title) = (values::date(py, Some(date))?, calendar.title(date));
        let fields = (start.as_str(), target.as_str(), par, day, number, title);
        values::with_moves(py, "CalendarPuzzle", fields, move_kinds)
    }
}

impl Words {
    fn next_puzzle(
        &self,
        py: Python<'_>,
        kinds: MoveKinds,
        puzzles: &mut Puzzles,
        split: Option<Split>,
    ) -> PyResult<lexicade::Result<Puzzle>> {
        let is_wanted = |it: &Puzzle| split.is_none_or(|split| split.contains(it.start, it.target));
        self.with_solver(kinds, |mut solver| {
            in_steps(py, || Ok(puzzles.step(&mut solver)?.filter(is_wanted)))
        })
    }
}

pub(super) fn spec(
    length: Number<usize>,
    par: Option<Bounds>,
    difficulty: Option<&str>,
    vocabulary: Option<&str>,
) -> PyResult<PuzzleSpec> {
    let mut spec = PuzzleSpec::new(length.0);
    if let Some(Bounds(par)) = par {
        spec = spec.with_par(par);
    }
    if let Some(name) = difficulty {
        spec = spec.with_difficulty(choice(name, Difficulty::ALL, Difficulty::name)?);
    }
    if let Some(vocabulary) = vocabulary_named(vocabulary)? {
        spec = spec.with_vocabulary(vocabulary);
    }
    Ok(spec)
}

fn parse_split(text: Option<&str>) -> PyResult<Option<Split>> {
    text.map(str::parse).transpose().map_err(out_of_range)
}

pub(super) fn explain(cause: Error) -> PyErr {
    match cause {
        Error::OutOfRange => {
            out_of_range("A puzzle has 1 to 10 letters, and a par from 1 to 100, the least first")
        }
        _ => refusal(cause.name(), cause),
    }
}

/// Distinct fair puzzles.
#[pyclass(module = "lexicade")]
struct PuzzleIterator {
    words: Py<Words>,
    kinds: MoveKinds,
    puzzles: Puzzles,
    split: Option<Split>,
    wanted: Option<u64>,
    given: u64,
}

#[pymethods]
impl PuzzleIterator {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        if self.wanted == Some(self.given) {
            return Ok(None);
        }
        match (
            self.words.get().next_puzzle(py, self.kinds, &mut self.puzzles, self.split)?,
            self.wanted,
        ) {
            (Err(Error::NoPuzzle), None) => Ok(None),
            (Err(cause @ Error::NoPuzzle), Some(wanted)) => Err(refusal(
                cause.name(),
                format_args!("The word list has only {} of the {wanted} puzzles", self.given),
            )),
            (puzzle, _) => {
                self.given += 1;
                values::puzzle(py, &puzzle.or_raise()?).map(Some)
            }
        }
    }
}
