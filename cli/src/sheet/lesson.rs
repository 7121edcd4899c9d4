//! What becomes of each word of a teacher's list.

use std::collections::HashSet;

use lexicade::{Dictionary, Error, Phrase, Puzzle, PuzzleSpec, Solver, Tier, Vocabulary, Word};

use super::Sheet;
use super::exercise::Exercise;
use crate::text::excerpt;

/// The puzzles of a list, the sheet that has them, and what a teacher should be told.
#[derive(Default)]
pub struct Lesson {
    /// In the list's order.
    pub puzzles: Vec<Puzzle>,
    /// A word that has no puzzle has an exercise here.
    pub sheet: Sheet,
    /// Each remark, with the entries that it is about.
    remarks: Vec<(&'static str, Vec<String>)>,
}

impl Lesson {
    /// A sheet is for a class, and the work grows with the square of its words.
    const MOST_WORDS: usize = 1000;

    /// The list's entries without the repeats, in any case or spelling. The error is for a user.
    pub fn distinct(
        words: Dictionary<'_>,
        mut entries: Vec<String>,
    ) -> Result<Vec<String>, String> {
        let mut seen = HashSet::new();
        let spelled = |it: &str| words.spell(it).map_or(it.to_lowercase(), |word| word.to_string());
        entries.retain(|entry| !entry.trim().is_empty() && seen.insert(spelled(entry.trim())));
        match entries.len() {
            1..=Self::MOST_WORDS => Ok(entries),
            count => Err(format!("Give 1 to {} words as ends, not {count}", Self::MOST_WORDS)),
        }
    }

    /// How to get the same puzzles again.
    pub fn origin(vocabulary: Vocabulary, seed: u64) -> String {
        format!("Seed {seed}, vocabulary {}", vocabulary.name())
    }

    /// Gives a word of `list` its puzzle or its exercise. Only a fault in the request is an error.
    pub fn add(
        &mut self,
        solver: &mut Solver<'_>,
        entry: &str,
        list: &[String],
        (spec, vocabulary, seed): (PuzzleSpec, Vocabulary, u64),
    ) -> lexicade::Result<()> {
        let words = solver.words();
        match solver.puzzle_for(entry, list, spec.with_vocabulary(vocabulary), seed) {
            Ok(puzzle) => {
                let ladder: Vec<Word> =
                    solver.familiar_ladder(puzzle.start, puzzle.target)?.collect();
                self.sheet.add(words, puzzle, None, Some(&ladder));
                self.puzzles.push(puzzle);
            }
            Err(cause @ (Error::OutOfRange | Error::NoFamiliarity)) => return Err(cause),
            Err(cause) => {
                let Some(phrase) = printable_entry(entry, words) else {
                    self.remark("Left out, as unfit for a sheet", entry);
                    return Ok(());
                };
                self.remark(why_no_ladder(cause), entry);
                self.sheet.exercises.push(Exercise::of(phrase, list, words, vocabulary));
            }
        }
        caution(entry, words, vocabulary).into_iter().for_each(|it| self.remark(it, entry));
        Ok(())
    }

    fn remark(&mut self, remark: &'static str, entry: &str) {
        match self.remarks.iter_mut().find(|(known, _)| *known == remark) {
            Some((_, entries)) => entries.push(excerpt(entry)),
            None => self.remarks.push((remark, vec![excerpt(entry)])),
        }
    }

    /// A line for each thing that is to be said, which names its words.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.remarks.iter().map(|(remark, entries)| format!("{remark}: {}", entries.join(", ")))
    }
}

/// The entry, unless it is no short line of text or has an avoided word.
fn printable_entry(entry: &str, words: Dictionary<'_>) -> Option<Phrase> {
    let mut parts = entry.split(|character: char| !character.is_alphabetic());
    let is_avoided = parts.any(|part| words.tier(part) == Some(Tier::Avoided));
    Phrase::new(entry).ok().filter(|_| !is_avoided)
}

fn why_no_ladder(cause: Error) -> &'static str {
    match cause {
        Error::NoPuzzle => "No ladder",
        Error::TooLong => "No ladder, as too long",
        Error::NotOneWord => "No ladder, as more than one word",
        _ => "No ladder, as not in the dictionary (a name, or misspelt?)",
    }
}

/// Why a word is on the sheet only because its teacher chose it.
fn caution(entry: &str, words: Dictionary<'_>, vocabulary: Vocabulary) -> Option<&'static str> {
    if words.notes(entry)?.is_delicate {
        return Some("Kept, though delicate");
    }
    (!vocabulary.holds(words, entry)).then_some("Kept, though outside the vocabulary")
}
