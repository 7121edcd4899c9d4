//! Which tier each word of a list gets.

use std::collections::HashSet;

use lexicade::{Dictionary, Tier, Word};

use super::advice::Remark;
use super::contents;
use super::error::{ListError, ListErrorKind};
use super::hunspell::AffixFile;
use super::notes::Annotator;
use super::options::{ListOptions, TierList};
use super::report::Report;
use super::sieve::Sieve;
use crate::text::Shown;

pub(super) fn tier_named(name: &str) -> Option<Tier> {
    [Tier::Everyday, Tier::Rare, Tier::Avoided]
        .into_iter()
        .find(|tier| name.eq_ignore_ascii_case(tier.name()))
}

/// What the options say about tiers.
#[derive(Default)]
pub(super) struct Tiers {
    english: bool,
    everyday: Option<HashSet<Word>>,
    avoid: HashSet<Word>,
}

impl Tiers {
    pub fn load(options: &ListOptions, notes: &mut Vec<Remark>) -> Result<Self, ListError> {
        let everyday = options.everyday.as_ref();
        let avoid = options.avoid.as_ref();
        let mut load = |role, list| load_list(role, list, options, notes);
        Ok(Self {
            english: options.english_tiers,
            everyday: everyday.map(|list| load("everyday list", list)).transpose()?,
            avoid: avoid.map(|list| load("avoid list", list)).transpose()?.unwrap_or_default(),
        })
    }

    /// The tier of a word to which its own list gives the tier `own`.
    pub fn of(&self, word: Word, own: Tier) -> Tier {
        let lent = match self.english {
            true => Dictionary::english().tier(word.as_str()).unwrap_or(Tier::Rare),
            false => Tier::Everyday,
        };
        if own == Tier::Avoided || lent == Tier::Avoided || self.avoid.contains(&word) {
            return Tier::Avoided;
        }
        let is_everyday = match &self.everyday {
            Some(everyday) => everyday.contains(&word),
            None => own == Tier::Everyday && lent == Tier::Everyday,
        };
        if is_everyday { Tier::Everyday } else { Tier::Rare }
    }
}

fn load_list(
    role: &str,
    list: &TierList,
    options: &ListOptions,
    notes: &mut Vec<Remark>,
) -> Result<HashSet<Word>, ListError> {
    let mut plain = ListOptions {
        encoding: options.encoding.clone(),
        language: options.language.clone(),
        fold_accents: options.fold_accents,
        ..ListOptions::default()
    };
    let mut loaded = word_set(&plain, list);
    // The column is the main list's, but a file that needs one is likely laid out the same.
    let is_unclear = |error: &ListError| {
        matches!(error.kind(), ListErrorKind::UnclearColumn(_) | ListErrorKind::PassedOver(_))
    };
    if options.column.is_some() && loaded.as_ref().is_err_and(is_unclear) {
        plain.column.clone_from(&options.column);
        loaded = word_set(&plain, list);
    }
    let (words, report) = loaded?;
    notes.extend(remarks(role, list, report));
    Ok(words)
}

/// The words of a tier list, which may be none, and may use any number of letters.
fn word_set(options: &ListOptions, list: &TierList) -> Result<(HashSet<Word>, Report), ListError> {
    let tiers = Tiers::default();
    let mut sieve = Sieve::new(options, &tiers, Annotator::new(options, &[]));
    match list {
        TierList::File(path) => {
            let mut sift = || {
                let (bytes, affixes) = (contents(path)?, AffixFile::beside(Some(path))?);
                options.sift(&bytes, Some(path), affixes.as_ref(), &mut sieve)
            };
            sift().map_err(|kind| ListError::from(kind).in_file(path))?
        }
        TierList::Words(entries) => sieve.entries(entries),
    }
    let (builder, findings) = sieve.finish();
    let words: HashSet<_> = builder.words().collect();
    let report = findings.report(words.len());
    Ok((words, report))
}

/// A word that drops out of an avoid list unnoticed would turn up in puzzles.
fn remarks(role: &str, list: &TierList, mut report: Report) -> Vec<Remark> {
    let source = match list {
        TierList::File(path) => format!("{role} {}", Shown(path)),
        TierList::Words(_) => role.to_owned(),
    };
    report.notes.clear();
    let counts = report.to_string();
    let counts = counts.lines().map(|line| Remark { text: line.to_owned(), advice: None });
    let name_source =
        |Remark { text, advice }| Remark { text: format!("{source}: {text}"), advice };
    counts.chain(report.remarks).map(name_source).collect()
}
