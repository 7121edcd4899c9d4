//! Whether one ladder or riddle is fit to publish on some words.

use lexicade::{Dictionary, Error, Pool, Puzzle, Tier, Word, excerpt};
use lexicade_sheet::Searcher;

pub(crate) struct Fault {
    pub cause: String,
    pub stops_play: bool,
}

impl Fault {
    pub fn fatal(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), stops_play: true }
    }

    pub fn minor(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), stops_play: false }
    }
}

pub(crate) struct Judge<'a> {
    pub words: Dictionary<'a>,
    pub searcher: Searcher<'a>,
}

impl<'a> Judge<'a> {
    pub fn new(words: Dictionary<'a>) -> Self {
        Self { words, searcher: Searcher::new(words) }
    }

    /// A par of 0 claims nothing.
    pub fn ladder(&mut self, puzzle: Puzzle) -> Vec<Fault> {
        let ends = [puzzle.start, puzzle.target];
        let mut faults = Vec::from_iter(ends.into_iter().filter_map(|word| self.end(word)));
        if faults.iter().all(|fault| !fault.stops_play) {
            faults.extend(self.way(puzzle));
        }
        faults
    }

    fn end(&self, word: Word) -> Option<Fault> {
        let stops_play = self.words.tier(word).is_none_or(|tier| tier == Tier::Avoided);
        let objection = match self.words.contains(word) {
            true => self.objection(word.as_str())?,
            false => "not in the word list",
        };
        Some(Fault { cause: format!("\"{word}\" is {objection}"), stops_play })
    }

    fn way(&mut self, Puzzle { start, target, par, move_kinds, .. }: Puzzle) -> Option<Fault> {
        let found = self.searcher.solver(move_kinds).and_then(|mut solver| {
            let par = solver.par(start, target, Pool::Playable)?;
            Ok((par, solver.familiar_ladder(start, target).is_ok()))
        });
        let pair = format!("{start} to {target}");
        Some(match found {
            Ok((0, _)) => Fault::fatal("the start and the target are the same word"),
            Ok((found, _)) if par != 0 && par != found => {
                Fault::minor(format!("the par of {pair} is {found}, and not {par}"))
            }
            Ok((_, true)) => return None,
            Ok(_) => Fault::minor(format!("every ladder from {pair} has a delicate word")),
            Err(Error::NoLadder) => Fault::fatal(format!("there is no ladder from {pair}")),
            Err(Error::WrongLength) => Fault::fatal(format!(
                "there is no ladder from {pair}, unless the sixth field says resize"
            )),
            Err(cause) => Fault::fatal(cause.message()),
        })
    }

    pub fn riddle(&self, [phrase, answer, clue]: [&str; 3]) -> Vec<Fault> {
        let parts = [("phrase", phrase), ("answer", answer), ("clue", clue)];
        let is_answer = |word: &str| Word::new(word).is_ok_and(|it| Word::new(answer) == Ok(it));
        let is_told = clue.split(|c: char| !c.is_alphabetic()).any(is_answer);
        let told = is_told.then(|| Fault::minor("the clue gives the answer away"));
        parts.into_iter().filter_map(|(part, text)| self.text(part, text)).chain(told).collect()
    }

    /// The first word of a text that a game would never offer.
    pub fn text(&self, part: &str, text: &str) -> Option<Fault> {
        let mut words = text.split(|c: char| !c.is_alphabetic());
        let (word, objection) = words.find_map(|word| Some((word, self.objection(word)?)))?;
        Some(Fault::minor(format!("\"{}\" in the {part} is {objection}", excerpt(word))))
    }

    fn objection(&self, word: &str) -> Option<&'static str> {
        match self.words.tier(word)? {
            Tier::Avoided => Some("banned"),
            _ => self.words.notes(word)?.is_delicate.then_some("delicate"),
        }
    }
}
