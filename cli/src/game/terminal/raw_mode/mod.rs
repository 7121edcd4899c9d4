//! The terminal's mode in which keys arrive one by one, without echo. Ctrl-C is then a key too,
//! except while the game is busy.

#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::RawMode;
#[cfg(windows)]
pub use windows::RawMode;
