//! Text with a separator: CSV and TSV, or words with commas between them.

use std::collections::HashSet;

use super::columns::{self, Choice};
use super::header::{self, Record};
use super::rows::{Row, Rows};
use super::{Hints, most, mostly_differ, share, title};
use crate::list::error::ListErrorKind;
use crate::list::letters::is_word;
use crate::list::options::Column;
use crate::list::sieve::Sieve;

/// The separator that brings out the most words, if one brings out enough.
pub(super) fn separator(text: &str, column: Option<&Column>) -> Option<char> {
    let worth = |separator| {
        Some((separator, worth(&records(&Rows::separated(text, separator)), separator, column)?))
    };
    // Definitions are full of commas and semicolons, but never of tabs. The last of equals wins.
    let best = || [',', '|', ';'].into_iter().filter_map(worth).max_by_key(|&(_, worth)| worth);
    worth('\t').or_else(best).map(|(separator, _)| separator)
}

fn worth(records: &[Record<'_>], separator: char, column: Option<&Column>) -> Option<usize> {
    let words_in = |record: &Record<'_>| match record.cells.len() {
        1 => 0,
        _ => record.cells.iter().filter(|cell| is_word(cell)).count(),
    };
    let words: usize = records.iter().map(words_in).sum();
    let barren = records.iter().filter(|record| words_in(record) == 0).count();
    let has_header =
        header::labelled(records, column).is_some_and(|at| records[at].cells.len() > 1);
    let is_regular = records.len() > 1
        && share(95, records, |record| {
            record.cells.len() > 1 && record.cells.len() == records[records.len() - 1].cells.len()
        });
    let divides = words > barren || (is_regular && words > 0);
    (has_header || (divides && !is_inside_definitions(records, separator))).then_some(words)
}

/// Whether the separator is only punctuation, as in `cat a small, furry pet`.
fn is_inside_definitions(records: &[Record<'_>], separator: char) -> bool {
    let headwords = records.iter().filter_map(|record| {
        let (before, after) =
            record.row.text.split_once(separator).unwrap_or((record.row.text, " "));
        let (headword, _) = before.trim().split_once(' ')?;
        (after.starts_with(' ') && is_word(headword.trim_end_matches(':'))).then_some(headword)
    });
    records.len() > 1 && headwords.collect::<HashSet<_>>().len() * 2 > records.len()
}

fn records<'a>(rows: &Rows<'a>) -> Vec<Record<'a>> {
    rows.sample().into_iter().map(Record::new).collect()
}

/// Reads the rows with the columns of those that are `judged`.
pub(super) fn read(
    rows: Rows<'_>,
    judged: &Rows<'_>,
    hints: &Hints<'_>,
    sieve: &mut Sieve<'_>,
) -> Result<(), ListErrorKind> {
    let (records, judged) = (records(&rows), records(judged));
    let top = header::find(&records, hints);
    let left_out: Vec<Row<'_>> = records[..top.rows].iter().map(|record| record.row).collect();
    title::note_left_out(&left_out, sieve);
    let body: Vec<&[&str]> = judged.iter().skip(top.rows).map(|record| &record.cells[..]).collect();
    let choice = match hints.column {
        None if top.header.is_empty() && is_running_words(&body) => Choice::everything(),
        _ => columns::choose(top.header, &body, hints.column, sieve)?,
    };
    let mut rows = rows.skip(top.rows).peekable();
    while let Some(row) = rows.next() {
        if rows.peek().is_none() && is_total(&row, &body) {
            sieve.note(format!("left out line {} as a row of totals", row.line));
        } else {
            choice.take(row.line, row.cells(), sieve);
        }
    }
    Ok(())
}

fn filled<'a>(body: &[&[&'a str]]) -> Vec<&'a str> {
    body.concat().into_iter().filter(|cell| !cell.is_empty()).collect()
}

/// Whether no column holds notes or categories.
pub(super) fn is_only_words(body: &[&[&str]]) -> bool {
    let cells = filled(body);
    share(80, &cells, |cell| is_word(columns::without_caption(cell))) && mostly_differ(75, &cells)
}

/// Whether the rows are one run of words, which only happens to be broken into lines.
pub(super) fn is_running_words(body: &[&[&str]]) -> bool {
    let cells = filled(body);
    let Some(first) = cells.first() else { return false };
    let one_length = cells.iter().all(|cell| cell.chars().count() == first.chars().count());
    let is_ragged = body.iter().any(|cells| cells.len() != body[0].len())
        && body.iter().any(|cells| cells.len() > 2);
    let is_wrapped =
        most(body, |cells| cells.len() > 7 || (cells.len() > 2 && cells.last() == Some(&"")));
    body.len() == 1 || (is_only_words(body) && (one_length || is_ragged || is_wrapped))
}

fn is_total(row: &Row<'_>, body: &[&[&str]]) -> bool {
    let Some((column, cell)) = row.cells().enumerate().find(|(_, cell)| !cell.is_empty()) else {
        return false;
    };
    let above =
        body[..body.len().saturating_sub(1)].iter().filter_map(|cells| cells.get(column).copied());
    matches!(cell, "Total" | "TOTAL")
        && row.cells().any(super::is_number)
        && title::case_differs(cell, above)
}
