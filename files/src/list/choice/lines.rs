//! Text that is no table: a word a line, perhaps with notes, or words that run on.

use super::cell::{Habits, gives_word};
use super::line::{Line, tokens};
use super::title::{self, Usual};
use super::{Hints, LESSON, Outcome, SAMPLE, labels, most, mostly_differ, share, table};
use crate::list::advice::Advice;
use crate::list::entries::Entries;
use crate::list::error::ListErrorKind;
use crate::list::format::rows::{Row, lines};
use crate::list::letters::is_letters;
use crate::list::options::Column;
use crate::text::excerpt;

/// Which cells of a line are words.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Take {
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
struct Layout {
    usual: Usual,
    /// Most lines are a label and its words.
    has_labels: bool,
    /// A mark is between words, and not before notes.
    takes_tails: bool,
    /// A single space ends a cell too.
    by_spaces: bool,
    take: Take,
    habits: Habits,
}

/// `is_run` says that the text is known to be nothing but words.
pub(super) fn read(text: &str, is_run: bool, hints: Hints<'_>, entries: &mut Entries) -> Outcome {
    let has_letters = |(_, text): &(_, &str)| text.contains(char::is_alphabetic);
    let sample = Vec::from_iter(lines(text).filter(has_letters).take(SAMPLE).map(Line::new));
    let is_named = matches!(hints.column, Some(Column::Name(_)));
    let (titles, body) =
        sample.split_at(if is_named { 0 } else { title::count(&sample, hints.expects_header) });
    for line in titles {
        entries.heading(line.place.line, line.text);
        title::offer(line.text, entries);
    }
    let is_title = |line| titles.iter().any(|title| title.place.line == line);
    let mut rest = lines(text).filter(|(place, _)| !is_title(place.line)).peekable();
    let mut layout = Layout::of(body, is_run, hints.column);
    if hints.column.is_some_and(|column| *column != Column::All) {
        return table::read(rest.map(|line| layout.row(&Line::new(line))), hints, entries);
    }
    layout.settle(body, is_run || hints.column.is_some())?;
    layout.tell(body, entries);
    if titles.is_empty() && layout.take == Take::Only {
        title::note_doubt(body, entries);
    }
    while let Some((place, text)) = rest.next() {
        match is_letters(text) && !text.starts_with(char::is_uppercase) {
            true => entries.push(place.line, text, &[]),
            false => layout.read(&Line::new((place, text)), rest.peek().is_none(), entries),
        }
    }
    Ok(())
}

