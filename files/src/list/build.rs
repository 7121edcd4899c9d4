//! Makes a table of a list's entries, and collects them again when the first try shows a better way.

use lexicade::Table;

use super::advice::Advice;
use super::collector::{Findings, Source, WordCollector};
use super::error::{ListError, ListErrorKind};
use super::notes::Annotator;
use super::options::{ListOptions, OptionalNote};
use super::report::Report;
use super::strays::Strays;
use super::tiers::Tiers;
use super::trimmer::Trimmer;
use super::writing::Writing;
use crate::language::Language;
use crate::table::{BuildError, TableBuilder, unindexed_lengths};

pub(super) type Outcome = Result<(Table<Vec<u8>>, Report), ListError>;

impl ListOptions {
    pub(super) fn build(&self, source: Source<'_>) -> Outcome {
        if !self.drop_words() {
            return self.build_edited(source);
        }
        // Grades help to choose words, even if the table won't take them. By default it does.
        let notes = self.notes.as_ref().map(|_| OptionalNote::ALL.into());
        let uncut = Self { notes, index: false, compact: false, ..self.clone() };
        let (whole, report) = uncut.build_edited(source)?;
        let notes = Annotator::new(self, source);
        Ok(Trimmer { options: self, whole: whole.dictionary(), notes }.cut(report)?)
    }

    fn build_edited(&self, source: Source<'_>) -> Outcome {
        let Some(list) = &self.edit else { return self.build_whole(source) };
        let unedited = Self { edit: None, ..self.clone() };
        match source {
            Source::Table(words) if !unedited.change_a_table() => {
                self.edited(list, words, Report::default())
            }
            _ => {
                let (table, report) = unedited.build_whole(source)?;
                self.edited(list, table.dictionary(), report)
            }
        }
    }

    fn build_whole(&self, source: Source<'_>) -> Outcome {
        let tiers = Tiers::load(self)?;
        let collector = WordCollector::new(self, &tiers, source);
        let collected = collector.clone().collect();
        if let Some(code) = collected.1.evidence.language() {
            // The language bears on how the words and the tier lists are read.
            drop(collected);
            let (table, mut report) = self.or_in(Some(code)).build_whole(source)?;
            let text = "told the language from the letters; to name another, or und for none, use";
            report.remark(text, Some(Advice::Language));
            return Ok((table, report));
        }
        let (table, mut report) = self.compile(collected, collector)?;
        tiers.remarks.into_iter().for_each(|it| report.remark(it.text, it.advice));
        let dense = unindexed_lengths(table.dictionary()).filter(|_| self.index && !self.compact);
        let dense = dense
            .map(|it| format!("left out the index for length {it}, whose words are too dense"));
        for text in self.known_language().map(describe).into_iter().chain(dense) {
            report.remark(text, None);
        }
        Ok((table, report))
    }

    fn compile(
        &self,
        (mut builder, mut findings): (TableBuilder, Findings),
        empty: WordCollector<'_>,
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
            Err(BuildError::TooManyLetters(count)) => return self.without_strays(count, empty),
            Err(other) => return Err(ListErrorKind::of_size(other).into()),
        };
        let report = findings.report(table.dictionary().len());
        Ok((table, report))
    }

    /// Reads a list of `count` letters again without its strays, or says why that won't do.
    fn without_strays(&self, count: usize, mut collector: WordCollector<'_>) -> Outcome {
        let strays = Strays::among(&collector.clone().collect().0);
        collector.findings.strays.extend(strays.letters.iter().map(|&letter| (letter, None)));
        if strays.are_few {
            return self.compile(collector.clone().collect(), collector);
        } else if strays.are_native {
            return Err(ListErrorKind::TooManyLetters { count, rarest: Vec::new() }.into());
        }
        let (source, met) = (collector.source, collector.collect().1.strays);
        let lines = strays.letters.iter().filter_map(|it| Some((*it, met[it]?)));
        let kind = ListErrorKind::TooManyLetters { count, rarest: lines.take(8).collect() };
        let folded = Self { fold_accents: true, index: false, ..self.clone() };
        let folding_helps = !self.fold_accents && folded.build_whole(source).is_ok();
        Err(ListError::advising(kind, folding_helps.then_some(Advice::FoldAccents)))
    }

    pub(super) fn encode(&self, builder: TableBuilder) -> Result<Table<Vec<u8>>, BuildError> {
        if self.compact { builder.build_compact() } else { builder.build(self.index) }
    }
}

fn describe(language: Language) -> String {
    let effect = match language.has_own_letters() {
        true => "followed its letters",
        false => "knew of no letters of its own",
    };
    format!("took the language to be {}, and {effect}", language.name())
}
