//! The dialogue of Word Morph, as part of a console's save.

use super::dealer::Dealer;
use super::{MorphDialogue, Stage};
use crate::console::days::{Streak, Today};
use crate::daily::kept_rounds::KeptRounds;
use crate::error::{Error, Result, ensure};
use crate::morph::{Solution, Trail};
use crate::save::{Reader, Writer};
use crate::{End, Morph};

impl MorphDialogue {
    pub(in crate::console) fn write(&self, writer: &mut Writer<'_>) {
        writer.nested(&|buffer| self.game.write_game(buffer));
        self.dealer.write(writer);
        Today::write(self.today, writer);
        writer.text(&self.todays_title);
        writer.bytes(&[self.has_daily, self.has_clues, self.has_finished_a_round].map(u8::from));
    }

    pub(in crate::console) fn read(reader: &mut Reader<'_>) -> Result<Self> {
        Ok(Self {
            game: Morph::load(reader.text())?,
            left: KeptRounds::NONE,
            dealer: Dealer::read(reader)?,
            today: Today::read(reader)?,
            todays_title: reader.line()?,
            has_daily: reader.flag(),
            has_clues: reader.flag(),
            has_finished_a_round: reader.flag(),
        })
    }

    pub(in crate::console) fn write_stage(stage: &Stage, writer: &mut Writer<'_>) {
        match stage {
            Stage::StartWord => writer.byte(0),
            Stage::TargetWord { start } => writer.tagged(1).word(start),
            Stage::Move { title } => writer.tagged(2).text(title),
            Stage::PlayAgain { solution, streak } => {
                solution.write(writer.tagged(3));
                Streak::write(*streak, writer);
            }
        }
    }

    pub(in crate::console) fn read_stage(&self, reader: &mut Reader<'_>) -> Result<Stage> {
        Ok(match (reader.byte(), self.game.is_over()) {
            (0, _) => Stage::StartWord,
            (1, _) => Stage::TargetWord { start: reader.word()? },
            (2, false) => Stage::Move { title: reader.line()? },
            (3, true) => {
                let (mut saved, mut solution) = (<Trail>::NONE, Solution::NONE);
                let (start, kinds) =
                    (self.game.start().ok_or(Error::BadSave)?, self.game.move_kinds());
                saved.read(reader)?;
                ensure(saved.could_follow(start, End::Start, kinds), Error::BadSave)?;
                solution.copy(&saved);
                ensure(self.has_finished_a_round, Error::BadSave)?;
                Stage::PlayAgain { solution, streak: Streak::read(reader)? }
            }
            _ => return Err(Error::BadSave),
        })
    }
}
