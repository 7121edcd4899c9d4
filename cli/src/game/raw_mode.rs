//! The terminal's mode in which keys arrive one by one, without echo. Ctrl-C is then a key too.

use std::io;

/// Restores the terminal when it is dropped.
pub struct RawMode {
    original: system::Mode,
}

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        let raw_mode = Self { original: system::mode()? };
        system::set_mode(&system::raw(&raw_mode.original))?;
        Ok(raw_mode)
    }

    /// Gives the terminal back to the shell, until the game is in the foreground again.
    pub fn suspend(&self) -> io::Result<()> {
        system::set_mode(&self.original)?;
        system::stop()?;
        system::set_mode(&system::raw(&self.original))
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        // This fails only if the terminal has gone.
        system::set_mode(&self.original).ok();
    }
}

#[cfg(unix)]
mod system {
    use std::io;

    use rustix::process::{Signal, kill_current_process_group};
    use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex};

    pub type Mode = termios::Termios;

    pub fn mode() -> io::Result<Mode> {
        Ok(termios::tcgetattr(io::stdin())?)
    }

    pub fn set_mode(mode: &Mode) -> io::Result<()> {
        Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, mode)?)
    }

    pub fn raw(original: &Mode) -> Mode {
        let mut mode = original.clone();
        mode.local_modes -=
            LocalModes::ECHO | LocalModes::ICANON | LocalModes::IEXTEN | LocalModes::ISIG;
        mode.special_codes[SpecialCodeIndex::VMIN] = 1;
        mode.special_codes[SpecialCodeIndex::VTIME] = 0;
        mode
    }

    pub fn stop() -> io::Result<()> {
        Ok(kill_current_process_group(Signal::TSTP)?)
    }
}

#[cfg(windows)]
mod system {
    use std::io;

    use crossterm_winapi::{ConsoleMode, Handle};

    const PROCESSED_INPUT: Mode = 0x1;
    const LINE_INPUT: Mode = 0x2;
    const ECHO_INPUT: Mode = 0x4;
    const VIRTUAL_TERMINAL_INPUT: Mode = 0x200;

    pub type Mode = u32;

    pub fn mode() -> io::Result<Mode> {
        ConsoleMode::from(Handle::current_in_handle()?).mode()
    }

    pub fn set_mode(mode: &Mode) -> io::Result<()> {
        ConsoleMode::from(Handle::current_in_handle()?).set_mode(*mode)
    }

    pub fn raw(original: &Mode) -> Mode {
        original & !(PROCESSED_INPUT | LINE_INPUT | ECHO_INPUT) | VIRTUAL_TERMINAL_INPUT
    }

    /// Windows has no job control.
    pub fn stop() -> io::Result<()> {
        Ok(())
    }
}
