//! Core.
#![no_std]
#![allow(dead_code, unused_imports)]
#[cfg(test)]
extern crate std;
mod checksum;
mod dictionary;
mod error;
mod hall;
mod named;
mod random;
mod save;
mod screen;
mod text;
pub use dictionary::{Dictionary, Pool, Table, Tier};
pub use error::{Error, Result};
pub use hall::{Entry, HallOfFame};
pub use screen::{Ansi, Plain, Screen, Style};
pub use text::{MAX_INPUT, Name, Phrase, Word};
