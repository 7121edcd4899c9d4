//! Raw mode in a Windows console, which has no job control.

use std::io;

use crossterm_winapi::{ConsoleMode, Handle};

const PROCESSED_INPUT: u32 = 0x1;
const LINE_INPUT: u32 = 0x2;
const ECHO_INPUT: u32 = 0x4;
const VIRTUAL_TERMINAL_INPUT: u32 = 0x200;

/// Restores the console when it is dropped.
pub struct RawMode {
    console: ConsoleMode,
    original: u32,
}

impl RawMode {
    pub fn enter() -> io::Result<Self> {
        let console = ConsoleMode::from(Handle::current_in_handle()?);
        let raw_mode = Self { original: console.mode()?, console };
        raw_mode.set_busy(false).map(|()| raw_mode)
    }

    /// A console echoes only while it is being read, so a busy game can leave it as it was.
    pub fn set_busy(&self, is_busy: bool) -> io::Result<()> {
        let raw =
            self.original & !(PROCESSED_INPUT | LINE_INPUT | ECHO_INPUT) | VIRTUAL_TERMINAL_INPUT;
        self.console.set_mode(if is_busy { self.original } else { raw })
    }

    pub fn suspend(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn resumes_before_a_key(&self) -> io::Result<bool> {
        Ok(false)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        // This fails only if the console has gone.
        self.console.set_mode(self.original).ok();
    }
}
