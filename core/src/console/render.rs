//! The console's screens and prompts.

use core::fmt;

use super::dialogue::{Dialogue, Game, MenuPart};
use super::{Console, Stage};
use crate::hall::draw_hall;
use crate::{HallOfFame, Screen};

impl<M: Game, H: Game, R: Game> Console<M, H, R> {
    /// Draws what follows the last line fed, in whole lines. Drawing again gives the same.
    pub fn draw(&self, hall: &HallOfFame, screen: &mut dyn Screen) -> fmt::Result {
        if let Some(remark) = &self.remark {
            return remark
                .draw(&[M::Dialogue::SUMMARY, H::Dialogue::SUMMARY, R::Dialogue::SUMMARY], screen);
        }
        match &self.stage {
            Stage::Menu => self.draw_menu(blank_line(screen)?),
            Stage::Hall => draw_hall(hall.best(), blank_line(screen)?),
            Stage::Morph(stage) => self.morph.draw(stage, screen),
            Stage::Hidden(stage) => self.hidden.draw(stage, screen),
            Stage::Riddle(stage) => self.riddle.draw(stage, screen),
            Stage::Finished { was_entered: true } => draw_hall(hall.latest(), screen),
            Stage::Name { .. } | Stage::Finished { was_entered: false } => Ok(()),
        }
    }

    /// Draws the prompt, which has no line end and no highlights, and is empty after the last screen.
    pub fn draw_prompt(&self, screen: &mut dyn Screen) -> fmt::Result {
        match &self.stage {
            Stage::Menu => screen.write_str("Choose: "),
            Stage::Hall => screen.write_str("Press Enter for the menu: "),
            Stage::Morph(stage) => self.morph.draw_prompt(stage, screen),
            Stage::Hidden(stage) => self.hidden.draw_prompt(stage, screen),
            Stage::Riddle(stage) => self.riddle.draw_prompt(stage, screen),
            Stage::Name { .. } => screen.write_str("Enter your name for posterity: "),
            Stage::Finished { .. } => Ok(()),
        }
    }

    fn draw_menu(&self, screen: &mut dyn Screen) -> fmt::Result {
        for part in MenuPart::ALL {
            self.morph.draw_menu(part, screen)?;
            self.hidden.draw_menu(part, screen)?;
            self.riddle.draw_menu(part, screen)?;
        }
        screen.write_str(" F - Hall of fame\n Q - Quit\n")
    }
}

pub(super) fn blank_line(screen: &mut dyn Screen) -> Result<&mut dyn Screen, fmt::Error> {
    screen.write_char('\n').map(|()| screen)
}
