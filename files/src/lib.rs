//! What Lexicade needs the standard library for: word lists, tables, the score file and records.
//!
//! ```
//! use lexicade_files::ListOptions;
//!
//! let sheet = "Word;Meaning\r\nCafé;a place for coffee\r\nice cream;a dessert\r\n";
//! let mut options = ListOptions::default();
//! options.fold_accents = true;
//! let (table, report) = options.read_bytes(sheet.as_bytes())?;
//! assert!(table.dictionary().contains("cafe"));
//! assert_eq!((report.kept, report.skipped[0].first_line), (1, 3));
//! # Ok::<(), lexicade_files::ListError>(())
//! ```
#![forbid(unsafe_code)]

mod calendar;
mod cells;
mod disk;
mod export;
mod input;
mod language;
mod list;
mod move_index;
mod scores;
mod store;
mod table;
mod text;

#[doc(hidden)]
pub use calendar::PackedCalendar;
pub use disk::write_whole;
pub use export::c_source;
#[doc(hidden)]
pub use export::{c_name, c_text};
pub use input::SIZE_LIMIT;
#[doc(hidden)]
pub use list::Listing;
pub use list::{
    Advice, Column, ListError, ListErrorKind, ListOptions, OptionalNote, Report, SkipReason,
    Skipped, TierList,
};
pub use move_index::move_index;
pub use scores::{ScoreError, ScoreErrorKind, ScoreFile, Scores, UnreadableLine};
pub use store::{RecordStore, StoreError, StoreLock};
pub use table::{BuildError, TableBuilder};
pub use text::nfc;
