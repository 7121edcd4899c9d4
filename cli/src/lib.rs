//! The `lexicade` command as a function, so that another program can offer it too.
#![forbid(unsafe_code)]

mod advice;
mod args;
mod commands;
mod days;
mod failure;
mod game;
mod lock_notice;
mod progress;
mod text;
mod values;
mod word_list;
mod words;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};

use clap::Parser;
use lexicade::MoveKinds;

use commands::{Args, Command};
use failure::{Failure, Outcome};

/// Runs the command on the standard streams, and returns its exit status.
///
/// `args` begins with the program's name, as [`std::env::args_os`] does. The status is 0 for a
/// result, 1 when there is none, and 2 for bad input. A game on a terminal installs signal handlers
/// that last as long as the process.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let outcome = match Args::try_parse_from(args) {
        Ok(args) => dispatch(args),
        Err(error) if error.use_stderr() => Err(error.into()),
        Err(help) => help.print().map_err(Into::into),
    };
    outcome.map_or_else(|failure| failure.report(), |()| 0)
}

fn dispatch(Args { command, game, shared }: Args) -> Outcome {
    let Some(command) = command else { return game::play(&game, &shared) };
    if game.vocabulary.is_some() {
        return Err(Failure::bad_input("--vocabulary is for the game, or goes after `puzzle`"));
    }
    if game.days.paths().next().is_some() && !matches!(command, Command::Record(_)) {
        return Err(Failure::bad_input(
            "--calendar and --riddles are for the game, or go after `record` or `site`",
        ));
    }
    if game.rounds.is_some() {
        return Err(Failure::bad_input("--rounds is for the game"));
    }
    if shared.list.move_kinds() != MoveKinds::CLASSIC && !command.takes_other_moves() {
        return Err(Failure::bad_input("--resize and --rearrange do nothing in this command"));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = command.run(&shared, &mut out);
    out.flush()?;
    outcome
}
