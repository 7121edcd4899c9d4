//! Two word games that run anywhere: with no standard library, no allocation and no panics.
//!
//! ```
//! use lexicade::{Dictionary, Morph, PuzzleSpec, Scratch, Solver};
//!
//! let words = Dictionary::english();
//! let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
//! let mut solver = Solver::new(words, &mut scratch);
//!
//! let puzzle = solver.puzzle(PuzzleSpec::new(4), 7)?;
//! let mut game = Morph::new();
//! game.begin_puzzle(words, &puzzle)?;
//! while !game.is_over() {
//!     let hint = game.hint(&mut solver)?;
//!     game.play(words, hint)?;
//! }
//! assert_eq!(game.moves(), puzzle.par);
//! # Ok::<(), lexicade::Error>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | look words up | [`Dictionary`], or [`Table`] to own its bytes |
//! | find ladders, puzzles and figures | [`Solver`] |
//! | play Word Morph | [`Morph`] |
//! | add, drop and rearrange letters too | [`Dictionary::with_moves`] |
//! | play Hidden Word | [`HiddenWord`], [`Computer`], [`Riddle`] |
//! | play a puzzle a day, with streaks | [`Daily`], [`Calendar`], [`Schedule`] |
//! | keep scores | [`HallOfFame`] |
//! | run the whole dialogue on a terminal or a serial line | [`Console`] |
//!
//! Calls take what a player typed, as text or as bytes, and check it themselves. A refusal is an
//! [`Error`] that names its cause, and changes nothing. Accents are not normalised: apply NFC first.
//!
//! The default feature `english` adds the built-in dictionary, calendar, riddles and phrases.
//! The default features `plain` and `compact` each read tables in that encoding. On bare metal and in
//! WebAssembly, a table's language needs `languages`, which is a default too. On bare metal, letters
//! beyond ASCII need `unicode`, and riddles and unpacked calendars need `written`. `english` brings both.
//! The default feature `splits` adds `Split`, which divides puzzles into the parts of a data set.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(
    not(test),
    deny(
        clippy::expect_used,
        clippy::indexing_slicing,
        clippy::panic,
        clippy::unreachable,
        clippy::unwrap_used
    )
)]

#[cfg(test)]
extern crate std;

mod checksum;
mod console;
mod daily;
mod date;
mod dictionary;
mod error;
mod hall;
mod hidden;
mod morph;
mod named;
mod puzzle;
mod random;
mod save;
mod screen;
mod search;
mod show;
mod sort;
#[cfg(feature = "splits")]
mod split;
mod text;

/// On bare metal, flash is scarce and wide arithmetic is slow. No puzzle or ladder depends on this.
const IS_CHIP: bool = cfg!(any(target_os = "none", feature = "_chip"));

/// Firmware and web pages can do without the letters of other languages.
const HAS_LANGUAGES: bool =
    cfg!(any(not(any(target_os = "none", target_family = "wasm")), feature = "languages"));

/// Firmware with English words can do without the tables of letter case. It then refuses other letters.
const HAS_UNICODE: bool = cfg!(any(not(target_os = "none"), feature = "unicode"));

/// Firmware with a packed calendar can do without reading written ones, and so without riddles.
const READS_WRITTEN: bool = cfg!(any(not(target_os = "none"), feature = "written"));

pub use console::{Console, Context, Event};
#[doc(hidden)]
pub use daily::storage_key;
pub use daily::{BadLine, Calendar, Day, Record, Schedule, Series, Totals};
pub use daily::{Daily, DailyGame, SmallDaily};
#[doc(hidden)]
pub use daily::{ScheduledDay, schedule::packed as calendar_layout};
pub use date::Date;
#[doc(hidden)]
pub use dictionary::layout;
pub use dictionary::{Dictionary, Familiarity, Notes, Pool, Table, Tier};
pub use error::{Error, Result};
pub use hall::{Entry, HallOfFame};
pub use hidden::{
    Computer, FindOptions, Found, HiddenRules, HiddenWord, Player, Riddle, TurnStatus,
};
pub use morph::{End, Fault, Help, Hints, Morph, MorphRules, RoundStatus, Tile};
pub use puzzle::{Difficulty, Puzzle, PuzzleSpec, Puzzles, Vocabulary};
pub use random::seed_from;
pub use screen::{Ansi, Plain, Screen, Style};
pub use search::{Ladder, Ladders, Scratch, Solver, Stats, Survey};
#[cfg(feature = "splits")]
pub use split::{Split, SplitError};
pub use text::{MAX_INPUT, Move, MoveKinds, Name, Phrase, Word};
#[doc(hidden)]
pub use text::{excerpt, printable};
