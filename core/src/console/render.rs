//! The console's screens and prompts.

use core::fmt;

use super::{Console, Notice, Stage};
use crate::screen::{draw_hall, styled};
use crate::show::{number, text};
use crate::{HallOfFame, Player, RoundStatus, Screen, Style, TurnStatus};

const HELP: &str = "\
Word Morph: change one letter a move, through real words, to reach the target.
Hidden Word: find the word in the phrase. It may run across spaces.
  /hint    show the next word of a shortest ladder, at a cost
  /undo    take the last word back; the move still counts
  /giveup  end this round or turn
  /help    show this
  /quit    leave
";

impl Console {
    /// Draws what follows the last line fed, in whole lines. Drawing again gives the same.
    #[inline(never)]
    pub fn draw(&self, hall: &HallOfFame, screen: &mut dyn Screen) -> fmt::Result {
        if let Some(notice) = &self.notice {
            return notice.draw(screen);
        }
        match self.stage {
            Stage::Menu => blank_line(screen).and_then(|screen| self.draw_menu(screen)),
            Stage::Hall => draw_hall(hall.best(), blank_line(screen)?),
            Stage::Finished { was_entered: true } => draw_hall(hall.latest(), screen),
            Stage::Move => self.draw_round(blank_line(screen)?),
            Stage::PlayAgain => {
                self.morph.draw_beside(Some(&self.solution), blank_line(screen)?)?;
                writeln!(screen, "\n{}", self.morph.summary())
            }
            Stage::Phrase if self.shows_match() => self.draw_match(screen),
            Stage::Guess | Stage::ComputersTurn | Stage::AnotherRound => self.draw_match(screen),
            Stage::MatchOver => match self.hidden.leader() {
                Some(leader) => {
                    writeln!(screen, "{} wins the match.", text(self.players().name(leader)))
                }
                None => screen.write_str("The match is a tie.\n"),
            },
            _ => Ok(()),
        }
    }

    /// Draws the prompt, which has no line end and no highlights, and is empty after the last screen.
    pub fn draw_prompt(&self, screen: &mut dyn Screen) -> fmt::Result {
        let (hider, guesser) =
            (self.players().name(self.hidden.hider()), self.players().name(self.hidden.guesser()));
        let (who, prompt) = match self.stage {
            Stage::Menu => ("", "Choose: "),
            Stage::Hall | Stage::MatchOver => ("", "Press Enter for the menu: "),
            Stage::StartWord => ("Player 1", ", enter the start word: "),
            Stage::TargetWord => ("Player 1", ", enter the target word: "),
            Stage::Move => ("", "What is your next word? "),
            Stage::PlayAgain if self.morph.status() == RoundStatus::Won => {
                ("", "ROUND COMPLETE - Play again? ")
            }
            Stage::PlayAgain => ("", "ROUND OVER - Play again? "),
            Stage::Phrase => (hider, ", type a phrase: "),
            Stage::Secret if self.is_against_computer => (hider, ", type the word hidden in it: "),
            Stage::Secret => (hider, ", type the word hidden in it (it won't be shown): "),
            Stage::Guess => (guesser, ", what is the hidden word? "),
            Stage::ComputersTurn => ("", "Press Enter for the computer's phrase: "),
            Stage::AnotherRound => ("", "Play another round (y/n)? "),
            Stage::Name => ("", "Enter your name for posterity: "),
            Stage::Finished { .. } => ("", ""),
        };
        screen.write_str(who).and_then(|()| screen.write_str(prompt))
    }

    fn draw_round(&self, screen: &mut dyn Screen) -> fmt::Result {
        if self.morph.is_replay() {
            screen.write_str("You have had this daily puzzle already, so it scores nothing.\n")?;
        }
        self.morph.draw(screen)?;
        let par = number(self.morph.par().unwrap_or(0));
        writeln!(screen, "\nPar {par}. Commands: /hint /undo /giveup /help /quit")
    }

    /// A new round's first prompt follows a screen that has shown the last turn already.
    fn shows_match(&self) -> bool {
        self.hidden.hider() == Player::Two || self.hidden.status() == TurnStatus::NotStarted
    }

    fn draw_match(&self, screen: &mut dyn Screen) -> fmt::Result {
        self.hidden.draw_between(self.players(), blank_line(screen)?)?;
        match self.stage {
            Stage::Guess | Stage::Phrase => screen.write_str("\nCommands: /giveup /help /quit\n"),
            _ => screen.write_char('\n'),
        }
    }
}

impl Notice {
    fn draw(&self, screen: &mut dyn Screen) -> fmt::Result {
        match self {
            Self::Help => return screen.write_str(HELP),
            Self::Hint(word) => write!(screen, "Hint: {}", word.upper()),
            Self::NotAWord(word) => refuse(screen, word.as_ref(), " is not a valid word"),
            Self::Refused(cause) => refuse(screen, b"", cause.message()),
            Self::Say(message) => refuse(screen, b"", message),
        }?;
        screen.write_char('\n')
    }
}

fn refuse(screen: &mut dyn Screen, subject: &[u8], message: &str) -> fmt::Result {
    styled(screen, Style::Refusal, format_args!("--- {}{}", text(subject), text(message)))
}

fn blank_line(screen: &mut dyn Screen) -> Result<&mut dyn Screen, fmt::Error> {
    screen.write_char('\n').map(|()| screen)
}
