//! What becomes of each word of a teacher's list.

use std::collections::HashSet;
use std::fmt;

use lexicade::{
    Dictionary, Error, Phrase, Puzzle, PuzzleSpec, Solver, Tier, Vocabulary, Word, excerpt,
};

use crate::exercise::Exercise;
use crate::sheet::Sheet;
use crate::tables::Tables;

/// A sheet is for a class, and the work grows with the square of its words.
const MOST_WORDS: usize = 1000;

/// The puzzles that a lesson is to have.
#[derive(Clone, Copy)]
pub struct Request {
    /// Their par and difficulty. Each word gives its own length.
    pub spec: PuzzleSpec,
    /// The words that the lesson may add to the list's.
    pub vocabulary: Vocabulary,
    /// The same one gives the same puzzles.
    pub seed: u64,
}

/// The puzzles of a list, the sheet that has them, and what a teacher should be told.
pub struct Lesson<'a> {
    tables: Tables<'a>,
    scratch: Vec<u8>,
    request: Request,
    list: Vec<String>,
    /// How many of the list's entries have had their step.
    done: usize,
    puzzles: Vec<Puzzle>,
    sheet: Sheet,
    /// Each remark, with the entries that it is about.
    remarks: Vec<(&'static str, Vec<String>)>,
}

impl<'a> Lesson<'a> {
    /// Takes the entries without their repeats, in any case or spelling.
    ///
    /// `tables` is one dictionary, whole or cut up by the length of its words. It panics if empty.
    pub fn new(
        tables: &[Dictionary<'a>],
        entries: Vec<String>,
        request: Request,
    ) -> Result<Self, WrongCount> {
        let (list, tables) = (distinct(tables[0], entries)?, Tables(tables.into()));
        let (puzzles, sheet, remarks) = Default::default();
        let scratch = tables.scratch();
        Ok(Self { tables, scratch, request, list, done: 0, puzzles, sheet, remarks })
    }

    /// Gives the next entry its puzzle or its exercise, or is false if none is left.
    pub fn step(&mut self) -> lexicade::Result<bool> {
        let Some(entry) = self.list.get(self.done).cloned() else { return Ok(false) };
        self.add(&entry)?;
        self.done += 1;
        Ok(true)
    }

    fn add(&mut self, entry: &str) -> lexicade::Result<()> {
        let (words, Request { spec, vocabulary, seed }) = (self.tables.of(entry), self.request);
        let mut solver = Solver::new(words, &mut self.scratch);
        match solver.puzzle_for(entry, &self.list, spec.with_vocabulary(vocabulary), seed) {
            Ok(puzzle) => {
                let ladder: Vec<Word> =
                    solver.familiar_ladder(puzzle.start, puzzle.target)?.collect();
                self.sheet.add(words, puzzle, None, Some(&ladder));
                self.puzzles.push(puzzle);
            }
            // These are no fault of the entry.
            Err(cause @ (Error::OutOfRange | Error::NoFamiliarity | Error::ScratchTooSmall)) => {
                return Err(cause);
            }
            Err(cause) => {
                let Some(phrase) = printable_entry(entry, &self.tables) else {
                    self.remark("Left out, as unfit for a sheet", entry);
                    return Ok(());
                };
                self.remark(why_no_ladder(cause), entry);
                let exercise = Exercise::of(phrase, &self.list, &self.tables, vocabulary);
                self.sheet.exercises.push(exercise);
            }
        }
        caution(entry, words, vocabulary).into_iter().for_each(|it| self.remark(it, entry));
        Ok(())
    }

    fn remark(&mut self, remark: &'static str, entry: &str) {
        let entry = excerpt(entry).to_string();
        match self.remarks.iter_mut().find(|(known, _)| *known == remark) {
            Some((_, entries)) => entries.push(entry),
            None => self.remarks.push((remark, vec![entry])),
        }
    }

    /// In the list's order.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The puzzles, and an exercise for each word that has none.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// How to get the same puzzles again.
    pub fn origin(&self) -> String {
        format!("Seed {}, vocabulary {}", self.request.seed, self.request.vocabulary.name())
    }

    /// How many words got a ladder.
    pub fn summary(&self) -> String {
        let ending = |count| if count == 1 { "" } else { "s" };
        let (ladders, words) = (self.puzzles.len(), self.list.len());
        format!("{ladders} ladder{} for {words} word{}", ending(ladders), ending(words))
    }

    /// A line for each thing that is to be said, which names its words.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.remarks.iter().map(|(remark, entries)| format!("{remark}: {}", entries.join(", ")))
    }
}

/// A list has no words, or too many for a sheet.
#[derive(Debug)]
pub struct WrongCount(usize);

impl fmt::Display for WrongCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Give 1 to {MOST_WORDS} words as ends, not {}", self.0)
    }
}

impl std::error::Error for WrongCount {}

fn distinct(words: Dictionary<'_>, mut entries: Vec<String>) -> Result<Vec<String>, WrongCount> {
    let mut seen = HashSet::new();
    let spelled = |it: &str| words.spell(it).map_or(it.to_lowercase(), |word| word.to_string());
    entries.retain(|entry| !entry.trim().is_empty() && seen.insert(spelled(entry.trim())));
    match entries.len() {
        1..=MOST_WORDS => Ok(entries),
        count => Err(WrongCount(count)),
    }
}

/// The entry, unless it is no short line of text or has an avoided word.
fn printable_entry(entry: &str, tables: &Tables<'_>) -> Option<Phrase> {
    let mut parts = entry.split(|character: char| !character.is_alphabetic());
    let is_avoided = parts.any(|part| tables.of(part).tier(part) == Some(Tier::Avoided));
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
