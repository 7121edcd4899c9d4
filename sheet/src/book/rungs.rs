//! A ladder as a book draws it.

use lexicade::{Dictionary, Word};
use serde_json::json;

use super::BookOptions;
use super::pages::{Block, Width, text_height};
use super::parts::caption_height;
use crate::ladder::Ladder;
use crate::{ChosenLadder, Cluing, Extras};

const CELL: f32 = 9.0;
/// For short ladders with no text beside them.
const LARGE_CELL: f32 = 11.0;
/// Cells narrow to this before a ladder takes more of the page's width.
const NARROW_CELL: f32 = 6.5;
/// With the space before it.
const NARROWEST_CLUE: f32 = 36.0;
const CLUE_POINTS: f32 = 9.0;
/// An instruction is one line.
const INSTRUCTION_HEIGHT: f32 = 3.6;

pub(super) struct Rungs<'a> {
    chosen: &'a ChosenLadder,
    ladder: Ladder,
    cluing: Cluing,
    extras: Extras,
}

impl<'a> Rungs<'a> {
    pub fn new(chosen: &'a ChosenLadder, words: Dictionary<'_>, options: &BookOptions) -> Self {
        let ladder = Ladder::new(words, chosen.puzzle, chosen.title.as_deref(), &chosen.solution);
        let cluing = chosen.cluing.max(options.cluing());
        let extras = Extras { clues: cluing != Cluing::None, ..options.extras() };
        Self { chosen, ladder: ladder.with_clues(&chosen.clues), cluing, extras }
    }

    /// Whether it needs no more than a third of the page's width.
    pub fn is_slim(&self) -> bool {
        self.cell(Width::Third) >= CELL - 1.0
    }

    pub fn block(&self, number: usize, is_among_slim: bool) -> Block {
        let width = match is_among_slim {
            true => Width::Third,
            false if self.cell(Width::Half) >= NARROW_CELL => Width::Half,
            false => Width::Full,
        };
        let (mut view, cell) = (self.ladder.view(number, &self.extras), self.cell(width));
        view["cell"] = format!("{cell:.1}").into();
        view["is_shuffled"] = (self.cluing == Cluing::Shuffled).into();
        view["has_list"] = (!self.shuffled_clues().is_empty()).into();
        view["is_list_below"] = (self.has_instructions() && width != Width::Full).into();
        view["listed"] = self.shuffled_clues().into();
        let height = caption_height(self.chosen.title.as_deref(), width) + self.height(width);
        Block { width, is_puzzle: true, ..Block::full(json!({"ladder": view}), height) }
    }

    fn letters(&self) -> f32 {
        self.chosen.solution.iter().map(Word::len).max().unwrap_or(1) as f32
    }

    fn cell(&self, width: Width) -> f32 {
        match self.extras.clues || self.has_instructions() {
            true => ((width.length() - NARROWEST_CLUE) / self.letters()).min(CELL),
            false if width == Width::Third && self.ladder.steps() < 12 => {
                (width.length() / (self.letters() + 0.1)).min(LARGE_CELL)
            }
            false => (width.length() / (self.letters() + 0.1)).min(CELL),
        }
    }

    fn help(&self) -> impl Iterator<Item = (Option<String>, Option<&str>)> {
        (0..=self.ladder.steps()).map(|at| self.ladder.help(at, &self.extras))
    }

    fn has_instructions(&self) -> bool {
        self.help().any(|(instruction, _)| instruction.is_some())
    }

    /// The alphabet's order gives nothing away, and is the same at every printing.
    fn shuffled_clues(&self) -> Vec<&str> {
        let clues = self.help().filter_map(|(_, clue)| clue);
        let in_order = Vec::from_iter(clues.filter(|_| self.cluing == Cluing::Shuffled));
        let mut shuffled = in_order.clone();
        shuffled.sort_by_key(|clue| clue.to_lowercase());
        if shuffled == in_order && !shuffled.is_empty() {
            shuffled.rotate_left(1);
        }
        shuffled
    }

    fn height(&self, width: Width) -> f32 {
        let beside = width.length() - self.cell(width) * self.letters() - 3.5;
        let least = self.cell(width).max(CELL);
        let row = |(instruction, clue): (Option<String>, Option<&str>)| {
            let clue = clue.filter(|_| self.cluing == Cluing::InOrder).unwrap_or_default();
            let text = text_height(clue, CLUE_POINTS, beside);
            (text + instruction.map_or(0.0, |_| INSTRUCTION_HEIGHT) + 1.0).max(least)
        };
        let list = |room: f32| {
            let item = |clue| text_height(clue, CLUE_POINTS, room - 4.5) + 1.5;
            self.shuffled_clues().into_iter().map(item).sum::<f32>() + 7.0
        };
        let rows = self.help().map(row).sum();
        match self.cluing {
            Cluing::Shuffled if !self.has_instructions() => list(beside).max(rows),
            Cluing::Shuffled if width == Width::Full => list(beside - NARROWEST_CLUE).max(rows),
            Cluing::Shuffled => rows + list(width.length()),
            _ => rows,
        }
    }
}
