//! Compiles words into the table that the core reads. `docs/formats.md` specifies it.

mod alphabet;
mod compact;
mod families;
mod language;
mod links;
mod notes;
mod output;
mod packing;
mod sorted_keys;

use std::collections::{BTreeMap, TryReserveError};
use std::fmt;

use alphabet::Alphabet;
pub(crate) use alphabet::MAX_LETTERS;
use lexicade::layout::{COMPACT_VERSION, Fingerprint, LetterRules, VERSION};
use lexicade::{Dictionary, Notes, Table, Tier, Word};
pub(crate) use links::unindexed_lengths;
use notes::{Notebook, OwnedNotes};
use output::Output;
use sorted_keys::SortedKeys;

use crate::language::Language;

/// Collects words in any order, and builds their table.
///
/// ```
/// use lexicade::{Tier, Word};
///
/// let mut builder = lexicade_files::TableBuilder::new();
/// builder.add(Word::new("Cat")?, Tier::Everyday);
/// assert!(builder.build(true)?.dictionary().contains("cat"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct TableBuilder {
    /// For each length, the text of its words run together, and their tiers.
    lengths: [(String, Vec<Tier>); Word::MAX_LEN],
    aliases: BTreeMap<char, char>,
    notebook: Notebook,
    language: Option<Language>,
}

/// Why words can't be made into a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuildError {
    /// The words use this many different letters, which is more than 64.
    TooManyLetters(usize),
    /// The table would be larger than 4 GiB.
    TooLarge,
    /// The system has refused the memory for the table.
    OutOfMemory,
}

impl TableBuilder {
    /// A builder with no words.
    pub fn new() -> Self {
        Self::default()
    }

    /// A builder with no words, and the language and aliases of a table.
    pub(crate) fn with_letters_of(words: Dictionary<'_>) -> Self {
        let mut builder =
            Self { language: words.language().and_then(Language::named), ..Self::new() };
        words.aliases().for_each(|(typed, letter)| builder.alias(typed, letter));
        builder
    }

    /// Adds a word. One that is added more than once keeps its least welcome tier.
    pub fn add(&mut self, word: Word, tier: Tier) {
        let (text, tiers) = &mut self.lengths[word.len() - 1];
        text.push_str(word.as_str());
        tiers.push(tier);
    }

    /// Like [`add`](Self::add), with notes on the word. A clue must pass [`Notes::is_clue`] to be kept.
    ///
    /// The table gets each note that any word has. Its other words are then obscure base forms.
    pub fn add_with_notes(&mut self, word: Word, tier: Tier, notes: Notes<'_>) {
        self.add(word, tier);
        self.notebook.add(word, notes);
    }

    /// Gives a word that was added those of these notes that it lacks.
    pub(crate) fn fill_in(&mut self, word: Word, notes: Notes<'_>) {
        self.notebook.fill_in(word, notes);
    }

    /// Whether any word's notes pass a test.
    pub(crate) fn has_note(&self, test: fn(&OwnedNotes) -> bool) -> bool {
        self.notebook.entries().any(test)
    }

    /// The words as they were added, duplicates and all.
    pub(crate) fn words(&self) -> impl Iterator<Item = Word> {
        (1..).zip(&self.lengths).flat_map(|(length, (text, _))| {
            let mut letters = 0;
            let ends_word = move |_| {
                letters += 1;
                letters % length == 0
            };
            text.split_inclusive(ends_word).filter_map(|word| Word::new(word).ok())
        })
    }

    /// Has `typed` read as `letter`, if the words use `letter` and don't use `typed`.
    pub fn alias(&mut self, typed: char, letter: char) {
        let folded = |character: char| {
            Word::new(character.encode_utf8(&mut [0; 4]).as_bytes()).ok()?.chars().next()
        };
        self.aliases.extend(folded(typed).zip(folded(letter)));
    }

    pub(crate) fn set_language(&mut self, language: Option<Language>) {
        self.language = language;
    }

    /// Builds the table, with an adjacency index if `index` is set. A length whose words are so
    /// dense that its index would dwarf the list gets none.
    pub fn build(self, index: bool) -> Result<Table<Vec<u8>>, BuildError> {
        self.encode(VERSION, index)
    }

    /// Builds the table in the compact encoding, with no index: the smallest, for a small flash.
    pub fn build_compact(self) -> Result<Table<Vec<u8>>, BuildError> {
        self.encode(COMPACT_VERSION, false)
    }

    fn encode(self, mut version: u32, index: bool) -> Result<Table<Vec<u8>>, BuildError> {
        let is_compact = version == COMPACT_VERSION;
        let letter_rules =
            self.language.map_or(LetterRules::NONE, |language| language.letters.letter_rules());
        let used = self.lengths.iter().flat_map(|(text, _)| text.chars());
        let alphabet = Alphabet::of(used, &self.aliases, letter_rules)?;
        let by_length = (1..)
            .zip(self.lengths)
            .map(|(length, (text, tiers))| SortedKeys::new(&alphabet, length, text, tiers))
            .collect::<Vec<_>>();
        let mut out = Output::new();
        if let Some(language) = self.language {
            language::write(language, &alphabet, &mut out)?;
            version |= language::version_flag(language, &alphabet);
        }
        alphabet.write(&mut out)?;
        for sorted in &by_length {
            sorted.write_counts(&mut out);
            match is_compact {
                true => compact::write(sorted, alphabet.letter_count(), &mut out)?,
                false => sorted.write_plain(&mut out)?,
            }
        }
        self.notebook.write(&alphabet, &by_length, is_compact, &mut out)?;
        // The index comes last, so that look-ups touch only the first part of the table.
        if index {
            links::write(&by_length, &mut out)?;
        }
        out.seal(version, fingerprint(&alphabet, &by_length))
    }
}

fn fingerprint(alphabet: &Alphabet, by_length: &[SortedKeys]) -> u64 {
    let mut fingerprint = Fingerprint::new(alphabet.spellings());
    for sorted in by_length {
        fingerprint.begin_length(sorted.len() as u32);
        for (&key, &tier) in sorted.keys.iter().zip(&sorted.tiers) {
            fingerprint.add(key, tier);
        }
    }
    fingerprint.finish()
}

impl From<TryReserveError> for BuildError {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyLetters(count) => {
                write!(f, "the words use {count} different letters, and a table holds 64")
            }
            Self::TooLarge => f.write_str("the table would be larger than 4 GiB"),
            Self::OutOfMemory => f.write_str("there is not enough memory for these words"),
        }
    }
}

impl std::error::Error for BuildError {}
