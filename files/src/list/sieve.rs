//! From entries to words: keeps what is playable, and counts the rest.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};

use lexicade::{Dictionary, Notes, Tier, Word};

use super::advice::{Advice, Remark};
use super::english::Overlap;
use super::evidence::Evidence;
use super::fields::{Field, Fields, Noted};
use super::letters::{is_letters, is_word, tidy};
use super::names::Capitals;
use super::notes::Annotator;
use super::options::ListOptions;
use super::report::{Report, SkipReason};
use super::shape::Tally;
use super::tiers::{Tiers, tier_named};
use super::writing::Writing;
use crate::table::TableBuilder;

/// Collects the words that pass. A copy can try another reading of the same list.
#[derive(Clone)]
pub(super) struct Sieve<'a> {
    options: &'a ListOptions,
    writing: Writing,
    tiers: &'a Tiers,
    pub notes: Annotator<'a>,
    /// The letters whose words are skipped, each with its first line once that is known.
    pub strays: BTreeMap<char, Option<usize>>,
    pub tally: Tally,
    /// If set, it gets every entry, whether that passes or not.
    pub transcript: Option<Vec<String>>,
    words: TableBuilder,
    findings: Findings,
}

/// All that is known of a list but its words.
#[derive(Clone, Default)]
pub(super) struct Findings {
    report: Report,
    passed: usize,
    /// What the words say of their language, unless that is known.
    pub evidence: Evidence,
    pub overlap: Overlap,
    pub capitals: Capitals,
    /// Those of a compiled table or an `.aff` file, to carry over.
    pub aliases: Vec<(char, char)>,
    fields: Fields,
}

impl<'a> Sieve<'a> {
    pub fn new(options: &'a ListOptions, tiers: &'a Tiers, notes: Annotator<'a>) -> Self {
        let (strays, tally, words, findings) = Default::default();
        let writing = Writing::of(options);
        Self { options, writing, tiers, notes, strays, tally, transcript: None, words, findings }
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.findings.remark(note.into(), None);
    }

    /// A note whose last words are an option.
    pub fn advise(&mut self, note: impl Into<String>, advice: Advice) {
        self.findings.remark(note.into(), Some(advice));
    }

    /// Takes an entry that has no tier. An empty one is no entry at all.
    pub fn entry(&mut self, line: usize, entry: &str) {
        self.row(line, entry, "", &[]);
    }

    /// Like [`row`](Self::row), for a cell that may give several spellings, as `gray/grey` does.
    pub fn variants(&mut self, line: usize, cell: &str, tier: &str, cells: &[(Field, &str)]) {
        match cell.bytes().any(|byte| byte == b'/') && are_variants(cell) {
            true => cell.split('/').for_each(|entry| self.row(line, entry, tier, cells)),
            false => self.row(line, cell, tier, cells),
        }
    }

    /// Takes an entry with the cells that hold its tier and its notes.
    pub fn row(&mut self, line: usize, entry: &str, tier: &str, cells: &[(Field, &str)]) {
        let text = tidy(entry);
        if text.is_empty() {
            return;
        }
        self.transcribe(&text);
        let tier = if tier.is_empty() { Some(Tier::Everyday) } else { tier_named(tier) };
        let outcome = if !is_letters(&text) {
            Err(SkipReason::NotOneWord)
        } else if self.options.skip_capitalized && text.starts_with(char::is_uppercase) {
            Err(SkipReason::Capitalized)
        } else {
            tier.ok_or(SkipReason::UnknownTier).and_then(|tier| Ok((self.pass(line, &text)?, tier)))
        };
        self.tally.count(&text, outcome.err());
        if matches!(outcome, Ok(_) | Err(SkipReason::OtherLength | SkipReason::TooLong)) {
            self.findings.overlap.see(&text);
            self.findings.capitals.see(&text, outcome.ok().map(|(word, _)| word));
        }
        match outcome {
            Ok((word, tier)) => {
                if self.options.language.is_none() {
                    self.findings.evidence.see(&text);
                }
                let row = Noted { line, word, cells, writing: self.writing };
                let mut clue = String::new();
                let notes = self.findings.fields.read(&row, &mut clue);
                self.keep(word, tier, notes);
            }
            Err(reason) => {
                self.findings.report.skip(reason, line, entry);
                self.findings.fields.skip(cells);
            }
        }
    }

    pub fn entries(&mut self, entries: impl IntoIterator<Item = impl AsRef<str>>) {
        for (line, entry) in (1..).zip(entries) {
            self.entry(line, entry.as_ref());
        }
    }

    pub fn alias(&mut self, aliases: impl Iterator<Item = (char, char)>) {
        self.findings.aliases.extend(aliases);
    }

    pub fn dictionary(&mut self, dictionary: Dictionary<'_>) {
        self.alias(dictionary.aliases());
        for (line, (word, tier)) in (1..).zip(dictionary.words()) {
            self.transcribe(word.as_str());
            match self.pass(line, word.as_str()) {
                Ok(kept) => self.keep(kept, tier, dictionary.notes(word).unwrap_or_default()),
                Err(reason) => self.findings.report.skip(reason, line, word.as_str()),
            }
        }
    }

    fn transcribe(&mut self, entry: &str) {
        if let Some(transcript) = &mut self.transcript {
            transcript.push(entry.to_owned());
        }
    }

    fn pass(&mut self, line: usize, letters: &str) -> Result<Word, SkipReason> {
        let word = spell(letters, self.writing)?;
        if self.options.lengths.as_ref().is_some_and(|lengths| !lengths.contains(&word.len())) {
            return Err(SkipReason::OtherLength);
        }
        if !self.strays.is_empty() && self.meets_strays(line, word) {
            return Err(SkipReason::RareLetter);
        }
        self.findings.passed += 1;
        Ok(word)
    }

    fn meets_strays(&mut self, line: usize, word: Word) -> bool {
        let meet = |letter| self.strays.get_mut(&letter).map(|first| *first.get_or_insert(line));
        word.chars().filter_map(meet).count() > 0
    }

    fn keep(&mut self, word: Word, tier: Tier, notes: Notes<'_>) {
        self.words.add_with_notes(word, self.tiers.of(word, tier), self.notes.only_wanted(notes));
    }

    pub fn report(&self) -> Report {
        self.findings.clone().report(self.words.words().collect::<HashSet<_>>().len())
    }

    pub fn finish(mut self) -> (TableBuilder, Findings) {
        let faults: Vec<_> = self.findings.fields.faults().collect();
        faults.into_iter().for_each(|fault| self.note(fault));
        self.notes.finish(&mut self.findings.fields, &mut self.words);
        (self.words, self.findings)
    }
}

/// As opposed to "and/or", "km/h", "amigo/a" and "walk/DSG".
fn are_variants(cell: &str) -> bool {
    let parts = || cell.split('/').map(str::trim);
    let start_alike = parts().all(|part| part.chars().next() == cell.chars().next());
    let shortest = parts().map(|part| part.chars().count()).min().unwrap_or(0);
    let is_upper = |part: &str| part.starts_with(char::is_uppercase);
    parts().all(|part| is_word(part) && is_upper(part) == is_upper(cell))
        && (shortest > 2 || (shortest > 1 && start_alike))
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
    pub fn remark(&mut self, text: String, advice: Option<Advice>) {
        self.report.remark(Remark { text, advice });
    }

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
