//! The dialogue of Hidden Word's daily riddle.

use core::fmt;

use super::Context;
use super::days::{Streak, Today};
use super::dialogue::{Choice, Dialogue, Expected, Game, MenuPart, Reply};
use super::input::Command;
use super::notice::Correction;
use super::render::blank_line;
use crate::daily::kept_rounds::KeptRounds;
use crate::daily::round::Round;
use crate::error::{Error, Result};
use crate::hidden::{RIDDLE_HINT_COST, Slips};
use crate::save::{Reader, Writer};
use crate::show::number;
use crate::{Riddle, Screen, Series};

#[derive(Clone, Debug)]
pub struct RiddleDialogue {
    pub(super) game: Riddle,
    /// The slips of four unfinished riddles that were left for another.
    pub(super) left: KeptRounds<[u8; 48]>,
    today: Option<Today>,
}

#[derive(Clone, Debug)]
pub enum Stage {
    Guess { has_missed: bool },
    Over { streak: Option<Streak> },
}

impl Game for Riddle {
    type Dialogue = RiddleDialogue;

    fn into_dialogue(self, _: u64) -> RiddleDialogue {
        RiddleDialogue { game: self, left: KeptRounds::NONE, today: None }
    }
}

impl Dialogue for RiddleDialogue {
    type Stage = Stage;

    // Hidden Word's line says it all.
    const SUMMARY: &str = "";

    fn open(&mut self, context: &mut Context<'_>) -> Result<()> {
        self.today = context.today_in(Series::Riddles);
        Ok(())
    }

    fn offer_unfinished(&mut self, context: &mut Context<'_>) {
        if !self.game.is_over() {
            context.catch_up(&mut self.game);
            context.keep(&mut self.game);
            if self.game.is_replay() && context.holds(&self.game) {
                self.game = Riddle::new();
            }
        }
        context.resume_latest(Series::Riddles, &mut self.game);
    }

    fn draw_menu(&self, part: MenuPart, screen: &mut dyn Screen) -> fmt::Result {
        let Some(today) = self.today else { return Ok(()) };
        match part {
            MenuPart::Today => today.draw("W", "hidden word", &[], screen),
            MenuPart::Variations => today.draw_archive("W", "hidden word", screen),
            MenuPart::Resume => {
                match self.game.number().filter(|_| !self.game.is_over()).map(number) {
                    Some(day) => writeln!(screen, " W {day} - Resume hidden word #{day}"),
                    None => Ok(()),
                }
            }
            MenuPart::Heading | MenuPart::Games | MenuPart::Settings => Ok(()),
        }
    }

    #[inline(never)]
    fn choose(&mut self, key: &[u8], context: &mut Context<'_>) -> Result<Choice<Stage>> {
        let day = context.day_chosen(Series::Riddles, key);
        let Some(date) = day.transpose()? else { return Ok(Choice::NotMine) };
        if self.game.is_over() || self.game.date() != Some(date) {
            let mut earlier = self.game.clone();
            self.game.begin(context.riddles, date)?;
            self.left.catch_up(&mut Slips(&mut self.game));
            self.left.forget(self.game.standing().day);
            context.put_away(&Slips(&mut earlier), &mut self.left.0);
        }
        context.catch_up(&mut self.game);
        Ok(Choice::Begin(Stage::Guess { has_missed: false }))
    }

    fn expects(&self, _: &Stage) -> Expected {
        Expected::Answer
    }

    fn answer(
        &mut self,
        stage: &mut Stage,
        line: &[u8],
        context: &mut Context<'_>,
    ) -> Result<Reply> {
        let Stage::Guess { .. } = stage else { return Ok(Reply::Menu) };
        context.catch_up(&mut self.game);
        Ok(match self.game.guess(line) {
            Err(Error::WrongLength) => Reply::correct(Correction::WrongLengthIsFree),
            Err(cause) => return Err(cause),
            Ok(_) => Reply::go(stage, self.after_move(true, context)),
        })
    }

    fn obey(
        &mut self,
        stage: &mut Stage,
        command: Command,
        context: &mut Context<'_>,
    ) -> Result<Reply> {
        if let Stage::Guess { .. } = stage {
            context.catch_up(&mut self.game);
        }
        Ok(match (&*stage, command) {
            (Stage::Guess { .. }, Command::Hint) => {
                self.game.hint()?;
                Reply::go(stage, self.after_move(false, context))
            }
            (Stage::Guess { .. }, Command::GiveUp) => {
                self.game.give_up()?;
                Reply::go(stage, self.after_move(false, context))
            }
            (_, Command::Define) => Reply::correct(Correction::WhichWord),
            (
                Stage::Guess { .. },
                Command::Clue | Command::Undo | Command::Redo | Command::SwitchEnd,
            )
            | (Stage::Over { .. }, _) => Reply::correct(Correction::NotHere),
        })
    }

    fn draw(&self, stage: &Stage, screen: &mut dyn Screen) -> fmt::Result {
        match *stage {
            Stage::Guess { has_missed } => self.draw_guessing(has_missed, blank_line(screen)?),
            Stage::Over { streak } => {
                self.game.draw(blank_line(screen)?)?;
                Streak::draw_under(streak, &self.game.share(), screen)
            }
        }
    }

    fn draw_prompt(&self, stage: &Stage, screen: &mut dyn Screen) -> fmt::Result {
        screen.write_str(match stage {
            Stage::Guess { .. } => "What is the hidden word? ",
            Stage::Over { .. } => "Press Enter for the menu: ",
        })
    }
}

impl RiddleDialogue {
    fn after_move(&mut self, was_guess: bool, context: &mut Context<'_>) -> Stage {
        context.keep(&mut self.game);
        match self.game.is_over() {
            true => Stage::Over { streak: context.streak(&self.game) },
            false => Stage::Guess { has_missed: was_guess },
        }
    }

    pub(super) fn take_rounds_of(&mut self, earlier: &Self) {
        self.left = earlier.left;
        if !earlier.game.is_over() {
            self.game.clone_from(&earlier.game);
        }
    }

    fn draw_guessing(&self, has_missed: bool, screen: &mut dyn Screen) -> fmt::Result {
        if has_missed {
            screen.write_str("That is not the word.\n\n")?;
        } else if self.game.is_replay() {
            screen.write_str("You have had this day already, so it scores nothing.\n")?;
        }
        self.game.draw(screen)?;
        screen.write_str(
            "\nThe word's letters stand in the phrase in order, across a space or punctuation.\n",
        )?;
        writeln!(
            screen,
            "Commands: /hint (its first letter, for {} points) /giveup /help /quit",
            number(RIDDLE_HINT_COST)
        )
    }

    pub(super) fn write(&self, writer: &mut Writer<'_>) {
        writer.nested(&|buffer| self.game.write_game(buffer));
        Today::write(self.today, writer);
    }

    pub(super) fn read(reader: &mut Reader<'_>) -> Result<Self> {
        Ok(Self {
            game: Riddle::load(reader.text())?,
            left: KeptRounds::NONE,
            today: Today::read(reader)?,
        })
    }

    pub(super) fn write_stage(stage: &Stage, writer: &mut Writer<'_>) {
        match *stage {
            Stage::Guess { has_missed } => writer.byte(has_missed.into()),
            Stage::Over { streak } => Streak::write(streak, writer),
        }
    }

    /// The game tells which stage it is.
    pub(super) fn read_stage(&self, reader: &mut Reader<'_>) -> Result<Stage> {
        Ok(match self.game.is_over() {
            false => Stage::Guess { has_missed: reader.flag() },
            true => Stage::Over { streak: Streak::read(reader)? },
        })
    }
}
