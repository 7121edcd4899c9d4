//! A record as bytes. `core/src/save.rs` defines the types of field.
//!
//! The *owner* comes first: the series as a choice (calendar, daily or riddles), a `u64`, and from
//! version 2 a flag. If the flag is set, the `u64` is the id of the calendar or riddles, or the
//! fingerprint of a drawn series' words. If not, it binds nothing. Version 1 is read as having the
//! flag only for `daily`.
//!
//! A `u32` number of leading zero bytes that are left out follows, and then a `u16` size and the
//! bytes up to the last that isn't zero. A day takes four bits, counted from 2026-01-01: 0 is
//! nothing, 1 begun on time, 2 to 7 late, 8 to 13 on time, and 14 a day with no puzzle. Each six
//! are not won, and then won in four or more, three, two, one and no moves over par. Records of
//! different series may be joined in one file.

use super::packed_day::{DAYS, Entries, PackedDay};
use super::{Owner, Record, Series};
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer, fitted};

const VERSION: u8 = 2;

/// The save of a record, checked and read where it lies.
pub(crate) struct RecordSave<'a> {
    pub owner: Owner,
    /// The index of the first entry.
    first: u32,
    entries: &'a [u8],
}

impl<'a> RecordSave<'a> {
    pub const MAGIC: &'static [u8; 4] = b"LXRC";

    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        let mut reader = Reader::new(bytes, Self::MAGIC, VERSION)?;
        let owner = match reader.version {
            1 => Owner::of_words(reader.choice(Series::ALL)?, reader.wide()),
            _ => Owner::read(&mut reader)?,
        };
        let save = Self { owner, first: reader.number().saturating_mul(2), entries: reader.text() };
        ensure(save.first.saturating_add(save.entries.len() as u32 * 2) <= DAYS, Error::BadSave)?;
        ensure(save.entries().all(|(_, entry)| entry.is_sound()), Error::BadSave)?;
        reader.finish().map(|()| save)
    }

    /// The record of a series, among any number that were joined in one file.
    pub fn among(mut bytes: &'a [u8], series: Series) -> Result<Self> {
        let mut found = None;
        while !bytes.is_empty() {
            let size = Self::size_of_first(bytes).unwrap_or(usize::MAX).min(bytes.len());
            let save = Self::new(bytes.split_off(..size).unwrap_or_default())?;
            let is_wanted = save.owner.series == series;
            ensure(!is_wanted || found.is_none(), Error::BadSave)?;
            found = found.or(is_wanted.then_some(save));
        }
        found.ok_or(Error::OtherRecord)
    }

    /// The entries' `u16` size stands last before them, and the checksum after them.
    fn size_of_first(bytes: &[u8]) -> Option<usize> {
        let header_size = match *bytes.get(Self::MAGIC.len())? {
            1 => 20,
            VERSION => 21,
            _ => return None,
        };
        let entries_size = u16::from_le_bytes(*bytes.get(..header_size)?.last_chunk()?);
        Some(header_size + usize::from(entries_size) + size_of::<u32>())
    }

    pub fn entries(&self) -> impl Entries {
        PackedDay::all(self.entries, self.first)
    }

    /// Writes as much as `buffer` holds, and returns the size of it all.
    pub fn write(owner: Owner, entries: impl Entries, buffer: &mut [u8]) -> usize {
        let first = entries.clone().next().map_or(0, |(index, _)| index / 2);
        let end = entries.clone().last().map_or(0, |(index, _)| index / 2 + 1);
        let mut writer = Writer::new(buffer, Self::MAGIC, VERSION);
        owner.write(&mut writer);
        writer.number(first);
        writer.nested(&|room| {
            let size = end.saturating_sub(first) as usize;
            room.iter_mut().take(size).for_each(|byte| *byte = 0);
            entries.clone().for_each(|(index, entry)| entry.write(room, index - first * 2));
            size
        });
        writer.end()
    }
}

impl Record {
    /// Room for any save. One takes 25 bytes, and half a byte a day from its first to its latest.
    pub const SAVE_SIZE: usize = 4352;

    /// Writes the record to the start of `buffer`, and returns how many bytes that took.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize> {
        fitted(self.write(buffer), buffer)
    }

    /// Like [`save`](Self::save), but it returns the size even if `buffer` is too small.
    #[doc(hidden)]
    pub fn write(&self, buffer: &mut [u8]) -> usize {
        RecordSave::write(self.owner, self.entries(), buffer)
    }

    /// Reads what [`save`](Self::save) wrote.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let mut record = Self::new(Series::Calendar, 0);
        Self::load_into(bytes, || &mut record).map(|()| record)
    }

    /// Like [`load`](Self::load), for a stack that has no room for a record. `empty` gives an empty
    /// one, once the bytes are known to be good.
    #[doc(hidden)]
    pub fn load_into<'r>(bytes: &[u8], empty: impl FnOnce() -> &'r mut Self) -> Result<()> {
        let (save, record) = RecordSave::new(bytes).map(|save| (save, empty()))?;
        record.owner = save.owner;
        save.entries().for_each(|(index, entry)| entry.write(&mut record.entries, index));
        Ok(())
    }
}
