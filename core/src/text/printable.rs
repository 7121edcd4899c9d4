//! Users' text on its way back to them. For the command and sheets, and for nobody else.

use core::fmt::{Display, Write};

use super::Phrase;
use crate::error::Error;
use crate::show::from_fn;

/// The text on one line, with nothing in it that could steer a terminal.
pub fn printable(text: &str) -> impl Display {
    let shown = |character: char| match Phrase::new(character.encode_utf8(&mut [0; 4])) {
        Err(Error::Empty) => ' ',
        Err(_) => char::REPLACEMENT_CHARACTER,
        Ok(_) => character,
    };
    from_fn(move |f| text.chars().map(shown).try_for_each(|it| f.write_char(it)))
}

/// As much of a text as a message needs, and printable.
pub fn excerpt(text: &str) -> impl Display {
    let end = text.char_indices().nth(Phrase::MAX_LEN).map(|(end, _)| end);
    from_fn(move |f| match end.and_then(|end| text.get(..end)) {
        Some(start) => write!(f, "{}…", printable(start)),
        None => printable(text).fmt(f),
    })
}
