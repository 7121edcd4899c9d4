//! What the dialogue of Word Morph shows.

use core::fmt;

use super::dealer::{CLASSIC_LENGTHS, Dealer};
use super::{MorphDialogue, Stage};
use crate::console::days::Streak;
use crate::console::dialogue::MenuPart;
use crate::console::render::blank_line;
use crate::screen::styled;
use crate::show::{number, signed, text};
use crate::{Difficulty, End, Morph, MoveKinds, Puzzle, RoundStatus, Screen, Style};

pub(super) fn menu(
    dialogue: &MorphDialogue,
    part: MenuPart,
    screen: &mut dyn Screen,
) -> fmt::Result {
    let MorphDialogue { game, dealer, today, todays_title, .. } = dialogue;
    match part {
        MenuPart::Heading => {
            styled(screen, Style::Title, format_args!("LET'S PLAY WORD MORPH"))?;
            write!(screen, "\n\nGAME SCORE: {}\n\n", signed(game.total()))
        }
        MenuPart::Today => {
            today.map_or(Ok(()), |today| today.draw("P", "puzzle", todays_title, screen))
        }
        MenuPart::Resume => match game.start().zip(game.target()).filter(|_| !game.is_over()) {
            Some((start, target)) => {
                writeln!(screen, " R - Resume {} to {}", start.upper(), target.upper())
            }
            None => Ok(()),
        },
        MenuPart::Games => {
            for (length, name) in CLASSIC_LENGTHS {
                let key = number(length as u32);
                writeln!(screen, " {key} - {}-Letters{}", text(name), remark(dealer, length))?;
            }
            screen.write_str(" T - Two-Player mode\n")
        }
        MenuPart::Variations => variations(dialogue, screen),
        MenuPart::Settings => {
            writeln!(
                screen,
                " L - Level: {}",
                text(dealer.difficulty.map_or("any", Difficulty::name))
            )
        }
    }
}

fn variations(dialogue: &MorphDialogue, screen: &mut dyn Screen) -> fmt::Result {
    let MorphDialogue { dealer, today, has_daily, .. } = dialogue;
    if *has_daily && today.is_none() {
        writeln!(screen, " D - Today's puzzle{}", remark(dealer, Puzzle::DEFAULT_LENGTH))?;
    }
    if dealer.longest > 5 {
        writeln!(screen, " 6 - Six-Letters, and so on up to {}", number(dealer.longest.into()))?;
    }
    today.map_or(Ok(()), |today| today.draw_archive("P", "puzzle", screen))
}

fn remark(dealer: &Dealer, length: usize) -> impl fmt::Display {
    text(if dealer.is_barren(length) { " (this word list has no fair puzzle)" } else { "" })
}

pub(super) fn stage(
    dialogue: &MorphDialogue,
    stage: &Stage,
    screen: &mut dyn Screen,
) -> fmt::Result {
    let game = &dialogue.game;
    match stage {
        Stage::StartWord | Stage::TargetWord { .. } => Ok(()),
        Stage::Move { title } => round(dialogue, title, blank_line(screen)?),
        Stage::PlayAgain { solution, streak } => {
            game.draw_beside(solution, blank_line(screen)?)?;
            match (game.number(), streak) {
                (None, None) => writeln!(screen, "\n{}", game.summary()),
                (Some(_), _) | (_, Some(_)) => Streak::draw_under(*streak, &game.share(), screen),
            }
        }
    }
}

pub(super) fn prompt(game: &Morph, stage: &Stage) -> &'static str {
    match stage {
        Stage::StartWord => "Player 1, enter the start word: ",
        Stage::TargetWord { .. } => "Player 1, enter the target word: ",
        Stage::Move { .. } if game.end() == End::Target => {
            "What is your next word, from the target? "
        }
        Stage::Move { .. } => "What is your next word? ",
        Stage::PlayAgain { .. } if game.status() == RoundStatus::Won => {
            "ROUND COMPLETE - Play again? "
        }
        Stage::PlayAgain { .. } => "ROUND OVER - Play again? ",
    }
}

fn round(dialogue: &MorphDialogue, title: &[u8], screen: &mut dyn Screen) -> fmt::Result {
    let game = &dialogue.game;
    if game.is_replay() {
        screen.write_str("You have had this daily puzzle already, so it scores nothing.\n")?;
    }
    if let Some(day) = game.number() {
        let colon = text(if title.is_empty() { "" } else { ": " });
        writeln!(screen, "Puzzle #{}{colon}{}", number(day), text(title))?;
    }
    game.draw(screen)?;
    let par = number(game.par().unwrap_or(0));
    let clues = text(if dialogue.has_clues { " /clue /define" } else { "" });
    if game.move_kinds() != MoveKinds::CLASSIC {
        write!(screen, "\nA move may {}.", game.move_kinds())?;
    }
    let redo = text(if game.can_redo() { " /redo" } else { "" });
    writeln!(screen, "\nPar {par}. Commands: /hint{clues} /undo{redo} /switch /giveup /help /quit")
}
