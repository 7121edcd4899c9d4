//! The rows of a text that hold something: no comments, blank lines or ruled lines.

use std::borrow::Cow;

use crate::cells::Cells;

/// How many rows a shape is judged from.
pub(super) const SAMPLE_ROWS: usize = 500;

/// How many cells of each row.
pub(super) const SAMPLE_CELLS: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    /// Where it starts. A quoted cell may take it over several lines.
    pub line: usize,
    pub text: &'a str,
    pub after_blank: bool,
    /// The line above is one like `-----`.
    pub after_rule: bool,
    separator: Option<char>,
}

impl<'a> Row<'a> {
    /// In a text without a separator, these are what white space divides.
    pub fn cells(&self) -> Cells<'a> {
        Cells::new(self.text, self.separator.unwrap_or(' '))
    }

    pub fn sample_cells(&self) -> Vec<&'a str> {
        self.cells().take(SAMPLE_CELLS).collect()
    }

    pub fn is_spaced(&self) -> bool {
        self.separator == Some(' ')
    }
}

#[derive(Clone)]
pub(super) struct Rows<'a> {
    rest: &'a str,
    line: usize,
    separator: Option<char>,
}

impl<'a> Rows<'a> {
    /// Each line, without its indent, its bullet or number, and a comment at its end.
    pub fn lines(text: &'a str) -> Self {
        Self { rest: text, line: 1, separator: None }
    }

    pub fn separated(text: &'a str, separator: char) -> Self {
        Self { rest: text, line: 1, separator: Some(separator) }
    }

    pub fn sample(&self) -> Vec<Row<'a>> {
        self.clone().take(SAMPLE_ROWS).collect()
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += 1 + taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest.strip_prefix('\n').unwrap_or(rest);
        taken
    }

    fn take_row(&mut self, line_length: usize) -> &'a str {
        match self.separator {
            None => undecorated(self.advance(line_length)),
            Some(' ') => self.advance(line_length).trim(),
            Some(_) if !self.rest[..line_length].contains('"') => self.advance(line_length),
            Some(separator) => {
                let after = Cells::new(self.rest, separator).after_row();
                self.advance(self.rest.len() - after.len())
            }
        }
    }

    fn is_comment(&self, line: &str) -> bool {
        let line = line.trim_start();
        match line.as_bytes() {
            [b'#', ..] => !self
                .separator
                .and_then(|separator| line[1..].split_once(separator))
                .is_some_and(|(cell, _)| is_hash_cell(cell)),
            [b';', ..] => self.separator != Some(';'),
            [b'%', b' ' | b'%', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
            // Excel's way to name the separator.
            [b's', b'e', b'p', b'=', _] | [b's', b'e', b'p', b'='] => true,
            _ => false,
        }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let (mut after_blank, mut after_rule) = (false, false);
        while !self.rest.is_empty() {
            let (line, separator) = (self.line, self.separator);
            // Most lines of most lists are a bare word, which needs no further look.
            let letters = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
            let (text, after) = self.rest.split_at(letters);
            if let Some(rest) = after.strip_prefix('\n').filter(|_| letters > 0) {
                (self.rest, self.line) = (rest, line + 1);
                return Some(Row { line, text, after_blank, after_rule, separator });
            }
            let text = self.rest.split('\n').next().unwrap_or_default();
            if text.chars().all(|c| c.is_whitespace() || "-=_*~:+|,;\"".contains(c)) {
                after_rule |= text.contains("--") || text.contains("==");
                after_blank = true;
            } else if !self.is_comment(text) {
                let text = self.take_row(text.len());
                return Some(Row { line, text, after_blank, after_rule, separator });
            }
            self.advance(text.len());
        }
        None
    }
}

/// Drops what follows a bar on each line, where whole lines show that it starts a comment.
pub(super) fn without_bar_comments(text: &str) -> Cow<'_, str> {
    let lines = || text.lines().take(SAMPLE_ROWS).map(str::trim).filter(|line| !line.is_empty());
    let is_comment = |line: &str| line.starts_with("| ") && !line.ends_with('|');
    // A table's row may start with an empty cell, but not its first, and all its rows have bars.
    let is_no_table =
        lines().take(1).any(is_comment) || lines().filter(|it| !it.contains('|')).count() > 2;
    let entries = lines().filter(|line| line.starts_with(char::is_alphabetic)).count();
    match is_no_table && entries > 1 && lines().any(is_comment) {
        true => text.lines().flat_map(|line| line.split('|').take(1).chain(["\n"])).collect(),
        false => text.into(),
    }
}

/// Whether this follows the `#` of a cell: a heading over row numbers, `#12`, or an error of a
/// spreadsheet's such as `#N/A` and `#REF!`.
fn is_hash_cell(rest: &str) -> bool {
    let is_error =
        rest == "N/A" || (rest.ends_with(['!', '?']) && !rest.contains(char::is_lowercase));
    is_error || rest.trim_end().chars().all(|c| c.is_ascii_digit())
}

fn undecorated(line: &str) -> &str {
    let line = line.trim();
    let comment = [" #", "\t#", " //", "\t//"].iter().filter_map(|mark| line.find(mark)).min();
    let line = line[..comment.unwrap_or(line.len())].trim_end();
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let item = match after_digits.len() < line.len() {
        true => {
            after_digits.strip_prefix(['.', ')']).filter(|rest| !rest.starts_with(char::is_numeric))
        }
        false => line
            .strip_prefix(['-', '*', '•', '–'])
            .filter(|rest| rest.starts_with(char::is_whitespace)),
    };
    item.map_or(line, str::trim_start)
}
