//! Titles and headings among lines.
//!
//! A line of one word is as likely to be a word of the list, so it takes more than one sign to
//! call it a heading.

use super::labels::{self, Label};
use super::line::{Form, Line, tokens};
use super::{most, share};
use crate::list::advice::Advice;
use crate::list::entries::Entries;
use crate::list::letters::{is_word, tidy};
use crate::text::excerpt;

const MOST_TITLES: usize = 8;

/// Fewer words than this are too often alike, or in order, by chance.
const LEAST_FOR_A_PATTERN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Case {
    Lower,
    Capitalized,
    Upper,
}

const CASES: [Case; 3] = [Case::Lower, Case::Capitalized, Case::Upper];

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
    let agree = |usual| share(95, below.clone(), |other| case(other) == usual);
    CASES.into_iter().any(|usual| usual != case(text) && agree(usual))
}

/// What most lines are like.
#[derive(Clone, Copy)]
pub(super) struct Usual {
    pub form: Form,
    case: Option<Case>,
}

impl Usual {
    pub fn of(lines: &[Line<'_>]) -> Self {
        let have = |flag: fn(Form) -> bool| most(lines, |line| flag(line.form));
        let form = Form {
            is_item: have(|it| it.is_item),
            has_mark: have(|it| it.has_mark),
            has_figure: have(|it| it.has_figure),
            is_run: have(|it| it.is_run),
            is_long: have(|it| it.is_long),
        };
        let words = lines.iter().flat_map(|it| if it.is_labelled() { &it.tail } else { &it.head });
        let words = Vec::from_iter(words);
        Self { form, case: CASES.into_iter().find(|&usual| most(&words, |it| case(it) == usual)) }
    }

    /// Whether a line is a heading or a remark, wherever it stands.
    pub fn stands_out(self, line: &Line<'_>, is_top: bool, is_last: bool) -> bool {
        let (form, usual, own_case) = (line.form, self.form, case(line.text));
        let other_case = own_case != Case::Lower && Some(own_case) != self.case;
        if (line.text.ends_with(':') && (!usual.has_mark || (other_case && !usual.is_long)))
            || (line.text.starts_with('[') && line.head.is_empty() && line.note.is_some())
        {
            return true;
        }
        let is_list = (form.is_run && !form.has_figure) || line.tail_is_run();
        if is_list || own_case == Case::Lower || (form.is_item && usual.is_item) {
            return false;
        }
        let flags = |it: Form| [it.is_item, it.has_mark, it.has_figure, it.is_run];
        let lacks = flags(usual).into_iter().zip(flags(form)).any(|(usual, own)| usual && !own);
        let width = tokens(&line.head).count() + usize::from(form.has_figure);
        let has_more = (form.is_long && !usual.is_long) || (form.has_figure && !usual.has_figure);
        let is_named =
            (2..=8).contains(&width) && labels::parts(line.label).any(labels::is_group_word);
        let is_apart = is_top || line.place.after_gap;
        let is_plain = !usual.has_mark && !usual.is_long;
        let signs = [
            // Words over a ruled line.
            line.place.is_underlined && is_apart,
            // "Tricky" among numbered words.
            lacks && (width > 1 || (other_case && !is_last)),
            // "Week 2"
            is_named && (has_more || (other_case && !form.has_mark)),
            // "Verbs"
            is_apart && other_case && labels::is_among(labels::GROUPS, line.text),
            // "Bring it back soon"
            is_plain && has_more && (is_apart || width > 2),
            // "Name: Sam"
            !usual.has_mark && form.has_mark && other_case && (is_top || is_plain),
        ];
        signs.contains(&true)
    }
}

/// How many of the first lines are titles or headers.
pub(super) fn count(lines: &[Line<'_>], expects_header: bool) -> usize {
    let is_title = |&at: &usize| match &lines[at..] {
        [] => false,
        [only] => expects_header && labels::says_words(only.text),
        // Whatever follows the heading "word" is a word, even "list".
        [first, ..]
            if at > 0
                && labels::says_words(lines[at - 1].text)
                && is_word(first.text)
                && !first.place.after_gap =>
        {
            false
        }
        [first, below @ ..] if Usual::of(below).stands_out(first, true, false) => true,
        [first, below @ ..] if is_word(first.text) => {
            heads_a_column(first.text, below, expects_header)
        }
        [first, below @ ..] => is_title(first, below),
    };
    (0..MOST_TITLES).take_while(is_title).count()
}

/// Whether there is a gap above these lines, and not merely because they are double-spaced.
fn is_set_apart(below: &[Line<'_>]) -> bool {
    below[0].place.after_gap && !most(&below[1..], |line| line.place.after_gap)
}

fn heads_a_column(word: &str, below: &[Line<'_>], expects_header: bool) -> bool {
    let other_case = case_differs(word, below.iter().map(|line| line.text));
    let expected = expects_header || is_set_apart(below);
    // "Aaron" may lead a list in lower case, but not one in capitals.
    let over_capitals = share(95, below, |line| case(line.text) == Case::Upper) && other_case;
    match labels::label(word) {
        Some(Label::Words) if case(word) != Case::Lower && !is_word(below[0].text) => true,
        Some(Label::Words) => other_case || expected || breaks_pattern(word, below),
        Some(_) if other_case || (expected && breaks_pattern(word, below)) => true,
        _ if case(word) == Case::Lower || word.chars().count() == 1 || below.len() == 1 => false,
        _ => {
            over_capitals
                || (other_case && (expected || below.iter().all(|line| line.form.is_long)))
                || (is_set_apart(below) && breaks_pattern(word, below))
        }
    }
}

/// Whether the lines below have one length or an order, and the word doesn't fit it.
fn breaks_pattern(word: &str, below: &[Line<'_>]) -> bool {
    let small = |text| tidy(text).to_lowercase();
    let (word, below) = (small(word), Vec::from_iter(below.iter().map(|line| small(line.text))));
    let length = below[0].chars().count();
    let one_length = below.iter().all(|other| other.chars().count() == length);
    below.len() >= LEAST_FOR_A_PATTERN
        && ((one_length && word.chars().count() != length)
            || (below.is_sorted() && word > below[0]))
}

/// A line that has the form of those below is a title if it is made of labels, or set off from them.
fn is_title(line: &Line<'_>, below: &[Line<'_>]) -> bool {
    let parts = Vec::from_iter(labels::parts(line.text));
    let is_labels = parts.len() > 1
        && parts.iter().any(|part| labels::says_words(part))
        && most(&parts, |part| labels::label(part).is_some());
    let ends_in_words = parts.len() > 1 && parts.last() == Some(&"words") && !below[0].form.is_long;
    let other_case =
        case(line.text) != Case::Lower && case_differs(line.text, below.iter().map(|it| it.text));
    let other_width = tokens(&line.head).count() != tokens(&below[0].head).count();
    let is_list = line.form.is_run || line.form.has_mark || line.form.is_item;
    is_labels
        || (!is_list && (ends_in_words || (other_case && (is_set_apart(below) || other_width))))
}

/// Makes this the list's title, unless it has one or this only heads a column.
pub(super) fn offer(text: &str, entries: &mut Entries) {
    let title = tidy(text.trim_matches([':', '[', ']', '*', '|', ' ']));
    let is_header = labels::parts(&title).all(|part| labels::label(part).is_some())
        && !title.contains(char::is_numeric)
        && !labels::parts(&title).skip(1).any(labels::says_words);
    let is_prose = title.contains("__") || title.contains("..") || title.ends_with([',', '.']);
    if entries.title.is_none() && !is_header && !is_prose && title.chars().count() <= 80 {
        entries.title = Some(title.split_whitespace().collect::<Vec<_>>().join(" "));
    }
}

/// Says so when the first word is one that could have been meant as a heading.
pub(super) fn note_doubt(lines: &[Line<'_>], entries: &mut Entries) {
    let [first, below @ ..] = lines else { return };
    let stands_out = case(first.text) != Case::Lower
        && below.len() > 1
        && below.iter().all(|line| case(line.text) == Case::Lower);
    if is_word(first.text) && (stands_out || labels::says_words(first.text)) {
        let (line, word) = (first.place.line, excerpt(first.text));
        let note = format!("took \"{word}\" on line {line} as a word; if it is a header, give");
        entries.advise(note, Advice::ColumnNamed(word));
    }
}
