//! What the dialogue of Hidden Word shows.

use core::fmt;

use super::{HiddenDialogue, Stage};
use crate::console::dialogue::MenuPart;
use crate::console::render::blank_line;
use crate::hidden::Players;
use crate::show::text;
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
        MenuPart::Heading | MenuPart::Variations | MenuPart::Settings => Ok(()),
    }
}

pub(super) fn stage(
    dialogue: &HiddenDialogue,
    stage: &Stage,
    screen: &mut dyn Screen,
) -> fmt::Result {
    let (game, players) = (&dialogue.game, players(dialogue));
    // A new round's first prompt follows a screen that has shown the last turn already.
    let was_shown = game.hider() == Player::One && game.status() != TurnStatus::NotStarted;
    let below = match stage {
        Stage::Phrase if was_shown => return Ok(()),
        Stage::Secret { .. } => return Ok(()),
        Stage::Phrase | Stage::Guess => COMMANDS,
        Stage::ComputersTurn | Stage::AnotherRound => "\n",
        Stage::MatchOver => {
            return match game.leader() {
                Some(leader) => writeln!(screen, "{} wins the match.", text(players.name(leader))),
                None => screen.write_str("The match is a tie.\n"),
            };
        }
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
