//! `lexicade book`: chosen puzzles, laid out to print.

use std::io::Write;
use std::path::PathBuf;

use clap::ValueHint;
use lexicade_sheet::BookOptions;

use crate::args::Shared;
use crate::failure::{Failure, Outcome, tell};
use crate::words::is_standard_stream;

const FORMAT: &str = "\
The file has a puzzle on each line, up to 10,000:

  # Rainy days                    the title, if another heading follows it

  # Warming up                    a section, which starts a page
  # Short ones to begin with.     its introduction
  cold to warm                    a ladder, whose rungs are found for you
  Old rivals: cat cot dot dog     one with a title, and your own rungs
    cot: where a baby sleeps      indented, your own clue to a rung
  cat to horse, resize            also rearrange, clues or shuffle-clues, for this ladder alone
  A gentle breeze | agent | spy   a riddle: the phrase, the answer and the clue

It may also hold what puzzle, daily and calendar print, and the rows of a calendar or of riddles.
A ladder with a clue of your own has the dictionary's clues for its other rungs.
Open the HTML in a browser, and print it on A4 or Letter with the default margins and scale.";

#[derive(clap::Args)]
#[command(after_help = FORMAT)]
pub struct Book {
    /// The puzzles; - is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// The book's title [default: the file's, or "Word puzzles"]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Put a clue beside each empty rung
    #[arg(long)]
    clues: bool,
    /// List each ladder's clues out of order
    #[arg(long)]
    shuffle_clues: bool,
    /// Print the words in small letters
    #[arg(long)]
    lower_case: bool,
    /// Leave out the answers
    #[arg(long)]
    no_key: bool,
}

impl Book {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let Self { ref file, ref title, clues, shuffle_clues, lower_case, no_key } = *self;
        let is_piped = is_standard_stream(file);
        if is_piped && shared.list.path().is_some_and(is_standard_stream) {
            return Err(Failure::bad_input("only one file can come from standard input"));
        }
        let (text, words) = (shared.list.options().read_text(file)?, shared.list.load()?);
        let options =
            BookOptions { title: title.clone(), clues, shuffle_clues, lower_case, no_key };
        let source = if is_piped { "standard input".into() } else { file.to_string_lossy() };
        let book = lexicade_sheet::Book::new(&text, words.dictionary(), &options)
            .map_err(|bad| Failure::bad_input(bad).about(source))?;
        book.remarks.iter().for_each(tell);
        Ok(out.write_all(book.html.as_bytes())?)
    }
}
