//! What a typed line means, in every game.

use super::dialogue::Expected;

/// A line without the white space around it.
#[derive(Clone, Copy)]
pub(super) enum Input<'a> {
    Help,
    Quit,
    Define(&'a [u8]),
    UnknownCommand,
    ForStage(Request<'a>),
}

/// A line whose meaning depends on the stage.
#[derive(Clone, Copy)]
pub(super) enum Request<'a> {
    Command(Command),
    Line(&'a [u8]),
}

#[derive(Clone, Copy)]
pub enum Command {
    Hint,
    Clue,
    /// With no word, so that it means the one in play.
    Define,
    Undo,
    Redo,
    SwitchEnd,
    GiveUp,
}

impl<'a> Input<'a> {
    pub fn of(line: &'a [u8], expected: Expected) -> Self {
        let is = |name: &str| line.eq_ignore_ascii_case(name.as_bytes());
        let command = |command| Self::ForStage(Request::Command(command));
        match line {
            _ if is("/hint") => command(Command::Hint),
            _ if is("/undo") => command(Command::Undo),
            _ if is("/giveup") => command(Command::GiveUp),
            _ if is("/help") => Self::Help,
            _ if is("/quit") => Self::Quit,
            // Free text may begin with a slash, and only the commands above take it away.
            _ if expected != Expected::Answer => Self::ForStage(Request::Line(line)),
            _ if is("/clue") => command(Command::Clue),
            _ if is("/redo") => command(Command::Redo),
            _ if is("/switch") => command(Command::SwitchEnd),
            _ if is("/define") => command(Command::Define),
            [b'/', rest @ ..] => match rest.split_at_checked("define ".len()) {
                Some((name, word)) if name.eq_ignore_ascii_case(b"define ") => Self::Define(word),
                Some(_) | None => Self::UnknownCommand,
            },
            _ => Self::ForStage(Request::Line(line)),
        }
    }
}

pub(super) fn yes_or_no(line: &[u8]) -> Option<bool> {
    match line {
        [b'y' | b'Y'] | [b'y' | b'Y', b'e' | b'E', b's' | b'S'] => Some(true),
        [b'n' | b'N'] | [b'n' | b'N', b'o' | b'O'] => Some(false),
        _ => None,
    }
}
