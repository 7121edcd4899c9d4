//! A calendar packed into one line of text, which `docs/formats.md` specifies.
//!
//! It is text so that it goes wherever a written calendar does: in a C string, or in that of any
//! other language. `lexicade-files` writes it with the names here.

use super::{BadLine, Content, Entry, Fault, Position, parse};
use crate::checksum::checksum;
use crate::error::{Error, Result};
use crate::text::Characters;
use crate::{Date, Word};

/// How the text begins.
pub const MAGIC: &str = "LXCA";
/// What follows the magic.
pub const VERSION: u64 = 1;
/// The digit 0. The rest of printable ASCII follows it.
pub const ZERO: u8 = b'(';
/// The number of digits.
pub const BASE: u32 = (b'~' - ZERO + 1) as u32;
/// The letters that make one number.
pub const GROUP: usize = 4;
/// With more letters than this, a group would not fit in 32 bits.
pub const MOST_LETTERS: usize = 255;
/// Comes before the next day's title, which a tab ends.
pub const TITLE: u8 = b'"';
/// Comes before the digit that is the length of the words from here on.
pub const LENGTH: u8 = b'#';
/// Comes before the digit that counts days with no puzzle.
pub const GAP: u8 = b'&';
/// Ends the days, and comes before the checksum.
pub const END: u8 = b'$';
/// Likewise, if they come round again.
pub const REPEAT: u8 = b'%';

/// The digits that a group of so many letters takes.
pub fn width(letters: usize, alphabet_size: u32) -> usize {
    let largest = alphabet_size.saturating_pow(letters as u32).saturating_sub(1);
    largest.checked_ilog(BASE).map_or(0, |log| log as usize + 1)
}

/// Compares the checksum, which reading a day leaves out for speed.
pub(super) fn verify(text: &[u8]) -> Result<(), BadLine> {
    let parts = text.trim_ascii_end().split_last_chunk::<8>();
    let is_sound = parts.is_some_and(|(body, sum)| parse(sum, 16) == Some(checksum(body).into()));
    if is_sound { Ok(()) } else { Err(Fault::Damaged.at(1)) }
}

pub(super) struct PackedDays<'a> {
    pub id: u64,
    alphabet: Alphabet<'a>,
    rest: &'a [u8],
    next: Position,
    length: u8,
    /// The digits of a word of that length.
    size: usize,
}

impl<'a> PackedDays<'a> {
    pub fn new(text: &'a [u8]) -> Result<Self, BadLine> {
        let mut fields = text.splitn(6, |&byte| byte == b'\t');
        let version = fields.next().and_then(|magic| parse(magic.get(MAGIC.len()..)?, 10));
        let mut open = || {
            let (id, date) = (parse(fields.next()?, 16)?, Date::read(fields.next()?).ok()?);
            let number = parse(fields.next()?, 10)?.try_into().ok().filter(|&number| number > 0)?;
            let next = Position { number, ..Position::of(date) };
            let (alphabet, rest) = (Alphabet::new(fields.next()?), fields.next()?);
            Some(Self { id, alphabet, rest, next, length: 0, size: 0 })
        };
        match version {
            Some(VERSION) => open().ok_or(Fault::Damaged.at(1)),
            Some(VERSION..) => Err(Fault::Text(Error::NewerFormat).at(1)),
            _ => Err(Fault::Damaged.at(1)),
        }
    }

    pub fn repeats(&self) -> bool {
        self.rest.first() == Some(&REPEAT)
    }

    pub fn read(&mut self) -> Result<Option<Entry<'a>>, BadLine> {
        match self.rest.first() {
            Some(&(END | REPEAT)) => Ok(None),
            _ => self.day().map(Some).ok_or(Fault::Damaged.at(1)),
        }
    }

    fn day(&mut self) -> Option<Entry<'a>> {
        let mut title = &[][..];
        let par = loop {
            match *self.rest.split_off_first()? {
                TITLE => {
                    let size = self.rest.iter().position(|&byte| byte == b'\t')?;
                    title = self.rest.split_off(..=size)?.get(..size)?;
                }
                LENGTH => self.read_length()?,
                GAP => self.next.day = self.next.day.checked_add(self.digit()?.into())?,
                par => break par.checked_sub(ZERO)?,
            }
        };
        let digits = self.rest.split_off(..2 * self.size)?;
        let puzzle =
            PackedPuzzle { alphabet: self.alphabet, length: self.length, digits, par, title };
        let position = self.next;
        self.next =
            Position { day: position.day.checked_add(1)?, number: position.number.checked_add(1)? };
        Some(Entry { position, line: 1, content: Content::Packed(puzzle) })
    }

    fn digit(&mut self) -> Option<u8> {
        self.rest.split_off_first()?.checked_sub(ZERO)
    }

    fn read_length(&mut self) -> Option<()> {
        self.length = self.digit().filter(|&length| usize::from(length) <= Word::MAX_LEN)?;
        let (length, letters) = (usize::from(self.length), self.alphabet.size);
        self.size = length / GROUP * width(GROUP, letters) + width(length % GROUP, letters);
        Some(())
    }
}

/// Letters with a space between each two, so that normalising the text can't join them.
#[derive(Clone, Copy)]
struct Alphabet<'a> {
    text: &'a [u8],
    size: u32,
}

impl<'a> Alphabet<'a> {
    fn new(text: &'a [u8]) -> Self {
        Self { text, size: Characters(text).count().div_ceil(2) as u32 }
    }

    fn letter(self, index: u32) -> Option<char> {
        Characters(self.text).nth(2 * index as usize)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PackedPuzzle<'a> {
    alphabet: Alphabet<'a>,
    length: u8,
    digits: &'a [u8],
    pub par: u8,
    pub title: &'a [u8],
}

impl PackedPuzzle<'_> {
    pub fn ends(mut self) -> Result<[Word; 2]> {
        self.word().zip(self.word()).map(<[_; 2]>::from).ok_or(Error::BadCalendar)
    }

    fn word(&mut self) -> Option<Word> {
        let (length, size) = (usize::from(self.length), self.alphabet.size);
        let (mut letters, mut group) = (heapless::Vec::<char, { Word::MAX_LEN }>::new(), 0);
        for place in 0..length {
            if place % GROUP == 0 {
                let digits = self.digits.split_off(..width(GROUP.min(length - place), size))?;
                group = digits.iter().try_fold(0, |number: u32, digit| {
                    number.checked_mul(BASE)?.checked_add(digit.checked_sub(ZERO)?.into())
                })?;
            }
            letters.push(self.alphabet.letter(group.checked_rem(size)?)?).ok()?;
            group = group.checked_div(size)?;
        }
        Word::new(Word::of(letters.iter().copied())).ok()
    }
}
