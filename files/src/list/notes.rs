//! Which notes each word of a list gets.

use lexicade::{Dictionary, Notes};

use super::collector::Source;
use super::fields::Fields;
use super::options::{ListOptions, OptionalNote};
use crate::table::TableBuilder;

/// What `common` puzzles and familiar hints go by.
const FOR_PLAY: &[OptionalNote] = &[OptionalNote::Familiarity, OptionalNote::Base];

/// Passes the wanted notes on to a table.
#[derive(Clone, Copy)]
pub(super) struct Annotator<'a> {
    wanted: &'a [OptionalNote],
    /// Those that are wanted of the built-in words.
    pub built_in: &'a [OptionalNote],
}

impl<'a> Annotator<'a> {
    pub fn new(options: &'a ListOptions, source: Source<'_>) -> Self {
        // Such a table is usually for firmware, whose flash has no room for the built-in clues.
        let is_cut =
            options.lengths.is_some() || !options.index || options.compact || options.drop_words();
        let chosen = options.notes.as_deref();
        let built_in = chosen.unwrap_or(if is_cut { FOR_PLAY } else { OptionalNote::ALL });
        let is_built_in = matches!(source, Source::Table(it) if it.as_bytes() == Dictionary::english().as_bytes());
        let wanted = if is_built_in { built_in } else { chosen.unwrap_or(OptionalNote::ALL) };
        Self { wanted, built_in }
    }

    /// Grades by their counts the words that the list left ungraded.
    pub fn finish(self, fields: &mut Fields, builder: &mut TableBuilder) {
        for (word, grade) in fields.grades() {
            let mut counted = Notes::default();
            counted.familiarity = Some(grade);
            builder.fill_in(word, self.only_wanted(counted));
        }
    }

    pub fn only_wanted<'n>(&self, notes: Notes<'n>) -> Notes<'n> {
        only(self.wanted, notes)
    }
}

/// The delicate mark, and these kinds of note.
pub(super) fn only<'n>(kinds: &[OptionalNote], mut notes: Notes<'n>) -> Notes<'n> {
    let wants = |note| kinds.contains(&note);
    notes.familiarity = notes.familiarity.filter(|_| wants(OptionalNote::Familiarity));
    notes.is_base_form = notes.is_base_form.filter(|_| wants(OptionalNote::Base));
    notes.clue = notes.clue.filter(|_| wants(OptionalNote::Clues));
    notes
}
