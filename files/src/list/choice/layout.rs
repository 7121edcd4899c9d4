//! Judges from its first lines where the words are in a text that is no table.

use std::collections::HashSet;

use super::cell::{Habits, gives_word};
use super::line::{Line, tokens};
use super::separator::have_a_pattern;
use super::title::Usual;
use super::{LESSON, Outcome, labels, most, mostly_differ, share};
use crate::list::error::ListErrorKind;
use crate::list::letters::is_letters;
use crate::list::options::Column;
use crate::text::excerpt;

/// Which cells of a line are words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Take {
    /// Most lines have only one: `cat`, `1. cat`, `cat 120`, `cat: a pet`.
    Only,
    /// `cat a pet`
    First,
    /// That after so many others: `A1 noun cat`.
    After(usize),
    /// `cat, cot, dog` or `cat cot dog`
    Every,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub usual: Usual,
    /// Most lines are a label and its words.
    has_labels: bool,
    /// A mark is between words, and not before notes.
    pub takes_tails: bool,
    /// A single space ends a cell too.
    pub by_spaces: bool,
    pub take: Take,
    pub habits: Habits,
}

impl Layout {
    pub fn of(lines: &[Line<'_>], is_run: bool, column: Option<&Column>) -> Self {
        let usual = Usual::of(lines);
        let is_one_run = matches!(lines, [only] if only.tail_is_run());
        let has_one_head =
            lines.len() > 2 && !mostly_differ(34, &Vec::from_iter(lines.iter().map(|it| it.label)));
        let has_labels =
            usual.form.has_mark && (is_one_run || has_one_head || most(lines, Line::is_labelled));
        let tails = Vec::from_iter(lines.iter().flat_map(|line| line.tail.iter().copied()));
        let is_chain = !has_labels && most(lines, Line::is_chain) && mostly_differ(95, &tails);
        let takes_tails = is_chain || column == Some(&Column::All);
        let (take, habits) = (Take::Only, Habits::default());
        let mut layout = Self { usual, has_labels, takes_tails, by_spaces: false, take, habits };
        let rows = layout.rows(lines);
        layout.habits = Habits::of(&Vec::from_iter(rows.iter().map(|cells| cells[0])));
        // A list of a word a line may well have "ice cream" in it, but not on nearly every line.
        let width = |cells: &Vec<&str>| tokens(&[layout.habits.strip(cells[0])]).count();
        let has_commas =
            is_run || usual.form.is_run || (has_labels && most(lines, Line::tail_is_run));
        layout.by_spaces = match has_commas {
            true => rows.len() > 1 && share(100, &rows, |cells| width(cells) > 2),
            false if usual.form.has_mark && !has_labels => {
                share(90, &rows, |cells| width(cells) > 1)
            }
            false => {
                share(90, &rows, |cells| width(cells) > 1)
                    || most(&rows, |cells| width(cells) > 2)
                    || (rows.len() == 2 && width(&rows[0]) > 2)
            }
        };
        layout.take = if has_commas && !layout.by_spaces || has_labels || is_chain {
            Take::Every
        } else {
            take
        };
        layout
    }

    /// The cells of the lines that are no headings.
    fn rows<'a>(self, lines: &[Line<'a>]) -> Vec<Vec<&'a str>> {
        let entries = lines.iter().filter(|line| !self.is_heading(line, false));
        entries.map(|line| self.cells(line)).filter(|cells| !cells.is_empty()).collect()
    }

    /// Decides what to take of lines that have several cells, or refuses to.
    pub fn settle(&mut self, lines: &[Line<'_>], takes_all: bool) -> Outcome {
        let rows = self.rows(lines);
        let is_doubtful =
            rows.len() <= LESSON && self.usual.form.has_mark && most(lines, Line::tail_is_run);
        self.take = match self.take {
            _ if takes_all => Take::Every,
            Take::Only if is_doubtful => {
                return Err(unclear(&[lines[0].label, &lines[0].tail.join(", ")]));
            }
            Take::Only if most(&rows, |cells| cells.len() > 1) => self.take_of(&rows)?,
            take => take,
        };
        let words = rows.iter().flat_map(|cells| match self.take {
            Take::Every => &cells[..],
            Take::After(others) => cells.get(others..=others).unwrap_or_default(),
            Take::Only | Take::First => &cells[..1],
        });
        self.habits = Habits::of(&Vec::from_iter(words.copied()));
        Ok(())
    }

    fn take_of(self, rows: &[Vec<&str>]) -> Result<Take, ListErrorKind> {
        let cells = rows.concat();
        let are_words = share(90, &cells, |cell| gives_word(cell)) && !self.usual.form.has_mark;
        let may_run = are_words
            && mostly_differ(95, &cells)
            && !share(30, rows, |it| labels::is_prose(&it[1..]));
        let least = if self.by_spaces { 4 } else { 3 };
        let is_wrapped = cells.len() >= 6 * rows.len()
            || rows[rows.len() - 1].len() == 1
            || (rows.len() <= LESSON && rows[..rows.len() - 1].iter().all(|it| it.len() >= least));
        if rows.len() == 1 || (are_words && have_a_pattern(&cells)) || (may_run && is_wrapped) {
            Ok(Take::Every)
        } else if may_run && rows.len() <= LESSON {
            Err(unclear(&rows[0]))
        } else {
            Ok(columns_before_words(rows).map_or(Take::First, Take::After))
        }
    }

    pub fn is_labelled(self, line: &Line<'_>) -> bool {
        let form = self.usual.form;
        let among_runs = form.is_run && line.tail_is_run();
        let is_odd_one =
            || !form.has_mark && (line.tail_is_run() || form.is_long) && line.is_labelled();
        let is_extra = || {
            !form.has_mark
                && line.tail.len() == 1
                && labels::is_among("bonus challenge extra", line.label)
        };
        !line.tail.is_empty() && (self.has_labels || is_extra() || among_runs || is_odd_one())
    }

    pub fn is_heading(self, line: &Line<'_>, is_last: bool) -> bool {
        !self.is_labelled(line) && self.usual.stands_out(line, false, is_last)
    }

    pub fn cells<'a>(self, line: &Line<'a>) -> Vec<&'a str> {
        let phrases = match self.is_labelled(line) {
            true if line.marks > 2 && !self.takes_tails => line.tail[..1].into(),
            true => line.tail.clone(),
            false if self.takes_tails => [&line.head[..], &line.tail].concat(),
            false => line.head.clone(),
        };
        let is_spaced =
            self.by_spaces || (self.is_labelled(line) && self.has_labels && !line.tail_is_run());
        if is_spaced { tokens(&phrases).collect() } else { phrases }
    }
}

