//! Reads the notes in the cells beside a word. A bad cell is reported, and loses only its own note.

use std::collections::HashSet;

use lexicade::{Familiarity, Notes, Tier, Word};

use super::collector::spell;
use super::entries::{Entries, Entry};
use super::letters::{is_word, tidy};
use super::report::{Report, Tally};
use super::tiers::tier_named;
use super::writing::Writing;
use crate::text::nfc;

/// The last rank of each grade but `obscure`. The built-in grades are of about these sizes.
const LAST_RANKS: [(f64, Familiarity); 3] = [
    (5_000.0, Familiarity::Child),
    (20_000.0, Familiarity::Common),
    (40_000.0, Familiarity::Known),
];

/// What a column says of each word. Of those that give a grade, the first here counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Field {
    Tier,
    Delicate,
    Familiarity,
    Rank,
    Count,
    Base,
    /// A column of bases that holds only yes and no.
    IsBase,
    Clue,
}

impl Field {
    fn fault(self) -> &'static str {
        match self {
            Self::Tier => "a tier other than everyday, rare or avoided",
            Self::Delicate => "a delicate mark that is neither yes nor no",
            Self::Familiarity => "a familiarity other than child, common, known or obscure",
            Self::Rank => "a rank that is not a number",
            Self::Count => "a count that is not a number",
            Self::Base => "a base that is not a word",
            Self::IsBase => "a base that is neither yes nor no",
            Self::Clue => "a clue that is not plain text of at most 60 characters and 120 bytes",
        }
    }
}

/// What the cells say that has to wait for the end of the list.
#[derive(Clone, Default)]
pub(super) struct Fields {
    /// Those of skipped entries too, so that a word's rank doesn't depend on the options.
    counts: Vec<(f64, Option<Word>)>,
    /// The words that the list says are not delicate.
    pub cleared: HashSet<Word>,
    pub faults: Tally,
    /// The fields in whose numbers a point divides thousands.
    with_thousands: Vec<Field>,
}

/// What the cells beside a word say of it.
pub(super) struct Noted {
    word: Word,
    writing: Writing,
    pub tier: Tier,
    notes: Notes<'static>,
    clue: Option<String>,
}

impl Noted {
    pub fn notes(&self) -> Notes<'_> {
        let mut notes = self.notes;
        notes.clue = self.clue.as_deref();
        notes
    }
}

impl Fields {
    /// `59.000` is in thousands where every point of its column stands before three digits.
    pub fn of(entries: &Entries, report: &mut Report) -> Self {
        let mut fields = Self::default();
        for (field, name) in [(Field::Rank, "ranks"), (Field::Count, "counts")] {
            let mut pointed = entries.notes(field).filter(|cell| cell.contains('.')).peekable();
            if pointed.peek().is_some()
                && pointed.all(|cell| is_grouped(cell) && !cell.contains(','))
            {
                report.remark(format!("took a point in the {name} to divide thousands"), None);
                fields.with_thousands.push(field);
            }
        }
        fields
    }

    pub fn read(&mut self, entry: &Entry<'_>, word: Word, writing: Writing) -> Noted {
        let mut row =
            Noted { word, writing, tier: Tier::Everyday, notes: Notes::default(), clue: None };
        for &(field, cell) in &entry.notes {
            if self.take(&mut row, field, cell.trim()).is_none() {
                self.faults.add(field.fault(), entry.line, cell);
            }
        }
        row
    }

    /// `None` if the cell is bad.
    fn take(&mut self, row: &mut Noted, field: Field, cell: &str) -> Option<()> {
        let (is_blank, notes) = (matches!(cell, "" | "-"), &mut row.notes);
        let is_own_base = || is_word(cell).then(|| spell(&tidy(cell), row.writing) == Ok(row.word));
        match field {
            Field::Base => notes.is_base_form = Some(is_blank || is_own_base()?),
            Field::IsBase => notes.is_base_form = Some(!is_blank && answer(cell)?),
            _ if is_blank => {}
            Field::Tier => row.tier = tier_named(cell)?,
            Field::Delicate if answer(cell)? => notes.is_delicate = true,
            Field::Delicate => self.cleared.extend([row.word]),
            Field::Familiarity => {
                notes.familiarity = Some(Familiarity::from_name(&cell.to_lowercase())?);
            }
            Field::Rank => {
                notes.familiarity = notes.familiarity.or(Some(grade(self.number(field, cell)?)));
            }
            Field::Count => self.counts.push((self.number(field, cell)?, Some(row.word))),
            Field::Clue if row.clue.is_none() => row.clue = Some(one_line(cell)?),
            Field::Clue => {}
        }
        Some(())
    }

    /// Takes the count of an entry that was skipped.
    pub fn skip(&mut self, entry: &Entry<'_>) {
        let cell = entry.notes.iter().find(|&&(field, _)| field == Field::Count);
        let count = cell.and_then(|&(field, cell)| self.number(field, cell));
        self.counts.extend(count.map(|count| (count, None)));
    }

    /// A comma is a decimal point, unless it divides thousands.
    fn number(&self, field: Field, cell: &str) -> Option<f64> {
        let cell = tidy(cell);
        let cell = cell.trim_end_matches('%').trim();
        let has_decimals = cell.matches('.').count() == 1 && !self.with_thousands.contains(&field);
        let plain = match has_decimals {
            true => cell.replace(',', ""),
            false if is_grouped(cell) => groups(cell).collect(),
            false => cell.replace(',', "."),
        };
        plain.parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0)
    }

    /// The grades that counts give, best first. Equal counts share the last of their ranks.
    pub fn grades(&mut self) -> impl Iterator<Item = (Word, Familiarity)> {
        self.counts.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let rank = |count| self.counts.partition_point(|&(other, _)| other >= count) as f64;
        self.counts.iter().filter_map(move |&(count, word)| Some((word?, grade(rank(count)))))
    }
}

/// Yes or no, as people and programs write them.
pub(super) fn answer(cell: &str) -> Option<bool> {
    match cell.to_lowercase().as_str() {
        "yes" | "y" | "true" | "1" | "x" => Some(true),
        "no" | "n" | "false" | "0" => Some(false),
        _ => None,
    }
}

fn grade(rank: f64) -> Familiarity {
    LAST_RANKS.iter().find(|&&(last, _)| rank <= last).map_or(Familiarity::Obscure, |&(_, it)| it)
}

fn groups(number: &str) -> impl Iterator<Item = &str> {
    number.split(|c: char| c.is_whitespace() || ",.'’".contains(c))
}

fn is_grouped(number: &str) -> bool {
    let fits = |(at, group): (usize, &str)| group.len() == 3 || (at == 0 && group.len() < 3);
    !number.starts_with(['0', '.']) && groups(number).enumerate().all(fits)
}

/// The cell as a clue. A spreadsheet may have wrapped it.
fn one_line(cell: &str) -> Option<String> {
    let text = nfc(cell).split_whitespace().collect::<Vec<_>>().join(" ");
    Notes::is_clue(&text).then_some(text)
}
