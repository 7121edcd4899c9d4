//! A ladder as a sheet draws it.

use lexicade::{Dictionary, Move, MoveKinds, Puzzle, Word};
use serde_json::{Value, json};

use crate::sheet::Extras;

const PLACES: [&str; Word::MAX_LEN] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

pub(crate) struct Ladder {
    pub puzzle: Puzzle,
    theme: Option<String>,
    /// From start to target, or none if every ladder has a delicate word.
    words: Vec<Word>,
    /// One for each word.
    clues: Vec<Option<String>>,
}

impl Ladder {
    pub fn new(
        words: Dictionary<'_>,
        puzzle: Puzzle,
        theme: Option<&str>,
        solution: &[Word],
    ) -> Self {
        let clues = solution.iter().map(|word| words.clue(word).map(Into::into)).collect();
        Self { puzzle, theme: theme.map(Into::into), words: solution.into(), clues }
    }

    /// Puts an editor's clues in place of the dictionary's.
    pub fn with_clues(mut self, own: &[(Word, String)]) -> Self {
        for (word, clue) in self.words.iter().zip(&mut self.clues) {
            if let Some((_, text)) = own.iter().find(|(rung, _)| rung == word) {
                *clue = Some(text.clone());
            }
        }
        self
    }

    /// A way round a delicate word can take more than par.
    pub fn steps(&self) -> usize {
        self.words.len().checked_sub(1).unwrap_or(self.puzzle.par as usize)
    }

    /// The words between the ends.
    pub fn missing_words(&self) -> impl Iterator<Item = Word> {
        self.words.windows(3).map(|rows| rows[1])
    }

    /// Whether most of the shorter ladder's words are in the other one too.
    pub fn is_nearly(&self, other: &[Word]) -> bool {
        let shared = other.iter().filter(|word| self.words.contains(word)).count();
        2 * shared > self.words.len().min(other.len())
    }

    pub fn view(&self, number: usize, extras: &Extras) -> Value {
        let (Puzzle { start, target, .. }, steps) = (self.puzzle, self.steps());
        let rows = Vec::from_iter((0..=steps).map(|at| self.row(at, steps, extras)));
        let answer = Vec::from_iter(self.words.iter().map(|&word| extras.written(word)));
        let widest = self.words.iter().chain([&start, &target]).map(Word::len).max();
        let has_help = (0..=steps).any(|at| self.help(at, extras) != (None, None));
        json!({
            "number": number,
            "steps": steps,
            "is_one_step": steps == 1,
            "is_wide": widest > Some(if has_help { 6 } else { 7 }),
            "date": self.puzzle.number.and(self.puzzle.date).map(|date| date.to_string()),
            "theme": self.theme,
            "rows": rows,
            "answer": Some(answer.join(" → ")).filter(|answer| !answer.is_empty()),
        })
    }

    /// A row's instruction and clue.
    ///
    /// A step that is no change of a letter always says what it is, and so does one that lacks its clue.
    pub fn help(&self, at: usize, extras: &Extras) -> (Option<String>, Option<&str>) {
        let wants_clue = extras.clues && at != 0 && at != self.steps();
        let clue = self.clues.get(at).map_or(Some("any real word"), Option::as_deref);
        let clue = clue.filter(|_| wants_clue);
        let word = self.words.get(at);
        let step = at.checked_sub(1).and_then(|above| Move::between(self.words.get(above)?, word?));
        let is_told = |step: &Move| {
            !matches!(step, Move::Change(_))
                || extras.instructions
                || (wants_clue && clue.is_none())
        };
        (step.filter(is_told).zip(word).map(|(step, &word)| instruction(step, word)), clue)
    }

    fn row(&self, at: usize, steps: usize, extras: &Extras) -> Value {
        let (is_given, word) = (at == 0 || at == steps, self.words.get(at));
        let shown =
            *word.unwrap_or(if at == steps { &self.puzzle.target } else { &self.puzzle.start });
        let letters = Vec::from_iter(extras.written(shown).chars());
        let (instruction, clue) = self.help(at, extras);
        let widest = self.words.iter().map(Word::len).max().unwrap_or_default();
        json!({
            "given": is_given.then_some(&letters),
            "blanks": (!is_given).then(|| vec![true; letters.len()]),
            "gaps": vec![true; widest.saturating_sub(shown.len())],
            "has_help": clue.is_some() || instruction.is_some(),
            "instruction": instruction,
            "clue": clue,
        })
    }

    /// The kinds of move that its rows are drawn for.
    pub fn move_kinds(&self) -> MoveKinds {
        if self.words.is_empty() { self.puzzle.move_kinds } else { kinds_used(&self.words) }
    }
}

/// The kinds of those steps that are moves at all.
pub(crate) fn kinds_used(ladder: &[Word]) -> MoveKinds {
    let steps = || ladder.windows(2).filter_map(|rows| Move::between(&rows[0], &rows[1]));
    let resize = steps().any(|step| matches!(step, Move::Add(_) | Move::Drop(_)));
    MoveKinds { resize, rearrange: steps().any(|step| step == Move::Rearrange) }
}

fn instruction(step: Move, word: Word) -> String {
    match step {
        Move::Change(place) if place > 0 && place + 1 == word.len() => {
            "Change the last letter".into()
        }
        Move::Change(place) => format!("Change the {} letter", PLACES[place]),
        Move::Add(_) => "Add a letter".into(),
        Move::Drop(_) => "Take a letter away".into(),
        _ => "Rearrange".into(),
    }
}
