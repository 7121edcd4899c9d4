//! Long work, done without the GIL and within reach of Ctrl-C.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// How long a signal may wait. Taking the GIL back from a busy thread costs up to 5 ms each time.
const SIGNAL_DELAY: Duration = Duration::from_millis(40);

/// Repeats one of the core's steps until it has a result. The outer error is a signal's.
pub fn in_steps<T: Send>(
    py: Python<'_>,
    mut step: impl FnMut() -> lexicade::Result<Option<T>> + Send,
) -> PyResult<lexicade::Result<T>> {
    loop {
        py.check_signals()?;
        let deadline = Instant::now() + SIGNAL_DELAY;
        let outcome = py.detach(|| {
            loop {
                let outcome = step().transpose();
                if outcome.is_some() || Instant::now() >= deadline {
                    return outcome;
                }
            }
        });
        if let Some(outcome) = outcome {
            return Ok(outcome);
        }
    }
}

/// Runs work that may wait for a file's lock. The outer error is a signal's, which ends the wait.
pub fn behind_lock<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&mut dyn FnMut(&Path) -> io::Result<()>) -> T + Send,
) -> PyResult<T> {
    let mut raised = None;
    let outcome = py.detach(|| {
        work(&mut |_| {
            raised = Python::try_attach(|py| py.check_signals().err()).flatten();
            raised.as_ref().map_or(Ok(()), |_| Err(ErrorKind::Interrupted.into()))
        })
    });
    raised.map_or(Ok(outcome), Err)
}

/// Runs work that has no steps on a thread of its own, which an interruption leaves to finish.
pub fn in_background<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, mut receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || drop(sender.send(work())))?;
    loop {
        // A receiver can be sent to a closure, but not shared with one.
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(SIGNAL_DELAY)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(error) => return Err(PyRuntimeError::new_err(error.to_string())),
        }
    }
}
