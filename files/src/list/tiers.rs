//! Which tier each word of a list gets.

use std::collections::HashSet;

use lexicade::{Dictionary, Tier, Word};

use super::advice::Remark;
use super::collector::{Source, WordCollector};
use super::entries::Entries;
use super::error::{ListError, ListErrorKind};
use super::options::{ListOptions, TierList};
use super::{contents, format};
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
    /// A word that drops out of an avoid list unnoticed would turn up in puzzles.
    pub remarks: Vec<Remark>,
}

impl Tiers {
    pub fn load(options: &ListOptions) -> Result<Self, ListError> {
        let mut tiers = Self { english: options.english_tiers, ..Self::default() };
        if let Some(list) = &options.everyday {
            tiers.everyday = Some(tiers.words_of("everyday list", list, options)?);
        }
        if let Some(list) = &options.avoid {
            tiers.avoid = tiers.words_of("avoid list", list, options)?;
        }
        Ok(tiers)
    }

    /// The words of a tier list, which may be none, and may use any number of letters.
    fn words_of(
        &mut self,
        role: &str,
        list: &TierList,
        options: &ListOptions,
    ) -> Result<HashSet<Word>, ListError> {
        let ListOptions { encoding, language, fold_accents, column, .. } = options.clone();
        let plain = ListOptions { encoding, language, fold_accents, ..ListOptions::default() };
        let (source, entries) = match list {
            TierList::Words(words) => (role.to_owned(), Entries::of(words).whole()?),
            TierList::File(path) => {
                let read = |options: &ListOptions| {
                    format::read(&format::unpacked(contents(path)?.into())?, Some(path), options)
                };
                // The column is the main list's, but a file that needs one is likely laid out the same.
                let entries = match read(&plain) {
                    Err(ListErrorKind::UnclearColumn(_) | ListErrorKind::PassedOver { .. }) => {
                        read(&ListOptions { column, ..plain.clone() })
                    }
                    entries => entries,
                };
                let entries = entries.map_err(|kind| ListError::from(kind).in_file(path))?;
                (format!("{role} {}", Shown(path)), entries)
            }
        };
        let (builder, findings) =
            WordCollector::new(&plain, &Self::default(), Source::List(&entries)).collect();
        let words: HashSet<_> = builder.words().collect();
        let mut report = findings.report(words.len());
        report.notes.clear();
        let counts = report.to_string();
        let counts = counts.lines().map(|line| Remark { text: line.to_owned(), advice: None });
        for Remark { text, advice } in counts.chain(report.remarks) {
            self.remarks.push(Remark { text: format!("{source}: {text}"), advice });
        }
        Ok(words)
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
