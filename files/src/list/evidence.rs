//! Tells a list's language from its words, where their letters leave no doubt and it matters.

/// A language is that of a list in which so many words in a hundred have one of its signs.
struct Sign {
    language: Option<&'static str>,
    percent: usize,
    is_sign: fn(char) -> bool,
}

/// The first that holds counts, so each language comes after those that it could be taken for.
const SIGNS: [Sign; 7] = [
    Sign { language: None, percent: 5, is_sign: is_of_a_neighbour },
    Sign { language: Some("el"), percent: 80, is_sign: |c| matches!(c, 'Ά'..='ώ') },
    // Vowel points, which follow a final letter and so would cost it its form.
    Sign { language: None, percent: 20, is_sign: |c| matches!(c, '\u{5B0}'..='\u{5BC}') },
    Sign { language: Some("he"), percent: 80, is_sign: |c| matches!(c, '\u{5D0}'..='\u{5EA}') },
    Sign { language: Some("fa"), percent: 20, is_sign: is_persian },
    // Azerbaijani, whose ə is also in phonetic spellings.
    Sign { language: None, percent: 5, is_sign: |c| matches!(c, 'ə' | 'Ə') },
    Sign { language: Some("tr"), percent: 10, is_sign: is_turkish },
];

/// Whether Yiddish has it and Hebrew hasn't, or Arabic, Urdu, Pashto, Kurdish or Sindhi and not Persian.
fn is_of_a_neighbour(character: char) -> bool {
    matches!(
        u32::from(character),
        0x5BF | 0x5F0..=0x5F2 | 0x625 | 0x629 | 0x679..=0x67D | 0x688..=0x696 | 0x6AA | 0x6BA..=0x6BE | 0x6C1..=0x6CB | 0x6CD..=0x6D5
    )
}

/// Pe, che, zhe, gaf, and the kaf and ye that Arabic writes otherwise.
fn is_persian(character: char) -> bool {
    matches!(u32::from(character), 0x67E | 0x686 | 0x698 | 0x6AF | 0x6A9 | 0x6CC)
}

fn is_turkish(character: char) -> bool {
    matches!(character, 'ı' | 'İ')
}

fn is_turkish_name(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
        && word.ends_with(char::is_lowercase)
        && word.contains(is_turkish)
}

#[derive(Clone, Default)]
pub(super) struct Evidence {
    words: usize,
    with_sign: [usize; SIGNS.len()],
    /// Names keep their spelling abroad, so one İzmir doesn't make a list Turkish.
    has_excused_a_name: bool,
}

impl Evidence {
    pub fn see(&mut self, word: &str) {
        self.words += 1;
        if !self.has_excused_a_name && is_turkish_name(word) {
            self.has_excused_a_name = true;
        } else if !word.is_ascii() {
            for (count, sign) in self.with_sign.iter_mut().zip(&SIGNS) {
                *count += usize::from(word.contains(sign.is_sign));
            }
        }
    }

    pub fn language(&self) -> Option<&'static str> {
        let holds =
            |&(sign, count): &(&Sign, usize)| count * 100 >= self.words.max(1) * sign.percent;
        SIGNS.iter().zip(self.with_sign).find(holds)?.0.language
    }
}
