//! A section's puzzles and answers, on their pages.

use lexicade::{Dictionary, excerpt};

use super::pages::{Block, PAGE_HEIGHT, Page, paginate};
use super::rungs::Rungs;
use super::{BookOptions, parts};
use crate::{BadChoice, Chosen};

pub(super) struct Section<'a> {
    /// Empty for the puzzles above the first heading.
    pub heading: &'a str,
    introduction: &'a str,
    puzzles: &'a [Chosen],
    first_number: usize,
}

impl<'a> Section<'a> {
    pub fn all(items: &'a [Chosen]) -> Vec<Self> {
        let mut next_number = 1;
        let runs = items.chunk_by(|_, next| !matches!(next, Chosen::Section { .. }));
        let section = |run: &'a [Chosen]| {
            let (heading, introduction, puzzles) = match run {
                [Chosen::Section { heading, introduction }, rest @ ..] => {
                    (heading.as_str(), introduction.as_str(), rest)
                }
                _ => ("", "", run),
            };
            next_number += puzzles.len();
            Self { heading, introduction, puzzles, first_number: next_number - puzzles.len() }
        };
        runs.map(section).collect()
    }

    /// Its puzzles' numbers, as the contents give them.
    pub fn numbers(&self) -> String {
        match self.puzzles.len() {
            0 => String::new(),
            1 => self.first_number.to_string(),
            count => format!("{}–{}", self.first_number, self.first_number + count - 1),
        }
    }

    pub fn pages(
        &self,
        words: Dictionary<'_>,
        options: &BookOptions,
    ) -> Result<Vec<Page>, BadChoice> {
        let mut blocks = Vec::from_iter(self.opening()?);
        // Ladders of one width make even columns.
        let are_slim = self.puzzles.iter().all(|item| match item {
            Chosen::Ladder(ladder) => Rungs::new(ladder, words, options).is_slim(),
            _ => true,
        });
        for (number, item) in (self.first_number..).zip(self.puzzles) {
            match item {
                Chosen::Ladder(ladder) => {
                    let block = Rungs::new(ladder, words, options).block(number, are_slim);
                    if let Some(cause) = unfit(&block, ladder.solution.is_empty()) {
                        return Err(BadChoice { line: Some(ladder.line), cause: cause.into() });
                    }
                    blocks.push(block);
                }
                Chosen::Riddle(riddle) => blocks.push(parts::riddle(riddle, number)),
                Chosen::Section { .. } => {}
            }
        }
        Ok(paginate(self.heading, blocks))
    }

    fn opening(&self) -> Result<Option<Block>, BadChoice> {
        let block = parts::opening(self.heading, self.introduction);
        if block.height > PAGE_HEIGHT / 2.0 {
            let cause = format!("\"# {}\" takes more than half a page", excerpt(self.heading));
            return Err(BadChoice { line: None, cause });
        }
        Ok(Some(block).filter(|_| !self.heading.is_empty()))
    }

    /// `pages` has the page of each puzzle in the book.
    pub fn answers(&self, pages: &[usize], options: &BookOptions) -> Vec<Block> {
        let is_headed = !self.heading.is_empty() && !self.puzzles.is_empty();
        let answers = (self.first_number..).zip(self.puzzles).filter_map(|(number, item)| {
            let place = [number, pages[number - 1]];
            match item {
                Chosen::Ladder(it) => Some(parts::ladder_answer(it, place, &options.extras())),
                Chosen::Riddle(it) => Some(parts::riddle_answer(it, place, &options.extras())),
                Chosen::Section { .. } => None,
            }
        });
        is_headed.then(|| parts::subheading(self.heading)).into_iter().chain(answers).collect()
    }
}

fn unfit(ladder: &Block, has_no_solution: bool) -> Option<&'static str> {
    if has_no_solution {
        return Some("every ladder between these words has a delicate word; write out the rungs");
    }
    (ladder.height > PAGE_HEIGHT).then_some("this ladder is too tall for a page")
}
