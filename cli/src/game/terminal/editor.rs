//! Line editing and history, from rustyline.

use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lexicade::MAX_INPUT;
use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, Config, DefaultEditor, Event, EventContext, EventHandler,
    KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::echo::Echo;

pub struct Editor {
    lines: DefaultEditor,
    secret: Secret,
}

impl Editor {
    pub fn new(echo: Arc<Echo>) -> io::Result<Self> {
        // Each line of a paste answers one prompt, and Escape alone doesn't swallow the next key.
        let config = Config::builder().bracketed_paste(false).keyseq_timeout(Some(50));
        let config = config.auto_add_history(true).build();
        let mut lines = DefaultEditor::with_config(config).map_err(io::Error::other)?;
        let secret = Secret::default();
        let keys = Keys { secret: secret.clone(), echo };
        lines.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(keys)));
        Ok(Self { lines, secret })
    }

    /// Reads a line, or `None` if the player has left.
    pub fn read(&mut self, prompt: &str, is_secret: bool) -> io::Result<Option<String>> {
        *self.secret.text() = is_secret.then(String::new);
        let line = self.lines.readline(prompt);
        match line {
            Ok(line) => Ok(Some(self.secret.text().take().unwrap_or(line))),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.into()))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

/// The secret that is being typed, if one is.
///
/// Keys that were typed ahead wait in rustyline's buffer, so a secret has to be read through it. It
/// is kept out of rustyline's line, and so off the screen and out of the history and the kill ring.
#[derive(Clone, Default)]
struct Secret(Arc<Mutex<Option<String>>>);

impl Secret {
    fn text(&self) -> MutexGuard<'_, Option<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Sees each key before rustyline does, and gives `None` to leave it its usual meaning.
struct Keys {
    secret: Secret,
    echo: Arc<Echo>,
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, row: &EventContext) -> Option<Cmd> {
        match (*event.get(0)?, self.secret.text().as_mut()) {
            (KeyEvent(KeyCode::Char('Z'), Modifiers::CTRL), _) => {
                self.echo.suspend().ok();
                Some(Cmd::Repaint)
            }
            (key, Some(secret)) => type_in_secret(key, secret),
            (KeyEvent(KeyCode::Tab, _), _) => Some(Cmd::Insert(1, " ".into())),
            // The core refuses such a line anyway, and redrawing a long paste would take minutes.
            (KeyEvent(KeyCode::Char(_), Modifiers::NONE), _) if row.line().len() > MAX_INPUT => {
                Some(Cmd::Noop)
            }
            _ => None,
        }
    }
}

fn type_in_secret(KeyEvent(key, modifiers): KeyEvent, secret: &mut String) -> Option<Cmd> {
    match (key, modifiers) {
        (KeyCode::Enter, _) | (KeyCode::Char('J' | 'C' | '\\'), Modifiers::CTRL) => return None,
        (KeyCode::Char('D'), Modifiers::CTRL) if secret.is_empty() => return None,
        (KeyCode::Char('U' | 'W'), Modifiers::CTRL) => secret.clear(),
        (KeyCode::Backspace, _) => drop(secret.pop()),
        (KeyCode::Char(character), Modifiers::NONE) => secret.push(character),
        _ => {}
    }
    Some(Cmd::Noop)
}
