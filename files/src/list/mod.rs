//! Reads word lists as people have them.
//!
//! Bytes become text (`decode`), text becomes entries (`shape`), entries become words (`sieve`),
//! and the words get their `tiers` and `notes`. Then `judge` adds what is known of `english` words and
//! of `names`, and `build` makes a table, which the `trimmer` may cut down.

mod advice;
mod build;
mod decode;
mod english;
mod entries;
mod error;
mod evidence;
mod fields;
mod hunspell;
mod judge;
mod letters;
mod names;
mod notes;
mod options;
mod report;
mod shape;
mod sieve;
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
pub use options::{Column, ListOptions, OptionalNote, TierList};
pub use report::{Report, SkipReason, Skipped};

use crate::input::{self, SIZE_LIMIT, is_table};
use crate::language::Language;
use crate::text::{excerpt, nfc};
use build::Outcome;
use hunspell::AffixFile;
use shape::Hints;
use sieve::Sieve;

impl ListOptions {
    /// Reads a file: a list in any shape, or a compiled table.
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
        self.check(None)?;
        let words: Vec<_> = words.into_iter().collect();
        self.build(&[], &|sieve| {
            sieve.entries(&words);
            Ok(())
        })
    }

    /// Builds a new table from the words, tiers, notes and aliases of a dictionary.
    pub fn read_dictionary(
        &self,
        dictionary: Dictionary<'_>,
    ) -> Result<(Table<Vec<u8>>, Report), ListError> {
        self.check(None)?;
        self.or_in(dictionary.language()).build(dictionary.as_bytes(), &|sieve| {
            sieve.dictionary(dictionary);
            Ok(())
        })
    }

    /// Reads a file of other text, such as a calendar, in NFC and with the same care for its encoding.
    #[doc(hidden)]
    pub fn read_text(&self, path: &Path) -> Result<String, ListError> {
        let read =
            || Ok(nfc(&decode::decode(&contents(path)?, self.encoding.as_deref())?.0).into());
        read().map_err(|kind: ListErrorKind| ListError::from(kind).in_file(path))
    }

    fn read_input(&self, bytes: Cow<'_, [u8]>, path: Option<&Path>) -> Outcome {
        if !is_table(&bytes) {
            let affixes = AffixFile::beside(path)?;
            self.check(affixes.as_ref())?;
            let declared = affixes.as_ref().and_then(AffixFile::language);
            let options = self.or_in(declared.as_ref().map(Language::name));
            return options
                .build(&bytes, &|sieve| self.sift(&bytes, path, affixes.as_ref(), sieve));
        }
        let table = Table::open(bytes.into_owned()).map_err(ListErrorKind::BadTable)?;
        if self.change_a_table() {
            return self.read_dictionary(table.dictionary());
        }
        let report = Report { kept: table.dictionary().len(), ..Report::default() };
        Ok((table, report))
    }

    fn check(&self, affixes: Option<&AffixFile>) -> Result<(), ListErrorKind> {
        match &self.language {
            Some(name) if Language::named(name).is_none() => {
                Err(ListErrorKind::UnknownLanguage(excerpt(name)))
            }
            _ if self.inflect && affixes.is_none() => Err(ListErrorKind::NoAffixes),
            _ => Ok(()),
        }
    }

    /// Puts every entry of a file through the sieve.
    fn sift(
        &self,
        bytes: &[u8],
        path: Option<&Path>,
        affixes: Option<&AffixFile>,
        sieve: &mut Sieve<'_>,
    ) -> Result<(), ListErrorKind> {
        if is_table(bytes) {
            sieve.dictionary(Dictionary::open(bytes).map_err(ListErrorKind::BadTable)?);
            return Ok(());
        }
        let hints = Hints::new(self.column.as_ref(), path);
        let declared = || Some(affixes?.encoding()?.name());
        let (text, encoding) = decode::decode(bytes, self.encoding.as_deref().or_else(declared))?;
        if encoding != "UTF-8" {
            sieve.note(format!("read as {encoding}"));
        }
        match affixes.filter(|_| self.column.is_none() || self.inflect) {
            Some(affixes) => hunspell::read(&text, affixes, self, sieve),
            None => shape::read(&text, &hints, sieve),
        }
    }
}

fn contents(path: &Path) -> Result<Vec<u8>, ListErrorKind> {
    within_limit(File::open(path).and_then(|file| input::read_file(&file)))
}

fn within_limit(read: io::Result<Option<Vec<u8>>>) -> Result<Vec<u8>, ListErrorKind> {
    read.map_err(ListErrorKind::Io)?.ok_or(ListErrorKind::TooLarge)
}
