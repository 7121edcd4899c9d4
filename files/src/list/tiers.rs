//! Which tier each word of a list gets.

use std::collections::HashSet;

use lexicade::{Dictionary, Tier, Word};

use super::advice::Remark;
use super::collector::{Source, WordCollector};
use super::error::ListError;
use super::options::{ListOptions, TierList};

pub(super) fn tier_named(name: &str) -> Option<Tier> {
    let name = if name.eq_ignore_ascii_case("banned") { Tier::Avoided.name() } else { name };
    Tier::ALL.iter().copied().find(|tier| name.eq_ignore_ascii_case(tier.name()))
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
        let ((source, entries), plain) = (options.second_list(role, list)?, options.plain());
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
