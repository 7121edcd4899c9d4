//! What the dialogue of Word Morph shows.

use core::fmt;

use super::dealer::CLASSIC_LENGTHS;
use super::{MorphDialogue, Stage};
use crate::console::dialogue::MenuPart;
use crate::console::render::blank_line;
use crate::screen::styled;
use crate::show::{number, signed, text};
use crate::{Difficulty, Morph, Puzzle, RoundStatus, Screen, Style};

pub(super) fn menu(
    dialogue: &MorphDialogue,
    part: MenuPart,
    screen: &mut dyn Screen,
) -> fmt::Result {
    let MorphDialogue { game, dealer, has_daily, .. } = dialogue;
    let remark = |length| {
        text(if dealer.is_barren(length) { " (this word list has no fair puzzle)" } else { "" })
    };
    match part {
        MenuPart::Heading => {
            styled(screen, Style::Title, format_args!("LET'S PLAY WORD MORPH"))?;
            write!(screen, "\n\nGAME SCORE: {}\n\n", signed(game.total()))
        }
        MenuPart::Games => {
            for (length, name) in CLASSIC_LENGTHS {
                let key = number(length as u32);
                writeln!(screen, " {key} - {}-Letters{}", text(name), remark(length))?;
            }
            screen.write_str(" T - Two-Player mode\n")
        }
        MenuPart::Variations => {
            if *has_daily {
                writeln!(screen, " D - Today's puzzle{}", remark(Puzzle::DEFAULT_LENGTH))?;
            }
            if dealer.longest > 5 {
                let longest = number(dealer.longest.into());
                writeln!(screen, " 6 - Six-Letters, and so on up to {longest}")?;
            }
            Ok(())
        }
        MenuPart::Settings => {
            writeln!(
                screen,
                " L - Level: {}",
                text(dealer.difficulty.map_or("any", Difficulty::name))
            )
        }
    }
}

pub(super) fn stage(
    dialogue: &MorphDialogue,
    stage: &Stage,
    screen: &mut dyn Screen,
) -> fmt::Result {
    let game = &dialogue.game;
    match stage {
        Stage::StartWord | Stage::TargetWord { .. } => Ok(()),
        Stage::Move => round(game, dialogue.has_clues, blank_line(screen)?),
        Stage::PlayAgain { solution } => {
            game.draw_beside(solution, blank_line(screen)?)?;
            writeln!(screen, "\n{}", game.summary())
        }
    }
}

pub(super) fn prompt(game: &Morph, stage: &Stage) -> &'static str {
    match stage {
        Stage::StartWord => "Player 1, enter the start word: ",
        Stage::TargetWord { .. } => "Player 1, enter the target word: ",
        Stage::Move => "What is your next word? ",
        Stage::PlayAgain { .. } if game.status() == RoundStatus::Won => {
            "ROUND COMPLETE - Play again? "
        }
        Stage::PlayAgain { .. } => "ROUND OVER - Play again? ",
    }
}

fn round(game: &Morph, has_clues: bool, screen: &mut dyn Screen) -> fmt::Result {
    if game.is_replay() {
        screen.write_str("You have had this daily puzzle already, so it scores nothing.\n")?;
    }
    game.draw(screen)?;
    let par = number(game.par().unwrap_or(0));
    let clues = text(if has_clues { " /clue /define" } else { "" });
    writeln!(screen, "\nPar {par}. Commands: /hint{clues} /undo /giveup /help /quit")
}
