//! What may be typed.

use super::Characters;
use crate::HAS_UNICODE;
use crate::error::{Error, Result, ensure};

/// The most bytes that any call reads, before white space is dropped.
pub const MAX_INPUT: usize = 1024;

/// The white space that a kind of text may have inside.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gaps {
    None,
    Spaces,
    SpacesAndTabs,
}

/// UTF-8 without the white space around it.
pub(crate) fn trimmed(typed: &[u8]) -> Result<&[u8]> {
    ensure(typed.len() <= MAX_INPUT, Error::TooLong)?;
    let (mut rest, mut start, mut end) = (Characters(typed), 0, 0);
    while let Some(character) = rest.next() {
        let read = typed.len() - rest.0.len();
        if !is_space(character) {
            end = read;
        } else if end == 0 {
            start = read;
        }
    }
    ensure(rest.0.is_empty(), Error::InvalidUtf8)?;
    Ok(typed.get(start..end).unwrap_or_default())
}

/// Trims `typed`, and refuses it unless 1 to `limit` harmless characters are left.
pub(super) fn checked(typed: &[u8], limit: usize, gaps: Gaps) -> Result<Characters<'_>> {
    let text = Characters(trimmed(typed)?);
    let mut count = 0;
    for character in text.clone() {
        let is_allowed_tab = character == '\t' && gaps != Gaps::Spaces;
        ensure(is_allowed_tab || !steers_terminals(character), Error::BadCharacter)?;
        ensure(gaps != Gaps::None || !is_space(character), Error::NotOneWord)?;
        // Names and lines are only shown, so they need no letter case.
        ensure(HAS_UNICODE || character.is_ascii() || gaps == Gaps::Spaces, Error::BadCharacter)?;
        count += 1;
    }
    ensure(count > 0, Error::Empty)?;
    ensure(count <= limit, Error::TooLong)?;
    Ok(text)
}

/// Whether `text` is 1 to `limit` harmless characters, with nothing to trim.
pub(crate) fn is_line(text: &[u8], limit: usize) -> bool {
    checked(text, limit, Gaps::Spaces).is_ok_and(|line| line.0.len() == text.len())
}

/// Unicode's `White_Space`, spelled out so that no compiler can change the rules.
pub(crate) fn is_space(character: char) -> bool {
    matches!(
        u32::from(character),
        0x09..=0x0D | 0x20 | 0x85 | 0xA0 | 0x1680 | 0x2000..=0x200A | 0x2028 | 0x2029 | 0x202F | 0x205F | 0x3000
    )
}

pub(crate) fn is_punctuation(character: char) -> bool {
    character.is_ascii_punctuation()
        || matches!(character, '¡' | '¿' | '«' | '»' | '\u{2010}'..='\u{2027}')
}

/// Control characters, line separators and direction overrides.
fn steers_terminals(character: char) -> bool {
    matches!(u32::from(character), 0..=0x1F | 0x7F..=0x9F | 0x2028..=0x202E | 0x2066..=0x2069)
}

/// Whether `letter` could be part of a [`Word`](super::Word).
pub(crate) fn is_letter(letter: char) -> bool {
    !is_space(letter) && !steers_terminals(letter) && super::fold(letter) == letter
}

#[cfg(test)]
mod tests {
    #[test]
    fn white_space_is_unicodes() {
        assert!(('\0'..=char::MAX).all(|c| super::is_space(c) == c.is_whitespace()));
    }
}
