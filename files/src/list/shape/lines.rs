//! Text without a separator: a word a line, perhaps with notes, or words divided by spaces.

use std::collections::HashSet;

use super::rows::{Row, Rows, SAMPLE_CELLS};
use super::{is_number, most, share, title};
use crate::list::advice::Advice;
use crate::list::letters::is_word;
use crate::list::sieve::Sieve;

/// What people put between a word and its definition.
const MARKS: &[&str] = &[":", " - ", "–", "—", "=", "(", "/"];

/// Short words that definitions are full of, and rows of words are not.
const GLUE: &str = "a an the to of or der die das ein eine un une le la el una de";

/// What a vocabulary list puts before a noun or a verb.
const ARTICLES: &str = "a an the to der die das ein eine le la les un une el los las una ο η το";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// `cat`
    WholeLine,
    /// `cat 120`, or `120 cat`
    Counted,
    /// `cat: a pet`
    Before(&'static str),
    /// `die Katze`
    AfterArticle,
    /// `cat a pet`
    FirstWord,
    /// `cat cot dot dog`
    EveryWord,
}

pub(super) fn read(rows: Rows<'_>, named_sheet: bool, sieve: &mut Sieve<'_>) {
    let sample = rows.sample();
    let (titles, body) = sample.split_at(title::count(&sample, named_sheet));
    title::note_left_out(titles, sieve);
    let layout = layout(body);
    match (layout, body.first()) {
        (Layout::WholeLine, Some(first)) => title::note_doubt(first, &body[1..], sieve),
        (Layout::FirstWord, _) => sieve
            .advise("took the first word of each line; for all of them, give", Advice::AllColumns),
        (Layout::AfterArticle, _) => sieve.note("left out the article before each word"),
        _ => {}
    }
    for row in rows.skip(titles.len()) {
        match layout {
            Layout::WholeLine => sieve.entry(row.line, row.text.trim_end_matches([',', ';'])),
            Layout::Counted => sieve.entry(row.line, without_numbers(row.text)),
            Layout::Before(mark) => {
                sieve.entry(row.line, before(row.text, mark).unwrap_or(row.text))
            }
            Layout::AfterArticle => {
                sieve.entry(row.line, after_article(row.text).unwrap_or(row.text))
            }
            Layout::FirstWord => sieve.entry(row.line, first_word(&row)),
            Layout::EveryWord => row.cells().for_each(|cell| sieve.entry(row.line, cell)),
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
    let is_counted =
        |row: &Row<'_>| without_numbers(row.text) != row.text && is_word(without_numbers(row.text));
    let divides = |mark: &&&str| most(rows, |row| before(row.text, mark).is_some_and(is_word));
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
        Layout::FirstWord
    }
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
    let all_differ = cells.iter().collect::<HashSet<_>>().len() * 100 >= cells.len() * 95;
    let is_wrapped = !is_prose
        && all_differ
        && (cells.len() >= 6 * rows.len() || rows.last().is_some_and(|row| is_word(row.text)));
    rows.len() == 1 || (all_words && (one_length || cells.is_sorted() || is_wrapped))
}

fn before<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    text.split_once(mark).map(|(word, _)| word).filter(|word| !word.is_empty())
}

fn after_article(line: &str) -> Option<&str> {
    let (first, word) = line.split_once(' ').filter(|(_, word)| is_word(word))?;
    let first = first.to_lowercase();
    ARTICLES.split(' ').any(|article| article == first).then_some(word)
}

fn without_numbers(line: &str) -> &str {
    let mut text = line;
    while let Some((_, rest)) =
        text.split_once(char::is_whitespace).filter(|(first, _)| is_number(first))
    {
        text = rest.trim_start();
    }
    while let Some((rest, _)) =
        text.rsplit_once(char::is_whitespace).filter(|(_, last)| is_number(last))
    {
        text = rest.trim_end();
    }
    text
}

fn first_word<'a>(row: &Row<'a>) -> &'a str {
    let word = row.cells().find(|cell| !is_number(cell)).unwrap_or(row.text);
    word.strip_suffix([':', ',', ';']).unwrap_or(word)
}
