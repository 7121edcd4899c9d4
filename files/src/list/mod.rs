//! Reads word lists as people have them.
//!
//! Bytes become text (`decode`), text becomes entries (`shape`), entries become words (`sieve`),
//! and the words get their `tiers` and `notes` on the way into a table, which the `tailor`
//! may cut down.

mod advice;
mod decode;
mod entries;
mod error;
mod evidence;
mod fields;
mod hunspell;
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
mod writing;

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
use crate::language::Language;
use crate::memory;
use crate::table::{BuildError, TableBuilder, unindexed_lengths};
use crate::text::excerpt;
use advice::Remark;
use hunspell::AffixFile;
use notes::Annotator;
use shape::Hints;
use sieve::{Findings, Sieve};
use strays::Strays;
use tailor::Tailor;
use tiers::Tiers;
use writing::Writing;

type Outcome = Result<(Table<Vec<u8>>, Report), ListError>;

/// Puts every entry of a list through a sieve, as often as it is asked to.
type Fill<'a> = &'a dyn Fn(&mut Sieve<'_>) -> Result<(), ListErrorKind>;

type Sifted = (TableBuilder, Findings);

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
        self.check(None)?;
        self.or_in(dictionary.language()).build(dictionary.as_bytes(), &|sieve| {
            sieve.dictionary(dictionary);
            Ok(())
        })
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
        let bytes = match bytes {
            Cow::Owned(bytes) => bytes,
            Cow::Borrowed(bytes) => memory::copy(bytes).map_err(ListErrorKind::from)?,
        };
        let table = Table::open(bytes).map_err(ListErrorKind::BadTable)?;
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
        let sifted = sifted(&sieve, fill)?;
        if let Some(code) = sifted.1.evidence.language() {
            drop(sifted);
            return self.build_again_in(code, source, fill);
        }
        let (table, mut report) = self.compile(sifted, sieve, fill)?;
        remarks.extend(self.known_language().map(describe));
        let dense = unindexed_lengths(table.dictionary()).filter(|_| self.index && !self.compact);
        remarks.extend(dense.map(|length| Remark {
            text: format!("left out the index for length {length}, whose words are too dense"),
            advice: None,
        }));
        remarks.into_iter().for_each(|remark| report.remark(remark));
        Ok((table, report))
    }

    /// The words have shown their language, which bears on how they and the tier lists are read.
    fn build_again_in(&self, language: &str, source: &[u8], fill: Fill<'_>) -> Outcome {
        let (table, mut report) = self.or_in(Some(language)).build_whole(source, fill)?;
        let text = "told the language from the letters; to name another, or und for none, use";
        report.remark(Remark { text: text.into(), advice: Some(Advice::Language) });
        Ok((table, report))
    }

    fn compile(
        &self,
        (mut builder, findings): Sifted,
        empty: Sieve<'_>,
        fill: Fill<'_>,
    ) -> Outcome {
        if findings.is_empty() {
            return Err(ListErrorKind::NoWords(Box::new(findings.report(0))).into());
        }
        builder.set_language(self.known_language());
        for (typed, letter) in findings.aliases.iter().copied().chain(Writing::of(self).aliases()) {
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
        let strays = Strays::among(&sifted(&sieve, fill)?.0);
        sieve.strays.extend(strays.letters.iter().map(|&letter| (letter, None)));
        if strays.are_few {
            return self.compile(sifted(&sieve, fill)?, sieve, fill);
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
                .and_then(|bytes| {
                    self.sift(
                        &bytes,
                        Some(path),
                        AffixFile::beside(Some(path))?.as_ref(),
                        &mut sieve,
                    )
                })
                .map_err(|kind| ListError::from(kind).in_file(path))?,
            TierList::Words(entries) => sieve.entries(entries),
        }
        let (builder, findings) = sieve.finish();
        let words = builder.word_set().map_err(ListErrorKind::from)?;
        let report = findings.report(words.len());
        Ok((words, report))
    }
}

fn sifted(empty: &Sieve<'_>, fill: Fill<'_>) -> Result<Sifted, ListErrorKind> {
    let mut sieve = empty.clone();
    fill(&mut sieve).map(|()| sieve.finish())
}

fn describe(language: Language) -> Remark {
    let effect = match language.has_own_letters() {
        true => "followed its letters",
        false => "knew of no letters of its own",
    };
    Remark {
        text: format!("took the language to be {}, and {effect}", language.name()),
        advice: None,
    }
}

fn contents(path: &Path) -> Result<Vec<u8>, ListErrorKind> {
    within_limit(File::open(path).and_then(|file| input::read_file(&file)))
}

fn within_limit(read: io::Result<Option<Vec<u8>>>) -> Result<Vec<u8>, ListErrorKind> {
    read.map_err(ListErrorKind::Io)?.ok_or(ListErrorKind::TooLarge)
}
