//! Shares a book's blocks out among pages.
//!
//! No browser can say on which page something fell, and some can't number pages at all. So pages
//! are made here, from heights that allow for a wide font. Lengths are in millimetres, and follow
//! `templates/book.css`.

use serde_json::{Value, json};

/// What is left for blocks on a page of Letter, which is shorter than A4.
pub(super) const PAGE_HEIGHT: f32 = 234.0;
const PAGE_WIDTH: f32 = 174.0;
const GUTTER: f32 = 8.0;
const POINT: f32 = 25.4 / 72.0;
const LEADING: f32 = 1.25;

/// How many blocks of its kind stand side by side.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Width {
    Full = 1,
    Half = 2,
    Third = 3,
}

impl Width {
    pub fn length(self) -> f32 {
        (PAGE_WIDTH + GUTTER) / f32::from(self as u8) - GUTTER
    }
}

/// Something that is never split.
pub(super) struct Block {
    /// An object whose one key names a part of the template.
    pub view: Value,
    pub width: Width,
    pub height: f32,
    pub is_puzzle: bool,
    /// Whether it should not end a page.
    pub is_heading: bool,
}

impl Block {
    pub fn full(view: Value, height: f32) -> Self {
        Self { view, width: Width::Full, height, is_puzzle: false, is_heading: false }
    }

    pub fn heading(view: Value, height: f32) -> Self {
        Self { is_heading: true, ..Self::full(view, height) }
    }
}

pub(super) struct Page {
    /// The name of its part of the book, for its foot.
    pub part: String,
    pub blocks: Vec<Block>,
}

impl Page {
    pub fn view(&self, number: usize) -> Value {
        let band = |band: &[Block]| {
            let blocks = Vec::from_iter(band.iter().map(|block| &block.view));
            json!({"across": band[0].width as u8, "has_puzzles": band[0].is_puzzle, "blocks": blocks})
        };
        let bands = Vec::from_iter(bands(&self.blocks).into_iter().map(band));
        json!({"folio": number, "part": self.part, "bands": bands})
    }
}

/// The runs of blocks that stand side by side.
fn bands(blocks: &[Block]) -> Vec<&[Block]> {
    let runs = blocks.chunk_by(|one, next| one.width == next.width);
    runs.flat_map(|run| run.chunks(run[0].width as usize)).collect()
}

/// As few pages as hold the blocks, filled evenly so that the last is not nearly bare.
pub(super) fn paginate(part: &str, blocks: Vec<Block>) -> Vec<Page> {
    let bands = bands(&blocks);
    let fewest = counts(&bands, PAGE_HEIGHT);
    let lower = (1..).map(|step| PAGE_HEIGHT - 4.0 * step as f32).take_while(|&it| it > 100.0);
    let even = lower.map(|height| counts(&bands, height)).take_while(|it| it.len() == fewest.len());
    let (counts, mut blocks) = (even.last().unwrap_or(fewest), blocks.into_iter());
    let page = |count| Page { part: part.into(), blocks: blocks.by_ref().take(count).collect() };
    counts.into_iter().map(page).collect()
}

/// How many blocks each page gets, if none is filled beyond `room`.
fn counts(bands: &[&[Block]], room: f32) -> Vec<usize> {
    let height = |band: &[Block]| band.iter().map(|block| block.height).fold(0.0, f32::max);
    let (mut counts, mut used) = (Vec::new(), f32::INFINITY);
    for (at, band) in bands.iter().enumerate() {
        let next = bands.get(at + 1).filter(|_| band[0].is_heading);
        if used + height(band) + next.map_or(0.0, |next| height(next)) > room {
            counts.push(0);
            used = 0.0;
        }
        used += height(band);
        counts.last_mut().into_iter().for_each(|count| *count += band.len());
    }
    counts
}

/// The most height that a text should need, in type of so many points.
pub(super) fn text_height(text: &str, points: f32, width: f32) -> f32 {
    let (room, mut lines, mut used) = (width / (points * POINT), 0.0, f32::INFINITY);
    for word in text.split_whitespace() {
        let length: f32 = word.chars().map(ems).sum();
        used += ems(' ') + length;
        if used > room {
            lines += (length / room).ceil();
            used = length % room;
        }
    }
    lines * points * POINT * LEADING
}

/// About a character's width in DejaVu Serif, which is as wide as text fonts come.
fn ems(character: char) -> f32 {
    match character {
        ' ' | 'i' | 'j' | 'l' | '.' | ',' | '\'' => 0.33,
        'f' | 'r' | 't' => 0.45,
        'm' | 'w' => 0.95,
        'M' | 'W' | '@' | '%' | '\u{1100}'.. => 1.1,
        _ if character.is_uppercase() || character.is_ascii_punctuation() => 0.8,
        _ => 0.64,
    }
}
