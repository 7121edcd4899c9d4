//! A dictionary's letters, and the characters that it reads as those letters.

use super::Dictionary;
use super::alphabet::Alphabet;
use super::language::Language;
use crate::error::{Error, Result, ensure};
use crate::{Phrase, Word, text};

impl<'a> Dictionary<'a> {
    /// The letters, at most 64, in code-point order.
    pub fn alphabet(&self) -> impl Iterator<Item = char> + use<'a> {
        let alphabet = Alphabet::of(self.0);
        (0..alphabet.letters.len() as u32).map(move |number| alphabet.letter(number))
    }

    /// Each character that is read as another, with that letter: `('é', 'e')`.
    pub fn aliases(&self) -> impl Iterator<Item = (char, char)> + use<'a> {
        let alphabet = Alphabet::of(self.0);
        let spellings = alphabet.spellings.iter().map(|&spelling| u32::from_le_bytes(spelling));
        spellings
            .filter_map(move |spelling| {
                Some((char::from_u32(spelling >> 8)?, alphabet.letter(spelling & 0xFF)))
            })
            .filter(|(typed, letter)| typed != letter)
    }

    /// A typed word as the table's language writes it, with each alias replaced by its letter. It need not be listed.
    pub fn spell(&self, word: impl AsRef<[u8]>) -> Result<Word> {
        self.read(word.as_ref()).map(|word| Alphabet::of(self.0).spell(&word))
    }

    /// A typed phrase with each alias replaced by its letter, in the case that it was typed in.
    ///
    /// Hidden Word needs no dictionary. To play it with accents folded away, pass its phrases
    /// through this, and its words through [`spell`](Self::spell).
    pub fn spell_phrase(&self, phrase: impl AsRef<[u8]>) -> Result<Phrase> {
        let mut spelled = Phrase::NONE;
        self.spell_into(&mut spelled, phrase.as_ref()).map(|()| spelled)
    }

    pub(crate) fn spell_into(&self, spelled: &mut Phrase, phrase: &[u8]) -> Result<()> {
        let (alphabet, letter_rules) = (Alphabet::of(self.0), self.letter_rules());
        let characters = text::Characters(Phrase::check(phrase)?);
        let unalias = |typed| {
            let folded = letter_rules.fold(typed);
            match alphabet.unalias(folded) {
                letter if letter == folded => typed,
                letter if typed == folded => letter,
                letter => letter_rules.upper(letter),
            }
        };
        let Some(language) = Language::of(self.0) else {
            spelled.set(characters.map(unalias));
            return Ok(());
        };
        let characters =
            characters.flat_map(|typed| match language.pair(letter_rules.fold(typed)) {
                Some(pair) if typed == letter_rules.fold(typed) => pair.map(Some),
                Some([first, second]) => [letter_rules.upper(first), second].map(Some),
                None => [Some(unalias(typed)), None],
            });
        let mut characters = characters.flatten();
        spelled.set(characters.by_ref().take(Phrase::MAX_LEN));
        ensure(characters.next().is_none(), Error::TooLong)
    }
}
