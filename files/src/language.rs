//! What each language counts as a letter. The core knows none of this but what a table tells it.

use lexicade::layout::{DOTLESS_I, FINAL_FORMS, HALF_SPACES, LetterRules};

/// A language, by its ISO 639 code.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Language {
    /// Two or three small letters, and zeros.
    pub code: [u8; 4],
    pub letters: &'static Letters,
}

/// How a language's letters differ from English ones.
#[derive(Debug, PartialEq)]
pub(crate) struct Letters {
    letter_rules: u8,
    /// Letters in their own right, which folding accents keeps.
    pub own: &'static str,
    /// What folding accents makes two letters of, besides the ligatures.
    spelt_out: &'static [(char, [char; 2])],
    /// Characters that some keyboards have in place of a letter, each with that letter.
    pub variants: &'static [(char, char)],
}

pub(crate) const USUAL: Letters =
    Letters { letter_rules: 0, own: "", spelt_out: &[], variants: &[] };

const LIGATURES: &[(char, [char; 2])] = &[('œ', ['o', 'e']), ('æ', ['a', 'e'])];
const UMLAUTS: &[(char, [char; 2])] =
    &[('ä', ['a', 'e']), ('ö', ['o', 'e']), ('ü', ['u', 'e']), ('ß', ['s', 's'])];

const fn own(own: &'static str) -> Letters {
    Letters { own, ..USUAL }
}

static KNOWN: &[(&str, Letters)] = &[
    ("az crh gag tr", Letters { letter_rules: DOTLESS_I, ..own("çğöşü") }),
    ("bs hr sr", own("čćđšž")),
    ("cs", own("čřšž")),
    ("da nb nn no", own("æøå")),
    ("de", Letters { spelt_out: UMLAUTS, ..USUAL }),
    ("el grc he", Letters { letter_rules: FINAL_FORMS, ..USUAL }),
    ("eo", own("ĉĝĥĵŝŭ")),
    ("es eu gl", own("ñ")),
    ("et", own("õäöüšž")),
    ("fa", Letters { letter_rules: HALF_SPACES, ..USUAL }),
    ("fi sv", own("åäö")),
    ("fo", own("áíóúýæø")),
    ("hu", own("öőüű")),
    ("is", own("áéíóúýæö")),
    ("lt", own("ąčęėįšųūž")),
    ("lv", own("āčēģīķļņšūž")),
    ("nl", Letters { spelt_out: &[('ĳ', ['i', 'j'])], ..USUAL }),
    ("pl", own("ąćęłńóśźż")),
    ("ro", Letters { variants: &[('ş', 'ș'), ('ţ', 'ț')], ..own("ăâîșț") }),
    ("sk", own("äčôšž")),
    ("sl", own("čšž")),
    ("sq", own("çë")),
];

impl Language {
    /// ISO 639's code for a language that is not determined.
    pub const NONE: &str = "und";

    /// The language of a code such as `sv`, `sv_SE` or `pt-BR`, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.split(['_', '-']).next()?.to_ascii_lowercase();
        let code = match *name.as_bytes() {
            [a @ b'a'..=b'z', b @ b'a'..=b'z'] => [a, b, 0, 0],
            [a @ b'a'..=b'z', b @ b'a'..=b'z', c @ b'a'..=b'z'] => [a, b, c, 0],
            _ => return None,
        };
        let known = KNOWN.iter().find(|(codes, _)| codes.split(' ').any(|code| code == name));
        Some(Self { code, letters: known.map_or(&USUAL, |(_, letters)| letters) })
    }

    pub fn name(&self) -> &str {
        str::from_utf8(&self.code).unwrap_or_default().trim_end_matches('\0')
    }

    /// Whether naming it can make any difference to the words.
    pub fn has_own_letters(&self) -> bool {
        *self.letters != USUAL
    }
}

impl Letters {
    pub fn letter_rules(&self) -> LetterRules {
        LetterRules::from_bits(self.letter_rules).unwrap_or(LetterRules::NONE)
    }

    /// Each character that folding accents makes two letters of.
    pub fn pairs(&self) -> impl Iterator<Item = (char, [char; 2])> {
        let pairs = self.spelt_out.iter().chain(LIGATURES).copied();
        pairs.filter(|&(character, _)| !self.own.contains(character))
    }
}
