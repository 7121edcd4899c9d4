//! Chooses the column of a table that holds the words, and those that hold their tiers and notes.

use std::collections::HashSet;

use super::labels::{self, Label};
use super::marks::Marks;
use super::{most, share};
use crate::list::error::ListErrorKind;
use crate::list::fields::{Field, answer};
use crate::list::letters::is_word;
use crate::list::options::Column;
use crate::list::sieve::Sieve;
use crate::list::tiers::tier_named;
use crate::text::excerpt;

/// How many columns a message lists.
const MOST_LISTED: usize = 12;

pub(super) struct Choice {
    /// `None` for all of them.
    words: Option<usize>,
    marks: Marks,
    tier: Option<usize>,
    /// In the order of their fields.
    notes: Vec<(Field, usize)>,
}

impl Choice {
    pub fn everything() -> Self {
        Self { words: None, marks: Marks::default(), tier: None, notes: Vec::new() }
    }

    pub fn includes(&self, column: usize) -> bool {
        self.words.is_none_or(|words| words == column)
    }

    /// Puts the chosen cells of a row through the sieve.
    pub fn take<'a>(
        &self,
        line: usize,
        cells: impl Iterator<Item = &'a str> + Clone,
        sieve: &mut Sieve<'_>,
    ) {
        let cell = |at| cells.clone().nth(at).unwrap_or_default();
        let tier = self.tier.map(cell).unwrap_or_default();
        let notes: Vec<_> = self.notes.iter().map(|&(field, at)| (field, cell(at))).collect();
        match self.words {
            Some(at) => sieve.variants(line, self.marks.strip(cell(at)), tier, &notes),
            None => cells
                .enumerate()
                .filter(|&(at, _)| Some(at) != self.tier)
                .for_each(|(_, cell)| sieve.variants(line, without_caption(cell), tier, &[])),
        }
    }
}

/// Drops the "Week 1:" from the first cell of `Week 1: cat, dog`.
pub(super) fn without_caption(cell: &str) -> &str {
    cell.split_once(": ").map_or(cell, |(_, word)| word)
}

/// A column as the sample shows it.
struct Sampled<'a> {
    at: usize,
    heading: &'a str,
    filled: Vec<&'a str>,
}

impl Sampled<'_> {
    fn name(&self) -> String {
        match (self.heading, self.filled.first()) {
            ("", Some(cell)) => format!("{} ({}…)", self.at + 1, excerpt(cell)),
            (heading, _) => format!("{} ({})", self.at + 1, excerpt(heading)),
        }
    }

    fn is_headed_words(&self) -> bool {
        labels::label(self.heading) == Some(Label::Words)
    }

    /// Schools have tiers 1 to 3 of their own, so the heading alone is not enough.
    fn holds_tiers(&self) -> bool {
        let is_tier = |cell: &&str| tier_named(cell).is_some();
        match labels::key(self.heading).as_str() {
            "tier" | "tiers" => self.filled.iter().any(is_tier),
            _ => self.at > 0 && share(100, &self.filled, is_tier),
        }
    }

    fn field(&self) -> Option<Field> {
        match labels::field(self.heading)? {
            Field::Base if most(&self.filled, |cell| answer(cell).is_some()) => Some(Field::IsBase),
            field => Some(field),
        }
    }

    /// Whether it repeats a few values, as parts of speech do.
    fn holds_categories(&self) -> bool {
        self.filled.iter().collect::<HashSet<_>>().len() * 3 <= self.filled.len() * 2
    }
}

