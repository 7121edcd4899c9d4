//! Puzzles as HTML to print: blanks to fill in, and an answer key on a page of its own.
//!
//! The wording and markup are in `sheet.mustache` and the style in `sheet.css`, which the web page
//! uses too. This fills them in.

mod exercise;
mod lesson;

use std::collections::BTreeSet;

use lexicade::{Dictionary, Puzzle, Word};
use serde_json::{Value, json};

use crate::text::printable;
use exercise::Exercise;
pub use lesson::Lesson;

/// What a sheet has besides its puzzles.
#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Sheet")]
pub struct Extras {
    /// The sheet's heading
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// Put a clue beside each empty row
    #[arg(long)]
    pub clues: bool,
    /// List the missing words at the top
    #[arg(long)]
    pub word_bank: bool,
}

/// Ladders, and then exercises for words that have none.
#[derive(Default)]
pub struct Sheet {
    ladders: Vec<Value>,
    exercises: Vec<Exercise>,
    /// Days of the calendar keep their own numbers.
    first_number: Option<u32>,
    /// The words between the ladders' ends.
    missing_words: BTreeSet<String>,
    targets: Vec<Word>,
}

impl Sheet {
    /// A puzzle has no solution if every ladder has a delicate word.
    pub(crate) fn add(
        &mut self,
        words: Dictionary<'_>,
        puzzle: Puzzle,
        theme: Option<&str>,
        solution: Option<&[Word]>,
    ) {
        self.first_number = self.first_number.or(puzzle.number);
        let rungs = match solution {
            Some(ladder) => ladder.windows(3).map(|it| rung(words, it[0], it[1])).collect(),
            None => vec![json!({ "clue": "any real word" }); puzzle.par as usize - 1],
        };
        let inner = solution.into_iter().flat_map(|ladder| ladder.windows(3));
        self.missing_words.extend(inner.map(|it| capitals(it[1])));
        self.targets.push(puzzle.target);
        self.ladders.push(json!({
            "number": self.number(self.ladders.len()),
            // A way round a delicate word can take more steps than par.
            "steps": rungs.len() + 1,
            "is_one_step": rungs.is_empty(),
            "date": puzzle.number.and(puzzle.date).map(|date| date.to_string()),
            "theme": theme,
            "start": letters(puzzle.start),
            "rungs": rungs,
            "target": letters(puzzle.target),
            "answer": solution.map(|it| it.iter().copied().map(capitals).collect::<Vec<_>>().join(" → ")),
        }));
    }

    fn number(&self, index: usize) -> usize {
        self.first_number.unwrap_or(1) as usize + index
    }

    /// Whether it has nothing to do on it.
    pub fn is_empty(&self) -> bool {
        self.ladders.is_empty() && self.exercises.is_empty()
    }

    /// The whole document. `origin` tells how to get these puzzles again.
    pub fn html(&self, extras: &Extras, origin: &str) -> String {
        let title = extras.title.as_deref().map(printable).filter(|it| !it.trim().is_empty());
        let exercises = Vec::from_iter(self.exercises.iter().map(|it| it.beside(&self.targets)));
        let mut missing_words = self.missing_words.clone();
        missing_words.extend(exercises.iter().filter_map(Exercise::answer).map(capitals));
        let bank = Vec::from_iter(missing_words).join(" ");
        let numbered = |(at, it): (usize, &Exercise)| it.view(self.number(self.ladders.len() + at));
        let view = json!({
            "title": title,
            "clues": extras.clues,
            "bank": Some(bank).filter(|bank| extras.word_bank && !bank.is_empty()),
            "has_ladders": !self.ladders.is_empty(),
            "ladders": self.ladders,
            "has_exercises": !self.exercises.is_empty(),
            "exercises": Vec::from_iter(exercises.iter().enumerate().map(numbered)),
            "first": self.number(0),
            "origin": origin,
        });
        let (inside, style) =
            (fill(include_str!("sheet.mustache"), &view), include_str!("sheet.css"));
        let document = json!({ "title": title, "style": style, "inside": inside });
        fill(include_str!("document.mustache"), &document)
    }
}

/// Where a word has no clue, the sheet gives the place of the letter to change.
fn rung(words: Dictionary<'_>, before: Word, word: Word) -> Value {
    let same = before.chars().zip(word.chars()).take_while(|(old, new)| old == new).count();
    json!({ "clue": words.clue(word), "place": same + 1 })
}

fn capitals(word: Word) -> String {
    word.upper().to_string()
}

fn letters(word: Word) -> Vec<char> {
    capitals(word).chars().collect()
}

/// Mustache escapes each value, which matters because a table may count any character as a letter.
fn fill(template: &str, view: &Value) -> String {
    let filled = mustache::compile_str(template).and_then(|it| it.render_to_string(view));
    filled.expect("the templates are fixed, and the tests fill them in")
}
