//! An editor's tools: puzzles on a theme, calendars and riddles of one's own, and a site that has them.
//!
//! This crate serves the command and the Python package, and its names may change in any release.
#![forbid(unsafe_code)]

mod house;
mod judge;
mod plan;
mod review;
pub mod site;
mod theme;

pub use house::built_in_days;
pub use plan::plan;
pub use review::{Problem, check};
pub use theme::{Request, Theme, TooManyWords};