/// How many columns of codes or categories stand before a last one of words, if that is the layout.
fn columns_before_words(rows: &[Vec<&str>]) -> Option<usize> {
    let mut widths = Vec::from_iter(rows.iter().map(Vec::len));
    let others = widths.select_nth_unstable(rows.len() / 2).1.checked_sub(1)?;
    let rows = Vec::from_iter(rows.iter().filter(|cells| cells.len() > others));
    let last = Vec::from_iter(rows.iter().map(|cells| cells[others]));
    let before = rows.iter().flat_map(|cells| &cells[..others]).filter(|cell| is_letters(cell));
    let categories = before.collect::<HashSet<_>>().len();
    // A word recurs too, before each of its forms.
    let is_form = |cells: &&Vec<&str>| cells[0].chars().take(2).eq(cells[others].chars().take(2));
    let has_words_last =
        most(&last, |it| gives_word(it)) && mostly_differ(75, &last) && !most(&rows, is_form);
    (has_words_last && categories <= LESSON.min(rows.len() / 2)).then_some(others)
}

fn unclear(cells: &[&str]) -> ListErrorKind {
    let names = (1..=12).zip(cells).map(|(number, cell)| format!("{number} ({}…)", excerpt(cell)));
    ListErrorKind::UnclearColumn(names.collect())
}