pub(super) fn choose(
    header: &[&str],
    body: &[&[&str]],
    asked: Option<&Column>,
    sieve: &mut Sieve<'_>,
) -> Result<Choice, ListErrorKind> {
    let columns = sampled(header, body);
    let tier = columns.iter().find(|column| column.holds_tiers()).map(|column| column.at);
    let words = match asked {
        Some(Column::All) => return Ok(Choice { tier, ..Choice::everything() }),
        _ if columns.is_empty() => None,
        Some(Column::Name(name)) => {
            let is_named = |column: &Sampled<'_>| labels::key(column.heading) == labels::key(name);
            Some(find(&columns, is_named, format!("\"{}\"", excerpt(name)))?)
        }
        Some(&Column::Number(number)) => {
            // A year may be a column's name.
            let is_meant = |column: &Sampled<'_>| {
                column.at + 1 == number
                    || (number > header.len() && column.heading.parse() == Ok(number))
            };
            Some(find(&columns, is_meant, number.to_string())?)
        }
        None => likeliest(&columns, tier)?,
    };
    if let Some(column) = words.filter(|_| asked.is_none() && columns.len() > 1) {
        sieve.note(format!("took the words from column {}", column.name()));
    }
    let marks =
        Marks::of(words.iter().flat_map(|column| column.filled.iter().copied())).noted(sieve);
    let words = words.map_or(0, |column| column.at);
    Ok(Choice {
        words: Some(words),
        marks,
        tier: tier.filter(|&at| at != words),
        notes: notes(&columns, words),
    })
}

/// The first column of each kind of note.
fn notes(columns: &[Sampled<'_>], words: usize) -> Vec<(Field, usize)> {
    let others = columns.iter().filter(|column| column.at != words);
    let mut notes: Vec<_> = others.filter_map(|it| Some((it.field()?, it.at))).collect();
    notes.sort_unstable();
    notes.dedup_by_key(|&mut (field, _)| field);
    notes
}

/// The columns that aren't blank.
fn sampled<'a>(header: &[&'a str], body: &[&[&'a str]]) -> Vec<Sampled<'a>> {
    let width = body.iter().map(|cells| cells.len()).fold(header.len(), usize::max);
    let column = |at: usize| Sampled {
        at,
        heading: header.get(at).copied().unwrap_or_default(),
        filled: body
            .iter()
            .filter_map(|cells| cells.get(at).copied())
            .filter(|cell| !cell.is_empty())
            .collect(),
    };
    (0..width)
        .map(column)
        .filter(|column| !(column.heading.is_empty() && column.filled.is_empty()))
        .collect()
}

fn find<'c, 'a>(
    columns: &'c [Sampled<'a>],
    is_meant: impl Fn(&Sampled<'a>) -> bool,
    asked: String,
) -> Result<&'c Sampled<'a>, ListErrorKind> {
    let missing = || ListErrorKind::NoSuchColumn { asked, found: names(columns) };
    columns.iter().find(|column| is_meant(column)).ok_or_else(missing)
}

/// Narrows the columns down by one sign after another, ignoring a sign that none of them shows.
fn likeliest<'c, 'a>(
    columns: &'c [Sampled<'a>],
    tier: Option<usize>,
) -> Result<Option<&'c Sampled<'a>>, ListErrorKind> {
    let fullest = columns.iter().map(|column| column.filled.len()).max().unwrap_or(0);
    let signs: [&dyn Fn(&Sampled<'_>) -> bool; 7] = [
        &|column| column.is_headed_words(),
        &|column| most(&column.filled, |cell| is_word(cell)),
        &|column| labels::meaning(column.heading) == Some(Label::Words),
        &|column| !column.holds_categories(),
        &|column| labels::meaning(column.heading) != Some(Label::Notes),
        &|column| share(80, &column.filled, |cell| is_word(cell)),
        // An odd remark beside the words, where no heading says that it is a column.
        &|column| !column.heading.is_empty() || column.filled.len() * 2 > fullest,
    ];
    let has_words = |column: &&Sampled<'_>| {
        Some(column.at) != tier
            && (column.is_headed_words() || column.filled.iter().any(|cell| is_word(cell)))
    };
    let mut likely: Vec<&Sampled<'_>> = columns.iter().filter(has_words).collect();
    for sign in signs {
        if likely.iter().any(|column| sign(column)) {
            likely.retain(|column| sign(column));
        }
    }
    match likely[..] {
        [] => Ok(columns.first()),
        [column] => Ok(Some(column)),
        _ => Err(ListErrorKind::UnclearColumn(names(likely))),
    }
}

fn names<'c, 'a: 'c>(columns: impl IntoIterator<Item = &'c Sampled<'a>>) -> Vec<String> {
    columns.into_iter().take(MOST_LISTED).map(Sampled::name).collect()
}
