//! What an editor should know before a book is printed.

use std::collections::HashSet;

use lexicade::Dictionary;

use super::BookOptions;
use crate::remarks::Remarks;
use crate::{Chosen, ChosenLadder, Cluing};

pub(super) fn remarks(items: &[Chosen], words: Dictionary<'_>, options: &BookOptions) -> Remarks {
    let (mut remarks, mut seen) = (Remarks::default(), HashSet::new());
    for item in items {
        let (line, mut puzzle) = match item {
            Chosen::Section { .. } => continue,
            Chosen::Riddle(it) => (it.line, [it.phrase.as_str(), it.answer.as_str()]),
            Chosen::Ladder(it) => {
                on_ladder(it, words, options, &mut remarks);
                (it.line, [it.puzzle.start.as_str(), it.puzzle.target.as_str()])
            }
        };
        puzzle.sort_unstable();
        if !seen.insert(puzzle) {
            remarks.add("The same as an earlier puzzle", &format!("line {line}"));
        }
    }
    remarks
}

fn on_ladder(
    ladder: &ChosenLadder,
    words: Dictionary<'_>,
    options: &BookOptions,
    remarks: &mut Remarks,
) {
    let ChosenLadder { line, puzzle, solution, clues, .. } = ladder;
    let is_clued = ladder.cluing.max(options.cluing()) != Cluing::None;
    for word in solution.iter().filter(|word| words.notes(word).is_some_and(|it| it.is_delicate)) {
        remarks.add("Kept, though delicate", &format!("{word} (line {line})"));
    }
    for word in solution.windows(3).map(|rows| rows[1]).filter(|_| is_clued) {
        if words.clue(word).is_none() && clues.iter().all(|(rung, _)| *rung != word) {
            remarks.add("No clue, so its row says what to do", &format!("{word} (line {line})"));
        }
    }
    if !is_clued && solution.len() > puzzle.par as usize + 1 {
        let entry = format!("{} to {} (line {line})", puzzle.start, puzzle.target);
        remarks.add("A reader may find a shorter ladder", &entry);
    }
}
