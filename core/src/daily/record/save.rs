//! A record as bytes.

use super::{DAYS, PackedDay, Record, Series};
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer};

const MAGIC: &[u8; 4] = b"LXRC";
const VERSION: u8 = 1;

impl Record {
    /// Room for any save. One takes 24 bytes, and half a byte a day from its first to its latest.
    pub const SAVE_SIZE: usize = 4352;

    /// Writes the record to the start of `buffer`, and returns how many bytes that took.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize> {
        let first = self.entries.iter().position(|&byte| byte != 0).unwrap_or(0);
        let end = self.entries.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        let mut writer = Writer::new(buffer, MAGIC, VERSION);
        writer.byte(self.series as u8);
        writer.wide(self.fingerprint);
        writer.number(first as u32);
        writer.text(self.entries.get(first..end).unwrap_or_default());
        writer.finish()
    }

    /// Reads what [`save`](Self::save) wrote.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::new(bytes, MAGIC, VERSION)?;
        let mut record = Self::new(reader.choice(Series::ALL)?, reader.wide());
        let (first, entries) = (reader.number() as usize, reader.text());
        let room = record.entries.get_mut(first..).filter(|room| room.len() >= entries.len());
        room.ok_or(Error::BadSave)?.iter_mut().zip(entries).for_each(|(room, &byte)| *room = byte);
        ensure((0..DAYS).all(|index| record.entry(index) <= PackedDay::BEST), Error::BadSave)?;
        reader.finish().map(|()| record)
    }
}
