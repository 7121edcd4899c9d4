//! Reads the notes in the cells beside a word. A bad cell is reported, and loses only its own note.

use std::collections::{BTreeMap, HashSet};

use lexicade::{Familiarity, Notes, Word};

use super::letters::{is_word, tidy};
use super::sieve::spell;
use super::writing::Writing;
use crate::text::{excerpt, nfc};

/// The last rank of each grade but `obscure`. The built-in grades are of about these sizes.
const LAST_RANKS: [(f64, Familiarity); 3] = [
    (5_000.0, Familiarity::Child),
    (20_000.0, Familiarity::Common),
    (40_000.0, Familiarity::Known),
];

/// What a column says of each word. Of those that give a grade, the first here counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Field {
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
    /// How many cells were bad, and the line and text of the first.
    faults: BTreeMap<Field, (usize, usize, String)>,
}

/// A word with the cells of its row, in the order of their fields.
pub(super) struct Noted<'a> {
    pub line: usize,
    pub word: Word,
    pub cells: &'a [(Field, &'a str)],
    pub writing: Writing,
}

impl Fields {
    /// The notes of a row. The text of its clue is kept in `clue`.
    pub fn read<'c>(&mut self, row: &Noted<'_>, clue: &'c mut String) -> Notes<'c> {
        let mut notes = Notes::default();
        for &(field, cell) in row.cells {
            if self.take(row, field, cell.trim(), &mut notes, clue).is_none() {
                self.faults.entry(field).or_insert_with(|| (0, row.line, excerpt(cell))).0 += 1;
            }
        }
        notes.clue = Some(clue.as_str()).filter(|clue| !clue.is_empty());
        notes
    }

    /// `None` if the cell is bad.
    fn take(
        &mut self,
        row: &Noted<'_>,
        field: Field,
        cell: &str,
        notes: &mut Notes<'_>,
        clue: &mut String,
    ) -> Option<()> {
        let is_blank = matches!(cell, "" | "-");
        match field {
            Field::Base => notes.is_base_form = Some(is_blank || is_own_base(row, cell)?),
            Field::IsBase => notes.is_base_form = Some(!is_blank && answer(cell)?),
            _ if is_blank => {}
            Field::Delicate if answer(cell)? => notes.is_delicate = true,
            Field::Delicate => self.cleared.extend([row.word]),
            Field::Familiarity => {
                notes.familiarity = Some(Familiarity::from_name(&cell.to_lowercase())?);
            }
            Field::Rank => notes.familiarity = notes.familiarity.or(Some(grade(number(cell)?))),
            Field::Count => self.counts.push((number(cell)?, Some(row.word))),
            Field::Clue if clue.is_empty() => *clue = one_line(cell)?,
            Field::Clue => {}
        }
        Some(())
    }

    /// Takes the cells of an entry that was skipped.
    pub fn skip(&mut self, cells: &[(Field, &str)]) {
        let counts = cells.iter().filter(|&&(field, _)| field == Field::Count);
        self.counts.extend(counts.filter_map(|(_, cell)| Some((number(cell)?, None))));
    }

    /// The grades that counts give, best first. Equal counts share the last of their ranks.
    pub fn grades(&mut self) -> impl Iterator<Item = (Word, Familiarity)> {
        self.counts.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let rank = |count| self.counts.partition_point(|&(other, _)| other >= count) as f64;
        self.counts.iter().filter_map(move |&(count, word)| Some((word?, grade(rank(count)))))
    }

    /// A line for each kind of bad cell.
    pub fn faults(&self) -> impl Iterator<Item = String> {
        self.faults.iter().map(|(field, (count, line, cell))| {
            format!("ignored {count} as {}, first on line {line}: {cell}", field.fault())
        })
    }
}

/// Yes or no, as people and programs write them. JSON's come in brackets.
pub(super) fn answer(cell: &str) -> Option<bool> {
    match cell.to_lowercase().trim_matches(['(', ')']) {
        "yes" | "y" | "true" | "1" | "x" => Some(true),
        "no" | "n" | "false" | "0" => Some(false),
        _ => None,
    }
}

fn is_own_base(row: &Noted<'_>, cell: &str) -> Option<bool> {
    is_word(cell).then(|| spell(&tidy(cell), row.writing) == Ok(row.word))
}

fn grade(rank: f64) -> Familiarity {
    LAST_RANKS.iter().find(|&&(last, _)| rank <= last).map_or(Familiarity::Obscure, |&(_, it)| it)
}

/// A single point is a decimal point. So is a comma, unless it divides thousands.
fn number(cell: &str) -> Option<f64> {
    let cell = cell.trim_end_matches('%').trim();
    let groups = || cell.split(|c: char| c.is_whitespace() || ",.'’".contains(c));
    let is_grouped = || !cell.starts_with('0') && groups().skip(1).all(|group| group.len() == 3);
    let plain = || match cell.contains('.') && !is_grouped() {
        true => cell.replace(',', ""),
        false if is_grouped() => groups().collect(),
        false => cell.replace(',', "."),
    };
    let number: f64 = cell.parse().or_else(|_| plain().parse()).ok()?;
    (number.is_finite() && number >= 0.0).then_some(number)
}

/// The cell as a clue. A spreadsheet may have wrapped it, and has doubled its quotes.
fn one_line(cell: &str) -> Option<String> {
    let text = nfc(cell).split_whitespace().collect::<Vec<_>>().join(" ").replace("\"\"", "\"");
    Notes::is_clue(&text).then_some(text)
}
