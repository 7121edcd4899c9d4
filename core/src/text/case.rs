//! Letter case in Latin, Greek and Cyrillic script, one letter for one letter.
//!
//! The methods of `char` would link 26 KB, and their answers change with the compiler.

use crate::HAS_UNICODE;

/// Capitals in a row: the first, its small letter, how many there are and how far apart.
struct Run(u16, u16, u8, u8);

/// Unicode 17, beyond ASCII, in the order of the capitals.
#[rustfmt::skip]
static RUNS: [Run; 159] = [
    Run(0x00C0, 0x00E0, 23, 1), Run(0x00D8, 0x00F8,  7, 1), Run(0x0100, 0x0101, 24, 2), Run(0x0130, 0x0069,  1, 1),
    Run(0x0132, 0x0133,  3, 2), Run(0x0139, 0x013A,  8, 2), Run(0x014A, 0x014B, 23, 2), Run(0x0178, 0x00FF,  1, 1),
    Run(0x0179, 0x017A,  3, 2), Run(0x0181, 0x0253,  1, 1), Run(0x0182, 0x0183,  2, 2), Run(0x0186, 0x0254,  1, 1),
    Run(0x0187, 0x0188,  1, 1), Run(0x0189, 0x0256,  2, 1), Run(0x018B, 0x018C,  1, 1), Run(0x018E, 0x01DD,  1, 1),
    Run(0x018F, 0x0259,  1, 1), Run(0x0190, 0x025B,  1, 1), Run(0x0191, 0x0192,  1, 1), Run(0x0193, 0x0260,  1, 1),
    Run(0x0194, 0x0263,  1, 1), Run(0x0196, 0x0269,  1, 1), Run(0x0197, 0x0268,  1, 1), Run(0x0198, 0x0199,  1, 1),
    Run(0x019C, 0x026F,  1, 1), Run(0x019D, 0x0272,  1, 1), Run(0x019F, 0x0275,  1, 1), Run(0x01A0, 0x01A1,  3, 2),
    Run(0x01A6, 0x0280,  1, 1), Run(0x01A7, 0x01A8,  1, 1), Run(0x01A9, 0x0283,  1, 1), Run(0x01AC, 0x01AD,  1, 1),
    Run(0x01AE, 0x0288,  1, 1), Run(0x01AF, 0x01B0,  1, 1), Run(0x01B1, 0x028A,  2, 1), Run(0x01B3, 0x01B4,  2, 2),
    Run(0x01B7, 0x0292,  1, 1), Run(0x01B8, 0x01B9,  1, 1), Run(0x01BC, 0x01BD,  1, 1), Run(0x01C4, 0x01C6,  1, 1),
    Run(0x01C5, 0x01C6,  1, 1), Run(0x01C7, 0x01C9,  1, 1), Run(0x01C8, 0x01C9,  1, 1), Run(0x01CA, 0x01CC,  1, 1),
    Run(0x01CB, 0x01CC,  9, 2), Run(0x01DE, 0x01DF,  9, 2), Run(0x01F1, 0x01F3,  1, 1), Run(0x01F2, 0x01F3,  2, 2),
    Run(0x01F6, 0x0195,  1, 1), Run(0x01F7, 0x01BF,  1, 1), Run(0x01F8, 0x01F9, 20, 2), Run(0x0220, 0x019E,  1, 1),
    Run(0x0222, 0x0223,  9, 2), Run(0x023A, 0x2C65,  1, 1), Run(0x023B, 0x023C,  1, 1), Run(0x023D, 0x019A,  1, 1),
    Run(0x023E, 0x2C66,  1, 1), Run(0x0241, 0x0242,  1, 1), Run(0x0243, 0x0180,  1, 1), Run(0x0244, 0x0289,  1, 1),
    Run(0x0245, 0x028C,  1, 1), Run(0x0246, 0x0247,  5, 2), Run(0x0370, 0x0371,  2, 2), Run(0x0376, 0x0377,  1, 1),
    Run(0x037F, 0x03F3,  1, 1), Run(0x0386, 0x03AC,  1, 1), Run(0x0388, 0x03AD,  3, 1), Run(0x038C, 0x03CC,  1, 1),
    Run(0x038E, 0x03CD,  2, 1), Run(0x0391, 0x03B1, 17, 1), Run(0x03A3, 0x03C3,  9, 1), Run(0x03CF, 0x03D7,  1, 1),
    Run(0x03D8, 0x03D9,  5, 2), Run(0x03F4, 0x03B8,  1, 1), Run(0x03F7, 0x03F8,  1, 1), Run(0x03F9, 0x03F2,  1, 1),
    Run(0x03FA, 0x03FB,  1, 1), Run(0x03FD, 0x037B,  3, 1), Run(0x0400, 0x0450, 16, 1), Run(0x0410, 0x0430, 32, 1),
    Run(0x0460, 0x0461, 17, 2), Run(0x048A, 0x048B, 27, 2), Run(0x04C0, 0x04CF,  1, 1), Run(0x04C1, 0x04C2,  7, 2),
    Run(0x04D0, 0x04D1, 48, 2), Run(0x1C89, 0x1C8A,  1, 1), Run(0x1E00, 0x1E01, 75, 2), Run(0x1E9E, 0x00DF,  1, 1),
    Run(0x1EA0, 0x1EA1, 48, 2), Run(0x1F08, 0x1F00,  8, 1), Run(0x1F18, 0x1F10,  6, 1), Run(0x1F28, 0x1F20,  8, 1),
    Run(0x1F38, 0x1F30,  8, 1), Run(0x1F48, 0x1F40,  6, 1), Run(0x1F59, 0x1F51,  4, 2), Run(0x1F68, 0x1F60,  8, 1),
    Run(0x1F88, 0x1F80,  8, 1), Run(0x1F98, 0x1F90,  8, 1), Run(0x1FA8, 0x1FA0,  8, 1), Run(0x1FB8, 0x1FB0,  2, 1),
    Run(0x1FBA, 0x1F70,  2, 1), Run(0x1FBC, 0x1FB3,  1, 1), Run(0x1FC8, 0x1F72,  4, 1), Run(0x1FCC, 0x1FC3,  1, 1),
    Run(0x1FD8, 0x1FD0,  2, 1), Run(0x1FDA, 0x1F76,  2, 1), Run(0x1FE8, 0x1FE0,  2, 1), Run(0x1FEA, 0x1F7A,  2, 1),
    Run(0x1FEC, 0x1FE5,  1, 1), Run(0x1FF8, 0x1F78,  2, 1), Run(0x1FFA, 0x1F7C,  2, 1), Run(0x1FFC, 0x1FF3,  1, 1),
    Run(0x2126, 0x03C9,  1, 1), Run(0x212A, 0x006B,  1, 1), Run(0x212B, 0x00E5,  1, 1), Run(0x2132, 0x214E,  1, 1),
    Run(0x2183, 0x2184,  1, 1), Run(0x2C60, 0x2C61,  1, 1), Run(0x2C62, 0x026B,  1, 1), Run(0x2C63, 0x1D7D,  1, 1),
    Run(0x2C64, 0x027D,  1, 1), Run(0x2C67, 0x2C68,  3, 2), Run(0x2C6D, 0x0251,  1, 1), Run(0x2C6E, 0x0271,  1, 1),
    Run(0x2C6F, 0x0250,  1, 1), Run(0x2C70, 0x0252,  1, 1), Run(0x2C72, 0x2C73,  1, 1), Run(0x2C75, 0x2C76,  1, 1),
    Run(0x2C7E, 0x023F,  2, 1), Run(0xA640, 0xA641, 23, 2), Run(0xA680, 0xA681, 14, 2), Run(0xA722, 0xA723,  7, 2),
    Run(0xA732, 0xA733, 31, 2), Run(0xA779, 0xA77A,  2, 2), Run(0xA77D, 0x1D79,  1, 1), Run(0xA77E, 0xA77F,  5, 2),
    Run(0xA78B, 0xA78C,  1, 1), Run(0xA78D, 0x0265,  1, 1), Run(0xA790, 0xA791,  2, 2), Run(0xA796, 0xA797, 10, 2),
    Run(0xA7AA, 0x0266,  1, 1), Run(0xA7AB, 0x025C,  1, 1), Run(0xA7AC, 0x0261,  1, 1), Run(0xA7AD, 0x026C,  1, 1),
    Run(0xA7AE, 0x026A,  1, 1), Run(0xA7B0, 0x029E,  1, 1), Run(0xA7B1, 0x0287,  1, 1), Run(0xA7B2, 0x029D,  1, 1),
    Run(0xA7B3, 0xAB53,  1, 1), Run(0xA7B4, 0xA7B5,  8, 2), Run(0xA7C4, 0xA794,  1, 1), Run(0xA7C5, 0x0282,  1, 1),
    Run(0xA7C6, 0x1D8E,  1, 1), Run(0xA7C7, 0xA7C8,  2, 2), Run(0xA7CB, 0x0264,  1, 1), Run(0xA7CC, 0xA7CD,  8, 2),
    Run(0xA7DC, 0x019B,  1, 1), Run(0xA7F5, 0xA7F6,  1, 1), Run(0xFF21, 0xFF41, 26, 1),
];

