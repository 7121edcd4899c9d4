//! Keeps a Unix terminal from showing keys between prompts, when a secret may be typed ahead.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use rustix::process::{self, Signal};
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector, Termios};
use signal_hook::consts::{SIGCONT, SIGINT, SIGQUIT};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

pub struct Echo {
    original: Termios,
    is_off: AtomicBool,
}

impl Echo {
    /// From now on, Ctrl-C and Ctrl-\ restore the terminal before they end the process.
    ///
    /// SIGTERM is left alone: a stopped game that handled it could stop again instead of ending.
    pub fn new() -> io::Result<Arc<Self>> {
        // A job in the background stops here until `fg`, and so doesn't read the shell's own mode.
        termios::tcdrain(io::stdin())?;
        let echo = Arc::new(Self { original: mode()?, is_off: false.into() });
        let (mut signals, shared) = (Signals::new([SIGINT, SIGQUIT, SIGCONT])?, Arc::clone(&echo));
        let watch = move || signals.forever().for_each(|signal| shared.answer(signal));
        thread::Builder::new().spawn(watch)?;
        Ok(echo)
    }

    pub fn turn_off(&self) -> io::Result<()> {
        self.is_off.store(true, Ordering::SeqCst);
        let mut mode = mode()?;
        mode.local_modes -= LocalModes::ECHO | LocalModes::ICANON;
        set_mode(&mode)
    }

    pub fn restore(&self) {
        if self.is_off.swap(false, Ordering::SeqCst) {
            // This fails only if the terminal has gone.
            set_mode(&self.original).ok();
        }
    }

    /// Gives the terminal back to the shell as it was, until the game is in the foreground again.
    pub fn suspend(&self) -> io::Result<()> {
        let editing = mode()?;
        self.restore();
        process::kill_current_process_group(Signal::TSTP)?;
        set_mode(&editing).and_then(|()| self.turn_off())
    }

    fn answer(&self, signal: i32) {
        let is_background =
            termios::tcgetpgrp(io::stdin()).is_ok_and(|it| it != process::getpgrp());
        let holds_terminal = !is_background && self.is_off.load(Ordering::SeqCst);
        if holds_terminal && signal == SIGCONT {
            // The shell has set its own mode meanwhile.
            self.turn_off().ok();
        } else if holds_terminal {
            // The shell would show a secret that was typed ahead.
            termios::tcflush(io::stdin(), QueueSelector::IFlush).ok();
            set_mode(&self.original).ok();
        }
        emulate_default_handler(signal).ok();
    }
}

fn mode() -> io::Result<Termios> {
    Ok(termios::tcgetattr(io::stdin())?)
}

fn set_mode(mode: &Termios) -> io::Result<()> {
    Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, mode)?)
}
