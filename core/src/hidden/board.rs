//! A turn of Hidden Word as text. Nothing here shows the word before its turn is over.

use core::fmt;
use core::ops::Range;

use super::{HiddenWord, Player, TurnStatus};
use crate::screen::styled;
use crate::show::{counted, number, text};
use crate::text::Characters;
use crate::{Plain, Screen, Style};

/// What a screen calls the two players.
#[derive(Clone, Copy)]
pub(crate) struct Players(pub &'static str, pub &'static str);

impl Players {
    pub const TWO_PEOPLE: Self = Self("Player 1", "Player 2");
    pub const WITH_COMPUTER: Self = Self("Player 1", "Computer");

    pub fn name(self, player: Player) -> &'static str {
        if player == Player::One { self.0 } else { self.1 }
    }
}

impl HiddenWord {
    /// Draws the scores and the turn: what the guesser may know, or how it ended.
    pub fn draw(&self, screen: &mut dyn Screen) -> fmt::Result {
        self.draw_between(Players::TWO_PEOPLE, screen)
    }

    pub(crate) fn draw_between(&self, players: Players, screen: &mut dyn Screen) -> fmt::Result {
        styled(screen, Style::Title, format_args!("HIDDEN WORD"))?;
        self.draw_round(screen)?;
        let [one, two] = self.scores.map(number);
        writeln!(screen, "\n{}: {one}    {}: {two}", text(players.0), text(players.1))?;
        if self.status == TurnStatus::NotStarted {
            return Ok(());
        }
        draw_phrase(self.phrase.as_ref(), self.answer_place(), screen)?;
        if !self.misses.is_empty() {
            screen.write_str("Wrong guesses:")?;
            self.misses().try_for_each(|miss| write!(screen, " {}", miss.upper()))?;
            screen.write_char('\n')?;
        }
        if !self.is_over() {
            return self.draw_clues(screen);
        }
        self.draw_ending(players.name(self.hider()), screen)?;
        if self.is_match_over() { self.draw_winner(players, screen) } else { Ok(()) }
    }

    pub(crate) fn draw_winner(&self, players: Players, screen: &mut dyn Screen) -> fmt::Result {
        match self.leader() {
            Some(leader) => writeln!(screen, "{} wins the match.", text(players.name(leader))),
            None => screen.write_str("The match is a tie.\n"),
        }
    }

    /// The round of the turn on the screen, where the match has a set number.
    fn draw_round(&self, screen: &mut dyn Screen) -> fmt::Result {
        let round = self.turns.saturating_sub(self.is_over().into()) / 2 + 1;
        match self.rules.rounds {
            0 => Ok(()),
            rounds => write!(screen, ", round {} of {}", number(round), number(rounds)),
        }
    }

    fn draw_clues(&self, screen: &mut dyn Screen) -> fmt::Result {
        if let Some(length) = self.length() {
            writeln!(screen, "The hidden word has {}.", counted(length as u32, "letter"))?;
        }
        write!(
            screen,
            "{}, {}. ",
            counted(self.points(), "point"),
            counted(self.chances(), "chance")
        )?;
        screen.write_str("A word that is not in the phrase ends the turn.\n")
    }

    fn draw_ending(&self, guesser: &str, screen: &mut dyn Screen) -> fmt::Result {
        let ending = match self.status {
            TurnStatus::Found => "found it",
            TurnStatus::OutOfChances => "ran out of chances",
            TurnStatus::NotInPhrase => "guessed a word that is not in the phrase",
            _ => "gave up",
        };
        let word = self.word_at(self.hidden);
        writeln!(
            screen,
            "The word was {}. {} {}: {}.",
            word.upper(),
            text(guesser),
            text(ending),
            counted(self.points(), "point")
        )
    }
}

/// The answer is put in brackets too, for screens that can't highlight it.
pub(super) fn draw_phrase(
    phrase: &[u8],
    answer: Option<Range<usize>>,
    screen: &mut dyn Screen,
) -> fmt::Result {
    screen.write_str("\n    ")?;
    for (offset, character) in Characters(phrase).enumerate() {
        if answer.as_ref().is_some_and(|answer| answer.start == offset) {
            screen.set_style(Style::Hidden)?;
            screen.write_char('[')?;
        }
        screen.write_char(character)?;
        if answer.as_ref().is_some_and(|answer| answer.end == offset + 1) {
            screen.write_char(']')?;
            screen.set_style(Style::Plain)?;
        }
    }
    screen.write_str("\n\n")
}

/// The scores and the turn, as the guesser sees them.
impl fmt::Display for HiddenWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(&mut Plain(f))
    }
}

impl fmt::Debug for HiddenWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HiddenWord")
            .field("status", &self.status)
            .field("scores", &self.scores)
            .field("turns", &self.turns)
            .field("phrase", &self.phrase())
            .field("answer", &self.answer())
            .finish_non_exhaustive()
    }
}
