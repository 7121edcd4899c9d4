//! Every dictionary word in a phrase.

use super::place::{Passage, Place, is_gap, letters_from};
use crate::error::Result;
use crate::text::Characters;
use crate::{Dictionary, Phrase, Tier, Word, text};

/// What [`Dictionary::find`] looks for. By default, neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FindOptions {
    /// Words may run across punctuation as well as white space.
    pub skip_punctuation: bool,
    /// Avoided words are found too.
    pub allow_avoided: bool,
}

/// A word at one place in a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Found {
    /// The word, as the dictionary spells it.
    pub word: Word,
    /// Its tier.
    pub tier: Tier,
    /// The offset of its first letter, in characters of the phrase as it was given.
    pub start: usize,
    /// The offset just past its last letter.
    pub end: usize,
    /// Whether it runs across a gap.
    pub spans: bool,
}

impl<'a> Dictionary<'a> {
    /// Every word in a phrase, at each of its places: by start, and then the shortest first.
    ///
    /// ```
    /// # use lexicade::{Dictionary, FindOptions};
    /// let mut found = Dictionary::english().find("The elf was small", FindOptions::default())?;
    /// let eel = found.find(|found| found.word == "eel").unwrap();
    /// assert_eq!((eel.start, eel.end, eel.spans), (2, 6, true));
    /// # Ok::<(), lexicade::Error>(())
    /// ```
    pub fn find<T: AsRef<[u8]>>(
        &self,
        phrase: T,
        options: FindOptions,
    ) -> Result<impl Iterator<Item = Found> + use<'a, T>> {
        let (words, typed, phrase) = (*self, phrase.as_ref(), Phrase::new(&phrase)?);
        let indent = Characters(typed).take_while(|&c| text::is_space(c)).count();
        let mut search = PhraseSearch::new(options);
        Ok(core::iter::from_fn(move || {
            let (place, word, tier) = search.next(words, phrase.as_ref())?;
            let (start, end) = (indent + place.range().start, indent + place.range().end);
            Some(Found {
                word: words.spell(word.as_ref()).ok()?,
                tier,
                start,
                end,
                spans: place.spans(),
            })
        }))
    }
}

/// How far a search of a phrase has got.
pub(super) struct PhraseSearch {
    options: FindOptions,
    /// The letters that were looked up last.
    place: Place,
}

impl PhraseSearch {
    pub fn new(options: FindOptions) -> Self {
        Self { options, place: Place::NONE }
    }

    /// The next word, as the phrase spells it.
    pub fn next(&mut self, words: Dictionary<'_>, phrase: &[u8]) -> Option<(Place, Word, Tier)> {
        let phrase = Passage(phrase, words.letter_rules());
        loop {
            let range = self.place.range();
            let longer =
                self.letter_from(range.end, phrase).and_then(|offset| self.place.extended(offset));
            self.place = longer
                .or_else(|| Place::NONE.extended(self.letter_from(range.start + 1, phrase)?))?;
            let word = self.place.word(phrase);
            if let Some(tier) =
                words.tier(word).filter(|&tier| self.options.allow_avoided || tier != Tier::Avoided)
            {
                return Some((self.place, word, tier));
            }
        }
    }

    fn letter_from(&self, start: usize, phrase: Passage<'_>) -> Option<u8> {
        let mut rest = letters_from(start as u8, phrase);
        rest.find(|&(_, letter)| !is_gap(letter, self.options.skip_punctuation))
            .map(|(offset, _)| offset)
    }
}
