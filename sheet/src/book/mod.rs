//! A book of chosen puzzles: a title page, the rules and contents, sections, and the answers.

mod pages;
mod parts;
mod remarks;
mod rungs;
mod section;

use lexicade::{Dictionary, MoveKinds, Puzzle, printable};
use serde_json::{Value, json};

use crate::ladder::kinds_used;
use crate::sheet::fill;
use crate::{BadChoice, Chosen, ChosenLadder, Cluing, Extras, read_chosen};
use pages::{Block, Page, paginate, text_height};
use section::Section;

/// What a book has besides its puzzles.
#[derive(Clone, Default)]
pub struct BookOptions {
    /// In place of the text's own, which is a first heading that has another straight after it.
    pub title: Option<String>,
    /// Clues for every ladder, and not only for those that ask or have their own.
    pub clues: bool,
    /// Clues for every ladder, out of order.
    pub shuffle_clues: bool,
    /// Small letters in place of capitals.
    pub lower_case: bool,
    /// No answers.
    pub no_key: bool,
}

impl BookOptions {
    fn cluing(&self) -> Cluing {
        match (self.shuffle_clues, self.clues) {
            (true, _) => Cluing::Shuffled,
            (false, true) => Cluing::InOrder,
            (false, false) => Cluing::None,
        }
    }

    fn extras(&self) -> Extras {
        Extras { lower_case: self.lower_case, ..Extras::default() }
    }
}

/// A book that is ready to print, on A4 or Letter.
pub struct Book {
    /// The whole document.
    pub html: String,
    /// Those of its ladders, in order.
    pub puzzles: Vec<Puzzle>,
    /// Lines for its editor, such as which rungs have no clue.
    pub remarks: Vec<String>,
}

impl Book {
    /// Lays out a text that [`read_chosen`] takes.
    pub fn new(
        text: &str,
        words: Dictionary<'_>,
        options: &BookOptions,
    ) -> Result<Self, BadChoice> {
        let items = read_chosen(text, words)?;
        let (mut view, items) = cover(&items, options)?;
        let pages = all_pages(items, words, options)?;
        view["pages"] = (FIRST_PAGE..).zip(&pages).map(|(number, it)| it.view(number)).collect();
        view["style"] = include_str!("../../templates/book.css").into();
        view["lower_case"] = options.lower_case.into();
        Ok(Self {
            html: fill(include_str!("../../templates/book.mustache"), &view),
            puzzles: ladders(items).map(|ladder| ladder.puzzle).collect(),
            remarks: remarks::remarks(items, words, options).lines().collect(),
        })
    }
}

/// The one after the title page.
const FIRST_PAGE: usize = 2;

fn ladders(items: &[Chosen]) -> impl Iterator<Item = &ChosenLadder> {
    items.iter().filter_map(|item| if let Chosen::Ladder(it) = item { Some(it) } else { None })
}

fn count_riddles(items: &[Chosen]) -> usize {
    items.iter().filter(|item| matches!(item, Chosen::Riddle(_))).count()
}

/// The title page, and the items that are not on it.
fn cover<'a>(
    items: &'a [Chosen],
    options: &BookOptions,
) -> Result<(Value, &'a [Chosen]), BadChoice> {
    let (title, subtitle, items) = match items {
        [Chosen::Section { heading, introduction }, Chosen::Section { .. }, ..] => {
            (heading.as_str(), introduction.as_str(), &items[1..])
        }
        _ => ("", "", items),
    };
    let title = printable(options.title.as_deref().unwrap_or(title).trim()).to_string();
    if text_height(&title, 36.0, 130.0) + text_height(subtitle, 14.0, 150.0) > 120.0 {
        let cause = "the title is too long for the title page".into();
        return Err(BadChoice { line: None, cause });
    }
    let title = Some(title).filter(|title| !title.is_empty());
    let count = |count: usize| (count > 0).then(|| json!({"count": count, "is_one": count == 1}));
    let (ladders, riddles) = (count(ladders(items).count()), count(count_riddles(items)));
    Ok((
        json!({"title": title, "subtitle": subtitle, "ladders": ladders, "riddles": riddles}),
        items,
    ))
}

fn all_pages(
    items: &[Chosen],
    words: Dictionary<'_>,
    options: &BookOptions,
) -> Result<Vec<Page>, BadChoice> {
    let sections = Section::all(items);
    let bodies = sections.iter().map(|section| section.pages(words, options));
    let bodies = bodies.collect::<Result<Vec<_>, _>>()?;
    let front = |first_page| {
        let contents = contents(&sections, &bodies, first_page, options);
        paginate("", rules(items, options).into_iter().chain(contents).collect())
    };
    // The contents take as many pages, whatever numbers they hold.
    let first_page = FIRST_PAGE + front(0).len();
    let mut pages = front(first_page);
    pages.extend(bodies.into_iter().flatten());
    if !options.no_key {
        pages.extend(answers(&sections, &pages, options));
    }
    Ok(pages)
}

/// Only those that this book's puzzles need.
fn rules(items: &[Chosen], options: &BookOptions) -> Vec<Block> {
    let has = |cluing| ladders(items).any(|it| it.cluing.max(options.cluing()) == cluing);
    let (has_ladders, has_riddles) = (ladders(items).next().is_some(), count_riddles(items) > 0);
    let view = json!({
        "has_clues": has(Cluing::InOrder),
        "has_shuffled": has(Cluing::Shuffled),
        "has_other_moves": ladders(items).any(|it| kinds_used(&it.solution) != MoveKinds::CLASSIC),
    });
    let mut blocks = vec![parts::opening("How to play", "")];
    blocks.extend(has_ladders.then(|| Block::full(json!({"ladder_rules": view}), 70.0)));
    blocks.extend(has_riddles.then(|| Block::full(json!({"riddle_rules": true}), 38.0)));
    blocks
}

/// A book with no headings has none.
fn contents(
    sections: &[Section<'_>],
    bodies: &[Vec<Page>],
    mut page: usize,
    options: &BookOptions,
) -> Vec<Block> {
    if sections.iter().all(|section| section.heading.is_empty()) {
        return Vec::new();
    }
    let mut blocks = vec![parts::opening("Contents", "")];
    for (section, body) in sections.iter().zip(bodies) {
        let heading = if section.heading.is_empty() { "Puzzles" } else { section.heading };
        blocks.push(parts::entry(heading, &section.numbers(), page));
        page += body.len();
    }
    blocks.extend((!options.no_key).then(|| parts::entry("Answers", "", page)));
    blocks
}

fn answers(sections: &[Section<'_>], pages: &[Page], options: &BookOptions) -> Vec<Page> {
    let places = Vec::from_iter((FIRST_PAGE..).zip(pages).flat_map(|(number, page)| {
        page.blocks.iter().filter(|block| block.is_puzzle).map(move |_| number)
    }));
    let answers = sections.iter().flat_map(|section| section.answers(&places, options));
    paginate("Answers", [parts::opening("Answers", "")].into_iter().chain(answers).collect())
}
