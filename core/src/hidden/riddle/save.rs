//! A riddle as bytes.

use super::{CHANCES, Riddle, field};
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer, fitted};
use crate::{Calendar, Date, READS_WRITTEN, TurnStatus};

const MAGIC: &[u8; 4] = b"LXRD";
const VERSION: u8 = 2;

impl Riddle {
    /// Room for any save: the largest takes 183 bytes.
    pub const SAVE_SIZE: usize = 256;

    /// Writes the game to the start of `buffer`, and returns how many bytes that took.
    ///
    /// A save holds the answer in plain text.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize> {
        fitted(self.write_game(buffer), buffer)
    }

    /// Writes as much of a save as `buffer` holds, and returns the size of it all.
    #[doc(hidden)]
    pub fn write_game(&self, buffer: &mut [u8]) -> usize {
        let mut writer = Writer::new(buffer, MAGIC, VERSION);
        writer.byte(self.status as u8);
        if self.has_begun() {
            writer.text(&self.line);
            writer.number(self.date.number());
            writer.bytes(&[self.misses, self.is_hinted.into(), self.is_replay.into()]);
            writer.number(self.number);
        }
        writer.end()
    }

    /// Reads what [`save`](Self::save) wrote.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let mut game = Self::new();
        game.read(bytes).map(|()| game)
    }

    /// Like [`load`](Self::load), in this game's place. If the bytes are refused, it is of no further use.
    pub(crate) fn read(&mut self, bytes: &[u8]) -> Result<()> {
        let mut reader = Reader::new(bytes, MAGIC, VERSION)?;
        *self = Self::new();
        match reader.choice(TurnStatus::ALL)? {
            TurnStatus::NotStarted => {}
            status => self.read_round(status, &mut reader).map_err(|_| Error::BadSave)?,
        }
        reader.finish()
    }

    fn read_round(&mut self, status: TurnStatus, reader: &mut Reader<'_>) -> Result<()> {
        ensure(READS_WRITTEN, Error::BadSave)?;
        let line = reader.text();
        self.set_up([0, 1, 2].map(|index| field(line, index)))?;
        self.date = Date::from_number(reader.number())?;
        (self.misses, self.is_hinted) = (reader.byte(), reader.flag());
        (self.is_replay, self.status) = (reader.flag(), status);
        self.number = match reader.version {
            1 => self.date.days_since(Calendar::FIRST_DAY).map_or(0, |days| days + 1),
            _ => reader.number(),
        };
        let chances_fit = u32::from(self.misses) <= CHANCES
            && (status == TurnStatus::OutOfChances) == (self.chances() == 0);
        let is_sound = chances_fit && status != TurnStatus::NotInPhrase && self.number > 0;
        ensure(is_sound, Error::BadSave)
    }
}
