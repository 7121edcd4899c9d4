//! A file of chosen puzzles, from which a book or a calendar is made.

mod ladder;
mod line;
mod riddle;
mod row;
mod typed;

use std::fmt;

use lexicade::{Dictionary, excerpt, printable};

use crate::searcher::Searcher;
pub use ladder::{ChosenLadder, Cluing};
use line::Line;
pub use riddle::ChosenRiddle;

/// The most ladders and riddles in one file.
pub const MOST_CHOSEN: usize = 10_000;

/// The most characters in a ladder's title or a rung's clue.
const LONGEST_TEXT: usize = 100;

/// What is wrong with a line, in words.
type Outcome<T = ()> = Result<T, String>;

/// One thing in a file of chosen puzzles.
#[derive(Clone, Debug, PartialEq)]
pub enum Chosen {
    /// The start of a section.
    Section {
        /// The text of a line that begins with `#`.
        heading: String,
        /// That of any more such lines straight below it.
        introduction: String,
    },
    /// A puzzle of Word Morph.
    Ladder(ChosenLadder),
    /// A puzzle of Hidden Word.
    Riddle(ChosenRiddle),
}

/// Why a file of chosen puzzles is refused.
#[derive(Clone, Debug, PartialEq)]
pub struct BadChoice {
    /// The line at fault, from 1, unless it is the whole file.
    pub line: Option<usize>,
    /// What is wrong, and what to do about it.
    pub cause: String,
}

impl fmt::Display for BadChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for BadChoice {}

/// Reads and checks a text in NFC, which must have a puzzle.
///
/// ```text
/// # Warming up
/// cold to warm
/// Old rivals: cat cot dot dog
///     cot: where a baby sleeps
/// cat to horse, resize
/// A gentle breeze | agent | spy
/// ```
///
/// It also takes the lines that the command prints for puzzles, and the rows of a calendar or of
/// riddles. A ladder has the kinds of move of `words`, those that its line names or its rungs use,
/// and the fewest more that give a par that is typed.
pub fn read_chosen(text: &str, words: Dictionary<'_>) -> Result<Vec<Chosen>, BadChoice> {
    let text = text.replace('\u{FEFF}', "").replace("\r\n", "\n");
    let (items, puzzles, indent, heading_level) = Default::default();
    let searcher = Searcher::new(words);
    let mut reader = Reader { searcher, items, puzzles, indent, heading_level };
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        reader.take(line, number).map_err(|cause| BadChoice { line: Some(number), cause })?;
    }
    if reader.puzzles == 0 {
        let cause = "there is no puzzle; write one on each line, such as \"cold to warm\"".into();
        return Err(BadChoice { line: None, cause });
    }
    Ok(reader.items)
}

struct Reader<'a> {
    searcher: Searcher<'a>,
    items: Vec<Chosen>,
    puzzles: usize,
    /// That of the last puzzle's line, which a clue's must exceed.
    indent: Option<usize>,
    /// How many `#` the line above began with.
    heading_level: Option<usize>,
}

impl Reader<'_> {
    fn take(&mut self, text: &str, number: usize) -> Outcome {
        let indent = text.chars().take_while(|it| it.is_whitespace()).count();
        let is_indented = self.indent.is_some_and(|above| indent > above);
        let level_above = self.heading_level.take();
        let puzzle = match Line::parse(text, is_indented)? {
            Line::Heading { level, text } => {
                self.add_heading(text, level_above == Some(level));
                self.heading_level = Some(level);
                return Ok(());
            }
            // In a calendar's own file, the lines with `#` above its settings are comments.
            Line::Setting if self.puzzles == 0 => {
                self.items.clear();
                return Ok(());
            }
            Line::Setting | Line::Nothing => return Ok(()),
            Line::Clue { rung, clue } => return self.add_clue(&rung, &clue),
            Line::Riddle(fields) => Chosen::Riddle(ChosenRiddle::new(&fields, number)?),
            Line::Ladder(written) => {
                self.refuse_unindented_clue(text)?;
                Chosen::Ladder(ChosenLadder::new(&written, number, &mut self.searcher)?)
            }
        };
        if self.puzzles == MOST_CHOSEN {
            return Err(format!("a file may have up to {MOST_CHOSEN} puzzles"));
        }
        (self.puzzles, self.indent) = (self.puzzles + 1, Some(indent));
        self.items.push(puzzle);
        Ok(())
    }

    fn add_heading(&mut self, text: String, continues: bool) {
        match self.items.last_mut() {
            Some(Chosen::Section { introduction, .. }) if continues => {
                introduction.extend((!introduction.is_empty()).then_some(' '));
                introduction.push_str(&text);
            }
            _ => self.items.push(Chosen::Section { heading: text, introduction: String::new() }),
        }
    }

    fn add_clue(&mut self, rung: &str, clue: &str) -> Outcome {
        match self.items.last_mut() {
            Some(Chosen::Ladder(ladder)) => ladder.add_clue(rung, clue, self.searcher.words),
            _ => Err("an indented line is a rung's clue, and must stand below its ladder".into()),
        }
    }

    /// "cot: baby seat" could be a ladder with a title.
    fn refuse_unindented_clue(&self, text: &str) -> Outcome {
        let Some(Chosen::Ladder(above)) = self.items.last() else { return Ok(()) };
        match text.split_once(':').and_then(|(head, _)| above.rung(head, self.searcher.words)) {
            Some(rung) => Err(format!(
                "\"{rung}\" is a rung of the ladder above; indent a clue, or put a title in quotation marks"
            )),
            None => Ok(()),
        }
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// A title or a clue, fit to show.
fn short_text(text: &str, kind: &str) -> Outcome<String> {
    if text.chars().count() > LONGEST_TEXT {
        return Err(format!("a {kind} may have up to {LONGEST_TEXT} characters"));
    }
    Ok(printable(text).to_string())
}
