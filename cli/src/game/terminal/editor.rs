//! A line editor that holds a bounded line, and passes on bytes that are not text.
//!
//! rustyline and reedline keep all that is pasted, and their kill rings would keep a secret. They
//! also turn echo on between lines, which shows a secret that is typed ahead.

use std::collections::VecDeque;
use std::io;

use super::input::Input;
use super::keys::{self, Key, Place};
use super::line::Line;
use super::raw_mode::RawMode;
use super::row::Row;

const HISTORY: usize = 100;

#[derive(Default)]
pub struct Editor {
    /// The newest first.
    history: VecDeque<Line>,
}

impl Editor {
    /// Reads a line, or `None` if the player has left. A secret one stays out of the history.
    pub fn read(
        &mut self,
        input: &mut Input,
        raw_mode: &RawMode,
        mut row: Row<'_>,
    ) -> io::Result<Option<String>> {
        let Some(line) = edit(&self.history, input, raw_mode, &mut row)? else { return Ok(None) };
        let text = line.text().to_owned();
        if !row.is_secret() {
            self.remember(line);
        }
        Ok(Some(text))
    }

    fn remember(&mut self, mut line: Line) {
        if !line.text().is_empty() && self.history.front().map(Line::text) != Some(line.text()) {
            line.move_to(Place::End);
            self.history.truncate(HISTORY - 1);
            self.history.push_front(line);
        }
    }
}

fn edit(
    history: &VecDeque<Line>,
    input: &mut Input,
    raw_mode: &RawMode,
    row: &mut Row<'_>,
) -> io::Result<Option<Line>> {
    let mut lines = vec![Line::default()];
    // Nobody could see which earlier line had been called up into a secret.
    lines.extend(history.iter().filter(|_| !row.is_secret()).cloned());
    let mut age = 0;
    loop {
        let line = &mut lines[age];
        // A paste is drawn once a block, not once a character.
        if input.peek().is_none() {
            show_until_a_key(line, raw_mode, row)?;
        }
        match keys::read(input)? {
            Key::Enter => return row.finish(line).map(|()| Some(line.clone())),
            Key::Leave => return Ok(None),
            Key::EraseOrLeave if line.text().is_empty() => return Ok(None),
            Key::EraseOrLeave => line.erase_to(Place::Next),
            Key::Insert(character) => line.insert(character),
            Key::Move(place) => line.move_to(place),
            Key::Erase(place) => line.erase_to(place),
            Key::Older => age = (age + 1).min(lines.len() - 1),
            Key::Newer => age = age.saturating_sub(1),
            Key::Suspend => raw_mode.suspend()?,
            Key::Unbound => {}
        }
    }
}

fn show_until_a_key(line: &Line, raw_mode: &RawMode, row: &mut Row<'_>) -> io::Result<()> {
    row.draw(line)?;
    while raw_mode.resumes_before_a_key()? {
        row.forget();
        row.draw(line)?;
    }
    Ok(())
}
