//! Takes the signals that end, stop and continue the game on a thread of their own.
//!
//! They are blocked and waited for. Handlers, such as signal-hook's, would outlast the game in a
//! program that calls `run`, and would overrule `nohup`.

use std::io;
use std::os::unix::thread::JoinHandleExt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use nix::sys::pthread::{Pthread, pthread_kill};
use nix::sys::signal::Signal::{self, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTOU};
use nix::sys::signal::{SigSet, SigmaskHow};

fn watched() -> SigSet {
    SIGHUP | SIGINT | SIGQUIT | SIGTERM | SIGTSTP | SIGCONT
}

/// Once it is dropped, signals do what they did before.
pub struct Watcher {
    thread: Option<JoinHandle<()>>,
    is_done: Arc<AtomicBool>,
    earlier_mask: SigSet,
}

impl Watcher {
    /// A signal has no other effect than `handle`, unless that raises it again in [`unguarded`].
    pub fn start(mut handle: impl FnMut(Signal) + Send + 'static) -> io::Result<Self> {
        let earlier_mask = watched().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
        let mut watcher = Self { thread: None, is_done: Arc::default(), earlier_mask };
        let is_done = Arc::clone(&watcher.is_done);
        let watch = move || {
            // Or it would be stopped half way, if the shell took the terminal while it is restored.
            SigSet::from(SIGTTOU).thread_block().ok();
            while !is_done.load(Ordering::SeqCst)
                && let Ok(signal) = watched().wait()
            {
                handle(signal);
            }
        };
        watcher.thread = Some(thread::Builder::new().spawn(watch)?);
        Ok(watcher)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.is_done.store(true, Ordering::SeqCst);
        // The one signal that does nothing to a running program.
        if let Some(thread) = self.thread.take()
            && pthread_kill(thread.as_pthread_t() as Pthread, SIGCONT).is_ok()
        {
            thread.join().ok();
        }
        self.earlier_mask.thread_set_mask().ok();
    }
}

/// Lets signals have their usual effect during `work`, which is a part of a watcher's `handle`.
pub fn unguarded(work: impl FnOnce()) {
    let guarded = watched() | SIGTTOU;
    guarded.thread_unblock().ok();
    work();
    guarded.thread_block().ok();
}
