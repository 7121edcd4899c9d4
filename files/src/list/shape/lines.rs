//! Text without a separator: a word a line, perhaps with notes, or words divided by spaces.

use std::collections::HashSet;

use super::marks::Marks;
use super::rows::{Row, Rows, SAMPLE_CELLS};
use super::{is_number, most, mostly_differ, share, title};
use crate::list::advice::Advice;
use crate::list::letters::is_word;
use crate::list::sieve::Sieve;

/// What people put between a word and its definition.
const MARKS: &[&str] = &[":", " - ", "–", "—", "=", "(", "/"];

/// Short words that definitions are full of, and rows of words are not.
const GLUE: &str = "a an the to of or der die das ein eine un une le la el una de";

/// What a vocabulary list puts before a noun or a verb.
const ARTICLES: &str = "a an the to der die das ein eine le la les un une el los las una ο η το";

/// A column with more different values than this holds words, and not parts of speech or levels.
const MOST_CATEGORIES: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// `cat`
    WholeLine,
    /// `cat 120`, `120 cat` or `4: -# cat*`
    Counted,
    /// `cat: a pet`
    Before(&'static str),
    /// `die Katze`
    AfterArticle,
    /// `cat a pet`
    FirstWord,
    /// After this many columns: `A1 noun cat`
    LastColumn(usize),
    /// `cat cot dot dog`
    EveryWord,
}

/// Reads the rows in the layout of those that are `judged`.
pub(super) fn read(rows: Rows<'_>, judged: &[Row<'_>], named_sheet: bool, sieve: &mut Sieve<'_>) {
    let sample = rows.sample();
    let (titles, body) = sample.split_at(title::count(&sample, named_sheet));
    title::note_left_out(titles, sieve);
    let judged = &judged[title::count(judged, named_sheet)..];
    let layout = layout(judged);
    match (layout, body.first()) {
        (Layout::WholeLine, Some(first)) => title::note_doubt(first, &body[1..], sieve),
        (Layout::FirstWord | Layout::Before(_), _) => sieve
            .advise("took the first word of each line; for all of them, give", Advice::AllColumns),
        (Layout::AfterArticle, _) => sieve.note("left out the article before each word"),
        (Layout::LastColumn(_), _) => sieve.note("took the words from the last column"),
        _ => {}
    }
    let marks = Marks::of(judged.iter().map(|row| layout.entry(row))).noted(sieve);
    for row in rows.skip(titles.len()) {
        let mut take = |entry| sieve.variants(row.line, marks.strip(entry), "", &[]);
        match layout {
            Layout::EveryWord => row.cells().for_each(take),
            _ => take(layout.entry(&row)),
        }
    }
}

impl Layout {
    /// The entry of a row, or the first of them.
    fn entry<'a>(self, row: &Row<'a>) -> &'a str {
        match self {
            Self::WholeLine => row.text.trim_end_matches([',', ';']),
            Self::Counted => without_numbers(row.text),
            Self::Before(mark) => {
                before(row.text, mark).or_else(|| before_dash(row.text)).unwrap_or(row.text)
            }
            Self::AfterArticle => after_article(row.text).unwrap_or(row.text),
            Self::FirstWord | Self::EveryWord => first_word(row),
            Self::LastColumn(others) => after_columns(row.text, others),
        }
    }
}

