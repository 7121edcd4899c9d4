//! Which notes each word of a list gets.

use lexicade::{Dictionary, Notes};

use super::fields::Fields;
use super::options::{ListOptions, OptionalNote};
use crate::table::TableBuilder;

/// Passes the wanted notes on to a table.
#[derive(Clone, Copy)]
pub(super) struct Annotator<'a> {
    wanted: &'a [OptionalNote],
    borrows: bool,
}

impl<'a> Annotator<'a> {
    /// `table` is the source of the words, if that is a compiled table.
    pub fn new(options: &'a ListOptions, table: &[u8]) -> Self {
        // Such a table is usually for firmware, whose flash may have no room for more.
        let is_cut = (options.lengths.is_some()
            || !options.index
            || options.compact
            || options.drop_words())
            && table == Dictionary::english().as_bytes();
        let usual = if is_cut { &[] } else { OptionalNote::ALL };
        let wanted = options.notes.as_deref().unwrap_or(usual);
        Self { wanted, borrows: options.english_tiers }
    }

    /// Fills in what the list left unsaid: from its counts, and then from the built-in words.
    pub fn finish(self, fields: &mut Fields, builder: &mut TableBuilder) {
        for (word, grade) in fields.grades() {
            let mut counted = Notes::default();
            counted.familiarity = Some(grade);
            builder.fill_in(word, self.only_wanted(counted));
        }
        let is_lent = |word: &_| Dictionary::english().tier(word).is_some();
        let borrowers: Vec<_> =
            builder.words().take_while(|_| self.borrows).filter(is_lent).collect();
        for word in borrowers {
            let mut lent = Dictionary::english().notes(word).unwrap_or_default();
            lent.is_delicate &= !fields.cleared.contains(&word);
            builder.fill_in(word, self.only_wanted(lent));
        }
    }

    pub fn only_wanted<'n>(&self, mut notes: Notes<'n>) -> Notes<'n> {
        let wants = |note| self.wanted.contains(&note);
        notes.familiarity = notes.familiarity.filter(|_| wants(OptionalNote::Familiarity));
        notes.is_base_form = notes.is_base_form.filter(|_| wants(OptionalNote::Base));
        notes.clue = notes.clue.filter(|_| wants(OptionalNote::Clues));
        notes
    }
}
