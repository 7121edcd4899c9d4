//! The standard streams, whether they are a terminal, pipes, or one of each.

mod editor;
mod input;
mod keys;
mod line;
mod raw_mode;
mod row;

use std::env;
use std::io::{self, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};

use crate::text::excerpt;
use editor::Editor;
use input::Input;
use raw_mode::RawMode;
use row::Row;

/// Moves to the top, and erases the screen and then the scrollback.
const CLEAR: &[u8] = b"\x1B[H\x1B[2J\x1B[3J";

pub struct Terminal {
    input: Input,
    out: AutoStream<Stdout>,
    reader: Reader,
    has_color: bool,
}

enum Reader {
    /// A player at a screen. Raw mode lasts the whole game, so keys typed early are never echoed.
    Editor(Editor, Box<RawMode>),
    /// A player whose screen can't be drawn on. The system edits and echoes the line.
    System,
    /// A pipe or a file. Its lines are echoed, so that the output reads as the dialogue.
    Script,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let (input, reader) = if !io::stdin().is_terminal() {
            (Input::script(), Reader::Script)
        } else if is_screen(&io::stdout()) {
            (Input::keyboard(), Reader::Editor(Editor::default(), RawMode::enter()?.into()))
        } else {
            (Input::keyboard(), Reader::System)
        };
        let has_color = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Ok(Self { input, out: AutoStream::always_ansi(io::stdout()), reader, has_color })
    }

    pub fn has_color(&self) -> bool {
        self.has_color
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())?;
        self.out.flush()
    }

    /// The answer to a prompt, or `None` if the player has left.
    pub fn ask(&mut self, prompt: &str, is_secret: bool) -> io::Result<Option<String>> {
        // Echo goes off before the prompt invites a secret.
        let is_system = matches!(self.reader, Reader::System);
        let quiet = (is_system && is_secret).then(RawMode::enter).transpose()?;
        self.write(prompt)?;
        let Self { input, out, reader, .. } = self;
        let line = match (reader, quiet) {
            (Reader::Editor(editor, raw_mode), _) => {
                editor.read(input, raw_mode, Row::after(prompt, is_secret, out))?
            }
            (_, Some(raw_mode)) => {
                Editor::default().read(input, &raw_mode, Row::after("", true, &mut io::sink()))?
            }
            _ => input.line()?,
        };
        self.end_row(line.as_deref().filter(|_| !is_secret))?;
        Ok(line)
    }

    /// Does work that may take long, within reach of Ctrl-C.
    pub fn busy<T>(&self, work: impl FnOnce() -> T) -> T {
        let Reader::Editor(_, raw_mode) = &self.reader else { return work() };
        // A terminal that has gone must not cost a score. The next prompt finds that out.
        raw_mode.set_busy(true).ok();
        let outcome = work();
        raw_mode.set_busy(false).ok();
        outcome
    }

    /// Writes whatever of the answer and its line end is not in the output yet.
    fn end_row(&mut self, answer: Option<&str>) -> io::Result<()> {
        match (&self.reader, answer) {
            (Reader::Script, Some(answer)) => self.write(&(excerpt(answer) + "\n")),
            (Reader::System, Some(_)) if io::stdout().is_terminal() => Ok(()),
            _ => self.write("\n"),
        }
    }

    /// Clears the screen that the players look at, if there is one.
    pub fn clear(&mut self) -> io::Result<()> {
        if is_screen(&io::stdout()) {
            self.out.write_all(CLEAR)
        } else if matches!(self.reader, Reader::System) && is_screen(&io::stderr()) {
            AutoStream::always_ansi(io::stderr()).write_all(CLEAR)
        } else {
            Ok(())
        }
    }
}

fn is_screen(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}
