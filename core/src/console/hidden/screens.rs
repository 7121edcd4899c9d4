//! What the dialogue of Hidden Word shows.

use core::fmt;

use super::{HiddenDialogue, Stage};
use crate::console::dialogue::MenuPart;
use crate::console::render::blank_line;
use crate::hidden::Players;
use crate::show::{counted, text};
use crate::{Player, Screen, TurnStatus};

const COMMANDS: &str = "\nCommands: /giveup /help /quit\n";

pub(super) fn menu(
    dialogue: &HiddenDialogue,
    part: MenuPart,
    screen: &mut dyn Screen,
) -> fmt::Result {
    match part {
        MenuPart::Games if dialogue.has_computer => {
            screen.write_str(" H - Hidden Word\n C - Hidden Word against the computer\n")
        }
        MenuPart::Games => screen.write_str(" H - Hidden Word\n"),
        MenuPart::Resume if dialogue.can_resume() => {
            screen.write_str(" G - Go on with your match of Hidden Word\n")
        }
        MenuPart::Settings if dialogue.rounds == 0 => {
            screen.write_str(" M - Match of Hidden Word: open-ended\n")
        }
        MenuPart::Settings => {
            writeln!(screen, " M - Match of Hidden Word: {}", counted(dialogue.rounds, "round"))
        }
        MenuPart::Heading | MenuPart::Today | MenuPart::Resume | MenuPart::Variations => Ok(()),
    }
}

pub(super) fn stage(
    dialogue: &HiddenDialogue,
    stage: &Stage,
    screen: &mut dyn Screen,
) -> fmt::Result {
    let (game, players) = (&dialogue.game, players(dialogue));
    // In an open-ended match, the question of another round has shown the last turn already.
    let was_shown = game.rules().rounds == 0
        && game.hider() == Player::One
        && game.status() != TurnStatus::NotStarted;
    let below = match stage {
        Stage::Phrase if was_shown => return Ok(()),
        Stage::Secret { .. } => return Ok(()),
        Stage::Phrase | Stage::Guess => COMMANDS,
        Stage::ComputersTurn | Stage::AnotherRound => "\n",
        Stage::MatchOver if game.is_match_over() => "\n",
        Stage::MatchOver => return game.draw_winner(players, screen),
    };
    game.draw_between(players, blank_line(screen)?)?;
    screen.write_str(below)
}

pub(super) fn prompt(
    dialogue: &HiddenDialogue,
    stage: &Stage,
    screen: &mut dyn Screen,
) -> fmt::Result {
    let name = |player| text(players(dialogue).name(player));
    let (hider, guesser) = (name(dialogue.game.hider()), name(dialogue.game.guesser()));
    match stage {
        Stage::Phrase => write!(screen, "{hider}, type a phrase: "),
        Stage::Secret { .. } if dialogue.is_against_computer => {
            write!(screen, "{hider}, type the word hidden in it: ")
        }
        Stage::Secret { .. } => {
            write!(screen, "{hider}, type the word hidden in it (it won't be shown): ")
        }
        Stage::Guess => write!(screen, "{guesser}, what is the hidden word? "),
        Stage::ComputersTurn => screen.write_str("Press Enter for the computer's phrase: "),
        Stage::AnotherRound => screen.write_str("Play another round (y/n)? "),
        Stage::MatchOver => screen.write_str("Press Enter for the menu: "),
    }
}

fn players(dialogue: &HiddenDialogue) -> Players {
    if dialogue.is_against_computer { Players::WITH_COMPUTER } else { Players::TWO_PEOPLE }
}
