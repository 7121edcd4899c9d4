//! Text on its way in from users, and on its way back out in messages.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::path::Path;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// Composes accents (Unicode's NFC), as tables hold them. The core leaves this to its host.
///
/// ```
/// assert_eq!(lexicade_files::nfc("e\u{301}te\u{301}"), "été");
/// ```
pub fn nfc(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfc().collect())
    }
}

/// The start of some input, made safe to print on a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let mut chars = text.trim().chars();
    let mut shown: String = chars.by_ref().take(LENGTH).map(printable).collect();
    if chars.next().is_some() {
        shown.push('…');
    }
    shown
}

/// Shows a path safely.
pub(crate) struct Shown<'a>(pub &'a Path);

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.0.to_string_lossy();
        path.chars().try_for_each(|c| f.write_char(printable(c)))
    }
}

fn printable(c: char) -> char {
    let steers = matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    match c {
        '\t' | '\n' => ' ',
        _ if steers || c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// Turns CRLF and CR into LF.
pub(crate) fn unify_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text;
    }
    let mut unified = String::with_capacity(text.len());
    let mut parts = text.split('\r');
    unified.extend(parts.next());
    for part in parts {
        if !part.starts_with('\n') {
            unified.push('\n');
        }
        unified.push_str(part);
    }
    Cow::Owned(unified)
}