impl Run {
    /// Carries `letter` from the row that begins at `from` to the row that begins at `to`.
    fn carry(&self, letter: char, from: u16, to: u16) -> Option<char> {
        let (count, stride) = (u32::from(self.2), u32::from(self.3));
        let offset = u32::from(letter).checked_sub(from.into())?;
        let in_row = offset < count * stride && offset & (stride - 1) == 0;
        char::from_u32(u32::from(to) + offset).filter(|_| in_row)
    }
}

/// The form in which letters are compared: lower case, with one sigma.
pub(crate) fn fold(letter: char) -> char {
    match letter {
        '\0'..='\x7F' => letter.to_ascii_lowercase(),
        _ if !HAS_UNICODE => letter,
        'ς' => 'σ',
        _ => {
            let begun = RUNS.partition_point(|run| u32::from(run.0) <= u32::from(letter));
            let run = RUNS.get(begun.wrapping_sub(1));
            run.and_then(|run| run.carry(letter, run.0, run.1)).unwrap_or(letter)
        }
    }
}

/// The capital that a folded letter is shown as. It always folds back to that letter.
pub(crate) fn upper(letter: char) -> char {
    match letter {
        '\0'..='\x7F' => letter.to_ascii_uppercase(),
        _ if !HAS_UNICODE => letter,
        'ß' => letter,
        _ => RUNS.iter().find_map(|run| run.carry(letter, run.1, run.0)).unwrap_or(letter),
    }
}

