//! A sheet's contents, and the templates that they fill in.

use std::collections::BTreeSet;

use lexicade::{Dictionary, MoveKinds, Puzzle, Word, printable};
use serde_json::{Value, json};

use crate::exercise::Exercise;
use crate::ladder::Ladder;

/// What a sheet has besides its puzzles.
#[derive(Clone, Default, PartialEq)]
pub struct Extras {
    /// The heading.
    pub title: Option<String>,
    /// A clue beside each empty row.
    pub clues: bool,
    /// The missing words, listed at the top.
    pub word_bank: bool,
    /// What to do, beside each row.
    pub instructions: bool,
    /// Small letters in place of capitals.
    pub lower_case: bool,
    /// No page of answers.
    pub no_key: bool,
}

impl Extras {
    pub(crate) fn written(&self, word: Word) -> String {
        if self.lower_case { word.to_string() } else { word.upper().to_string() }
    }

    fn heading(&self) -> Option<String> {
        let title = printable(self.title.as_deref()?).to_string();
        Some(title).filter(|it| !it.trim().is_empty())
    }
}

/// Ladders, and then exercises for words that have none.
#[derive(Default)]
pub struct Sheet {
    pub(crate) ladders: Vec<Ladder>,
    pub(crate) exercises: Vec<Exercise>,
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
        self.ladders.push(Ladder::new(words, puzzle, theme, solution.unwrap_or_default()));
    }

    /// Days of the calendar keep their own numbers.
    fn number(&self, index: usize) -> usize {
        self.ladders.iter().find_map(|it| it.puzzle.number).unwrap_or(1) as usize + index
    }

    /// The exercises as they stand beside the ladders.
    pub(crate) fn exercises(&self) -> Vec<Exercise> {
        let targets = Vec::from_iter(self.ladders.iter().map(|it| it.puzzle.target));
        self.exercises.iter().map(|it| it.beside(&targets)).collect()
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
        let (exercises, first) = (self.exercises(), self.number(0));
        let missing_words = self.ladders.iter().flat_map(Ladder::missing_words);
        let missing_words = missing_words.chain(exercises.iter().filter_map(Exercise::answer));
        let bank = Vec::from_iter(BTreeSet::from_iter(missing_words.map(|it| extras.written(it))));
        let kinds =
            self.ladders.iter().map(Ladder::move_kinds).fold(MoveKinds::CLASSIC, MoveKinds::union);
        let ladders = (first..).zip(&self.ladders).map(|(number, it)| it.view(number, extras));
        let after = first + self.ladders.len();
        let exercises = (after..).zip(&exercises).map(|(number, it)| it.view(number, extras));
        let view = json!({
            "title": extras.heading(),
            "clues": extras.clues,
            "lower_case": extras.lower_case,
            "has_key": !extras.no_key,
            "has_other_moves": kinds != MoveKinds::CLASSIC,
            "has_help": extras.clues || extras.instructions || kinds != MoveKinds::CLASSIC,
            "bank": Some(bank.join(" ")).filter(|bank| extras.word_bank && !bank.is_empty()),
            "has_ladders": !self.ladders.is_empty(),
            "ladders": Vec::from_iter(ladders),
            "has_exercises": !self.exercises.is_empty(),
            "exercises": Vec::from_iter(exercises),
            "first": first,
            "origin": origin,
        });
        fill(include_str!("../templates/sheet.mustache"), &view)
    }
}

/// Mustache escapes each value, which matters because a table may count any character as a letter.
pub(crate) fn fill(template: &str, view: &Value) -> String {
    let filled = mustache::compile_str(template).and_then(|it| it.render_to_string(view));
    filled.expect("the templates are fixed, and the tests fill them in")
}
