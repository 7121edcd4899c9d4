//! Chooses the column of a table that holds the words, and those that hold their tiers and notes.

use lexicade::Familiarity;

use super::cell::{Habits, gives_word};
use super::labels::{self, Label};
use super::{is_number, most, mostly_differ, share};
use crate::list::entries::Entries;
use crate::list::error::ListErrorKind;
use crate::list::fields::{Field, answer};
use crate::list::options::Column;
use crate::list::tiers::tier_named;
use crate::text::excerpt;

/// By default it takes every cell.
#[derive(Default)]
pub(super) struct Choice {
    words: Option<usize>,
    habits: Habits,
    /// The first column of each kind of note, in the order of their fields.
    notes: Vec<(Field, usize)>,
}

impl Choice {
    pub fn of(
        header: &[&str],
        body: &[Vec<&str>],
        asked: Option<&Column>,
        entries: &mut Entries,
    ) -> Result<Self, ListErrorKind> {
        let columns = sampled(header, body);
        let words = match asked {
            Some(Column::All) => None,
            _ if columns.is_empty() => None,
            Some(asked) => Some(named(&columns, asked)?),
            None => Some(likeliest(&columns)?),
        };
        if let Some(column) = words.filter(|_| asked.is_none() && columns.len() > 1) {
            entries.note(format!("took the words from column {}", column.name()));
        }
        let habits = words.map(|it| Habits::of(&it.filled).noted(entries)).unwrap_or_default();
        let words = words.map(|column| column.at);
        let others = columns.iter().filter(|column| Some(column.at) != words);
        let mut notes = Vec::from_iter(others.clone().filter_map(|it| Some((it.field()?, it.at))));
        let mut unread = others.filter(|it| it.field().is_none() && !it.filled.is_empty());
        entries.has_unread_notes |= unread.any(|it| {
            notes.is_empty() || matches!(&*labels::key(it.heading), "" | "tier" | "grade")
        });
        notes.retain(|&(field, _)| words.is_some() || field == Field::Tier);
        notes.sort_unstable();
        notes.dedup_by_key(|&mut (field, _)| field);
        Ok(Self { words, habits, notes })
    }

    pub fn includes(&self, column: usize) -> bool {
        self.words.is_none_or(|words| words == column) && self.notes.iter().all(|it| it.1 != column)
    }

    /// The cell with the row's word, or its first.
    pub fn word<'a>(&self, cells: &[&'a str]) -> &'a str {
        let first = || cells.iter().find(|cell| !cell.is_empty());
        self.words.map_or_else(first, |at| cells.get(at)).copied().unwrap_or_default()
    }

    pub fn take(&self, line: usize, cells: &[&str], entries: &mut Entries) {
        let cell = |at| cells.get(at).copied().unwrap_or_default();
        let notes = Vec::from_iter(self.notes.iter().map(|&(field, at)| (field, cell(at))));
        for (at, cell) in cells.iter().enumerate() {
            if self.includes(at) && !cell.is_empty() && (self.words.is_some() || !is_number(cell)) {
                self.habits.take(line, cell, &notes, entries);
            }
        }
    }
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

    fn holds_tiers(&self) -> bool {
        self.field() == Some(Field::Tier)
    }

    fn field(&self) -> Option<Field> {
        let has_only_tiers = self.at > 0 && share(100, &self.filled, |it| tier_named(it).is_some());
        if has_only_tiers { Some(Field::Tier) } else { field(self.heading, &self.filled) }
    }
}

/// The note that these cells hold. Schools have tiers and grades of their own, so a heading is not enough.
pub(super) fn field(heading: &str, cells: &[&str]) -> Option<Field> {
    let is_grade = |cell: &&str| Familiarity::from_name(&cell.to_lowercase()).is_some();
    match (&*labels::key(heading), labels::field(heading)) {
        ("tier" | "tiers", _) => cells.iter().find_map(|it| tier_named(it)).map(|_| Field::Tier),
        ("grade", _) => cells.iter().any(is_grade).then_some(Field::Familiarity),
        (_, Some(Field::Base)) if most(cells, |it| answer(it).is_some()) => Some(Field::IsBase),
        (_, field) => field,
    }
}

/// The columns that aren't blank.
fn sampled<'a>(header: &[&'a str], body: &[Vec<&'a str>]) -> Vec<Sampled<'a>> {
    let width = body.iter().map(Vec::len).fold(header.len(), usize::max).min(1000);
    let column = |at: usize| {
        let cells = body.iter().filter_map(|cells| cells.get(at).copied());
        let heading = header.get(at).copied().unwrap_or_default();
        Sampled { at, heading, filled: cells.filter(|cell| !cell.is_empty()).collect() }
    };
    (0..width).map(column).filter(|it| !(it.heading.is_empty() && it.filled.is_empty())).collect()
}

fn named<'c>(columns: &'c [Sampled<'c>], asked: &Column) -> Result<&'c Sampled<'c>, ListErrorKind> {
    let headed =
        |name: &str| columns.iter().find(|it| labels::key(it.heading) == labels::key(name));
    let (column, asked) = match asked {
        Column::Name(name) => (headed(name), format!("\"{}\"", excerpt(name))),
        // A year may be a column's name.
        Column::Number(number) => {
            let name = number.to_string();
            (columns.iter().find(|it| it.at + 1 == *number).or_else(|| headed(&name)), name)
        }
        Column::All => (None, String::new()),
    };
    column.ok_or_else(|| ListErrorKind::NoSuchColumn { asked, found: names(columns) })
}

/// Narrows the columns down by one sign after another, ignoring a sign that none of them shows.
fn likeliest<'c>(columns: &'c [Sampled<'c>]) -> Result<&'c Sampled<'c>, ListErrorKind> {
    let fullest = columns.iter().map(|column| column.filled.len()).max().unwrap_or(0);
    let is_wordy = |column: &Sampled<'_>| share(50, &column.filled, |cell| gives_word(cell));
    let first = columns.iter().find(|column| is_wordy(column)).map(|column| column.at);
    let signs: [&dyn Fn(&Sampled<'_>) -> bool; 8] = [
        &|column| labels::says_words(column.heading),
        &|column| !labels::is_aside(column.heading),
        &is_wordy,
        &|column| labels::meaning(column.heading) == Some(Label::Words),
        // Parts of speech repeat a few values.
        &|column| mostly_differ(67, &column.filled),
        &|column| labels::meaning(column.heading) != Some(Label::Notes),
        // Some phrases among the words are no reason to take their translations.
        &|column| Some(column.at) == first || share(80, &column.filled, |cell| gives_word(cell)),
        // An odd remark beside the words, where no heading says that it is a column.
        &|column| !column.heading.is_empty() || column.filled.len() * 2 > fullest,
    ];
    let has_words = |it: &&Sampled<'_>| {
        !it.holds_tiers()
            && (labels::says_words(it.heading) || it.filled.iter().any(|it| gives_word(it)))
    };
    let mut likely = Vec::from_iter(columns.iter().filter(has_words));
    for sign in signs {
        if likely.iter().any(|column| sign(column)) {
            likely.retain(|column| sign(column));
        }
    }
    match likely[..] {
        [] => Ok(&columns[0]),
        [column] => Ok(column),
        _ => Err(ListErrorKind::UnclearColumn(names(likely))),
    }
}

/// The first few, as a message lists them.
fn names<'c>(columns: impl IntoIterator<Item = &'c Sampled<'c>>) -> Vec<String> {
    columns.into_iter().take(12).map(Sampled::name).collect()
}
