//! A line editor that holds a bounded line, and passes on bytes that are not text.
//!
//! rustyline and reedline keep all that is pasted, and their kill rings would keep a secret.

use std::collections::VecDeque;
use std::io::{self, Write};

use console::Term;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::input::Input;
use super::keys::{self, Key, Place};
use super::line::Line;
use super::raw_mode::RawMode;
use crate::text::printable;

const HISTORY: usize = 100;

#[derive(Default)]
pub struct Editor {
    /// The newest first.
    history: VecDeque<Line>,
}

impl Editor {
    /// Reads a line after `prompt`, which is on the screen already. `None` if the player has left.
    pub fn read(
        &mut self,
        prompt: &str,
        input: &mut Input,
        raw_mode: &RawMode,
        out: &mut dyn Write,
    ) -> io::Result<Option<String>> {
        let mut view = View { prompt, out, shown: Some((prompt.into(), 0)) };
        let line = edit(&self.history, input, raw_mode, &mut view)?;
        if let Some(line) = line.as_ref().filter(|line| self.is_worth_keeping(line)) {
            self.history.truncate(HISTORY - 1);
            self.history.push_front(line.clone());
            self.history[0].move_to(Place::End);
        }
        Ok(line.map(|line| line.text().into()))
    }

    fn is_worth_keeping(&self, line: &Line) -> bool {
        !line.text().is_empty() && self.history.front().map(Line::text) != Some(line.text())
    }
}

/// Reads a line that is neither shown nor remembered.
pub fn read_secret(input: &mut Input, raw_mode: &RawMode) -> io::Result<Option<String>> {
    let mut nowhere = View { prompt: "", out: &mut io::sink(), shown: None };
    Ok(edit(&VecDeque::new(), input, raw_mode, &mut nowhere)?.map(|line| line.text().into()))
}

fn edit(
    history: &VecDeque<Line>,
    input: &mut Input,
    raw_mode: &RawMode,
    view: &mut View<'_>,
) -> io::Result<Option<Line>> {
    let mut lines: Vec<Line> = [Line::default()].iter().chain(history).cloned().collect();
    let mut age = 0;
    loop {
        let line = &mut lines[age];
        // A paste is drawn once a block, not once a character.
        if input.peek().is_none() {
            view.draw(line)?;
        }
        match keys::read(input)? {
            Key::Enter => return view.draw(line).map(|()| Some(line.clone())),
            Key::Leave => return Ok(None),
            Key::EraseOrLeave if line.text().is_empty() => return Ok(None),
            Key::EraseOrLeave => line.erase_to(Place::Next),
            Key::Insert(character) => line.insert(character),
            Key::Move(place) => line.move_to(place),
            Key::Erase(place) => line.erase_to(place),
            Key::Older => age = history.len().min(age + 1),
            Key::Newer => age = age.saturating_sub(1),
            Key::Suspend => raw_mode.suspend().map(|()| view.shown = None)?,
            Key::Unbound => {}
        }
    }
}

/// Draws a line on the prompt's row, scrolled sideways if it doesn't fit.
struct View<'a> {
    prompt: &'a str,
    out: &'a mut dyn Write,
    /// The row on the screen and the columns between the cursor and its end, if they are known.
    shown: Option<(String, usize)>,
}

impl View<'_> {
    fn draw(&mut self, line: &Line) -> io::Result<()> {
        let (before, after) = line.halves();
        let columns = usize::from(Term::stdout().size().1).saturating_sub(1);
        let (before, after) = (self.prompt.to_owned() + &printable(before), printable(after));
        let before: String = fitting(before.chars().rev(), columns).iter().rev().collect();
        let after: String =
            fitting(after.chars(), columns.saturating_sub(before.width())).iter().collect();
        let (row, back) = (before + &after, after.width());
        let added = self
            .shown
            .as_ref()
            .filter(|shown| shown.1 == 0)
            .and_then(|shown| row.strip_prefix(&shown.0));
        match added {
            Some(added) => write!(self.out, "{added}")?,
            None => write!(self.out, "\r{row}\x1B[K")?,
        }
        if back > 0 {
            write!(self.out, "\x1B[{back}D")?;
        }
        self.shown = Some((row, back));
        self.out.flush()
    }
}

/// The first characters, as many as fit.
fn fitting(characters: impl Iterator<Item = char>, columns: usize) -> Vec<char> {
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used <= columns
    };
    characters.take_while(fits).collect()
}
