//! A match of Hidden Word as bytes.

use super::{HiddenRules, HiddenWord, TurnStatus};
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer};

const MAGIC: &[u8; 4] = b"LXHW";
const VERSION: u8 = 1;

impl HiddenWord {
    /// Room for any save: the largest takes 1,245 bytes.
    pub const SAVE_SIZE: usize = 1536;

    /// Writes the match to the start of `buffer`, and returns how many bytes that took.
    ///
    /// A save holds the hidden word in plain text, so keep it from the guesser.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize> {
        let HiddenRules { points, chances, miss_cost, span_bonus, tell_length, skip_punctuation } =
            self.rules;
        let mut writer = Writer::new(buffer, MAGIC, VERSION);
        [points, chances, miss_cost, span_bonus]
            .into_iter()
            .for_each(|number| writer.number(number));
        writer.byte(tell_length.into());
        writer.byte(skip_punctuation.into());
        writer.byte(self.status as u8);
        if let Some(phrase) = self.phrase() {
            writer.text(phrase.as_ref());
            writer.text(self.word_at(self.hidden).as_ref());
            writer.byte(self.misses.len() as u8);
            self.misses().for_each(|miss| writer.text(miss.as_ref()));
        }
        [self.scores[0], self.scores[1], self.turns]
            .into_iter()
            .for_each(|number| writer.number(number));
        writer.finish()
    }

    /// Reads what [`save`](Self::save) wrote.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        Self::read(Reader::new(bytes, MAGIC, VERSION)?).map_err(|_| Error::BadSave)
    }

    fn read(mut reader: Reader<'_>) -> Result<Self> {
        let mut game = Self::with_rules(HiddenRules {
            points: reader.number()?,
            chances: reader.number()?,
            miss_cost: reader.number()?,
            span_bonus: reader.number()?,
            tell_length: reader.flag()?,
            skip_punctuation: reader.flag()?,
        })?;
        match reader.choice(TurnStatus::ALL)? {
            TurnStatus::NotStarted => {}
            status => game.replay_turn(status, &mut reader)?,
        }
        (game.scores, game.turns) = ([reader.number()?, reader.number()?], reader.number()?);
        reader.finish().map(|()| game)
    }

    fn replay_turn(&mut self, status: TurnStatus, reader: &mut Reader<'_>) -> Result<()> {
        self.hide(reader.text()?, reader.text()?)?;
        for _ in 0..reader.byte()? {
            let was_miss = matches!(
                self.guess(reader.text()?)?,
                TurnStatus::Guessing | TurnStatus::OutOfChances
            );
            ensure(was_miss, Error::BadSave)?;
        }
        ensure((status == TurnStatus::OutOfChances) == (self.chances() == 0), Error::BadSave)?;
        self.status = status;
        Ok(())
    }
}
