//! What the console says about a line, in place of a screen.

use core::fmt;

use crate::screen::styled;
use crate::show::text;
use crate::{Error, Screen, Style, Word};

const COMMANDS: &str = "  \
  /hint    show the next word of a shortest ladder, at a cost
  /undo    take the last word back; the move still counts
  /giveup  end this round or turn
  /help    show this
  /quit    leave";

#[derive(Clone, Copy, Debug)]
pub enum Notice {
    Refused(Error),
    NotAWord(Word),
    /// How to put a line right that no rule of a game refused.
    Correction(&'static str),
    Hint(Word),
    Help,
}

impl Notice {
    /// `games` are the summaries that the help begins with.
    pub(super) fn draw(&self, games: &[&str], screen: &mut dyn Screen) -> fmt::Result {
        match self {
            Self::Help => {
                games.iter().chain(&[COMMANDS]).try_for_each(|part| screen.write_str(part))
            }
            Self::Hint(word) => write!(screen, "Hint: {}", word.upper()),
            Self::NotAWord(word) => {
                refuse(screen, format_args!("{} is not a valid word", text(word)))
            }
            Self::Refused(cause) => refuse(screen, text(cause.message())),
            Self::Correction(advice) => refuse(screen, text(advice)),
        }?;
        screen.write_char('\n')
    }
}

fn refuse(screen: &mut dyn Screen, reason: impl fmt::Display) -> fmt::Result {
    styled(screen, Style::Refusal, format_args!("--- {reason}"))
}
