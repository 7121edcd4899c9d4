//! Words, dates, truth and enums, as they cross the boundary.

use core::ffi::c_char;
use core::fmt::{self, Write};

use lexicade::{Date, Error, Phrase, Word};

use crate::args::call;
use crate::status::{Result, lexicade_status};

/// The most letters in a word, and the most characters in a name.
pub const LEXICADE_MAX_LENGTH: usize = 10;
/// The most characters in a phrase.
pub const LEXICADE_MAX_PHRASE_LENGTH: usize = 80;
/// The most bytes that may be typed, white space included.
pub const LEXICADE_MAX_INPUT: usize = 1024;
/// Bytes enough for any word or name, with its NUL.
pub const LEXICADE_WORD_SIZE: usize = 44;
/// Bytes enough for any phrase, with its NUL.
pub const LEXICADE_PHRASE_SIZE: usize = 324;

const _: () = {
    assert!(LEXICADE_MAX_LENGTH == Word::MAX_LEN && LEXICADE_WORD_SIZE > 4 * Word::MAX_LEN);
    assert!(LEXICADE_MAX_PHRASE_LENGTH == Phrase::MAX_LEN);
    assert!(
        LEXICADE_PHRASE_SIZE > 4 * Phrase::MAX_LEN && LEXICADE_MAX_INPUT == lexicade::MAX_INPUT
    );
};

/// 0 is false. The library gives 1 for true, and takes any other number as true.
pub type lexicade_bool = u32;

/// A calendar date as the number YYYYMMDD, such as 20270131, or 0 for none.
pub type lexicade_date = u32;

/// A word that the library gives.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct lexicade_word {
    /// The word, padded with NULs. It is empty where there is no word.
    pub text: [c_char; LEXICADE_WORD_SIZE],
}

/// Trims, checks and lower-cases a word. It need not be in a dictionary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_word_parse(
    typed: *const c_char,
    word: *mut lexicade_word,
) -> lexicade_status {
    call(|args| args.out(word)?.set(Word::new(args.typed(typed)?)?.into()))
}

/// A word in capitals, letter for letter, as screens show it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_word_upper(
    word: *const c_char,
    upper: *mut lexicade_word,
) -> lexicade_status {
    call(|args| {
        let (word, upper) = (args.typed(word)?, args.out(upper)?);
        upper.set(lexicade_word { text: shown(Word::new(word)?.upper()) })
    })
}

/// The number of places at which two words differ, or -1 if their lengths do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_word_distance(
    first: *const c_char,
    second: *const c_char,
    distance: *mut i32,
) -> lexicade_status {
    call(|args| {
        let (first, second, out) = (args.typed(first)?, args.typed(second)?, args.out(distance)?);
        out.set(Word::new(first)?.distance(&Word::new(second)?).map_or(-1, u32::cast_signed))
    })
}

/// Reads a date that is written YYYY-MM-DD.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lexicade_date_parse(
    text: *const c_char,
    date: *mut lexicade_date,
) -> lexicade_status {
    call(|args| {
        let (text, out) = (args.typed(text)?, args.out(date)?);
        let text = Some(text).filter(|text| text.len() <= LEXICADE_MAX_INPUT);
        out.set(date_number(Some(utf8(text.ok_or(Error::BadDate)?)?.parse()?)))
    })
}

impl From<Option<Word>> for lexicade_word {
    fn from(word: Option<Word>) -> Self {
        Self { text: padded(word.as_ref().map_or(&[], AsRef::as_ref)) }
    }
}

impl From<Word> for lexicade_word {
    fn from(word: Word) -> Self {
        Self { text: padded(word.as_ref()) }
    }
}

impl lexicade_word {
    pub(crate) fn parse(&self) -> Result<Word> {
        let size = self.text.iter().take_while(|&&character| character != 0).count();
        // SAFETY: a `c_char` is a byte, signed or not, and `size` of them are there.
        Ok(Word::new(unsafe {
            core::slice::from_raw_parts(self.text.as_ptr().cast::<u8>(), size)
        })?)
    }
}

/// A word or a name, which always fits.
pub(crate) fn padded(text: &[u8]) -> [c_char; LEXICADE_WORD_SIZE] {
    let mut padded = [0; LEXICADE_WORD_SIZE];
    padded.iter_mut().zip(text).for_each(|(place, &byte)| *place = byte as c_char);
    padded
}

/// As many whole characters of `text` as leave room for a NUL.
pub(crate) fn shown<const SIZE: usize>(text: impl fmt::Display) -> [c_char; SIZE] {
    struct Room<'a>(core::slice::IterMut<'a, c_char>);

    impl Write for Room<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            for character in text.chars() {
                if character.len_utf8() >= self.0.len() {
                    return Err(fmt::Error);
                }
                for (byte, place) in character.encode_utf8(&mut [0; 4]).bytes().zip(&mut self.0) {
                    *place = byte as c_char;
                }
            }
            Ok(())
        }
    }

    let mut shown = [0; SIZE];
    write!(Room(shown.iter_mut()), "{text}").ok();
    shown
}

pub(crate) fn utf8(bytes: &[u8]) -> Result<&str> {
    Ok(str::from_utf8(bytes).map_err(|_| Error::InvalidUtf8)?)
}

/// A string in another encoding is refused, so that it isn't taken for a word that is not listed.
pub(crate) fn ensure_utf8(typed: &[u8]) -> Result<()> {
    // What is too long was cut, perhaps inside a character.
    if typed.len() > LEXICADE_MAX_INPUT { Ok(()) } else { utf8(typed).map(drop) }
}

pub(crate) fn date_number(date: Option<Date>) -> lexicade_date {
    date.map_or(0, Date::number)
}

pub(crate) fn optional_date(number: lexicade_date) -> Result<Option<Date>> {
    if number == 0 { Ok(None) } else { given_date(number).map(Some) }
}

pub(crate) fn given_date(number: lexicade_date) -> Result<Date> {
    Ok(Date::from_number(number)?)
}

/// A constant `&str` as a C string.
#[cfg(feature = "english")]
macro_rules! with_nul {
    ($text:expr) => {{
        const TEXT: &[u8] = $text.as_bytes();
        static WITH_NUL: [u8; TEXT.len() + 1] = {
            let mut bytes = [0; TEXT.len() + 1];
            bytes.split_at_mut(TEXT.len()).0.copy_from_slice(TEXT);
            bytes
        };
        WITH_NUL.as_ptr().cast()
    }};
}

#[cfg(feature = "english")]
pub(crate) use with_nul;

/// The variant of a core enum that has this number.
pub(crate) fn variant<T: Copy>(all: &[T], number: u32) -> Result<T> {
    Ok(*all.get(number as usize).ok_or(Error::OutOfRange)?)
}

/// Keeps the spare members of a struct free to be given a meaning.
pub(crate) fn ensure_unused(reserved: &[u32]) -> Result<()> {
    Ok(reserved.iter().all(|&member| member == 0).then_some(()).ok_or(Error::OutOfRange)?)
}
