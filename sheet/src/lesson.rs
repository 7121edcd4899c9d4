//! What becomes of each word of a teacher's list.

use std::collections::HashSet;
use std::fmt;

use lexicade::{Dictionary, Error, MoveKinds, Phrase, Puzzle, PuzzleSpec, Tier, Vocabulary, Word};

use crate::exercise::Exercise;
use crate::remarks::{Remarks, caution};
use crate::searcher::Searcher;
use crate::sheet::Sheet;

/// How many other puzzles are tried for a word whose own is too like an earlier one.
const RETRIES: u64 = 6;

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
    words: Dictionary<'a>,
    searcher: Searcher<'a>,
    request: Request,
    list: Vec<String>,
    /// How many of the list's entries have had their step.
    done: usize,
    sheet: Sheet,
    /// The entry of each of the sheet's exercises.
    without_ladder: Vec<String>,
    remarks: Remarks,
}

impl<'a> Lesson<'a> {
    /// Takes the entries without their repeats, in any case or spelling.
    pub fn new(
        words: Dictionary<'a>,
        entries: Vec<String>,
        request: Request,
    ) -> Result<Self, WrongCount> {
        let list = distinct(words, entries)?;
        let (searcher, (done, sheet, without_ladder, remarks)) =
            (Searcher::new(words), Default::default());
        Ok(Self { words, searcher, request, list, done, sheet, without_ladder, remarks })
    }

    /// Gives the next entry its puzzle or its exercise, or is false if none is left.
    pub fn step(&mut self) -> lexicade::Result<bool> {
        let Some(entry) = self.list.get(self.done).cloned() else { return Ok(false) };
        self.add(&entry)?;
        self.done += 1;
        Ok(true)
    }

    fn add(&mut self, entry: &str) -> lexicade::Result<()> {
        let (words, vocabulary) = (self.words, self.request.vocabulary);
        if let Some((puzzle, ladder)) = self.ladder_for(entry)? {
            self.sheet.add(words, puzzle, None, Some(&ladder));
            if puzzle.move_kinds != words.move_kinds() {
                self.remarks.add("A ladder that adds, drops or rearranges letters", entry);
            }
        } else if let Some(phrase) = printable_entry(entry, words) {
            self.sheet.exercises.push(Exercise::of(phrase, &self.list, words, vocabulary));
            self.without_ladder.push(entry.into());
        } else {
            self.remarks.add("Left out, as unfit for a sheet", entry);
            return Ok(());
        }
        let caution = caution(entry, &self.list, words, vocabulary);
        caution.into_iter().for_each(|caution| self.remarks.add(caution, entry));
        Ok(())
    }

    /// A ladder with as few kinds of move as give one.
    fn ladder_for(&mut self, entry: &str) -> lexicade::Result<Option<(Puzzle, Vec<Word>)>> {
        let own = self.words.move_kinds();
        let mut each = vec![own, MoveKinds { resize: true, ..own }, MoveKinds::ALL];
        each.dedup();
        for kinds in each {
            match self.ladder_with(kinds, entry) {
                Err(Error::NoPuzzle) => {}
                // These are no fault of the entry.
                Err(
                    cause @ (Error::OutOfRange | Error::NoFamiliarity | Error::ScratchTooSmall),
                ) => {
                    return Err(cause);
                }
                found => return Ok(found.ok()),
            }
        }
        Ok(None)
    }

    /// A ladder that is unlike each earlier one.
    fn ladder_with(
        &mut self,
        kinds: MoveKinds,
        entry: &str,
    ) -> lexicade::Result<(Puzzle, Vec<Word>)> {
        let mut solver = self.searcher.solver(kinds)?;
        let Request { spec, vocabulary, seed } = self.request;
        for retry in 0..=RETRIES {
            // A word of the list would be the target again.
            let list = if retry == 0 { &self.list[..] } else { &[] };
            let puzzle =
                solver.puzzle_for(entry, list, spec.with_vocabulary(vocabulary), seed ^ retry)?;
            let ladder = Vec::from_iter(solver.familiar_ladder(puzzle.start, puzzle.target)?);
            let is_repeat = self.sheet.ladders.iter().any(|earlier| earlier.is_nearly(&ladder));
            if !is_repeat && (!kinds.resize || !is_one_family(&ladder)) {
                return Ok((puzzle, ladder));
            }
        }
        Err(Error::NoPuzzle)
    }

    /// In the list's order.
    pub fn puzzles(&self) -> Vec<Puzzle> {
        self.sheet.ladders.iter().map(|ladder| ladder.puzzle).collect()
    }

    /// The puzzles, and an exercise for each word that has none.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// How to get the same puzzles again.
    pub fn origin(&self) -> String {
        let (Request { seed, vocabulary, .. }, kinds) = (self.request, self.words.move_kinds());
        let resize = if kinds.resize { ", resize" } else { "" };
        let rearrange = if kinds.rearrange { ", rearrange" } else { "" };
        format!("Seed {seed}, vocabulary {}{resize}{rearrange}", vocabulary.name())
    }

    /// How many words got a ladder.
    pub fn summary(&self) -> String {
        let ending = |count| if count == 1 { "" } else { "s" };
        let (ladders, words) = (self.sheet.ladders.len(), self.list.len());
        format!("{ladders} ladder{} for {words} word{}", ending(ladders), ending(words))
    }

    /// A line for each thing that is to be said of the sheet, which names its words.
    pub fn remarks(&self) -> Vec<String> {
        self.remarks_with(Exercise::remark)
    }

    /// The same, for a host that shows the puzzles and not the exercises.
    pub fn remarks_on_puzzles(&self) -> Vec<String> {
        self.remarks_with(|_| "No ladder")
    }

    fn remarks_with(&self, remark: fn(&Exercise) -> &'static str) -> Vec<String> {
        let mut remarks = Remarks::default();
        for (exercise, entry) in self.sheet.exercises().iter().zip(&self.without_ladder) {
            remarks.add(remark(exercise), entry);
        }
        remarks.lines().chain(self.remarks.lines()).collect()
    }
}

/// Whether it only goes through forms of one word, as FAVOURITE, FAVORITE, FAVORITES does.
fn is_one_family(ladder: &[Word]) -> bool {
    ladder.iter().all(|word| word.chars().take(4).eq(ladder[0].chars().take(4)))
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
fn printable_entry(entry: &str, words: Dictionary<'_>) -> Option<Phrase> {
    let mut parts = entry.split(|character: char| !character.is_alphabetic());
    let is_avoided = parts.any(|part| words.tier(part) == Some(Tier::Avoided));
    Phrase::new(entry).ok().filter(|_| !is_avoided)
}
