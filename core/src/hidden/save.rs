//! A match of Hidden Word as bytes.

use super::place::Passage;
use super::{HiddenRules, HiddenWord, TurnStatus};
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer, fitted};

const MAGIC: &[u8; 4] = b"LXHW";
const VERSION: u8 = 3;
/// The first with the number of rounds.
const WITH_ROUNDS: u8 = 2;

impl HiddenWord {
    /// Room for any save: the largest takes 1,249 bytes.
    pub const SAVE_SIZE: usize = 1536;

    /// Writes the match to the start of `buffer`, and returns how many bytes that took.
    ///
    /// A save holds the hidden word in plain text, so keep it from the guesser.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize> {
        fitted(self.write_game(buffer), buffer)
    }

    /// Writes as much of a save as `buffer` holds, and returns the size of it all.
    #[doc(hidden)]
    pub fn write_game(&self, buffer: &mut [u8]) -> usize {
        let HiddenRules {
            points,
            chances,
            miss_cost,
            span_bonus,
            tell_length,
            skip_punctuation,
            rounds,
        } = self.rules;
        let mut writer = Writer::new(buffer, MAGIC, VERSION);
        [points, chances, miss_cost, span_bonus]
            .into_iter()
            .for_each(|number| writer.number(number));
        writer.byte(tell_length.into());
        writer.byte(skip_punctuation.into());
        writer.byte(self.status as u8);
        if let Some(phrase) = self.phrase() {
            writer.text(phrase.as_ref());
            writer.word(&self.word_at(self.hidden));
            writer.byte(self.misses.len() as u8);
            self.misses().for_each(|miss| writer.word(&miss));
        }
        [self.scores[0], self.scores[1], self.turns]
            .into_iter()
            .for_each(|number| writer.number(number));
        writer.number(rounds);
        writer.end()
    }

    /// Reads what [`save`](Self::save) wrote.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let mut game = Self::new();
        game.read(bytes).map(|()| game)
    }

    /// Like [`load`](Self::load), in a new game's place, for a stack that has no room for two.
    #[doc(hidden)]
    pub fn read(&mut self, bytes: &[u8]) -> Result<()> {
        self.read_fields(Reader::new(bytes, MAGIC, VERSION)?).map_err(|_| Error::BadSave)
    }

    fn read_fields(&mut self, mut reader: Reader<'_>) -> Result<()> {
        self.rules = HiddenRules {
            points: reader.number(),
            chances: reader.number(),
            miss_cost: reader.number(),
            span_bonus: reader.number(),
            tell_length: reader.flag(),
            skip_punctuation: reader.flag(),
            rounds: 0,
        };
        self.rules.check()?;
        match reader.choice(TurnStatus::ALL)? {
            TurnStatus::NotStarted => {}
            status => self.replay_turn(status, &mut reader)?,
        }
        (self.scores, self.turns) = ([reader.number(), reader.number()], reader.number());
        if reader.version >= WITH_ROUNDS {
            self.rules.rounds = reader.number();
            self.rules.check()?;
            ensure(self.is_over() || !self.is_match_over(), Error::BadSave)?;
        }
        reader.finish()
    }

    fn replay_turn(&mut self, status: TurnStatus, reader: &mut Reader<'_>) -> Result<()> {
        let (phrase, word) = (reader.text(), reader.word()?);
        self.hide_in(Passage(phrase, word.letter_rules()), word.as_ref())?;
        for _ in 0..reader.byte() {
            // Not through `guess`: an old save may hold the answer, with another apostrophe, as a miss.
            let miss = self.place_of(&reader.word()?);
            let miss = miss.filter(|&miss| miss != self.hidden && self.chances() > 0);
            self.misses.push(miss.ok_or(Error::BadSave)?).map_err(|_| Error::BadSave)?;
        }
        ensure((status == TurnStatus::OutOfChances) == (self.chances() == 0), Error::BadSave)?;
        self.status = status;
        Ok(())
    }
}
