//! The envelope that every save shares: magic, version, fields, checksum.
//!
//! The version is a byte, and the checksum covers all that is before it. Only the newest version is
//! written. Each type's `SAVE_SIZE` is room for any save. `docs/formats.md` says where each save's
//! fields are listed. They are numbers, or of these types:
//!
//! - A *flag* is a byte, 0 or 1. A *choice* is a byte that counts its alternatives from 0.
//! - A *date* is the `u32` YYYYMMDD, and a *list* is a `u8` count and its items.
//! - *Text* is a `u16` size and that much UTF-8.
//! - A *word* is a `u8` size, a `u8` of the letter rules that `dictionary/language.rs` lists, and
//!   the UTF-8. Before version 3 of the two games, their words have no letter rules.

use heapless::Vec;

use crate::checksum::checksum;
use crate::error::{Error, Result, ensure};
use crate::text::LetterRules;
use crate::{HAS_LANGUAGES, Word, text};

pub struct Writer<'a> {
    buffer: &'a mut [u8],
    /// Counts on past the end of the buffer, so that no write has to fail.
    size: usize,
}

impl<'a> Writer<'a> {
    pub fn new(buffer: &'a mut [u8], magic: &[u8; 4], version: u8) -> Self {
        let mut writer = Self { buffer, size: 0 };
        writer.bytes(magic);
        writer.byte(version);
        writer
    }

    pub fn byte(&mut self, byte: u8) {
        if let Some(place) = self.buffer.get_mut(self.size) {
            *place = byte;
        }
        self.size += 1;
    }

    /// Writes the byte that tells which variant follows.
    pub fn tagged(&mut self, tag: u8) -> &mut Self {
        self.byte(tag);
        self
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.byte(byte));
    }

    pub fn number(&mut self, number: u32) {
        self.bytes(&number.to_le_bytes());
    }

    pub fn wide(&mut self, number: u64) {
        self.bytes(&number.to_le_bytes());
    }

    /// Writes, in the form of text, what `write` does. That returns its size, whatever room it has.
    pub fn nested(&mut self, write: &dyn Fn(&mut [u8]) -> usize) {
        let room = self.buffer.get_mut(self.size + 2..).unwrap_or_default();
        let size = write(room);
        self.bytes(&(size as u16).to_le_bytes());
        self.size += size;
    }

    pub fn text(&mut self, text: &[u8]) {
        self.bytes(&(text.len() as u16).to_le_bytes());
        self.bytes(text);
    }

    /// Writes text whose size has the word's letter rules in its high byte.
    #[inline(always)]
    pub fn word(&mut self, word: &Word) {
        if word.letter_rules().is_none() {
            return self.text(word.as_ref());
        }
        self.bytes(&[word.as_ref().len() as u8, word.letter_rules().bits()]);
        self.bytes(word.as_ref());
    }

    /// Returns the size of the whole save, whether or not the buffer held it.
    pub fn end(&mut self) -> usize {
        self.number(checksum(self.buffer.get(..self.size).unwrap_or_default()));
        self.size
    }
}

/// The size of what was written, if `buffer` held it all.
pub fn fitted(size: usize, buffer: &[u8]) -> Result<usize> {
    ensure(size <= buffer.len(), Error::BufferTooSmall).map(|()| size)
}

pub struct Reader<'a> {
    rest: &'a [u8],
    /// A field that is missing or malformed reads as zero, so that only `finish` has to fail.
    is_damaged: bool,
    pub version: u8,
}

impl<'a> Reader<'a> {
    /// Takes any version from 1 to `newest`.
    pub fn new(bytes: &'a [u8], magic: &[u8; 4], newest: u8) -> Result<Self> {
        let (body, &sum) = bytes.split_last_chunk().ok_or(Error::BadSave)?;
        let mut reader = Self { rest: body, is_damaged: false, version: 0 };
        ensure(
            reader.array() == *magic && checksum(body) == u32::from_le_bytes(sum),
            Error::BadSave,
        )?;
        reader.version = reader.byte();
        ensure(reader.version > 0, Error::BadSave)?;
        ensure(reader.version <= newest, Error::NewerFormat).map(|()| reader)
    }

    fn take(&mut self, size: usize) -> &'a [u8] {
        let bytes = self.rest.split_off(..size);
        self.is_damaged |= bytes.is_none();
        bytes.unwrap_or_default()
    }

    fn array<const N: usize>(&mut self) -> [u8; N] {
        self.take(N).try_into().unwrap_or([0; N])
    }

    pub fn byte(&mut self) -> u8 {
        u8::from_le_bytes(self.array())
    }

    pub fn flag(&mut self) -> bool {
        let byte = self.byte();
        self.is_damaged |= byte > 1;
        byte == 1
    }

    /// The one of `choices` whose index is the next byte.
    pub fn choice<T: Copy>(&mut self, choices: &[T]) -> Result<T> {
        choices.get(usize::from(self.byte())).copied().ok_or(Error::BadSave)
    }

    /// Like [`choice`](Self::choice), counted from 1, where 0 is none.
    pub fn optional_choice<T: Copy>(&mut self, choices: &[T]) -> Result<Option<T>> {
        let index = usize::from(self.byte()).checked_sub(1);
        index.map(|index| choices.get(index).copied().ok_or(Error::BadSave)).transpose()
    }

    pub fn number(&mut self) -> u32 {
        u32::from_le_bytes(self.array())
    }

    pub fn text(&mut self) -> &'a [u8] {
        let size = u16::from_le_bytes(self.array());
        self.take(size.into())
    }

    pub fn wide(&mut self) -> u64 {
        u64::from_le_bytes(self.array())
    }

    /// Text that is empty, or one line that may be shown.
    pub fn line<const SIZE: usize>(&mut self) -> Result<Vec<u8, SIZE, u8>> {
        let (bytes, mut line) = (self.text(), Vec::new());
        let is_sound = bytes.is_empty() || text::is_line(bytes, SIZE);
        ensure(is_sound && text::copy_into(&mut line, bytes), Error::BadSave).map(|()| line)
    }

    pub fn word(&mut self) -> Result<Word> {
        if !HAS_LANGUAGES {
            return Word::new(self.text()).map_err(|_| Error::BadSave);
        }
        let [size, letter_rules] = self.array();
        let letter_rules = LetterRules::from_bits(letter_rules).ok_or(Error::BadSave)?;
        Word::read(self.take(size.into()), letter_rules).map_err(|_| Error::BadSave)
    }

    pub fn finish(self) -> Result<()> {
        ensure(self.rest.is_empty() && !self.is_damaged, Error::BadSave)
    }
}
