//! A chosen riddle, which the game's own rules have passed.

use std::ops::Range;

use lexicade::{Calendar, Riddle, Schedule, Series, Word};

use super::Outcome;

/// A phrase that hides a word.
#[derive(Clone, Debug, PartialEq)]
pub struct ChosenRiddle {
    /// The line that it is on, from 1.
    pub line: usize,
    /// What the reader searches.
    pub phrase: String,
    /// The hidden word.
    pub answer: Word,
    /// What the answer means.
    pub clue: String,
    /// Where the answer stands in the phrase, in characters.
    pub place: Range<usize>,
}

impl ChosenRiddle {
    pub(super) fn new(fields: &[String; 3], line: usize) -> Outcome<Self> {
        let day = format!("{}\t{}", Calendar::FIRST_DAY, fields.join("\t"));
        let checked = Schedule::new(Series::Riddles, &day).check();
        checked.map_err(|bad| bad.cause().replace(", with tabs between", ""))?;
        Self::revealed(&day, line).ok_or_else(|| "this riddle can't be played".into())
    }

    fn revealed(day: &str, line: usize) -> Option<Self> {
        let mut game = Riddle::new();
        game.begin(day, Calendar::FIRST_DAY).and_then(|()| game.give_up()).ok()?;
        let (phrase, clue) = (game.phrase()?.into(), game.clue()?.into());
        Some(Self { line, phrase, answer: game.answer()?, clue, place: game.answer_place()? })
    }
}
