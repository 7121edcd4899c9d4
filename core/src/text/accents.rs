//! Letters without their accents, in Latin, Greek and Cyrillic script. Unicode's own tables for
//! this would not fit a chip.

/// Each has the plain letter of every code point from its first, or a dot where there is none.
const FROM_00E0: &[u8] =
    b"aaaaaa.ceeeeiiii.nooooo.ouuuuy.yaaaaaaccccccccddddeeeeeeeeeegggggggghhhh\
    iiiiiiiiii..jjkk.llllll..llnnnnnn...oooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzz";
const FROM_01CD: &[u8] = b"aaiioouuuuuuuuuu.aaaa....ggkkoooo..j...gg..nnaa..ooaaaaeeeeiiiioooorrrr\
    uuuusstt..hh......aaeeooooooooyy";
/// Here each stands for a capital and its small letter.
const FROM_1E00: &[u8] = b"abbbcdddddeeeeefghhhhhiikkkllllmmmnnnnoooopprrrrsssssttttuuuuuvvwwwwwxx\
    yzzz.....aaaaaaaaaaaaeeeeeeeeiioooooooooooouuuuuuuyyyy";
/// Polytonic Greek has a vowel for each row of 16, as its distance from alpha. One row has them all.
const GREEK_ROWS: [u8; 16] = [0, 4, 6, 8, 14, 20, 24, 0, 0, 6, 24, 0, 6, 8, 20, 24];

/// A folded letter without its accents or its stroke.
pub(crate) fn unaccented(letter: char) -> char {
    let code = u32::from(letter);
    let latin = |table: &[u8], index: u32| {
        table.get(index as usize).filter(|&&plain| plain != b'.').map(|&plain| plain.into())
    };
    let greek =
        |row: u32| char::from_u32(u32::from('α') + u32::from(*GREEK_ROWS.get(row as usize % 16)?));
    let plain = match letter {
        'ơ' => Some('o'),
        'ư' => Some('u'),
        '\u{E0}'..='\u{1CC}' => latin(FROM_00E0, code - 0xE0),
        '\u{1CD}'..='\u{233}' => latin(FROM_01CD, code - 0x1CD),
        '\u{1E00}'..='\u{1EFF}' => latin(FROM_1E00, (code - 0x1E00) / 2),
        'ά' | 'έ' | 'ή' | 'ί' => greek(code - u32::from('ά')),
        'ό' | 'ύ' | 'ώ' => greek(code - u32::from('ό') + 4),
        'ϊ' | 'ΐ' => Some('ι'),
        'ϋ' | 'ΰ' => Some('υ'),
        'ῤ' | 'ῥ' => Some('ρ'),
        '\u{1F70}'..='\u{1F7D}' => greek((code - 0x1F70) / 2),
        '\u{1F00}'..='\u{1FF7}' => greek(code / 16),
        'ё' | 'ѐ' => Some('е'),
        'й' | 'ѝ' => Some('и'),
        _ => None,
    };
    plain.unwrap_or(letter)
}

/// Whether a character only adds to the letter before it: a decomposed accent, a vowel point of
/// Hebrew or Arabic, the rest of a decomposed Korean syllable, or a voicing mark of Japanese.
pub(crate) fn is_accent(character: char) -> bool {
    matches!(
        u32::from(character),
        0x300..=0x36F | 0x591..=0x5BD | 0x5C1 | 0x5C2 | 0x64B..=0x65F | 0x1160..=0x11FF | 0x3099 | 0x309A
    )
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::{is_accent, unaccented};
    use crate::text::fold;

    #[test]
    fn latin_and_greek_agree_with_unicode() {
        let blocks = ['\0'..='\u{233}', '\u{390}'..='\u{3CE}', '\u{1E00}'..='\u{1FFC}'];
        for letter in blocks.into_iter().flatten().filter(|it| it.is_alphabetic()).map(fold) {
            let plain = letter.nfd().next().unwrap();
            assert!(letter.nfd().skip(1).all(is_accent), "{letter}");
            // The table leaves out a few that no living language is written with.
            if !"ǣǽǯẖẗẘẙẛ\u{1FBE}".contains(letter) {
                let strokes = "øłđħŧı".chars().zip("oldhti".chars());
                let plain = strokes.into_iter().find(|it| it.0 == plain).map_or(plain, |it| it.1);
                assert_eq!(unaccented(letter), plain, "{letter}");
            }
        }
    }
}
