//! The puzzles that a record belongs to.

use super::Series;
use crate::Schedule;
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer};

/// The fingerprint of each edition of the built-in words, the first edition first.
const EDITIONS: [u64; 2] = [Schedule::ENGLISH_ID, 17_173_550_974_685_108_653];

/// What to store a dictionary's days and rounds under: its fingerprint, except that every edition
/// of the built-in words has that of the first.
#[doc(hidden)]
pub fn storage_key(fingerprint: u64) -> u64 {
    let [first, ..] = EDITIONS;
    if EDITIONS.contains(&fingerprint) { first } else { fingerprint }
}

/// A series, and which calendar, riddles or words it is played on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Owner {
    pub series: Series,
    /// A [`Schedule::id`], or for drawn puzzles the words' fingerprint.
    pub id: u64,
    /// Until it is, any puzzles of the series will do.
    is_known: bool,
}

impl Owner {
    pub const fn unknown(series: Series) -> Self {
        Self { series, id: 0, is_known: false }
    }

    pub const fn known(series: Series, id: u64) -> Self {
        Self { series, id, is_known: true }
    }

    /// Words decide only drawn puzzles.
    pub const fn of_words(series: Series, fingerprint: u64) -> Self {
        Self { series, id: fingerprint, is_known: matches!(series, Series::Daily) }
    }

    /// The owner of what both own, or [`Error::OtherRecord`].
    pub fn joined(self, other: Self) -> Result<Self> {
        let is_alike = self.key().zip(other.key()).is_none_or(|(own, other)| own == other);
        ensure(is_alike && self.series == other.series, Error::OtherRecord)?;
        Ok(if other.is_known && !self.is_known { other } else { self })
    }

    fn key(self) -> Option<u64> {
        self.is_known.then(|| storage_key(self.id))
    }

    pub fn write(self, writer: &mut Writer<'_>) {
        writer.byte(self.series as u8);
        writer.wide(self.id);
        writer.byte(self.is_known.into());
    }

    pub fn read(reader: &mut Reader<'_>) -> Result<Self> {
        Ok(Self { series: reader.choice(Series::ALL)?, id: reader.wide(), is_known: reader.flag() })
    }
}

impl PartialEq for Owner {
    fn eq(&self, other: &Self) -> bool {
        self.series == other.series && self.key() == other.key()
    }
}

impl Eq for Owner {}

#[cfg(all(test, feature = "english"))]
#[test]
fn the_built_in_words_are_among_the_editions() {
    assert!(EDITIONS.contains(&crate::Dictionary::english().fingerprint()));
}
