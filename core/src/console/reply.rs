//! Takes a line to the stage that waits for it: the menu, a game's dialogue, or the hall of fame.

use super::dialogue::{Choice, Dialogue, Game, Reply};
use super::input::{Command, Input, Request};
use super::notice::Correction;
use super::{Console, Context, Event, Notice, Remark, Stage};
use crate::error::Result;
use crate::{Dictionary, Entry, HallOfFame, Name, text};

impl<M: Game, H: Game, R: Game> Console<M, H, R> {
    pub(super) fn take(&mut self, line: &[u8], context: &mut Context<'_>, event: &mut Event) {
        let reply = self.reply(line, context, event);
        self.remark = None;
        match reply.unwrap_or_else(|cause| Reply::Say(Notice::Refused(cause))) {
            Reply::Draw => {}
            Reply::ClearAndDraw => event.clear = true,
            Reply::Say(notice) => self.remark = Some(Remark::new(notice, context.solver.words())),
            Reply::Menu => {
                self.stage = Stage::Menu;
                // A day may be done by now, or over. If that can't be told, the menu stays as it was.
                self.open(context).ok();
            }
            Reply::Quit => self.leave(),
        }
    }

    fn reply(
        &mut self,
        line: &[u8],
        context: &mut Context<'_>,
        event: &mut Event,
    ) -> Result<Reply> {
        let request = match Input::of(text::trimmed(line)?, self.expects()) {
            Input::Help => return Ok(Reply::Say(Notice::Help)),
            Input::Quit => return Ok(Reply::Quit),
            Input::Define(word) => return define(word, context.solver.words()),
            Input::UnknownCommand => {
                return Ok(Reply::correct(Correction::NoSuchCommand));
            }
            Input::ForStage(request) => request,
        };
        match (&mut self.stage, request) {
            (Stage::Morph(stage), _) => converse(&mut self.morph, stage, request, context),
            (Stage::Hidden(stage), _) => converse(&mut self.hidden, stage, request, context),
            (Stage::Riddle(stage), _) => converse(&mut self.riddle, stage, request, context),
            (_, Request::Command(Command::Define)) => Ok(Reply::correct(Correction::WhichWord)),
            (Stage::Menu, Request::Line(key)) => self.choose(key, context),
            (Stage::Hall, Request::Line(_)) => Ok(Reply::Menu),
            (&mut Stage::Name { score }, Request::Line(name)) => {
                event.score = enter(name, score, context.hall)?;
                self.stage = Stage::Finished { was_entered: event.score.is_some() };
                Ok(Reply::Draw)
            }
            (Stage::Menu | Stage::Hall | Stage::Name { .. }, Request::Command(_))
            | (Stage::Finished { .. }, _) => Ok(Reply::correct(Correction::NotHere)),
        }
    }

    // Out of line, like the dialogues' own steps, so that a chip's stack holds only one of them.
    #[inline(never)]
    fn choose(&mut self, key: &[u8], context: &mut Context<'_>) -> Result<Reply> {
        let stage = &mut self.stage;
        let is_taken = offer(&mut self.morph, key, context, |first| *stage = Stage::Morph(first))?
            || offer(&mut self.hidden, key, context, |first| *stage = Stage::Hidden(first))?
            || offer(&mut self.riddle, key, context, |first| *stage = Stage::Riddle(first))?;
        Ok(match key {
            _ if is_taken => Reply::Draw,
            b"f" | b"F" => Reply::go(stage, Stage::Hall),
            b"q" | b"Q" => Reply::Quit,
            _ => Reply::correct(Correction::NotInMenu),
        })
    }

    fn leave(&mut self) {
        let was_asked = matches!(self.stage, Stage::Name { .. });
        self.stage = match self.morph.score().or(self.hidden.score()).or(self.riddle.score()) {
            Some(score) if !was_asked => Stage::Name { score },
            Some(_) | None => Stage::Finished { was_entered: false },
        };
    }
}

/// Whether the key was the dialogue's.
#[inline(never)]
fn offer<D: Dialogue>(
    dialogue: &mut D,
    key: &[u8],
    context: &mut Context<'_>,
    begin: impl FnOnce(D::Stage),
) -> Result<bool> {
    match dialogue.choose(key, context)? {
        Choice::NotMine => return Ok(false),
        Choice::ChangedSetting => {}
        Choice::Begin(stage) => begin(stage),
    }
    Ok(true)
}

#[inline(never)]
fn converse<D: Dialogue>(
    dialogue: &mut D,
    stage: &mut D::Stage,
    request: Request<'_>,
    context: &mut Context<'_>,
) -> Result<Reply> {
    match request {
        Request::Command(command) => dialogue.obey(stage, command, context),
        Request::Line(line) => dialogue.answer(stage, line, context),
    }
}

fn define(typed: &[u8], words: Dictionary<'_>) -> Result<Reply> {
    let word = words.spell(typed)?;
    Ok(Reply::Say(if words.contains(word) {
        Notice::Meaning(word)
    } else {
        Notice::NotAWord(word)
    }))
}

/// An empty line declines.
fn enter(name: &[u8], score: i32, hall: &mut HallOfFame) -> Result<Option<Entry>> {
    if name.is_empty() {
        return Ok(None);
    }
    let entry = Entry { name: Name::new(name)?, score };
    hall.add(entry);
    Ok(Some(entry))
}
