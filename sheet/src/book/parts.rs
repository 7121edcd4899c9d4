//! The blocks of a book other than its ladders.

use serde_json::json;

use super::pages::{Block, Width, text_height};
use crate::{ChosenLadder, ChosenRiddle, Extras};

/// Bold type is wider than its size suggests.
const BOLD: f32 = 0.87;

pub(super) fn opening(heading: &str, introduction: &str) -> Block {
    let width = Width::Full.length();
    let height = text_height(heading, 22.0, width * BOLD) + text_height(introduction, 10.5, width);
    let view = json!({"heading": heading, "introduction": introduction});
    Block::heading(json!({"opening": view}), height + 12.0)
}

pub(super) fn subheading(heading: &str) -> Block {
    let height = text_height(heading, 12.0, Width::Full.length() * BOLD) + 6.0;
    Block::heading(json!({"subheading": {"heading": heading}}), height)
}

/// A line of the contents.
pub(super) fn entry(heading: &str, numbers: &str, page: usize) -> Block {
    let view = json!({"heading": heading, "numbers": numbers, "page": page});
    Block::full(json!({"entry": view}), lines_height(heading, 12.0))
}

pub(super) fn riddle(riddle: &ChosenRiddle, number: usize) -> Block {
    let (ChosenRiddle { phrase, clue, .. }, length) = (riddle, riddle.answer.len());
    let room = Width::Half.length();
    let text = text_height(phrase, 11.0, room - 11.0) + text_height(clue, 9.0, room - 20.0);
    let view = json!({
        "number": number, "phrase": phrase, "clue": clue, "length": length, "blanks": vec![true; length],
    });
    let block =
        Block::full(json!({"riddle": view}), caption_height(None, Width::Half) + text + 4.0);
    Block { width: Width::Half, is_puzzle: true, ..block }
}

pub(super) fn ladder_answer(ladder: &ChosenLadder, place: [usize; 2], extras: &Extras) -> Block {
    let words = Vec::from_iter(ladder.solution.iter().map(|&word| extras.written(word)));
    // A line never begins with an arrow.
    let words = words.join("\u{A0}→ ");
    let view = json!({"number": place[0], "page": place[1], "words": words, "hidden": null});
    Block::full(json!({"answer": view}), lines_height(&words.replace('\u{A0}', "."), 9.0))
}

pub(super) fn riddle_answer(riddle: &ChosenRiddle, place: [usize; 2], extras: &Extras) -> Block {
    let (word, range) = (extras.written(riddle.answer), &riddle.place);
    let part = |from, to| String::from_iter(riddle.phrase.chars().take(to).skip(from));
    let hidden = json!({
        "before": part(0, range.start),
        "inside": part(range.start, range.end),
        "after": part(range.end, usize::MAX),
    });
    let view = json!({"number": place[0], "page": place[1], "words": word, "hidden": hidden});
    Block::full(json!({"answer": view}), lines_height(&format!("{word} … {}", riddle.phrase), 9.0))
}

/// That of a puzzle's number and title, with the space around the puzzle.
pub(super) fn caption_height(title: Option<&str>, width: Width) -> f32 {
    let room = (width.length() - 11.0) * BOLD;
    text_height(title.unwrap_or_default(), 10.5, room).max(4.7) + 13.5
}

/// That of an item of the contents or the answers, whose text has a number on either side.
fn lines_height(text: &str, points: f32) -> f32 {
    text_height(text, points, Width::Full.length() - 34.0) + 2.0
}
