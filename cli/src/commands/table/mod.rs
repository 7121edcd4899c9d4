//! `lexicade table`.

mod build;
mod info;

use std::io::Write;

use clap::Subcommand;

use crate::args::Shared;
use crate::failure::Outcome;
use build::Build;
use info::Info;

#[derive(Subcommand)]
pub enum Table {
    /// Compile a word list into a table
    Build(Build),
    /// Describe a table, or the one that a list would give
    Info(Info),
}

impl Table {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        match self {
            Self::Build(build) => build.run(shared, out),
            Self::Info(info) => info.run(shared, out),
        }
    }
}
