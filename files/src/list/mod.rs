//! Reads word lists as people have them.
//!
//! Bytes become text (`decode`), text becomes entries (`shape`), entries become words (`sieve`),
//! and the words get their `tiers` and `notes` on the way into a table, which the `tailor`
//! may cut down.

mod advice;
mod decode;
mod entries;
mod error;
mod fields;
mod letters;
mod notes;
mod options;
mod report;
mod shape;
mod sieve;
mod strays;
mod tailor;
mod tiers;
mod usefulness;

use std::borrow::Cow;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use lexicade::{Dictionary, Table, Word};

pub use advice::Advice;
pub use error::{ListError, ListErrorKind};
pub use options::{Column, ListOptions, OptionalNote, TierList};
pub use report::{Report, SkipReason, Skipped};

use crate::input::{self, SIZE_LIMIT, is_table};
use crate::memory;
use crate::table::{BuildError, TableBuilder, unindexed_lengths};
use advice::Remark;
use notes::Annotator;
use shape::Hints;
use sieve::Sieve;
use strays::Strays;
use tailor::Tailor;
use tiers::Tiers;

type Outcome = Result<(Table<Vec<u8>>, Report), ListError>;

/// Puts every entry of a list through a sieve, as often as it is asked to.
type Fill<'a> = &'a dyn Fn(&mut Sieve<'_>) -> Result<(), ListErrorKind>;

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
        let words = memory::collect(words).map_err(ListErrorKind::from)?;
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
        self.build(dictionary.as_bytes(), &|sieve| {
            sieve.dictionary(dictionary);
            Ok(())
        })
    }

    fn read_input(&self, bytes: Cow<'_, [u8]>, path: Option<&Path>) -> Outcome {
        if !is_table(&bytes) || self.change_a_table() {
            return self.build(&bytes, &|sieve| self.sift(&bytes, path, sieve));
        }
        let bytes = match bytes {
            Cow::Owned(bytes) => bytes,
            Cow::Borrowed(bytes) => memory::copy(bytes).map_err(ListErrorKind::from)?,
        };
        let table = Table::open(bytes).map_err(ListErrorKind::BadTable)?;
        let report = Report { kept: table.dictionary().len(), ..Report::default() };
        Ok((table, report))
    }

    /// Puts every entry of a file through the sieve.
    fn sift(
        &self,
        bytes: &[u8],
        path: Option<&Path>,
        sieve: &mut Sieve<'_>,
    ) -> Result<(), ListErrorKind> {
        if is_table(bytes) {
            sieve.dictionary(Dictionary::open(bytes).map_err(ListErrorKind::BadTable)?);
            return Ok(());
        }
        let hints = Hints::new(self.column.as_ref(), path);
        let declared = || path.filter(|_| hints.named_hunspell).and_then(decode::hunspell_encoding);
        let (text, encoding) = decode::decode(bytes, self.encoding.as_deref().or_else(declared))?;
        if encoding != "UTF-8" {
            sieve.note(format!("read as {encoding}"));
        }
        shape::read(&text, &hints, sieve)
    }

    /// `source` is the bytes that `fill` reads, if it reads any.
    fn build(&self, source: &[u8], fill: Fill<'_>) -> Outcome {
        if !self.drop_words() {
            return self.build_whole(source, fill);
        }
        // The notes help to choose words, even those that the table won't take.
        let notes = Some(OptionalNote::ALL.into());
        let uncut = Self { notes, index: false, compact: false, ..self.clone() };
        let (whole, report) = uncut.build_whole(source, fill)?;
        let notes = Annotator::new(self, source);
        Ok(Tailor { options: self, whole: whole.dictionary(), notes }.cut(report)?)
    }

    fn build_whole(&self, source: &[u8], fill: Fill<'_>) -> Outcome {
        let mut remarks = Vec::new();
        let tiers = Tiers::load(self, &mut remarks)?;
        let sieve = Sieve::new(self, &tiers, Annotator::new(self, source));
        let (table, mut report) = self.compile(sieve, fill)?;
        let dense = unindexed_lengths(table.dictionary()).filter(|_| self.index && !self.compact);
        remarks.extend(dense.map(|length| Remark {
            text: format!("left out the index for length {length}, whose words are too dense"),
            advice: None,
        }));
        remarks.into_iter().for_each(|remark| report.remark(remark));
        Ok((table, report))
    }

    fn compile(&self, empty: Sieve<'_>, fill: Fill<'_>) -> Outcome {
        let mut sieve = empty.clone();
        fill(&mut sieve)?;
        let (mut builder, findings) = sieve.finish();
        if findings.is_empty() {
            return Err(ListErrorKind::NoWords(Box::new(findings.report(0))).into());
        }
        let folded = self.fold_accents.then(letters::accented_letters).into_iter().flatten();
        for (typed, letter) in findings.aliases.iter().copied().chain(folded) {
            builder.alias(typed, letter);
        }
        let table = match self.encode(builder) {
            Ok(table) => table,
            Err(BuildError::TooManyLetters(count)) => {
                return self.without_strays(count, empty, fill);
            }
            Err(other) => return Err(ListErrorKind::of_size(other).into()),
        };
        let report = findings.report(table.dictionary().len());
        Ok((table, report))
    }

    /// Reads a list of `count` letters again without its strays, or says why that won't do.
    fn without_strays(&self, count: usize, mut sieve: Sieve<'_>, fill: Fill<'_>) -> Outcome {
        let mut whole = sieve.clone();
        fill(&mut whole)?;
        let strays = Strays::among(&whole.finish().0);
        sieve.strays.extend(strays.letters.iter().map(|&letter| (letter, None)));
        if strays.are_few {
            return self.compile(sieve, fill);
        } else if strays.are_native {
            return Err(ListErrorKind::TooManyLetters { count, rarest: Vec::new() }.into());
        }
        fill(&mut sieve)?;
        let lines = strays.letters.iter().filter_map(|it| Some((*it, sieve.strays[it]?)));
        let kind = ListErrorKind::TooManyLetters { count, rarest: lines.take(8).collect() };
        let folded = Self { fold_accents: true, index: false, ..self.clone() };
        let folding_helps = !self.fold_accents && folded.build_whole(&[], fill).is_ok();
        Err(ListError::advising(kind, folding_helps.then_some(Advice::FoldAccents)))
    }

    fn encode(&self, builder: TableBuilder) -> Result<Table<Vec<u8>>, BuildError> {
        if self.compact { builder.build_compact() } else { builder.build(self.index) }
    }

    /// The words of a tier list, which may be none, and may use any number of letters.
    fn word_set(&self, list: &TierList) -> Result<(HashSet<Word>, Report), ListError> {
        let tiers = Tiers::default();
        let mut sieve = Sieve::new(self, &tiers, Annotator::new(self, &[]));
        match list {
            TierList::File(path) => contents(path)
                .and_then(|bytes| self.sift(&bytes, Some(path), &mut sieve))
                .map_err(|kind| ListError::from(kind).in_file(path))?,
            TierList::Words(entries) => sieve.entries(entries),
        }
        let (builder, findings) = sieve.finish();
        let words = builder.word_set().map_err(ListErrorKind::from)?;
        let report = findings.report(words.len());
        Ok((words, report))
    }
}

fn contents(path: &Path) -> Result<Vec<u8>, ListErrorKind> {
    within_limit(File::open(path).and_then(|file| input::read_file(&file)))
}

fn within_limit(read: io::Result<Option<Vec<u8>>>) -> Result<Vec<u8>, ListErrorKind> {
    read.map_err(ListErrorKind::Io)?.ok_or(ListErrorKind::TooLarge)
}
