//! Titles, and the heading of a list that has a single column.
//!
//! A line of one word is as likely to be the list's first word, so it takes more than one sign to
//! call it a heading.

use super::labels::{self, Label};
use super::rows::Row;
use super::{is_number, most, share};
use crate::list::advice::Advice;
use crate::list::letters::{is_word, tidy};
use crate::list::sieve::Sieve;
use crate::text::excerpt;

const MOST_TITLE_ROWS: usize = 5;

/// Fewer words than this are too often alike, or in order, by chance.
const LEAST_FOR_A_PATTERN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Case {
    Lower,
    Capitalized,
    Upper,
}

pub(super) fn case(text: &str) -> Case {
    let mut letters = text.chars().filter(|c| c.is_alphabetic());
    match (letters.next(), letters.next()) {
        (Some(first), Some(second)) if first.is_uppercase() && second.is_lowercase() => {
            Case::Capitalized
        }
        (Some(first), _) if first.is_uppercase() => Case::Upper,
        _ => Case::Lower,
    }
}

/// Whether the texts below agree on a case that is not this one's.
pub(super) fn case_differs<'a>(text: &str, below: impl Iterator<Item = &'a str> + Clone) -> bool {
    [Case::Lower, Case::Capitalized, Case::Upper]
        .into_iter()
        .filter(|&usual| usual != case(text))
        .any(|usual| share(95, below.clone(), |other| case(other) == usual))
}

/// How many of the first rows are titles or headings.
pub(super) fn count(rows: &[Row<'_>], named_sheet: bool) -> usize {
    let is_heading = |&at: &usize| match &rows[at..] {
        [only] => named_sheet && labels::label(only.text) == Some(Label::Words),
        [first, below @ ..] if is_word(first.text) => {
            is_one_word_heading(first.text, below, named_sheet)
        }
        [first, below @ ..] => is_title(first.text, below),
        [] => false,
    };
    let mut count = 0;
    for at in (0..MOST_TITLE_ROWS).take_while(is_heading) {
        count += 1;
        // Whatever follows the heading "word" is a word, even "list".
        if is_word(rows[at].text)
            && labels::label(rows[at].text) == Some(Label::Words)
            && !is_set_apart(&rows[at + 1..])
        {
            break;
        }
    }
    count
}

pub(super) fn note_left_out(rows: &[Row<'_>], sieve: &mut Sieve<'_>) {
    for row in rows {
        sieve.note(format!(
            "left out line {} as a header or title: {}",
            row.line,
            excerpt(row.text)
        ));
    }
}

/// Says so when the first word is one that could have been meant as a heading.
pub(super) fn note_doubt(first: &Row<'_>, below: &[Row<'_>], sieve: &mut Sieve<'_>) {
    let stands_out = case(first.text) != Case::Lower
        && below.len() > 1
        && below.iter().all(|row| case(row.text) == Case::Lower);
    if is_word(first.text) && (stands_out || labels::label(first.text) == Some(Label::Words)) {
        let (line, word) = (first.line, excerpt(first.text));
        let note = format!("took \"{word}\" on line {line} as a word; if it is a header, give");
        sieve.advise(note, Advice::ColumnNamed(word));
    }
}

/// Whether there is a gap above these rows, and not merely because they are double-spaced.
fn is_set_apart(below: &[Row<'_>]) -> bool {
    below
        .split_first()
        .is_some_and(|(first, rest)| first.after_blank && !most(rest, |row| row.after_blank))
}

fn is_one_word_heading(word: &str, below: &[Row<'_>], named_sheet: bool) -> bool {
    let other_case = case_differs(word, below.iter().map(|row| row.text));
    let set_apart = is_set_apart(below);
    let expected = named_sheet || set_apart;
    match labels::label(word) {
        Some(Label::Words) => other_case || expected || breaks_pattern(word, below),
        Some(_) if other_case || (expected && breaks_pattern(word, below)) => true,
        _ if case(word) == Case::Lower || word.chars().count() == 1 => false,
        _ if below[0].after_rule => true,
        _ if below.len() == 1 => false,
        _ => {
            let others_have_notes = below.iter().all(|row| row.text.contains(char::is_whitespace));
            others_have_notes
                || (other_case && expected)
                || (set_apart && breaks_pattern(word, below))
        }
    }
}

/// Whether the rows below have one length or an order, and the word doesn't fit it.
fn breaks_pattern(word: &str, below: &[Row<'_>]) -> bool {
    if below.len() < LEAST_FOR_A_PATTERN {
        return false;
    }
    let word = tidy(word).to_lowercase();
    let below: Vec<String> = below.iter().map(|row| tidy(row.text).to_lowercase()).collect();
    let length = below[0].chars().count();
    let one_length = below.iter().all(|other| other.chars().count() == length);
    (one_length && word.chars().count() != length) || (below.is_sorted() && word > below[0])
}

/// A line of several words is a title if it says so, or shows two signs of being one.
fn is_title(text: &str, below: &[Row<'_>]) -> bool {
    let ends_in_colon = |text: &str| text.ends_with(':');
    if ends_in_colon(text) && !most(below, |row| ends_in_colon(row.text)) {
        return true;
    }
    let set_apart = is_set_apart(below);
    let tokens = || text.split_whitespace();
    let is_counted_word = tokens().count() == 2 && tokens().any(is_number);
    if is_counted_word && !set_apart {
        return false;
    }
    let has_capital = case(text) != Case::Lower;
    let other_case = has_capital && most(below, |row| case(row.text) != case(text));
    let names_words = labels::parts(text).any(|part| labels::label(part) == Some(Label::Words));
    let only_labels = names_words
        && tokens().count() > 1
        && most(labels::parts(text), |part| labels::label(part).is_some());
    let signs = [other_case, set_apart, names_words, below[0].after_rule];
    let alone_in_case =
        has_capital && below.len() >= 3 && case_differs(text, below.iter().map(|row| row.text));
    only_labels || alone_in_case || signs.into_iter().filter(|&sign| sign).count() >= 2
}
