//! Raw mode on Unix, where a signal may take the terminal away at any time.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsFd;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use nix::errno::Errno;
use nix::sys::select::{FdSet, select};
use nix::sys::signal::{self, Signal};
use rustix::process::{self, kill_current_process_group};
use rustix::termios::{
    self, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex, Termios,
};

use super::signals::{Watcher, unguarded};

/// Restores the terminal when it is dropped, and before a signal ends or stops the game.
pub struct RawMode {
    modes: Arc<Modes>,
    // Before the pipe, so that it is dropped while it can still write to it.
    _watcher: Watcher,
    /// Gets a byte each time that the game has the terminal back.
    resumptions: PipeReader,
}

struct Modes {
    original: Termios,
    /// Locked while the terminal's mode is being changed, or is the shell's.
    wanted: Mutex<Termios>,
}

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        await_foreground();
        let original = termios::tcgetattr(io::stdin())?;
        let modes = Arc::new(Modes { wanted: original.clone().into(), original });
        let ((resumptions, resumed), shared) = (io::pipe()?, Arc::clone(&modes));
        let _watcher = Watcher::start(move |signal| shared.yield_to(signal, &resumed))?;
        let raw_mode = Self { modes, _watcher, resumptions };
        raw_mode.set_busy(false).map(|()| raw_mode)
    }

    /// A busy game reads no keys, so Ctrl-C and Ctrl-Z have to be signals. Echo stays off.
    pub fn set_busy(&self, is_busy: bool) -> io::Result<()> {
        let mut mode = self.modes.original.clone();
        mode.local_modes -= LocalModes::ECHO | LocalModes::ICANON | LocalModes::IEXTEN;
        if !is_busy {
            mode.local_modes -= LocalModes::ISIG;
        }
        mode.special_codes[SpecialCodeIndex::VMIN] = 1;
        mode.special_codes[SpecialCodeIndex::VTIME] = 0;
        self.modes.change_to(mode)
    }

    /// Gives the terminal back to the shell, until the game is in the foreground again.
    pub fn suspend(&self) -> io::Result<()> {
        // Restored first, since the shell takes over as soon as a script around the game stops.
        let _wanted = self.modes.wanted();
        set_mode(&self.modes.original)?;
        Ok(kill_current_process_group(process::Signal::TSTP)?)
    }

    /// Waits for a key, or else for the game to have the terminal back from the shell.
    pub fn resumes_before_a_key(&self) -> io::Result<bool> {
        let (stdin, mut ready) = (io::stdin(), FdSet::new());
        loop {
            ready.insert(stdin.as_fd());
            ready.insert(self.resumptions.as_fd());
            // Not `poll`, which macOS doesn't have for terminals.
            match select(None, &mut ready, None, None, None) {
                Err(Errno::EINTR) => {}
                Err(error) => return Err(error.into()),
                Ok(_) if !ready.contains(self.resumptions.as_fd()) => return Ok(false),
                Ok(_) => return (&self.resumptions).read_exact(&mut [0]).map(|()| true),
            }
        }
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        // This fails only if the terminal has gone.
        self.modes.change_to(self.modes.original.clone()).ok();
    }
}

impl Modes {
    fn wanted(&self) -> MutexGuard<'_, Termios> {
        self.wanted.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change_to(&self, mode: Termios) -> io::Result<()> {
        let mut wanted = self.wanted();
        *wanted = mode;
        set_mode(&wanted)
    }

    /// Lets a signal do what it would have, and takes the terminal again if the game lives on.
    ///
    /// Errors mean that the terminal has gone, which is no reason to hold a signal back.
    fn yield_to(&self, signal: Signal, mut resumed: &PipeWriter) {
        let wanted = self.wanted();
        if signal != Signal::SIGCONT {
            self.hand_back().ok();
            unguarded(|| signal::raise(signal).unwrap_or(()));
        }
        if is_in_background() {
            unguarded(await_foreground);
        }
        set_mode(&wanted).and_then(|()| resumed.write_all(&[0])).ok();
    }

    fn hand_back(&self) -> io::Result<()> {
        if is_in_background() {
            return Ok(());
        }
        // The shell would show a secret that was typed ahead.
        termios::tcflush(io::stdin(), QueueSelector::IFlush)?;
        set_mode(&self.original)
    }
}

fn set_mode(mode: &Termios) -> io::Result<()> {
    Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, mode)?)
}

fn is_in_background() -> bool {
    termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != process::getpgrp())
}

/// The system stops a job that does this in the background, until `fg`.
fn await_foreground() {
    termios::tcdrain(io::stdin()).ok();
}
