//! The native half of the Python package. It converts types and errors, and holds no rule.
#![forbid(unsafe_code)]
#![allow(unexpected_cfgs, reason = "`#[pymethods]` names a system that Rust 1.95 does not know")]

mod arguments;
mod computer;
mod console;
mod daily;
mod errors;
mod hall;
mod hidden;
mod memory;
mod morph;
mod record;
mod riddle;
mod values;
mod waiting;
mod words;

use pyo3::prelude::*;

/// The native half of `lexicade`. Import from that package, not from here.
#[pymodule]
mod _lexicade {
    use std::ffi::OsString;

    use lexicade::{Move, Word};
    use pyo3::prelude::*;

    use crate::arguments::Text;
    #[pymodule_export]
    use crate::computer::Computer;
    #[pymodule_export]
    use crate::console::Console;
    #[pymodule_export]
    use crate::daily::Daily;
    use crate::errors::OrRaise;
    #[pymodule_export]
    use crate::hall::{HallOfFame, ScoreFile};
    #[pymodule_export]
    use crate::hidden::HiddenWord;
    #[pymodule_export]
    use crate::morph::Morph;
    #[pymodule_export]
    use crate::record::Record;
    #[pymodule_export]
    use crate::riddle::Riddle;
    use crate::values::{Object, record};
    #[pymodule_export]
    use crate::words::Words;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The number of places at which two words differ, or None if their lengths do.
    #[pyfunction]
    fn distance(first: Text<'_>, second: Text<'_>) -> PyResult<Option<u32>> {
        Ok(Word::new(first).or_raise()?.distance(&Word::new(second).or_raise()?))
    }

    /// The one move, of any kind, that turns the first word into the second, or None.
    #[pyfunction]
    fn move_between<'py>(
        py: Python<'py>,
        first: Text<'_>,
        second: Text<'_>,
    ) -> PyResult<Option<Object<'py>>> {
        let found = Move::between(&Word::new(first).or_raise()?, &Word::new(second).or_raise()?);
        found.map(|it| record(py, "Move", (it.name(), it.place()))).transpose()
    }

    /// A word in capitals as screens show it: letter for letter, so that ß stays ß.
    #[pyfunction]
    fn upper(word: Text<'_>) -> PyResult<String> {
        Ok(Word::new(word).or_raise()?.upper().to_string())
    }

    /// Runs the `lexicade` command, whose own name comes first, and returns its exit status.
    #[pyfunction]
    fn run(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| lexicade_cli::run(arguments))
    }
}
