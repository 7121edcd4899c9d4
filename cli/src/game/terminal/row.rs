//! The row of the screen on which a line is edited. A long line scrolls sideways in it.

use std::io::{self, Write};

use console::Term;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::line::Line;
use crate::text::{excerpt, printable};

pub struct Row<'a> {
    prompt: &'a str,
    is_secret: bool,
    out: &'a mut dyn Write,
    /// What the row shows, if that is known and the cursor is at its end.
    shown: Option<String>,
}

impl<'a> Row<'a> {
    /// The row that `prompt` has just been written on.
    pub fn after(prompt: &'a str, is_secret: bool, out: &'a mut dyn Write) -> Self {
        Self { prompt, is_secret, out, shown: Some(prompt.into()) }
    }

    pub fn is_secret(&self) -> bool {
        self.is_secret
    }

    /// Notes that something else has had the screen.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn draw(&mut self, line: &Line) -> io::Result<()> {
        let (before, after) = if self.is_secret { ("", "") } else { line.halves() };
        let (before, after) =
            window(&(self.prompt.to_owned() + &printable(before)), &printable(after));
        self.show(before + &after)?;
        if after.width() > 0 {
            write!(self.out, "\x1B[{}D", after.width())?;
            self.forget();
        }
        self.out.flush()
    }

    /// Leaves the prompt and its answer on the screen, on as many rows as they need.
    pub fn finish(&mut self, line: &Line) -> io::Result<()> {
        let answer = if self.is_secret { "" } else { line.text() };
        self.show(self.prompt.to_owned() + &excerpt(answer))
    }

    fn show(&mut self, row: String) -> io::Result<()> {
        match self.shown.as_ref().and_then(|shown| row.strip_prefix(shown)) {
            Some(added) => write!(self.out, "{added}")?,
            None => write!(self.out, "\r\x1B[K{row}")?,
        }
        self.shown = Some(row);
        Ok(())
    }
}

/// As much of the text on each side of the cursor as the screen has room for.
fn window(before: &str, after: &str) -> (String, String) {
    // Writing in the last column would wrap on some terminals.
    let columns = usize::from(Term::stdout().size().1).saturating_sub(1);
    let before = fitting(before.chars().rev(), columns - after.width().min(columns / 4));
    let after = fitting(after.chars(), columns.saturating_sub(before.width()));
    (before.chars().rev().collect(), after)
}

fn fitting(characters: impl Iterator<Item = char>, columns: usize) -> String {
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used <= columns
    };
    characters.take_while(fits).collect()
}
