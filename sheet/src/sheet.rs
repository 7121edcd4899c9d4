//! A sheet's contents, and the templates that they fill in.

use std::collections::BTreeSet;

use lexicade::{Dictionary, Puzzle, Word, printable};
use serde_json::{Value, json};

use crate::exercise::Exercise;

/// What a sheet has besides its puzzles.
#[derive(Clone, Default, PartialEq)]
pub struct Extras {
    /// The heading.
    pub title: Option<String>,
    /// A clue beside each empty row.
    pub clues: bool,
    /// The missing words, listed at the top.
    pub word_bank: bool,
}

impl Extras {
    fn heading(&self) -> Option<String> {
        let title = printable(self.title.as_deref()?).to_string();
        Some(title).filter(|it| !it.trim().is_empty())
    }
}

/// Ladders, and then exercises for words that have none.
#[derive(Default)]
pub struct Sheet {
    ladders: Vec<Value>,
    pub(crate) exercises: Vec<Exercise>,
    /// Days of the calendar keep their own numbers.
    first_number: Option<u32>,
    /// The words between the ladders' ends.
    missing_words: BTreeSet<String>,
    targets: Vec<Word>,
}

impl Sheet {
    /// Adds a puzzle, which has no solution if every ladder has a delicate word.
    pub fn add(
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
        let view = json!({
            "title": extras.heading(),
            "style": include_str!("../templates/sheet.css"),
            "inside": self.inner_html(extras, origin),
        });
        fill(include_str!("../templates/document.mustache"), &view)
    }

    /// What goes in an element of the class `sheet`, for a page that has `sheet.css`.
    pub fn inner_html(&self, extras: &Extras, origin: &str) -> String {
        let exercises = Vec::from_iter(self.exercises.iter().map(|it| it.beside(&self.targets)));
        let mut missing_words = self.missing_words.clone();
        missing_words.extend(exercises.iter().filter_map(Exercise::answer).map(capitals));
        let bank = Vec::from_iter(missing_words).join(" ");
        let numbered = |(at, it): (usize, &Exercise)| it.view(self.number(self.ladders.len() + at));
        let view = json!({
            "title": extras.heading(),
            "clues": extras.clues,
            "bank": Some(bank).filter(|bank| extras.word_bank && !bank.is_empty()),
            "has_ladders": !self.ladders.is_empty(),
            "ladders": self.ladders,
            "has_exercises": !self.exercises.is_empty(),
            "exercises": Vec::from_iter(exercises.iter().enumerate().map(numbered)),
            "first": self.number(0),
            "origin": origin,
        });
        fill(include_str!("../templates/sheet.mustache"), &view)
    }
}

/// Where a word has no clue, the sheet gives the place of the letter to change.
fn rung(words: Dictionary<'_>, before: Word, word: Word) -> Value {
    let same = before.chars().zip(word.chars()).take_while(|(old, new)| old == new).count();
    json!({ "clue": words.clue(word), "place": same + 1 })
}

pub(crate) fn capitals(word: Word) -> String {
    word.upper().to_string()
}

pub(crate) fn letters(word: Word) -> Vec<char> {
    capitals(word).chars().collect()
}

/// Mustache escapes each value, which matters because a table may count any character as a letter.
fn fill(template: &str, view: &Value) -> String {
    let filled = mustache::compile_str(template).and_then(|it| it.render_to_string(view));
    filled.expect("the templates are fixed, and the tests fill them in")
}
