//! The dialogue of Hidden Word, as part of a console's save.

use super::{HiddenDialogue, Stage};
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer};
use crate::{Computer, HiddenRules, HiddenWord, Phrase};

impl HiddenDialogue {
    pub(in crate::console) fn write(&self, writer: &mut Writer<'_>) {
        writer.nested(&|buffer| self.game.write_game(buffer));
        writer.wide(self.computer.seed());
        writer.number(self.computer.dealt());
        writer.number(self.rounds);
        writer
            .bytes(&[self.has_computer, self.is_against_computer, self.is_under_way].map(u8::from));
    }

    pub(in crate::console) fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let dialogue = Self {
            game: HiddenWord::load(reader.text())?,
            computer: Computer::resume(reader.wide(), reader.number()),
            rounds: reader.number(),
            has_computer: reader.flag(),
            is_against_computer: reader.flag(),
            is_under_way: reader.flag(),
        };
        ensure(dialogue.rounds <= HiddenRules::MAX_ROUNDS, Error::BadSave).map(|()| dialogue)
    }

    pub(in crate::console) fn write_stage(stage: &Stage, writer: &mut Writer<'_>) {
        match stage {
            Stage::Phrase => writer.byte(0),
            Stage::Secret { phrase } => writer.tagged(1).text(phrase.as_ref()),
            Stage::Guess => writer.byte(2),
            Stage::ComputersTurn => writer.byte(3),
            Stage::AnotherRound => writer.byte(4),
            Stage::MatchOver => writer.byte(5),
        }
    }

    pub(in crate::console) fn read_stage(&self, reader: &mut Reader<'_>) -> Result<Stage> {
        Ok(match (reader.byte(), self.game.is_over()) {
            (0, true) => Stage::Phrase,
            (1, true) => Stage::Secret { phrase: Phrase::new(reader.text())? },
            (2, false) => Stage::Guess,
            (3, true) => Stage::ComputersTurn,
            (4, true) => Stage::AnotherRound,
            (5, true) => Stage::MatchOver,
            _ => return Err(Error::BadSave),
        })
    }
}
