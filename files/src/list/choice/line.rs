//! Takes a line apart: its bullet, the phrases of its head, and those after a colon or a dash.

use logos::Logos;

use super::cell::gives_word;
use super::labels;
use super::title::{Case, case};
use super::{is_number, most, share};
use crate::list::format::rows::Place;

#[derive(Logos, Clone, Copy, PartialEq, Eq)]
#[logos(subpattern inner = r"[^\s,;|:=<>/–—→、，·•]")]
enum Piece {
    /// In brackets, or a pronunciation between slashes.
    #[regex(r"\([^()]*\)|\[[^\[\]]*\]|/[^/\s]+/", priority = 9)]
    Note,
    #[regex(r"[:=–—→]+>?|-+>?|//+", priority = 9)]
    Mark,
    #[regex(r"[,;/、，·•]", priority = 9)]
    Comma,
    #[regex(r"[ \u{A0}]", priority = 9)]
    Space,
    #[regex(r"([^\s,;|:=<>/–—→、，·•(\[]|/(?&inner))((?&inner)|/(?&inner))*")]
    Token,
}

/// What a line has, or what most lines have.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Form {
    /// A bullet or a number before it.
    pub is_item: bool,
    pub has_mark: bool,
    pub has_figure: bool,
    /// Its head is several words with commas, or numbers, between them.
    pub is_run: bool,
    /// Its head has several words.
    pub is_long: bool,
}

#[derive(Clone, Default)]
pub(super) struct Line<'a> {
    pub place: Place,
    /// All but a comment at its end.
    pub text: &'a str,
    pub form: Form,
    /// What stands before its mark.
    pub label: &'a str,
    /// Words with single spaces between them are one phrase, and anything else ends it.
    pub head: Vec<&'a str>,
    pub tail: Vec<&'a str>,
    pub marks: usize,
    tail_has_commas: bool,
    /// The first in its head.
    pub note: Option<&'a str>,
}

