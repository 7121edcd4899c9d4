//! Puzzles as HTML to print: blanks to fill in, and an answer key on a page of its own.
//!
//! A [`Sheet`] takes any puzzles, and a [`Lesson`] makes one from a teacher's words. A [`Book`]
//! lays out what [`read_chosen`] reads from an editor's file. The wording, markup and style are in
//! `templates/`. This crate serves the command, the Python package and the page, and its names may
//! change in any release.
//!
//! ```
//! use lexicade::{Dictionary, PuzzleSpec, Vocabulary};
//! use lexicade_sheet::{Extras, Lesson, Request};
//!
//! let request = Request { spec: PuzzleSpec::new(4), vocabulary: Vocabulary::Children, seed: 1 };
//! let entries = vec!["ship".into(), "because".into()];
//! let mut lesson = Lesson::new(Dictionary::english(), entries, request)?;
//! while lesson.step()? {}
//! assert_eq!(lesson.summary(), "1 ladder for 2 words");
//! assert_eq!(lesson.remarks(), ["A clue to solve, in place of a ladder: because"]);
//! assert!(lesson.sheet().html(&Extras::default(), &lesson.origin()).contains("<li>SHIP → "));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]

mod book;
mod chosen;
mod exercise;
mod ladder;
mod lesson;
mod remarks;
mod searcher;
mod sheet;

pub use book::{Book, BookOptions};
pub use chosen::{BadChoice, Chosen, ChosenLadder, ChosenRiddle, Cluing, MOST_CHOSEN, read_chosen};
pub use lesson::{Lesson, Request, WrongCount};
pub use searcher::Searcher;
pub use sheet::{Extras, Sheet};
