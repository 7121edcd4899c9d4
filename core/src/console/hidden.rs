//! The dialogue of Hidden Word.
//!
//! Where the dictionary folds accents away, they are folded out of all that is typed here too.

use super::{Console, Context, Reply, Stage, yes_or_no};
use crate::Player;
use crate::hidden::Players;

impl Console {
    // Out of line, like the other replies, so that a chip's stack holds the buffers of only one.
    #[inline(never)]
    pub(super) fn reply_in_hidden_word(&mut self, line: &[u8], context: &mut Context<'_>) -> Reply {
        let (words, phrase) = (context.solver.words(), &self.first_line);
        match self.stage {
            Stage::Phrase => {
                words.spell_into(&mut self.first_line, line)?;
                self.go_to(Stage::Secret)
            }
            Stage::Secret if self.is_against_computer => {
                self.hidden.hide_from_computer(words, phrase, words.spell(line)?)?;
                while !self.hidden.is_over() {
                    self.computer.guess(words, &mut self.hidden)?;
                }
                self.go_to(Stage::ComputersTurn)
            }
            Stage::Secret => {
                self.hidden.hide(phrase, words.spell(line)?)?;
                self.go_to(Stage::Guess)
            }
            Stage::ComputersTurn => {
                self.stage = Stage::MatchOver;
                self.computer.hide(words, &mut self.hidden, context.phrases)?;
                self.go_to(Stage::Guess)
            }
            Stage::Guess => {
                self.hidden.guess(words.spell(line)?)?;
                self.after_guess()
            }
            _ => self.go_to(if yes_or_no(line)? { Stage::Phrase } else { Stage::MatchOver }),
        }
    }

    pub(super) fn give_up_turn(&mut self) -> Reply {
        self.hidden.give_up()?;
        self.after_guess()
    }

    fn after_guess(&mut self) -> Reply {
        match self.hidden.hider() {
            _ if !self.hidden.is_over() => Ok(()),
            Player::One => self.go_to(Stage::AnotherRound),
            Player::Two => self.go_to(Stage::Phrase),
        }
    }

    /// Whether a line that begins like a command, but is none, can be meant as it stands.
    pub(super) fn may_start_with_slash(&self) -> bool {
        match self.stage {
            Stage::Phrase | Stage::Secret | Stage::Name => true,
            Stage::Guess => self
                .hidden
                .phrase()
                .is_some_and(|phrase| phrase.chars().any(|character| character == '/')),
            _ => false,
        }
    }

    /// Whether both players have had as many turns, and at least one, so that there can be a winner.
    pub(super) fn is_between_rounds(&self) -> bool {
        self.hidden.turns() > 0 && self.hidden.hider() == Player::One
    }

    pub(super) fn players(&self) -> Players {
        if self.is_against_computer { Players::WITH_COMPUTER } else { Players::TWO_PEOPLE }
    }
}
