//! What a typed line means, in every game.

/// A line without the white space around it.
#[derive(Clone, Copy)]
pub(super) enum Input<'a> {
    Help,
    Quit,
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
    Undo,
    GiveUp,
}

impl<'a> Input<'a> {
    pub fn of(line: &'a [u8]) -> Self {
        const COMMANDS: [(&str, Input<'_>); 5] = [
            ("/hint", Input::ForStage(Request::Command(Command::Hint))),
            ("/undo", Input::ForStage(Request::Command(Command::Undo))),
            ("/giveup", Input::ForStage(Request::Command(Command::GiveUp))),
            ("/help", Input::Help),
            ("/quit", Input::Quit),
        ];
        let command = COMMANDS.iter().find(|(name, _)| line.eq_ignore_ascii_case(name.as_bytes()));
        command.map_or(Self::ForStage(Request::Line(line)), |&(_, input)| input)
    }
}

pub(super) fn yes_or_no(line: &[u8]) -> Option<bool> {
    match line {
        [b'y' | b'Y'] | [b'y' | b'Y', b'e' | b'E', b's' | b'S'] => Some(true),
        [b'n' | b'N'] | [b'n' | b'N', b'o' | b'O'] => Some(false),
        _ => None,
    }
}
