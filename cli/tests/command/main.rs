//! The command as its users run it. One program, so that it is linked once.

mod books;
mod calendar;
#[cfg(unix)]
mod disk;
#[cfg(unix)]
mod headers;
mod known_answers;
mod ladders;
mod lists;
mod locks;
#[cfg(unix)]
mod manual;
#[cfg(target_os = "linux")]
mod memory;
mod moves;
mod notes;
mod piped;
#[cfg(target_os = "linux")]
mod pty;
mod publishing;
mod puzzles;
mod records;
mod scores;
mod sheets;
#[cfg(target_os = "linux")]
mod signals;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod trimming;
mod unfinished;