/// What divides the columns when one is asked for: spaces, unless this is a word a line.
pub(super) fn column_separator(rows: &[Row<'_>]) -> char {
    match layout(&rows[title::count(rows, false)..]) {
        Layout::WholeLine => '\t',
        _ => ' ',
    }
}

fn layout(rows: &[Row<'_>]) -> Layout {
    // On a single line, a mark that recurs is between words.
    let recurs = |mark: &str| rows.len() == 1 && rows[0].text.matches(mark).count() > 1;
    let divides = |mark: &&&str| {
        let entries = rows.iter().map(|row| before(row.text, mark).unwrap_or_default());
        let marks = Marks::of(entries.clone());
        !recurs(mark) && most(entries, |entry| is_word(marks.strip(entry)))
    };
    let marks = Marks::of(rows.iter().map(|row| without_numbers(row.text)));
    let is_counted = |row: &Row<'_>| {
        let entry = without_numbers(row.text);
        (entry != row.text || marks.are_used()) && is_word(marks.strip(entry))
    };
    if most(rows, is_counted) {
        Layout::Counted
    } else if let Some(mark) = MARKS.iter().find(divides) {
        Layout::Before(mark)
    } else if rows.len() > 1 && most(rows, |row| after_article(row.text).is_some()) {
        Layout::AfterArticle
    } else if !has_several_a_line(rows) {
        Layout::WholeLine
    } else if is_running_words(rows) {
        Layout::EveryWord
    } else {
        columns_before_words(rows).map_or(Layout::FirstWord, Layout::LastColumn)
    }
}

/// How many columns of codes or categories stand before a last one of words, if that is the layout.
fn columns_before_words(rows: &[Row<'_>]) -> Option<usize> {
    let mut widths: Vec<_> = rows.iter().map(|row| row.text.split_whitespace().count()).collect();
    widths.sort_unstable();
    let others = widths[widths.len() / 2].checked_sub(1)?;
    let last: Vec<_> = rows.iter().map(|row| after_columns(row.text, others)).collect();
    let before = rows.iter().flat_map(|row| row.text.split_whitespace().take(others));
    let is_name =
        |cell: &&str| cell.contains(char::is_alphabetic) && !cell.contains(char::is_numeric);
    let categories = before.filter(is_name).collect::<HashSet<_>>().len();
    // A word recurs too, before each of its forms.
    let is_form =
        |(row, last): (&Row<'_>, &&str)| row.text.chars().take(2).eq(last.chars().take(2));
    let has_words_last = share(80, &last, |it| is_word(it))
        && mostly_differ(75, &last)
        && !most(rows.iter().zip(&last), is_form);
    (has_words_last && categories <= MOST_CATEGORIES.min(rows.len() / 2)).then_some(others)
}

/// A list of a word a line may well have "ice cream" in it, but not on nearly every line.
fn has_several_a_line(rows: &[Row<'_>]) -> bool {
    let width = |row: &Row<'_>| row.cells().take(SAMPLE_CELLS).count();
    let has_notes =
        |row: &Row<'_>| width(row) > 2 || row.cells().skip(1).any(|cell| !is_word(cell));
    let is_one_long_line = rows.len() == 2 && width(&rows[0]) > 3;
    share(90, rows, |row| width(row) > 1) || most(rows, has_notes) || is_one_long_line
}

fn is_running_words(rows: &[Row<'_>]) -> bool {
    let cells: Vec<&str> = rows.iter().flat_map(Row::sample_cells).collect();
    let [first, ..] = cells[..] else { return false };
    let all_words = share(90, &cells, |cell| is_word(cell));
    let one_length = cells.iter().all(|cell| cell.chars().count() == first.chars().count());
    let is_prose = share(30, rows, |row| {
        row.cells().skip(1).take(4).any(|cell| GLUE.split(' ').any(|glue| glue == cell))
    });
    let all_differ = mostly_differ(95, &cells);
    let is_wrapped = !is_prose
        && all_differ
        && (cells.len() >= 6 * rows.len() || rows.last().is_some_and(|row| is_word(row.text)));
    rows.len() == 1 || (all_words && (one_length || cells.is_sorted() || is_wrapped))
}

fn before<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    text.split_once(mark).map(|(word, _)| word).filter(|word| !word.is_empty())
}

/// An editor may have changed the dash of some lines, or the spaces around it.
fn before_dash(line: &str) -> Option<&str> {
    let (word, rest) = line.split_once(char::is_whitespace)?;
    rest.trim_start().starts_with(['-', '–', '—']).then_some(word)
}

fn after_article(line: &str) -> Option<&str> {
    let (first, word) = line.split_once(' ').filter(|(_, word)| is_word(word))?;
    let first = first.to_lowercase();
    ARTICLES.split(' ').any(|article| article == first).then_some(word)
}

fn after_columns(line: &str, columns: usize) -> &str {
    let next = |rest: &'_ str| rest.find(char::is_whitespace).unwrap_or(0);
    (0..columns).fold(line, |rest, _| rest[next(rest)..].trim_start())
}

/// A line without the numbers and marks that stand apart at its ends.
fn without_numbers(line: &str) -> &str {
    let is_no_word = |text: &str| is_number(text) || !text.contains(char::is_alphabetic);
    let mut text = line;
    while let Some((_, rest)) = text.split_once(char::is_whitespace).filter(|it| is_no_word(it.0)) {
        text = rest.trim_start();
    }
    while let Some((rest, _)) = text.rsplit_once(char::is_whitespace).filter(|it| is_no_word(it.1))
    {
        text = rest.trim_end();
    }
    text
}

fn first_word<'a>(row: &Row<'a>) -> &'a str {
    let word = row.cells().find(|cell| !is_number(cell)).unwrap_or(row.text);
    word.strip_suffix([':', ',', ';']).unwrap_or(word)
}
