//! Text that is no table: a word a line, perhaps with notes, or words that run on.

use super::layout::{Layout, Take};
use super::line::{Form, Line};
use super::{Hints, Outcome, SAMPLE, table, title};
use crate::list::advice::Advice;
use crate::list::entries::Entries;
use crate::list::format::rows::{Row, lines};
use crate::list::letters::is_letters;
use crate::list::options::Column;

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
    let is_plain = layout.usual.form == Form::default();
    while let Some((place, text)) = rest.next() {
        // Most lines of most lists are a bare word, which needs no further look.
        match is_letters(text)
            && (!text.starts_with(char::is_uppercase) || (is_plain && !place.after_gap))
        {
            true => entries.push(place.line, text, &[]),
            false => layout.read(&Line::new((place, text)), rest.peek().is_none(), entries),
        }
    }
    Ok(())
}

impl Layout {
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
                if cells.len() > 1 {
                    entries.count("a note after a word", number, line.text);
                }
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
        if cells.iter().all(|cell| cell.ends_with('.')) {
            cells.iter_mut().for_each(|cell| *cell = cell.trim_end_matches('.'));
        }
        cells.pop();
        cells.extend(last.strip_prefix("and ").unwrap_or(last).split(" and "));
    }
    cells
}
