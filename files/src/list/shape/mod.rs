//! Finds the entries in a text, whatever its shape.
//!
//! The shape is judged from the first rows, and the rest is then read in one pass. Whatever is
//! left out on a judgement (a header, the other columns) is noted in the report. A reading that
//! passes over most of the words gives way to a better one, or else is refused.

mod code;
mod columns;
mod grid;
mod header;
mod hunspell;
mod labels;
mod lines;
mod marks;
mod rows;
mod tally;
mod title;

use std::collections::HashSet;
use std::path::Path;

use super::error::ListErrorKind;
use super::options::Column;
use super::sieve::Sieve;
use code::Syntax;
use rows::Rows;
pub(super) use tally::Tally;

/// What is known of a text from outside it.
pub(super) struct Hints<'a> {
    column: Option<&'a Column>,
    /// The file is named as a spreadsheet's export, where a header is to be expected.
    named_sheet: bool,
    named_hunspell: bool,
}

impl<'a> Hints<'a> {
    pub fn new(column: Option<&'a Column>, path: Option<&Path>) -> Self {
        let extension = path.and_then(Path::extension).unwrap_or_default();
        let is = |name: &str| extension.eq_ignore_ascii_case(name);
        Self { column, named_sheet: is("csv") || is("tsv"), named_hunspell: is("dic") }
    }
}

#[derive(Clone, Copy)]
enum Reading<'a> {
    Code(Syntax),
    /// Lines or a table, as judged from the first rows of this part of the text.
    Like(&'a str),
    /// Whatever stands between punctuation.
    Pieces,
}

pub(super) fn read(
    text: &str,
    hints: &Hints<'_>,
    sieve: &mut Sieve<'_>,
) -> Result<(), ListErrorKind> {
    let (syntax, rows) = (code::syntax(text), Rows::lines(text));
    if syntax.is_none()
        && hints.column.is_none()
        && !hints.named_sheet
        && hunspell::is_hunspell(&rows.sample(), hints.named_hunspell)
    {
        hunspell::read(rows, sieve);
        return Ok(());
    }
    let text = if syntax.is_some() { text.into() } else { rows::without_bar_comments(text) };
    let empty = sieve.clone();
    syntax.map_or(Reading::Like(&text), Reading::Code).read(&text, hints, sieve)?;
    let (first, is_told) = (sieve.tally.clone(), hints.column.is_some_and(|it| *it != Column::All));
    if is_told || !first.is_poor(&text) {
        return Ok(());
    }
    for reading in Reading::others(&text, syntax, hints.column.is_some()) {
        let mut trial = empty.clone();
        let is_read = reading.read(&text, hints, &mut trial).is_ok();
        if is_read && trial.tally.replaces(&first, &text) {
            *sieve = trial;
            return Ok(());
        }
    }
    match hints.column.is_none() && first.misleads(&text) {
        true => Err(ListErrorKind::PassedOver(sieve.report().into())),
        false => Ok(()),
    }
}

impl<'a> Reading<'a> {
    /// Those to try when the first was poor.
    fn others(text: &'a str, syntax: Option<Syntax>, wants_all: bool) -> Vec<Self> {
        if syntax == Some(Syntax::Json) {
            return wants_all.then_some(Self::Pieces).into_iter().collect();
        }
        // A long preface, or the odd entries that sort first, may have filled the sample.
        let middle = text.as_bytes()[..text.len() / 2].iter().rposition(|&byte| byte == b'\n');
        // Prose and markup repeat their words, and a list doesn't.
        let pieces: Vec<_> = tally::pieces(text).map(|(_, piece)| piece).take(100_000).collect();
        let is_list = wants_all || mostly_differ(95, &pieces);
        let others = [Self::Code(Syntax::Program), Self::Like(&text[middle.unwrap_or(0)..])];
        others.into_iter().chain(is_list.then_some(Self::Pieces)).collect()
    }

    fn read(
        self,
        text: &str,
        hints: &Hints<'_>,
        sieve: &mut Sieve<'_>,
    ) -> Result<(), ListErrorKind> {
        match self {
            Self::Code(syntax) => code::read(text, syntax, hints.column, sieve)?,
            Self::Like(part) => {
                let sample = Rows::lines(part).sample();
                let forced = || hints.column.map(|_| lines::column_separator(&sample));
                match grid::separator(part, hints.column).or_else(forced) {
                    Some(separator) => {
                        let [rows, judged] = [text, part].map(|it| Rows::separated(it, separator));
                        grid::read(rows, &judged, hints, sieve)?;
                    }
                    None => lines::read(Rows::lines(text), &sample, hints.named_sheet, sieve),
                }
            }
            Self::Pieces => {
                sieve.note("found no rows or columns, and took every word");
                tally::pieces(text).for_each(|(line, piece)| sieve.entry(line, piece));
            }
        }
        Ok(())
    }
}

/// Whether at least this percentage of the texts are left once their repeats are dropped.
fn mostly_differ(percent: usize, texts: &[&str]) -> bool {
    texts.iter().collect::<HashSet<_>>().len() * 100 >= texts.len() * percent
}

/// Whether there are items, and at least this percentage of them pass the test.
fn share<T>(percent: usize, items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (mut passed, mut all) = (0, 0);
    for item in items {
        passed += usize::from(test(item));
        all += 1;
    }
    all > 0 && passed * 100 >= all * percent
}

/// Whether more than half of the items pass the test.
fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    share(51, items, test)
}

/// Whether this is a count, a rank or a frequency, however it is punctuated.
fn is_number(text: &str) -> bool {
    let text = text.trim_start_matches(['(', '[', '+', '-', '.', '#']);
    text.starts_with(char::is_numeric)
        && !text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'))
}
