//! Hunspell's `.dic` without its `.aff` file: a count, then lines such as `walk/DSG po:verb`.

use super::rows::{Row, Rows};
use super::share;
use crate::list::hunspell::split;
use crate::list::letters::is_word;
use crate::list::sieve::Sieve;

pub(super) fn is_hunspell(rows: &[Row<'_>], named_hunspell: bool) -> bool {
    let has_flags = |row: &Row<'_>| {
        let stem_and_flags = row.cells().next().and_then(|cell| cell.split_once('/'));
        stem_and_flags.is_some_and(|(stem, flags)| is_word(stem) && are_flags(flags))
    };
    match rows {
        [first, rest @ ..] if count(first).is_some() => {
            named_hunspell || share(5, rest, has_flags) || count(first) == Some(rest.len())
        }
        _ => share(if named_hunspell { 5 } else { 60 }, rows, has_flags),
    }
}

pub(super) fn read(rows: Rows<'_>, sieve: &mut Sieve<'_>) {
    sieve.note("read as a hunspell dictionary: its stems only, and all of them, since no .aff file says which are forbidden");
    let mut rows = rows.peekable();
    rows.next_if(|row| count(row).is_some());
    for row in rows {
        sieve.entry(row.line, split(row.text).0);
    }
}

/// As opposed to the "or" of "and/or".
fn are_flags(text: &str) -> bool {
    text.len() == 1 || !text.chars().all(char::is_lowercase)
}

fn count(row: &Row<'_>) -> Option<usize> {
    row.text.parse().ok()
}
