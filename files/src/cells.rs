//! The cells of one row of CSV or TSV.
//!
//! These files are often typed, so this is more forgiving than a CSV parser: a quote may follow a
//! space, and one that never closes is an ordinary character, which can't swallow the rows below.

/// Yields each cell of the first row of a text, trimmed and without its enclosing quotes.
#[derive(Clone)]
pub(crate) struct Cells<'a> {
    rest: &'a str,
    separator: char,
    done: bool,
}

impl<'a> Cells<'a> {
    /// With a space as the separator, any run of white space is one.
    pub fn new(text: &'a str, separator: char) -> Self {
        Self { rest: text, separator, done: false }
    }

    fn is_padding(&self, c: char) -> bool {
        c.is_whitespace() && c != '\n' && (c != self.separator || c == ' ')
    }

    fn ends_cell(&self, c: char) -> bool {
        c == self.separator || c == '\n' || (self.separator == ' ' && c.is_whitespace())
    }

    /// Splits a quoted cell from what follows it.
    fn quoted(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let inner = text.strip_prefix('"')?;
        let mut end = inner.find('"')?;
        while inner[end + 1..].starts_with('"') {
            end += 2 + inner[end + 2..].find('"')?;
        }
        let after =
            inner[end + 1..].trim_start_matches(|c| self.is_padding(c) && !self.ends_cell(c));
        let closes = after.chars().next().is_none_or(|c| self.ends_cell(c));
        closes.then_some((&inner[..end], after))
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        if self.done {
            return None;
        }
        let text = self.rest.trim_start_matches(|c| self.is_padding(c));
        let bare = || text.split_at(text.find(|c| self.ends_cell(c)).unwrap_or(text.len()));
        let (cell, after) = self.quoted(text).unwrap_or_else(bare);
        let next_cell = after.strip_prefix(|c| c != '\n');
        self.done = next_cell.is_none();
        self.rest = next_cell.unwrap_or(after);
        Some(cell.trim())
    }
}
