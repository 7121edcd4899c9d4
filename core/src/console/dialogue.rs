//! All that the console knows of a game.

use core::convert::Infallible;
use core::fmt::{self, Debug};

use super::Context;
use super::input::Command;
use super::notice::{Correction, Notice};
use crate::Screen;
use crate::error::Result;

/// A game that a console can offer, or `()` for none.
pub trait Game {
    type Dialogue: Dialogue;

    /// `seed` decides whatever the dialogue leaves to chance.
    fn into_dialogue(self, seed: u64) -> Self::Dialogue;
}

pub(super) type StageOf<G> = <<G as Game>::Dialogue as Dialogue>::Stage;

/// A game, and what lasts from one of its rounds to the next.
///
/// An `Err` is a refusal, which the console shows.
pub trait Dialogue: Clone + Debug {
    /// What it is waiting for, with whatever is needed only until then.
    type Stage: Clone + Debug;

    /// The game in a line, for `/help`.
    const SUMMARY: &str;

    /// Finds out what it can offer. Each menu waits for this, so it must be quick on any words.
    fn open(&mut self, context: &mut Context<'_>) -> Result<()>;

    /// Chooses the unfinished round that the menu is to offer. No round is being played.
    fn offer_unfinished(&mut self, _: &mut Context<'_>) {}

    fn draw_menu(&self, part: MenuPart, screen: &mut dyn Screen) -> fmt::Result;

    /// Takes what was typed at the menu.
    fn choose(&mut self, key: &[u8], context: &mut Context<'_>) -> Result<Choice<Self::Stage>>;

    fn expects(&self, stage: &Self::Stage) -> Expected;

    /// Takes a line that is no command.
    fn answer(
        &mut self,
        stage: &mut Self::Stage,
        line: &[u8],
        context: &mut Context<'_>,
    ) -> Result<Reply>;

    fn obey(
        &mut self,
        stage: &mut Self::Stage,
        command: Command,
        context: &mut Context<'_>,
    ) -> Result<Reply>;

    fn draw(&self, stage: &Self::Stage, screen: &mut dyn Screen) -> fmt::Result;

    fn draw_prompt(&self, stage: &Self::Stage, screen: &mut dyn Screen) -> fmt::Result;

    /// The score for the hall of fame, once there is one.
    fn score(&self) -> Option<i32> {
        None
    }
}

/// The parts of the menu from the top down, to each of which a game may add lines.
#[derive(Clone, Copy)]
pub enum MenuPart {
    Heading,
    Today,
    Resume,
    Games,
    Variations,
    Settings,
}

impl MenuPart {
    pub const ALL: [Self; 6] =
        [Self::Heading, Self::Today, Self::Resume, Self::Games, Self::Variations, Self::Settings];
}

/// What a key of the menu means to a dialogue.
pub enum Choice<S> {
    NotMine,
    ChangedSetting,
    Begin(S),
}

/// The kind of line that a stage waits for.
#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    /// One that can't begin with a slash, so that a mistyped command is not taken for it.
    Answer,
    AnyText,
    /// Any text, which must not be shown.
    Secret,
}

/// What follows a line.
pub enum Reply {
    /// The screen of the stage that the dialogue is now at.
    Draw,
    /// The same, after the screen has been cleared of a secret.
    ClearAndDraw,
    /// This, in place of the screen.
    Say(Notice),
    Menu,
    Quit,
}

impl Reply {
    pub fn correct(correction: Correction) -> Self {
        Self::Say(Notice::Correction(correction))
    }

    pub fn go<S>(stage: &mut S, next: S) -> Self {
        *stage = next;
        Self::Draw
    }
}

impl Game for () {
    type Dialogue = ();

    fn into_dialogue(self, _: u64) {}
}

/// A game that is left out offers nothing, and so never has a stage.
impl Dialogue for () {
    type Stage = Infallible;

    const SUMMARY: &str = "";

    fn open(&mut self, _: &mut Context<'_>) -> Result<()> {
        Ok(())
    }

    fn draw_menu(&self, _: MenuPart, _: &mut dyn Screen) -> fmt::Result {
        Ok(())
    }

    fn choose(&mut self, _: &[u8], _: &mut Context<'_>) -> Result<Choice<Infallible>> {
        Ok(Choice::NotMine)
    }

    fn expects(&self, stage: &Infallible) -> Expected {
        match *stage {}
    }

    fn answer(&mut self, stage: &mut Infallible, _: &[u8], _: &mut Context<'_>) -> Result<Reply> {
        match *stage {}
    }

    fn obey(&mut self, stage: &mut Infallible, _: Command, _: &mut Context<'_>) -> Result<Reply> {
        match *stage {}
    }

    fn draw(&self, stage: &Infallible, _: &mut dyn Screen) -> fmt::Result {
        match *stage {}
    }

    fn draw_prompt(&self, stage: &Infallible, _: &mut dyn Screen) -> fmt::Result {
        match *stage {}
    }
}
