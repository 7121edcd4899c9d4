//! Ladders, distances and the figures of a graph.

use std::collections::VecDeque;
use std::ops::Range;

use lexicade::{Difficulty, MoveKinds, Pool, Solver, Stats, Survey, Word};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use super::Words;
use crate::arguments::{Number, Text, choice};
use crate::errors::{OrRaise, out_of_range};
use crate::values::{self, Object, record};
use crate::waiting::in_steps;

/// The ladders that are listed at a time. Each batch repeats the search, which keeps no memory.
const BATCH: usize = 256;

#[pymethods]
impl Words {
    /// A shortest ladder, both ends included, or None if there is none.
    ///
    /// This is the fastest search, and may find any of the shortest ladders, but one with a delicate
    /// word only if all have one. With `pool="everyday"` it gives the best one of everyday words.
    #[pyo3(signature = (start, target, *, pool="playable", resize=false, rearrange=false))]
    fn ladder<'py>(
        &self,
        py: Python<'py>,
        start: Text<'_>,
        target: Text<'_>,
        pool: &str,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Option<Object<'py>>> {
        let pool = pool_named(pool)?;
        self.ladder_between(py, MoveKinds { resize, rearrange }, [&start, &target], |solver| {
            solver.ladder(&start, &target, pool).map(Iterator::collect)
        })
    }

    /// The best of the shortest ladders, the same on every host, or None if there is none.
    ///
    /// If a shortest ladder can, it avoids delicate words, then rare ones, and then inflections.
    #[pyo3(signature = (start, target, *, resize=false, rearrange=false))]
    fn best_ladder<'py>(
        &self,
        py: Python<'py>,
        start: Text<'_>,
        target: Text<'_>,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Option<Object<'py>>> {
        self.ladder_between(py, MoveKinds { resize, rearrange }, [&start, &target], |solver| {
            solver.best_ladder(&start, &target).map(Iterator::collect)
        })
    }

    /// The ladder that a person would find, the same on every host, or None if there is none.
    ///
    /// It keeps to well-known words, even in more moves than par, and goes through no delicate one.
    #[pyo3(signature = (start, target, *, resize=false, rearrange=false))]
    fn familiar_ladder<'py>(
        &self,
        py: Python<'py>,
        start: Text<'_>,
        target: Text<'_>,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Option<Object<'py>>> {
        self.ladder_between(py, MoveKinds { resize, rearrange }, [&start, &target], |solver| {
            solver.familiar_ladder(&start, &target).map(Iterator::collect)
        })
    }

    /// The number of moves in a shortest ladder, or None if there is none.
    #[pyo3(signature = (start, target, *, pool="playable", resize=false, rearrange=false))]
    fn par(
        &self,
        py: Python<'_>,
        start: Text<'_>,
        target: Text<'_>,
        pool: &str,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Option<u32>> {
        let pool = pool_named(pool)?;
        self.between(py, MoveKinds { resize, rearrange }, [&start, &target], |solver| {
            solver.par(&start, &target, pool)
        })
    }

    /// Whether a pair is "easy", "medium" or "hard", or None if no ladder joins it.
    #[pyo3(signature = (start, target, *, resize=false, rearrange=false))]
    fn difficulty(
        &self,
        py: Python<'_>,
        start: Text<'_>,
        target: Text<'_>,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Option<&'static str>> {
        let rate = |solver: &mut Solver<'_>| solver.difficulty(&start, &target);
        Ok(self
            .between(py, MoveKinds { resize, rearrange }, [&start, &target], rate)?
            .map(Difficulty::name))
    }

    /// Every shortest ladder, lazily and in alphabetical order. Passing over `skip` of them is free.
    #[pyo3(signature = (start, target, *, pool="playable", skip=Number(0), resize=false, rearrange=false))]
    #[pyo3(text_signature = "($self, start, target, *, pool='playable', skip=0, \
        resize=False, rearrange=False)")]
    fn ladders(
        this: Bound<'_, Self>,
        start: Text<'_>,
        target: Text<'_>,
        pool: &str,
        skip: Number<u64>,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<LadderIterator> {
        let words = this.get().dictionary();
        let ends = [words.spell(&start).or_raise()?, words.spell(&target).or_raise()?];
        let count = this.get().count_ladders(this.py(), start, target, pool, resize, rearrange)?;
        let (words, pool, kinds) =
            (this.unbind(), pool_named(pool)?, MoveKinds { resize, rearrange });
        Ok(LadderIterator {
            words,
            ends,
            pool,
            kinds,
            unlisted: skip.0..count,
            listed: VecDeque::new(),
        })
    }

    /// How many shortest ladders there are, without listing them. It stops at 2**64 - 1.
    #[pyo3(signature = (start, target, *, pool="playable", resize=false, rearrange=false))]
    fn count_ladders(
        &self,
        py: Python<'_>,
        start: Text<'_>,
        target: Text<'_>,
        pool: &str,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<u64> {
        let pool = pool_named(pool)?;
        let count =
            self.between(py, MoveKinds { resize, rearrange }, [&start, &target], |solver| {
                solver.ladders(&start, &target, pool).map(|ladders| ladders.count())
            })?;
        Ok(count.unwrap_or(0))
    }

    /// All the shortest ladders as one graph in Graphviz's DOT language, or None if there is none.
    #[pyo3(signature = (start, target, *, pool="playable", resize=false, rearrange=false))]
    fn dot(
        &self,
        py: Python<'_>,
        start: Text<'_>,
        target: Text<'_>,
        pool: &str,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Option<String>> {
        let pool = pool_named(pool)?;
        self.between(py, MoveKinds { resize, rearrange }, [&start, &target], |solver| {
            solver.ladders(&start, &target, pool).map(|ladders| ladders.dot().to_string())
        })
    }

    /// The par from `start` to each word that it reaches: the nearest first, then alphabetically.
    #[pyo3(signature = (start, *, pool="playable", resize=false, rearrange=false))]
    fn distances<'py>(
        &self,
        py: Python<'py>,
        start: Text<'_>,
        pool: &str,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Bound<'py, PyDict>> {
        let pool = pool_named(pool)?;
        let flood =
            |mut solver: Solver<'_>| Ok(solver.distances(&start, pool)?.collect::<Vec<_>>());
        let reached = py
            .detach(|| self.with_solver(MoveKinds { resize, rearrange }, flood))
            .or_blame(self.dictionary(), &[&start])?;
        reached.iter().map(|(word, par)| (word.as_str(), par)).into_py_dict(py)
    }

    /// The figures of the graph whose edges are the moves between the words of one length.
    ///
    /// With `resize` the graph has every length, so none is given.
    #[pyo3(signature = (length=None, *, pool="playable", resize=false, rearrange=false))]
    fn stats<'py>(
        &self,
        py: Python<'py>,
        length: Option<Number<usize>>,
        pool: &str,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Object<'py>> {
        if length.is_some() == resize {
            return Err(out_of_range(
                "stats takes either a length or resize=True, which joins all",
            ));
        }
        let mut survey = Survey::new(length.map_or(0, |length| length.0), pool_named(pool)?);
        let stats = self.with_solver(MoveKinds { resize, rearrange }, |mut solver| {
            in_steps(py, || survey.step(&mut solver))
        })?;
        let Stats { words, edges, components, largest, isolated, diameter, farthest, .. } =
            stats.or_raise()?;
        let farthest = farthest.as_ref().map(|(first, last)| (first.as_str(), last.as_str()));
        record(py, "Stats", (words, edges, components, largest, isolated, diameter, farthest))
    }
}

impl Words {
    /// A search between two words that were typed, or `None` if no ladder joins them.
    fn between<T: Send>(
        &self,
        py: Python<'_>,
        kinds: MoveKinds,
        ends: [&Text<'_>; 2],
        search: impl FnOnce(&mut Solver<'_>) -> lexicade::Result<T> + Send,
    ) -> PyResult<Option<T>> {
        self.search(py, kinds, search).if_any_ladder().or_blame(self.dictionary(), &ends)
    }

    fn ladder_between<'py>(
        &self,
        py: Python<'py>,
        kinds: MoveKinds,
        ends: [&Text<'_>; 2],
        search: impl FnOnce(&mut Solver<'_>) -> lexicade::Result<Vec<Word>> + Send,
    ) -> PyResult<Option<Object<'py>>> {
        self.between(py, kinds, ends, search)?.map(|words| values::ladder(py, &words)).transpose()
    }
}

fn pool_named(name: &str) -> PyResult<Pool> {
    choice(name, Pool::ALL, Pool::name)
}

/// Every shortest ladder between two words, in alphabetical order.
#[pyclass(module = "lexicade")]
struct LadderIterator {
    words: Py<Words>,
    ends: [Word; 2],
    pool: Pool,
    kinds: MoveKinds,
    unlisted: Range<u64>,
    listed: VecDeque<Vec<Word>>,
}

#[pymethods]
impl LadderIterator {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        if self.listed.is_empty() && !self.unlisted.is_empty() {
            py.check_signals()?;
            py.detach(|| self.list_more()).or_raise()?;
        }
        self.listed.pop_front().map(|words| values::ladder(py, &words)).transpose()
    }
}

impl LadderIterator {
    fn list_more(&mut self) -> lexicade::Result<()> {
        self.words.get().with_solver(self.kinds, |mut solver| {
            let mut ladders = solver.ladders(self.ends[0], self.ends[1], self.pool)?;
            let batch = self.unlisted.by_ref().take(BATCH);
            self.listed.extend(batch.filter_map(|index| Some(ladders.get(index)?.collect())));
            Ok(())
        })
    }
}