/// The other way to type a character, if it has one: keyboards differ in their apostrophe.
pub(crate) fn twin(character: char) -> Option<char> {
    match character {
        '\'' => Some('’'),
        '’' => Some('\''),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{fold, upper};

    fn latin_greek_and_cyrillic() -> impl Iterator<Item = char> {
        [
            '\0'..='\u{2AF}',
            '\u{370}'..='\u{3E1}',
            '\u{3F0}'..='\u{52F}',
            '\u{1C80}'..='\u{1C8A}',
            '\u{1E00}'..='\u{1FFF}',
            '\u{2126}'..='\u{2132}',
            '\u{2C60}'..='\u{2C7F}',
            '\u{A640}'..='\u{A69F}',
            '\u{A720}'..='\u{A7DC}',
            '\u{FF21}'..='\u{FF5A}',
        ]
        .into_iter()
        .flatten()
    }

    #[test]
    fn folding_agrees_with_the_standard_library() {
        for letter in latin_greek_and_cyrillic().filter(|&letter| letter != 'ς') {
            assert_eq!(Some(fold(letter)), letter.to_lowercase().next(), "{letter:?}");
        }
    }

    #[test]
    fn what_is_shown_can_be_typed_back() {
        for letter in ('\0'..=char::MAX).map(fold) {
            assert_eq!(fold(upper(letter)), letter, "{letter:?}");
        }
    }

    #[test]
    fn capitals_are_the_usual_ones() {
        assert!("åéłωσθяїßı".chars().map(upper).eq("ÅÉŁΩΣΘЯЇßı".chars()));
        assert_eq!(fold('ς'), 'σ');
    }
}