impl<'a> Line<'a> {
    pub fn new((place, text): (Place, &'a str)) -> Self {
        let comment = [" #", "\t#", " //", "\t//"].iter().filter_map(|mark| text.find(mark));
        let comment = comment.filter(|&at| !text[at + 2..].starts_with(char::is_numeric)).min();
        let text = text[..comment.unwrap_or(text.len())].trim_end();
        let inside = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let rest = inside.filter(|it| it.contains(',')).unwrap_or(without_bullet(text));
        let mut line = Self { place, text, label: rest, ..Self::default() };
        let has_commas = line.divide(rest);
        line.form.is_item = rest.len() < text.len();
        line.form.is_run = has_commas && are_words(&line.head);
        line.form.is_long = tokens(&line.head).nth(1).is_some();
        line
    }

    /// Says whether the head has commas.
    fn divide(&mut self, text: &'a str) -> bool {
        let (mut open, mut spaces, mut has_commas) = (None, 0, [false; 2]);
        for (piece, span) in Piece::lexer(text).spanned() {
            let (found, in_tail) = (&text[span.clone()], self.marks > 0);
            let phrases = if in_tail { &mut self.tail } else { &mut self.head };
            let start = open.take().filter(|_| spaces < 2);
            spaces = if piece == Ok(Piece::Space) { spaces + 1 } else { 0 };
            match piece {
                Ok(Piece::Space) => open = start,
                Ok(Piece::Token) if found.contains(char::is_alphabetic) && !is_number(found) => {
                    phrases.truncate(phrases.len() - usize::from(start.is_some()));
                    phrases.push(&text[*open.insert(start.unwrap_or(span.start))..span.end]);
                }
                Ok(Piece::Mark) => {
                    // As in `Week 5 - Spellings: cat, dog`.
                    let is_second = self.marks == 1 && found == ":" && !has_commas[1];
                    if is_second && self.label.contains(char::is_numeric) {
                        (self.marks, self.tail) = (0, Vec::new());
                    }
                    let in_tail = self.marks > 0;
                    self.label = if in_tail { self.label } else { text[..span.start].trim_end() };
                    (self.marks, self.form.has_mark) = (self.marks + 1, true);
                }
                Ok(Piece::Comma) => has_commas[usize::from(in_tail)] = true,
                _ if found.ends_with(['.', ')']) && is_number(found) => {
                    has_commas[usize::from(in_tail)] = true;
                }
                Ok(Piece::Note) if !in_tail => self.note = self.note.or(Some(found)),
                _ => self.form.has_figure |= !in_tail && is_number(found),
            }
        }
        self.tail_has_commas = has_commas[1];
        has_commas[0]
    }

    pub fn tail_is_run(&self) -> bool {
        self.tail_has_commas && are_words(&self.tail)
    }

    /// Whether it is words with a mark between each two, as `cat - hat - bat` is.
    pub fn is_chain(&self) -> bool {
        let phrases = self.head.iter().chain(&self.tail);
        self.marks > 1 && !self.tail_has_commas && share(100, phrases, |it| gives_word(it))
    }

    /// Whether it is a label and its words, as `Week 5: cat, dog` and `sh: ship shop` are.
    pub fn is_labelled(&self) -> bool {
        let words = Vec::from_iter(tokens(&self.tail));
        let is_list = self.tail_is_run()
            || (share(100, &words, |it| gives_word(it)) && !labels::is_prose(&words));
        let sound = self.label.trim_matches(['-', '"', '\'', '/']).to_lowercase();
        let is_sound =
            words.len() > 1 && sound.len() <= 4 && most(&words, |it| it.contains(&sound));
        let is_heading = self.form.is_long
            || (words.len() > 2
                && case(self.label) != Case::Lower
                && most(&words, |it| case(it) == Case::Lower));
        let is_numbered = self.label.contains(char::is_numeric);
        let is_group = labels::names_a_group(self.label) && (self.tail_is_run() || words.len() > 2);
        // Several marks are several fields, as in `word=cat, count=7`.
        is_list
            && self.marks < 3
            && (is_numbered || is_group || is_sound || (is_heading && self.tail_is_run()))
    }
}

fn are_words(phrases: &[&str]) -> bool {
    phrases.len() > 1 && share(50, phrases, |phrase| gives_word(phrase))
}

pub(super) fn tokens<'a>(phrases: &[&'a str]) -> impl Iterator<Item = &'a str> {
    // A bracket that touches its word may have spaces in it.
    let before_note = |phrase: &&'a str| match phrase.split_once('(') {
        Some((before, note)) if note.split(')').take(1).any(|it| it.contains(' ')) => before,
        _ => *phrase,
    };
    phrases.iter().map(before_note).flat_map(str::split_whitespace)
}

/// Drops `1.`, `(1)`, `1 -`, `a)`, `•`, `[x]` and the like from the start of a line or a cell.
pub(super) fn without_bullet(text: &str) -> &str {
    let mut rest = text;
    while let Some((first, after)) = rest.split_once(char::is_whitespace) {
        let name = first.trim_start_matches(['(', '[']).strip_suffix(['.', ')', ']']);
        let is_letter = |name: &str| name.len() == 1 || name.chars().all(|c| "ivx".contains(c));
        if first.contains(char::is_alphabetic) && !name.is_some_and(is_letter) {
            break;
        }
        rest = after.trim_start();
    }
    let digits = rest.trim_start_matches('(').strip_prefix(|c: char| c.is_ascii_digit());
    let stuck =
        digits.and_then(|it| it.trim_start_matches(char::is_numeric).strip_prefix(['.', ')']));
    let rest = stuck.unwrap_or(rest).trim_start_matches(['•', '·', '▪', '●', '☐', '\u{F0B7}']);
    if rest.contains(char::is_alphabetic) { rest } else { text }
}
