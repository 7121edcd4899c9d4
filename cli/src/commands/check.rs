//! `lexicade check`.

use std::ffi::OsString;
use std::io::Write;

use lexicade::{Dictionary, Error, Fault, Pool, Scratch, Word};
use serde_json::json;

use crate::args::Shared;
use crate::failure::{Failure, Outcome};
use crate::text::{counted, excerpt, typed};

/// What stands between or around the words of a ladder, unless it is a letter of theirs.
const MARKS: &str = ",;.!|/-–—=>→⇒\"“”[]";
/// Stands in for an end that is no word, so that the fault is found at that word's own step.
const UNREACHABLE: &str = "\u{FFFD}";

#[derive(clap::Args)]
pub struct Check {
    /// The words of the ladder, both ends included
    #[arg(required = true, value_name = "WORD")]
    ladder: Vec<OsString>,
    /// The word that it must begin with [default: its first]
    #[arg(long, value_name = "WORD")]
    start: Option<OsString>,
    /// The word that it must reach [default: its last]
    #[arg(long, value_name = "WORD")]
    target: Option<OsString>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(&self, shared: &Shared, out: &mut dyn Write) -> Outcome {
        let mut words = shared.list.load()?;
        let steps = self.steps(words.dictionary());
        let end = |given: &Option<OsString>, own: Option<&String>| match (given, own) {
            (Some(word), _) => words.playable(word),
            (None, Some(word)) => {
                Ok(words.dictionary().spell(typed(word)).or_else(|_| Word::new(UNREACHABLE))?)
            }
            (None, None) => Err(Error::Empty.into()),
        };
        let (start, target) = (end(&self.start, steps.first())?, end(&self.target, steps.last())?);
        match words.dictionary().check(steps.iter().map(|word| typed(word)), start, target) {
            Ok(moves) => {
                let par = words.solver(Scratch::Fast).par(start, target, Pool::Playable)?;
                self.accept(moves, par, out)
            }
            Err(fault) => self.reject(fault, &steps, out),
        }
    }

    /// A ladder may come as it is published: in one argument, with arrows or punctuation between its words.
    fn steps(&self, words: Dictionary<'_>) -> Vec<String> {
        let written = self.ladder.join(" ".as_ref()).to_string_lossy().replace("->", " ");
        let is_mark = |it| MARKS.contains(it) && !words.alphabet().any(|letter| letter == it);
        let is_gap = |character: char| character.is_whitespace() || is_mark(character);
        written.split(is_gap).filter(|word| !word.is_empty()).map(String::from).collect()
    }

    fn accept(&self, moves: usize, par: u32, out: &mut dyn Write) -> Outcome {
        if self.json {
            writeln!(out, "{}", json!({ "valid": true, "moves": moves, "par": par }))?;
        } else {
            writeln!(out, "valid: {}, par {par}", counted(moves as u64, "move"))?;
        }
        Ok(())
    }

    fn reject(&self, fault: Fault, steps: &[String], out: &mut dyn Write) -> Outcome {
        let Fault { step, cause, .. } = fault;
        let word = steps.get(step).map(|word| excerpt(word)).unwrap_or_default();
        if self.json {
            let object =
                json!({ "valid": false, "step": step, "word": word, "cause": cause.name() });
            writeln!(out, "{object}")?;
        }
        let message = match cause {
            Error::RoundOver => "The ladder has reached its target already",
            _ => cause.message(),
        };
        Err(Failure::NoResult(format!("step {step}, \"{word}\": {message}")))
    }
}
