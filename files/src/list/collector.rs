//! From entries to words: keeps what is playable, and counts the rest.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};

use lexicade::{Dictionary, Notes, Tier, Word};

use super::english::Overlap;
use super::entries::{Entries, Entry};
use super::evidence::Evidence;
use super::fields::Fields;
use super::letters::{is_letters, tidy};
use super::names::Capitals;
use super::notes::Annotator;
use super::options::ListOptions;
use super::report::{Report, SkipReason};
use super::tiers::Tiers;
use super::writing::Writing;
use crate::table::TableBuilder;

/// What a table is made from.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    List(&'a Entries),
    Table(Dictionary<'a>),
}

/// Collects the words that pass.
#[derive(Clone)]
pub(super) struct WordCollector<'a> {
    pub source: Source<'a>,
    options: &'a ListOptions,
    writing: Writing,
    tiers: &'a Tiers,
    pub notes: Annotator<'a>,
    words: TableBuilder,
    pub findings: Findings,
}

/// All that is known of a list but its words.
#[derive(Clone, Default)]
pub(super) struct Findings {
    pub report: Report,
    passed: usize,
    /// The letters whose words are skipped, each with its first line once that is known.
    pub strays: BTreeMap<char, Option<usize>>,
    /// What the words say of their language, unless that is known.
    pub evidence: Evidence,
    pub overlap: Overlap,
    pub capitals: Capitals,
    /// Those of a compiled table or an `.aff` file, to carry over.
    pub aliases: Vec<(char, char)>,
    fields: Fields,
}

impl<'a> WordCollector<'a> {
    pub fn new(options: &'a ListOptions, tiers: &'a Tiers, source: Source<'a>) -> Self {
        let (words, findings) = Default::default();
        let (writing, notes) = (Writing::of(options), Annotator::new(options, source));
        Self { source, options, writing, tiers, notes, words, findings }
    }

    pub fn collect(mut self) -> (TableBuilder, Findings) {
        match self.source {
            Source::List(entries) => {
                self.findings.report = entries.report();
                self.findings.aliases.clone_from(&entries.aliases);
                self.findings.fields = Fields::of(entries, &mut self.findings.report);
                entries.iter().for_each(|entry| self.entry(&entry));
            }
            Source::Table(dictionary) => self.dictionary(dictionary),
        }
        let Findings { fields, report, .. } = &mut self.findings;
        fields.faults.lines("ignored").for_each(|fault| report.remark(fault, None));
        self.notes.finish(fields, &mut self.words);
        (self.words, self.findings)
    }

    /// An empty entry is none at all.
    fn entry(&mut self, entry: &Entry<'_>) {
        let text = tidy(entry.text);
        let outcome = if text.is_empty() {
            return;
        } else if !is_letters(&text) {
            Err(SkipReason::NotOneWord)
        } else if self.options.skip_capitalized && text.starts_with(char::is_uppercase) {
            Err(SkipReason::Capitalized)
        } else {
            self.pass(entry.line, &text)
        };
        if matches!(outcome, Ok(_) | Err(SkipReason::OtherLength | SkipReason::TooLong)) {
            self.findings.overlap.see(&text);
            self.findings.capitals.see(&text, outcome.ok());
        }
        match outcome {
            Ok(word) => {
                if self.options.language.is_none() {
                    self.findings.evidence.see(&text);
                }
                let row = self.findings.fields.read(entry, word, self.writing);
                self.keep(word, row.tier, row.notes());
            }
            Err(reason) => {
                self.findings.report.skip(reason, entry.line, entry.text);
                self.findings.fields.skip(entry);
            }
        }
    }

    fn dictionary(&mut self, dictionary: Dictionary<'_>) {
        self.findings.aliases.extend(dictionary.aliases());
        for (line, (word, tier)) in (1..).zip(dictionary.words()) {
            match self.pass(line, word.as_str()) {
                Ok(kept) => self.keep(kept, tier, dictionary.notes(word).unwrap_or_default()),
                Err(reason) => self.findings.report.skip(reason, line, word.as_str()),
            }
        }
    }

    fn pass(&mut self, line: usize, letters: &str) -> Result<Word, SkipReason> {
        let (word, strays) = (spell(letters, self.writing)?, &mut self.findings.strays);
        if self.options.lengths.as_ref().is_some_and(|lengths| !lengths.contains(&word.len())) {
            return Err(SkipReason::OtherLength);
        }
        let has_strays = !strays.is_empty();
        let meet = |letter| strays.get_mut(&letter).map(|first| *first.get_or_insert(line));
        if has_strays && word.chars().filter_map(meet).count() > 0 {
            return Err(SkipReason::RareLetter);
        }
        self.findings.passed += 1;
        Ok(word)
    }

    fn keep(&mut self, word: Word, tier: Tier, notes: Notes<'_>) {
        self.words.add_with_notes(word, self.tiers.of(word, tier), self.notes.only_wanted(notes));
    }
}

/// The word as the table holds it.
pub(super) fn spell(letters: &str, writing: Writing) -> Result<Word, SkipReason> {
    let word = |text: &str| {
        Word::new(text).map_err(|error| match error {
            lexicade::Error::TooLong => SkipReason::TooLong,
            _ => SkipReason::NotOneWord,
        })
    };
    if letters.is_ascii() && writing.keeps_ascii() {
        return word(letters);
    }
    let folded = word(&writing.apply(letters))?;
    // Folding can undo tidying: Unicode composes ΐ, but has no such capital.
    match tidy(folded.as_str()) {
        Cow::Borrowed(_) => Ok(folded),
        Cow::Owned(tidied) if is_letters(&tidied) => word(&tidied),
        Cow::Owned(_) => Err(SkipReason::NotOneWord),
    }
}

impl Findings {
    /// The words that the list says are not delicate.
    pub fn cleared(&self) -> &HashSet<Word> {
        &self.fields.cleared
    }

    pub fn is_empty(&self) -> bool {
        self.passed == 0
    }

    /// The report, now that the words have been counted without their duplicates.
    pub fn report(self, kept: usize) -> Report {
        Report { kept, duplicates: self.passed.saturating_sub(kept), ..self.report }
    }
}
