//! Reads word lists as people have them.
//!
//! Bytes become lines, rows or a tree of strings (`format`), of which `choice` takes the `entries`.
//! The `collector` keeps those that are words, with their `tiers` and `notes`. Then `judge` adds what is
//! known of `english` words and of `names`, and `build` makes a table, which `edits` may alter and the
//! `trimmer` may cut down.

mod advice;
mod build;
mod choice;
mod collector;
mod edits;
mod english;
mod entries;
mod error;
mod evidence;
mod fields;
mod format;
mod forms;
mod hunspell;
mod judge;
mod letters;
mod listing;
mod names;
mod notes;
mod options;
mod report;
mod second;
mod strays;
mod tiers;
mod trimmer;
mod usefulness;
mod writing;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use lexicade::{Dictionary, Table};

pub use advice::Advice;
pub use error::{ListError, ListErrorKind};
pub use listing::Listing;
pub use options::{Column, ListOptions, OptionalNote, TierList};
pub use report::{Report, SkipReason, Skipped};

use crate::input::{self, SIZE_LIMIT, is_table};
use crate::language::Language;
use crate::text::{excerpt, nfc};
use build::Outcome;
use collector::Source;
use entries::Entries;

impl ListOptions {
    /// Reads a file: a list in any shape, or a compiled table.
    ///
    /// Lists and objects may be nested 128 deep. A length whose words are too dense for an adjacency
    /// index gets none, and the report says so. If the system refuses the memory for the file or for
    /// the table, that is an error. A smaller refusal ends the program.
    ///
    /// A number such as `59.000` is 59,000 if every point in its column stands before three digits.
    ///
    /// A list is English if most of its words are built-in ones, or if it has over 16,000 of the
    /// everyday ones, unless its language is another. It then borrows the built-in notes:
    ///
    /// - Its words and tiers stay its own, and so do its fingerprint and its pars.
    /// - An avoided word becomes delicate, and a rare one is at best `known`. A word that isn't
    ///   built in is `obscure`.
    /// - A list with notes of all four kinds borrows nothing.
    /// - A list that is over three quarters inflections borrows no base forms, so that it still has
    ///   puzzles.
    pub fn read_path(&self, path: impl AsRef<Path>) -> Result<(Table<Vec<u8>>, Report), ListError> {
        let path = path.as_ref();
        let read = || self.read_input(contents(path)?.into(), Some(path));
        read().map_err(|error| error.in_file(path))
    }

    /// Reads a stream to its end, or refuses it as soon as it passes [`SIZE_LIMIT`].
    pub fn read(&self, reader: impl Read) -> Result<(Table<Vec<u8>>, Report), ListError> {
        self.read_bytes(&within_limit(input::read_limited(reader))?)
    }

    /// Reads the contents of a file. A compiled table comes back as it is, unless an option asks
    /// for a change.
    pub fn read_bytes(&self, bytes: &[u8]) -> Result<(Table<Vec<u8>>, Report), ListError> {
        if bytes.len() as u64 > SIZE_LIMIT {
            return Err(ListErrorKind::TooLarge.into());
        }
        self.read_input(bytes.into(), None)
    }

    /// Takes each string as one entry. None of them is a header or a comment.
    pub fn read_words(
        &self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(Table<Vec<u8>>, Report), ListError> {
        self.check(false)?;
        self.build(Source::List(&Entries::of(words).whole()?))
    }

    /// Builds a new table from the words, tiers, notes and aliases of a dictionary.
    pub fn read_dictionary(
        &self,
        dictionary: Dictionary<'_>,
    ) -> Result<(Table<Vec<u8>>, Report), ListError> {
        self.check(false)?;
        self.or_in(dictionary.language()).build(Source::Table(dictionary))
    }

    /// Reads other text, such as a calendar, in NFC and with the same care for its encoding. `-` is
    /// standard input.
    #[doc(hidden)]
    pub fn read_text(&self, path: &Path) -> Result<String, ListError> {
        let read = || {
            let encoding = self.known_encoding()?.unwrap_or(encoding_rs::UTF_8);
            let bytes = if path == Path::new("-") { piped() } else { contents(path) }?;
            Ok(nfc(&format::decode(&bytes, encoding, &mut Entries::default())?).into())
        };
        read().map_err(|kind: ListErrorKind| ListError::from(kind).in_file(path))
    }

    fn read_input(&self, bytes: Cow<'_, [u8]>, path: Option<&Path>) -> Outcome {
        let bytes = format::unpacked(bytes)?;
        if !is_table(&bytes) {
            let entries = format::read(&bytes, path, self)?;
            drop(bytes);
            let declared = entries.language.as_ref().map(Language::name);
            return self.or_in(declared).build(Source::List(&entries));
        }
        let table = Table::open(bytes.into_owned()).map_err(ListErrorKind::BadTable)?;
        if self.change_a_table() {
            return self.read_dictionary(table.dictionary());
        }
        let report = Report { kept: table.dictionary().len(), ..Report::default() };
        Ok((table, report))
    }

    fn check(&self, has_affixes: bool) -> Result<(), ListErrorKind> {
        match &self.language {
            Some(name) if Language::named(name).is_none() => {
                Err(ListErrorKind::UnknownLanguage(excerpt(name)))
            }
            _ if self.inflect && !has_affixes => Err(ListErrorKind::NoAffixes),
            _ => Ok(()),
        }
    }
}

fn contents(path: &Path) -> Result<Vec<u8>, ListErrorKind> {
    within_limit(File::open(path).and_then(|file| input::read_file(&file)))
}

fn piped() -> Result<Vec<u8>, ListErrorKind> {
    within_limit(input::read_limited(io::stdin().lock()))
}

fn within_limit(read: io::Result<Option<Vec<u8>>>) -> Result<Vec<u8>, ListErrorKind> {
    read.map_err(ListErrorKind::Io)?.ok_or(ListErrorKind::TooLarge)
}
