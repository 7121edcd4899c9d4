//! An editor's tools: puzzles on a theme, calendars and riddles of one's own, and a site that has them.
//!
//! This crate serves the command and the Python package, and its names may change in any release.
#![forbid(unsafe_code)]
