//! What counts as a word in a list, and which letter lies under an accent.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use crate::text::nfc;

const QUOTES: &[(char, char)] = &[
    ('"', '"'),
    ('\'', '\''),
    ('`', '`'),
    ('“', '”'),
    ('‘', '’'),
    ('„', '“'),
    ('„', '”'),
    ('«', '»'),
];

/// The hyphen, and all that people type for an apostrophe.
const JOINERS: &[char] = &['-', '\'', '’', 'ʼ', '‘', '`', '´', 'ʹ', 'ʽ'];

/// Letters in their own right, though Unicode can take them apart.
const NOT_ACCENTED: &str = "йїўѓќ";

/// Letters with a stroke, which Unicode can't take apart.
const STROKED: &[(char, char)] = &[('ł', 'l'), ('ø', 'o'), ('đ', 'd'), ('ħ', 'h'), ('ŧ', 't')];

/// An entry without its quotes and invisible characters, and with its accents composed.
pub(super) fn tidy(entry: &str) -> Cow<'_, str> {
    if entry.is_ascii() {
        // DOS ends a file with Ctrl-Z, and fixed-width exports pad with NUL.
        return Cow::Borrowed(unquote(entry.trim_end_matches(['\0', '\x1A'])));
    }
    if entry.chars().all(is_common_letter) {
        return Cow::Borrowed(entry);
    }
    let visible: String = entry.chars().filter(|&c| !is_invisible(c)).collect();
    let mut tidied = String::with_capacity(visible.len());
    for c in nfc(unquote(&visible)).chars() {
        let after_cyrillic = || tidied.ends_with(|last| matches!(last, 'Ѐ'..='ӿ'));
        match c {
            // Stress marks, as textbooks print them.
            '\u{300}' | '\u{301}' if after_cyrillic() => {}
            // Text copied from a PDF has these for ff, fi, fl and st, and East Asian keyboards type wide letters.
            '\u{FB00}'..='\u{FB06}' | '\u{FF10}'..='\u{FF5A}' => {
                tidied.extend([c].into_iter().nfkc())
            }
            _ => tidied.push(c),
        }
    }
    // What was dropped or spelt out may have kept an accent from its letter.
    Cow::Owned(nfc(&tidied).into_owned())
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\0' | '\x1A'
            | '\u{AD}'
            | '\u{200B}'
            | '\u{200C}'
            | '\u{200E}'
            | '\u{200F}'
            | '\u{2060}'
            | '\u{FEFF}'
    )
}

fn unquote(entry: &str) -> &str {
    let entry = entry.trim();
    if entry.starts_with(is_common_letter) {
        return entry;
    }
    let inside = |&(open, close): &(char, char)| entry.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(inside).map_or(entry, str::trim)
}

/// Whether a tidied entry is letters and nothing else, however many.
pub(super) fn is_letters(text: &str) -> bool {
    text.starts_with(is_letter) && text.chars().all(|c| is_letter(c) || is_combining_mark(c))
}

fn is_letter(c: char) -> bool {
    // Unicode's letters include apostrophes, superscripts, small capitals and signs for units,
    // which no player types, and which would use up the alphabet.
    let is_symbol = || matches!(c, 'ª' | 'µ' | 'º' | 'ʰ'..='ʺ' | 'ʼ' | 'ʽ' | 'ˠ'..='ˤ' | 'ᴀ'..='ᶿ' | '\u{2070}'..='\u{24FF}');
    is_common_letter(c) || (c.is_alphabetic() && !is_symbol())
}

/// Spares most Latin, Greek and Cyrillic words the search through Unicode's tables.
fn is_common_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ž' | 'ά'..='ώ' | 'Ѐ'..='џ')
}

/// Whether an entry as it stands in the file looks like a single word.
///
/// "м'яч" and "x-ray" do. They can't be played, but are no sign of a title or of a wrong column.
pub(super) fn is_word(entry: &str) -> bool {
    tidy(entry).split(JOINERS).all(is_letters)
}

/// The marks that make up a vowel or a syllable in other scripts are not accents.
pub(super) fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36F}')
}

pub(super) fn base_letter(letter: char) -> char {
    if letter.is_ascii() || NOT_ACCENTED.contains(letter) {
        return letter;
    }
    let (mut base, mut parts) = (letter, 0);
    decompose_canonical(letter, |part| {
        if !is_accent(part) {
            base = part;
            parts += 1;
        }
    });
    let base = if parts == 1 { base } else { letter };
    let stroked = STROKED.iter().find(|&&(stroked, _)| stroked == base);
    stroked.map_or(base, |&(_, plain)| plain)
}
