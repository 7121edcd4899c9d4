//! A riddle as text. Nothing here shows the answer before the riddle is over.

use core::fmt::{self, Write};

use super::Riddle;
use crate::hidden::board::draw_phrase;
use crate::screen::styled;
use crate::show::{counted, from_fn, number, text};
use crate::{Plain, Screen, Style, TurnStatus, text::upper};

impl Riddle {
    /// Draws the phrase and the clue, and what is at stake or how it ended.
    pub fn draw(&self, screen: &mut dyn Screen) -> fmt::Result {
        let Some(day) = self.number() else { return Ok(()) };
        styled(screen, Style::Title, format_args!("HIDDEN WORD #{}", number(day)))?;
        screen.write_char('\n')?;
        draw_phrase(self.field(0), self.answer_place(), screen)?;
        let letters = counted(self.word().len() as u32, "letter");
        write!(screen, "Clue: {} ({letters}", text(self.field(2)))?;
        if let Some(letter) = self.first_letter() {
            screen.write_str(", beginning with ")?;
            screen.write_char(upper(letter))?;
        }
        match self.answer() {
            Some(answer) => writeln!(screen, ")\nThe word was {}.", answer.upper()),
            None => writeln!(
                screen,
                ")\n{}, {}.",
                counted(self.points(), "point"),
                counted(self.chances(), "chance")
            ),
        }
    }

    /// The result, with a square for each guess, which gives nothing away.
    ///
    /// ```text
    /// Hidden Word #33 2027-01-01
    /// Found with a hint, 5 points
    /// ⬜🟩
    /// ```
    pub fn share(&self) -> impl fmt::Display {
        from_fn(|f| {
            f.write_str("Hidden Word")?;
            let Some(day) = self.number() else { return Ok(()) };
            writeln!(f, " #{} {}", number(day), self.date)?;
            let (is_found, hint) = (
                self.status == TurnStatus::Found,
                if self.is_hinted { " with a hint" } else { "" },
            );
            match self.status {
                TurnStatus::Found if self.is_replay => write!(f, "Found{}, replayed", text(hint)),
                TurnStatus::Found => {
                    write!(f, "Found{}, {}", text(hint), counted(self.points(), "point"))
                }
                TurnStatus::OutOfChances | TurnStatus::NotInPhrase => f.write_str("Out of chances"),
                TurnStatus::GivenUp => f.write_str("Given up"),
                TurnStatus::NotStarted | TurnStatus::Guessing => f.write_str("Still looking"),
            }?;
            f.write_str(if is_found || self.misses > 0 { "\n" } else { "" })?;
            (0..self.misses).try_for_each(|_| f.write_char('⬜'))?;
            f.write_str(if is_found { "🟩" } else { "" })
        })
    }
}

/// The riddle, as its player sees it.
impl fmt::Display for Riddle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(&mut Plain(f))
    }
}

impl fmt::Debug for Riddle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Riddle")
            .field("status", &self.status)
            .field("phrase", &self.phrase())
            .field("answer", &self.answer())
            .finish_non_exhaustive()
    }
}
