//! Makes a table of a list's entries, and sifts them again when the first try shows a better way.

use lexicade::Table;

use super::advice::{Advice, Remark};
use super::error::{ListError, ListErrorKind};
use super::notes::Annotator;
use super::options::{ListOptions, OptionalNote};
use super::report::Report;
use super::sieve::{Findings, Sieve};
use super::strays::Strays;
use super::tiers::Tiers;
use super::trimmer::Trimmer;
use super::writing::Writing;
use crate::language::Language;
use crate::table::{BuildError, TableBuilder, unindexed_lengths};

pub(super) type Outcome = Result<(Table<Vec<u8>>, Report), ListError>;

/// Puts every entry of a list through a sieve, as often as it is asked to.
type Fill<'a> = &'a dyn Fn(&mut Sieve<'_>) -> Result<(), ListErrorKind>;

type Sifted = (TableBuilder, Findings);

impl ListOptions {
    /// `source` is the bytes that `fill` reads, if it reads any.
    pub(super) fn build(&self, source: &[u8], fill: Fill<'_>) -> Outcome {
        if !self.drop_words() {
            return self.build_whole(source, fill);
        }
        // Grades help to choose words, even if the table won't take them. By default it does.
        let notes = self.notes.as_ref().map(|_| OptionalNote::ALL.into());
        let uncut = Self { notes, index: false, compact: false, ..self.clone() };
        let (whole, report) = uncut.build_whole(source, fill)?;
        let notes = Annotator::new(self, source);
        Ok(Trimmer { options: self, whole: whole.dictionary(), notes }.cut(report)?)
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
        (mut builder, mut findings): Sifted,
        empty: Sieve<'_>,
        fill: Fill<'_>,
    ) -> Outcome {
        if findings.is_empty() {
            return Err(ListErrorKind::NoWords(Box::new(findings.report(0))).into());
        }
        self.judge(&mut builder, &mut findings, empty.notes);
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

    pub(super) fn encode(&self, builder: TableBuilder) -> Result<Table<Vec<u8>>, BuildError> {
        if self.compact { builder.build_compact() } else { builder.build(self.index) }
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
