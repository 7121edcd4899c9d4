//! The standard streams, whether they are a terminal, pipes, or one of each.

#[cfg_attr(windows, path = "echo_windows.rs")]
mod echo;
mod editor;
mod input;

use std::env;
use std::io::{self, ErrorKind, IsTerminal, Stdout, Write};
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};

use crate::text::excerpt;
use echo::Echo;
use editor::Editor;
use input::Input;

/// Moves to the top, and erases the screen and then the scrollback.
const CLEAR: &[u8] = b"\x1B[H\x1B[2J\x1B[3J";

pub struct Terminal {
    input: Input,
    out: AutoStream<Stdout>,
    reader: Reader,
    has_color: bool,
}

enum Reader {
    /// A player at a screen. Echo is off for the whole game, so keys typed early are never shown.
    Editor(Box<Editor>, Arc<Echo>),
    /// A player whose screen can't be drawn on. The system edits and echoes the line.
    System(Arc<Echo>),
    /// A pipe or a file. Its lines are echoed, so that the output reads as the dialogue.
    Script,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let reader = if !io::stdin().is_terminal() {
            Reader::Script
        } else if is_screen(&io::stdout()) {
            let echo = Echo::new()?;
            let editor = Editor::new(Arc::clone(&echo))?;
            echo.turn_off()?;
            Reader::Editor(editor.into(), echo)
        } else {
            Reader::System(Echo::new()?)
        };
        let has_color = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Ok(Self {
            input: Input::new(),
            out: AutoStream::always_ansi(io::stdout()),
            reader,
            has_color,
        })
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
        let line = match &mut self.reader {
            Reader::Editor(editor, _) => return editor.read(prompt, is_secret),
            Reader::System(echo) if is_secret => {
                let echo = Arc::clone(echo);
                // Echo goes off before the prompt invites a secret.
                let secret =
                    echo.turn_off().and_then(|()| self.write(prompt)).and_then(|()| read_secret());
                echo.restore();
                secret?
            }
            _ => self.write(prompt).and_then(|()| self.input.line())?,
        };
        self.end_row(line.as_deref().filter(|_| !is_secret))?;
        Ok(line)
    }

    /// Writes whatever of the answer and its line end is not in the output yet.
    fn end_row(&mut self, answer: Option<&str>) -> io::Result<()> {
        match (&self.reader, answer) {
            (Reader::Script, Some(answer)) => self.write(&(excerpt(answer) + "\n")),
            (Reader::System(_), Some(_)) if io::stdout().is_terminal() => Ok(()),
            _ => self.write("\n"),
        }
    }

    /// Clears the screen that the players look at, if there is one.
    pub fn clear(&mut self) -> io::Result<()> {
        if is_screen(&io::stdout()) {
            self.out.write_all(CLEAR)
        } else if matches!(self.reader, Reader::System(_)) && is_screen(&io::stderr()) {
            AutoStream::always_ansi(io::stderr()).write_all(CLEAR)
        } else {
            Ok(())
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Reader::Editor(_, echo) = &self.reader {
            echo.restore();
        }
    }
}

fn read_secret() -> io::Result<Option<String>> {
    let config = rpassword::ConfigBuilder::new().output_discard().build();
    rpassword::read_password_with_config(config).map(Some).or_else(|error| match error.kind() {
        ErrorKind::UnexpectedEof | ErrorKind::Interrupted => Ok(None),
        _ => Err(error),
    })
}

fn is_screen(stream: &impl IsTerminal) -> bool {
    // On these rustyline reads plain lines, which would show a secret.
    let is_plain = |term: &str| ["dumb", "cons25", "emacs"].contains(&&*term.to_lowercase());
    stream.is_terminal() && !env::var("TERM").is_ok_and(|term| is_plain(&term))
}
