//! The `lexicade` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    lexicade_cli::run(std::env::args_os()).into()
}
