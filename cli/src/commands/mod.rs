//! The subcommands. Each has its arguments and what it does with them in one file.

mod book;
mod calendar;
mod check;
mod define;
mod ends;
mod find;
mod graph;
mod hide;
mod pairs;
mod printer;
mod puzzle;
mod record;
mod riddles;
mod schedule;
mod scores;
mod site;
mod solve;
mod table;

use std::io::{self, Write};

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use lexicade::{Dictionary, Word};

use crate::args::Shared;
use crate::failure::Outcome;
use crate::game;

const NO_WAY_ROUND: &str = "Every ladder between these words has a delicate word";

/// Word ladders and hidden words. With no command, plays them.
#[derive(Parser)]
#[command(name = "lexicade", bin_name = "lexicade", version)]
#[command(after_help = "Exit status: 0 for a result, 1 when there is none, 2 for bad input.")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub game: game::Options,
    #[command(flatten)]
    pub shared: Shared,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find the best ladder between two words, or all the shortest
    Solve(solve::Solve),
    /// Check a ladder, and name its first bad step
    Check(check::Check),
    /// Draw fair puzzles
    Puzzle(puzzle::Draw),
    /// Show the edited puzzle of today or other days, or plan and check your own
    Calendar(calendar::Days),
    /// Show the riddle of today or other days, or plan and check your own
    Riddles(riddles::Riddles),
    /// Show the drawn puzzle of the day, on any word list
    Daily(puzzle::Daily),
    /// Lay out a book of chosen ladders and riddles, to print
    Book(book::Book),
    /// Show what words mean
    Define(define::Define),
    /// List the words that a phrase hides
    Find(find::Find),
    /// Suggest runs of known words that hide a word
    Hide(hide::Hide),
    /// List every word that a word leads to, with its par
    Distances(graph::Distances),
    /// Measure the graph of the words of one length
    Stats(graph::Stats),
    /// Put together a web site with your own name, colours, puzzles and words
    Site(site::Assemble),
    /// Show the hall of fame
    Scores(scores::Scores),
    /// Show your streaks and results, or move them between devices
    Record(record::Records),
    /// Compile a word list, or describe one
    #[command(subcommand)]
    Table(table::Table),
    /// Print the licences and credits of the built-in words
    Notices,
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
}

impl Command {
    /// A calendar's days name their own, and the rest find no ladder.
    pub fn takes_other_moves(&self) -> bool {
        matches!(self, Self::Calendar(days) if days.source.plan.is_some())
            || matches!(
                self,
                Self::Solve(_)
                    | Self::Check(_)
                    | Self::Puzzle(_)
                    | Self::Daily(_)
                    | Self::Book(_)
                    | Self::Distances(_)
                    | Self::Stats(_)
            )
    }

    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        match self {
            Self::Solve(solve) => solve.run(shared, out),
            Self::Check(check) => check.run(shared, out),
            Self::Puzzle(draw) => draw.run(shared, out),
            Self::Calendar(days) => days.run(shared, out),
            Self::Riddles(riddles) => riddles.run(shared, out),
            Self::Daily(daily) => daily.run(shared, out),
            Self::Book(book) => book.run(shared, out),
            Self::Define(define) => define.run(shared, out),
            Self::Find(find) => find.run(shared, out),
            Self::Hide(hide) => hide.run(shared, out),
            Self::Distances(distances) => distances.run(shared, out),
            Self::Stats(stats) => stats.run(shared, out),
            Self::Site(site) => site.run(shared, out),
            Self::Scores(scores) => scores.run(shared, out),
            Self::Record(records) => records.run(shared, out),
            Self::Table(table) => table.run(shared, out),
            Self::Notices => Ok(out.write_all(Dictionary::ENGLISH_NOTICE.as_bytes())?),
            Self::Completions { shell } => Ok(out.write_all(&completions(*shell))?),
        }
    }
}

fn completions(shell: Shell) -> Vec<u8> {
    // Into memory, because clap panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "lexicade", &mut script);
    script
}

fn spelled(words: impl IntoIterator<Item = Word>) -> Vec<String> {
    words.into_iter().map(|word| word.as_str().to_owned()).collect()
}

/// Writes a label and a value a line, with the values under each other.
fn write_facts<'a>(
    out: &mut dyn Write,
    facts: impl IntoIterator<Item = (&'a str, String)>,
) -> io::Result<()> {
    facts.into_iter().try_for_each(|(label, value)| writeln!(out, "{label:12} {value}"))
}
