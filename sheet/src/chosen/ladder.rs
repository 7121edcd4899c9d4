//! A chosen ladder, which the game's own rules have passed.

use lexicade::{Dictionary, Error, Morph, MoveKinds, Pool, Puzzle, Word};

use super::line::WrittenLadder;
use super::{Outcome, quoted, short_text};
use crate::ladder::kinds_used;
use crate::searcher::Searcher;

/// How a book gives a ladder's clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cluing {
    /// Not at all.
    #[default]
    None,
    /// Each beside its rung.
    InOrder,
    /// In a list, out of order.
    Shuffled,
}

/// A puzzle, with whatever its editor gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct ChosenLadder {
    /// The line that it is on, from 1.
    pub line: usize,
    /// Its par is searched for. It has a date and a number if its line has.
    pub puzzle: Puzzle,
    /// Up to 100 characters.
    pub title: Option<String>,
    /// From start to target: the line's own, or else the familiar ladder. It can be longer than
    /// par, and is empty if every ladder has a delicate word.
    pub solution: Vec<Word>,
    /// The editor's own, each with its rung.
    pub clues: Vec<(Word, String)>,
    /// What its line asks for, and at least [`Cluing::InOrder`] if it has a clue of its own.
    pub cluing: Cluing,
}

impl ChosenLadder {
    pub(super) fn new(
        written: &WrittenLadder,
        line: usize,
        searcher: &mut Searcher<'_>,
    ) -> Outcome<Self> {
        let words = searcher.words;
        let own = written.words.iter().map(|word| playable(word, words));
        let own = own.collect::<Outcome<Vec<_>>>()?;
        let has_rungs = own.len() > 2;
        let mut kinds = words.move_kinds().union(written.kinds);
        if has_rungs {
            kinds = kinds.union(kinds_used(&own));
            check_steps(&own, words.with_moves(kinds))?;
        }
        let mut puzzle = puzzle_with_par(&own, kinds, written.par, searcher)?;
        (puzzle.date, puzzle.number) = (written.date, written.number);
        let solution = if has_rungs { own } else { familiar_ladder(&puzzle, searcher)? };
        let title = Some(short_text(&written.title, "title")?).filter(|it| !it.is_empty());
        Ok(Self { line, puzzle, title, solution, clues: Vec::new(), cluing: written.cluing })
    }

    /// The word between the ends that this text spells.
    pub(super) fn rung(&self, text: &str, words: Dictionary<'_>) -> Option<Word> {
        let word = words.spell(text).ok()?;
        self.solution.windows(3).map(|rows| rows[1]).find(|&rung| rung == word)
    }

    pub(super) fn add_clue(&mut self, rung: &str, clue: &str, words: Dictionary<'_>) -> Outcome {
        let Some(rung) = self.rung(rung, words) else {
            let ladder = Vec::from_iter(self.solution.iter().map(Word::as_str)).join(" ");
            let rung = quoted(rung);
            return Err(format!("{rung} is not between the ends of the ladder above: {ladder}"));
        };
        if clue.is_empty() {
            return Err(format!("write the clue to \"{rung}\" after the colon"));
        }
        if self.clues.iter().any(|(known, _)| *known == rung) {
            return Err(format!("\"{rung}\" has a clue already"));
        }
        self.clues.push((rung, short_text(clue, "clue")?));
        self.cluing = self.cluing.max(Cluing::InOrder);
        Ok(())
    }
}

/// A ladder of one word is checked as any start is.
fn playable(text: &str, words: Dictionary<'_>) -> Outcome<Word> {
    let checked = words.check([text], text, text).map_err(|fault| fault.cause);
    checked.and_then(|_| words.spell(text)).map_err(|cause| format!("{}: {cause}", quoted(text)))
}

fn check_steps(ladder: &[Word], words: Dictionary<'_>) -> Outcome {
    if let Some((_, word)) = ladder.iter().enumerate().find(|(at, it)| ladder[..*at].contains(it)) {
        return Err(format!("\"{word}\" is in the ladder twice"));
    }
    words.check(ladder, ladder[0], ladder[ladder.len() - 1]).map(drop).map_err(|fault| {
        let (from, to) = (ladder[fault.step.saturating_sub(1)], ladder[fault.step]);
        format!("{from} to {to}: {}", fault.cause)
    })
}

/// A printed puzzle doesn't name its kinds of move, but its par shows them.
fn puzzle_with_par(
    own: &[Word],
    least: MoveKinds,
    par: Option<u32>,
    searcher: &mut Searcher<'_>,
) -> Outcome<Puzzle> {
    let ends = [own[0], own[own.len() - 1]];
    let plain = puzzle(ends, least, searcher);
    let about = |cause: String| format!("{} to {}: {cause}", ends[0], ends[1]);
    let Some(par) = par else { return plain.map_err(|cause| about(advice(cause, least))) };
    let mut by_rare_words = None;
    for (resize, rearrange) in [(false, false), (true, false), (false, true), (true, true)] {
        let found = puzzle(ends, least.union(MoveKinds { resize, rearrange }), searcher);
        match found.ok().filter(|puzzle| puzzle.par == par) {
            Some(puzzle) if own.len() > 2 || is_fair(&puzzle, searcher) => return Ok(puzzle),
            other => by_rare_words = by_rare_words.or(other),
        }
    }
    by_rare_words.ok_or_else(|| match plain {
        Ok(puzzle) => about(format!("the par is {}, not {par}", puzzle.par)),
        Err(cause) => about(cause.to_string()),
    })
}

/// Whether everyday words make its par, as they do for any puzzle that was drawn.
fn is_fair(puzzle: &Puzzle, searcher: &mut Searcher<'_>) -> bool {
    let solver = searcher.solver(puzzle.move_kinds);
    solver.and_then(|mut it| it.par(puzzle.start, puzzle.target, Pool::Everyday)) == Ok(puzzle.par)
}

fn advice(cause: Error, kinds: MoveKinds) -> String {
    match cause {
        Error::WrongLength | Error::NoLadder if !kinds.resize => {
            format!("{cause}; \", resize\" after them lets a step add or drop a letter")
        }
        _ => cause.to_string(),
    }
}

fn puzzle(
    [start, target]: [Word; 2],
    kinds: MoveKinds,
    searcher: &mut Searcher<'_>,
) -> lexicade::Result<Puzzle> {
    if start == target {
        return Err(Error::SameWord);
    }
    let mut solver = searcher.solver(kinds)?;
    let mut puzzle = Puzzle::new(start, target, solver.par(start, target, Pool::Playable)?);
    puzzle.move_kinds = kinds;
    Morph::new().begin_puzzle(solver.words(), &puzzle).map(|()| puzzle)
}

fn familiar_ladder(puzzle: &Puzzle, searcher: &mut Searcher<'_>) -> Outcome<Vec<Word>> {
    let mut solver = searcher.solver(puzzle.move_kinds).map_err(|cause| cause.to_string())?;
    match solver.familiar_ladder(puzzle.start, puzzle.target) {
        Err(Error::NoLadder) => Ok(Vec::new()),
        ladder => ladder.map(Vec::from_iter).map_err(|cause| cause.to_string()),
    }
}
