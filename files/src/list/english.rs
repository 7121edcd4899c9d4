//! Tells an English list by its words, and lends it the built-in notes.

use std::collections::HashSet;

use lexicade::{Dictionary, Familiarity, Notes, Tier, Word};

use super::notes::{Annotator, only};
use super::options::OptionalNote;
use crate::table::TableBuilder;

/// About half of the built-in everyday words. Debian's Dutch and French lists have under 5,000.
const MANY_EVERYDAY: usize = 16_000;

/// What a list shares with the built-in words.
#[derive(Clone, Default)]
pub(super) struct Overlap {
    entries: usize,
    built_in: usize,
    everyday: HashSet<Word>,
}

impl Overlap {
    /// Lengths that aren't wanted count too: half of all three-letter French words are also English.
    pub fn see(&mut self, entry: &str) {
        let Ok(word) = Word::new(entry) else { return };
        let tier = Dictionary::english().tier(word);
        self.entries += 1;
        self.built_in += usize::from(tier.is_some());
        if tier == Some(Tier::Everyday) {
            self.everyday.insert(word);
        }
    }

    /// Most of its words are built-in ones, or it is a far larger list that has the everyday ones.
    pub fn is_english(&self) -> bool {
        2 * self.built_in > self.entries || self.everyday.len() > MANY_EVERYDAY
    }

    /// Whether a list of short words in another language could come as close.
    pub fn is_doubtful(&self) -> bool {
        5 * self.built_in < 3 * self.entries
    }
}

/// Gives each word the built-in notes that it lacks, as `english_tiers` asks.
pub(super) fn fill_gaps(builder: &mut TableBuilder, cleared: &HashSet<Word>, notes: Annotator<'_>) {
    for (word, lent) in built_in_notes(builder, cleared) {
        builder.fill_in(word, notes.only_wanted(lent));
    }
}

/// Gives the list the delicate marks, and each other kind of note that it has none of.
pub(super) fn lend(builder: &mut TableBuilder, cleared: &HashSet<Word>, notes: Annotator<'_>) {
    let has_own = |kind: &OptionalNote| match kind {
        OptionalNote::Familiarity => builder.has_note(|notes| notes.familiarity.is_some()),
        OptionalNote::Base => builder.has_note(|notes| notes.is_base_form.is_some()),
        OptionalNote::Clues => builder.has_note(|notes| notes.clue.is_some()),
    };
    // It has judged all its words itself, as the source of the built-in table has.
    if builder.has_note(|notes| notes.is_delicate) && OptionalNote::ALL.iter().all(has_own) {
        return;
    }
    let mut kinds: Vec<_> = notes.built_in.iter().copied().filter(|kind| !has_own(kind)).collect();
    let lent = built_in_notes(builder, cleared);
    // Puzzles end on base forms, so a list of plurals would have none.
    let inflected = lent.iter().filter(|(_, notes)| notes.is_base_form == Some(false)).count();
    if 4 * inflected > 3 * lent.len() {
        kinds.retain(|&kind| kind != OptionalNote::Base);
    }
    for (word, mut notes) in lent {
        // The list keeps its tiers, and so its fingerprint. Notes do the built-in tiers' work.
        let tier = Dictionary::english().tier(word);
        notes.is_delicate |= tier == Some(Tier::Avoided) && !cleared.contains(&word);
        if tier == Some(Tier::Rare) {
            notes.familiarity = notes.familiarity.max(Some(Familiarity::Known));
        }
        builder.fill_in(word, only(&kinds, notes));
    }
}

/// `cleared` are the words that the list says are not delicate.
fn built_in_notes(builder: &TableBuilder, cleared: &HashSet<Word>) -> Vec<(Word, Notes<'static>)> {
    let noted = builder.words().filter_map(|word| {
        let mut notes = Dictionary::english().notes(word)?;
        notes.is_delicate &= !cleared.contains(&word);
        Some((word, notes))
    });
    noted.collect()
}