impl Layout {
    fn of(lines: &[Line<'_>], is_run: bool, column: Option<&Column>) -> Self {
        let usual = Usual::of(lines);
        let is_one_run = matches!(lines, [only] if only.tail_is_run());
        let has_labels = usual.form.has_mark && (is_one_run || most(lines, Line::is_labelled));
        let is_chain = matches!(lines, [only] if only.marks > 1 && !has_labels);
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
    fn settle(&mut self, lines: &[Line<'_>], takes_all: bool) -> Outcome {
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
        if rows.len() == 1
            || (are_words && table::have_a_pattern(&cells))
            || (may_run && is_wrapped)
        {
            Ok(Take::Every)
        } else if may_run && rows.len() <= LESSON {
            Err(unclear(&rows[0]))
        } else {
            Ok(columns_before_words(rows).map_or(Take::First, Take::After))
        }
    }

    fn tell(self, lines: &[Line<'_>], entries: &mut Entries) {
        match self.take {
            Take::Only if !self.usual.form.has_mark => {}
            Take::Only | Take::First => entries.advise(
                "took the first word of each line; for all of them, give",
                Advice::AllColumns,
            ),
            Take::After(_) => entries.note("took the words from the last column"),
            Take::Every => {}
        }
        self.habits.noted(entries);
        if let [first, others @ ..] = lines
            && self.is_labelled(first)
            && !others.iter().any(Line::is_labelled)
        {
            title::offer(first.label, entries);
        }
    }

    fn is_labelled(self, line: &Line<'_>) -> bool {
        let form = self.usual.form;
        let among_runs = form.is_run && line.tail_is_run();
        let is_odd_one =
            || !form.has_mark && (line.tail_is_run() || form.is_long) && line.is_labelled();
        !line.tail.is_empty() && (self.has_labels || among_runs || is_odd_one())
    }

    fn is_heading(self, line: &Line<'_>, is_last: bool) -> bool {
        !self.is_labelled(line) && self.usual.stands_out(line, false, is_last)
    }

    fn cells<'a>(self, line: &Line<'a>) -> Vec<&'a str> {
        let phrases = match self.is_labelled(line) {
            true => line.tail.clone(),
            false if self.takes_tails => [&line.head[..], &line.tail].concat(),
            false => line.head.clone(),
        };
        let is_spaced =
            self.by_spaces || (self.is_labelled(line) && self.has_labels && !line.tail_is_run());
        if is_spaced { tokens(&phrases).collect() } else { phrases }
    }

    /// The line as a table has it, for a column that was asked for.
    fn row(self, line: &Line<'_>) -> Row {
        let record = match self.usual.form {
            form if form.has_mark => [line.label, &line.tail.join(", ")].into_iter().collect(),
            form if form.is_run => line.head.iter().collect(),
            form if self.by_spaces || form.is_long || form.has_figure || form.is_item => {
                line.text.split_whitespace().collect()
            }
            _ => [line.text].into_iter().collect(),
        };
        Row { place: line.place, record }
    }

    fn read(self, line: &Line<'_>, is_last: bool, entries: &mut Entries) {
        let number = line.place.line;
        if self.is_heading(line, is_last) {
            return entries.heading(number, line.text);
        }
        let cells = self.cells(line);
        if cells.is_empty() || self.is_one_entry(line) {
            return entries.push(number, line.text, &[]);
        } else if self.is_labelled(line) {
            entries.count("a label before words", number, line.label);
        } else if !line.tail.is_empty() && !self.usual.form.has_mark && !self.takes_tails {
            entries.count("a note after a word", number, line.text);
        }
        line.note.into_iter().for_each(|note| entries.count("a note in brackets", number, note));
        let mut take = |cell: &str| self.habits.take(number, cell, &[], entries);
        match self.take {
            Take::After(others) => take(&cells[others.min(cells.len() - 1)..].join(" ")),
            Take::First => take(cells[0]),
            Take::Only if !line.form.is_run && !self.is_labelled(line) => {
                take(cells[0]);
                cells
                    .iter()
                    .skip(1)
                    .take(1)
                    .for_each(|_| entries.count("a note after a word", number, line.text));
            }
            Take::Only | Take::Every => without_sentence(cells).into_iter().for_each(take),
        }
    }

    /// Among plain words, "Catch 22", "20 questions" and "x=y" are not a word and something else.
    fn is_one_entry(self, line: &Line<'_>) -> bool {
        let (form, usual) = (line.form, self.usual.form);
        let is_counted = line.text.split_once(' ').is_some_and(|(first, rest)| {
            first.chars().all(char::is_numeric) && rest.starts_with(char::is_alphabetic)
        });
        self.take == Take::Only
            && !self.is_labelled(line)
            && ((form.has_figure && !usual.has_figure && !self.habits.has_marks())
                || (is_counted && !usual.is_item)
                || (form.has_mark && !usual.has_mark && !line.text.contains(char::is_whitespace)))
    }
}

/// The words of `cat, dog and hen.`
fn without_sentence(mut cells: Vec<&str>) -> Vec<&str> {
    if let [_, .., last] = cells[..] {
        let last = last.trim_end_matches('.');
        cells.pop();
        cells.extend(last.strip_prefix("and ").unwrap_or(last).split(" and "));
    }
    cells
}

/// How many columns of codes or categories stand before a last one of words, if that is the layout.
fn columns_before_words(rows: &[Vec<&str>]) -> Option<usize> {
    let mut widths = Vec::from_iter(rows.iter().map(Vec::len));
    let others = widths.select_nth_unstable(rows.len() / 2).1.checked_sub(1)?;
    let rows = Vec::from_iter(rows.iter().filter(|cells| cells.len() > others));
    let last = Vec::from_iter(rows.iter().map(|cells| cells[others]));
    let before = rows.iter().flat_map(|cells| &cells[..others]).filter(|cell| is_letters(cell));
    let categories = before.collect::<std::collections::HashSet<_>>().len();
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
