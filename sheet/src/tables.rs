//! A dictionary that may come in parts, as the page's does.

use lexicade::{Dictionary, FindOptions, Phrase, Scratch, Word};

/// Tables of one language, each with all the words of some lengths.
pub(crate) struct Tables<'a>(pub Vec<Dictionary<'a>>);

impl<'a> Tables<'a> {
    /// The table that lists a word, or else the first, which refuses it with the cause.
    pub fn of(&self, word: &str) -> Dictionary<'a> {
        *self.0.iter().find(|table| table.contains(word)).unwrap_or(&self.0[0])
    }

    /// The words that cross no gap. Those of one length come in the order in which they start.
    pub fn words_in(&self, phrase: Phrase) -> impl Iterator<Item = Word> {
        let searches = self.0.iter().flat_map(move |it| it.find(phrase, FindOptions::default()));
        searches.flatten().filter(|found| !found.spans).map(|found| found.word)
    }

    /// Memory for a search in any of them. If there is none to be had, the search says so.
    pub fn scratch(&self) -> Vec<u8> {
        let size = self.0.iter().map(|table| table.scratch_size(Scratch::Fast)).max();
        bytemuck::try_zeroed_vec(size.unwrap_or_default()).unwrap_or_default()
    }
}
