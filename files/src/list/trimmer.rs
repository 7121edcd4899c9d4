//! Cuts a table down to the words that are wanted or that fit, and says what went.

use lexicade::{Dictionary, Table, Tier, Word};

use super::error::ListErrorKind;
use super::notes::Annotator;
use super::options::ListOptions;
use super::report::Report;
use super::usefulness;
use crate::table::TableBuilder;

type Listed = (Word, Tier);

pub(super) struct Trimmer<'a> {
    pub options: &'a ListOptions,
    /// Every word of the list, with every note.
    pub whole: Dictionary<'a>,
    pub notes: Annotator<'a>,
}

impl Trimmer<'_> {
    pub fn cut(&self, mut report: Report) -> Result<(Table<Vec<u8>>, Report), ListErrorKind> {
        let lengths = self.options.drop_rare.as_ref();
        let (unwanted, mut kept): (Vec<_>, Vec<_>) =
            self.whole.words().partition(|(word, tier)| {
                *tier == Tier::Rare && lengths.is_some_and(|lengths| lengths.contains(&word.len()))
            });
        if kept.is_empty() {
            return Err(ListErrorKind::AllDropped);
        }
        let mut table = self.table_of(&kept)?;
        if let Some(room) = self.options.max_bytes.filter(|&room| size(&table) > room) {
            usefulness::sort(&mut kept, self.whole);
            table = self.fullest(&kept, room)?;
        }
        report.kept = table.dictionary().len();
        let dropped = [&kept[report.kept..], &unwanted].concat();
        let lines = (1..=Word::MAX_LEN).filter_map(|length| self.account(&dropped, length));
        for text in lines.chain(self.warning(table.dictionary())) {
            report.remark(text, None);
        }
        Ok((table, report))
    }

    /// The table of as many of the first words as fit. All of them don't.
    fn fullest(&self, words: &[Listed], room: usize) -> Result<Table<Vec<u8>>, ListErrorKind> {
        let (mut best, mut too_many) = (self.table_of(&words[..1])?, words.len());
        if size(&best) > room {
            return Err(ListErrorKind::NoRoom { least: size(&best) });
        }
        while best.dictionary().len() + 1 < too_many {
            let count = best.dictionary().len().midpoint(too_many);
            match self.table_of(&words[..count])? {
                table if size(&table) <= room => best = table,
                _ => too_many = count,
            }
        }
        Ok(best)
    }

    fn table_of(&self, words: &[Listed]) -> Result<Table<Vec<u8>>, ListErrorKind> {
        let mut builder = TableBuilder::with_letters_of(self.whole);
        for &(word, tier) in words {
            let notes = self.whole.notes(word).unwrap_or_default();
            builder.add_with_notes(word, tier, self.notes.only_wanted(notes));
        }
        // These words have made a table before, so their letters are few enough.
        self.options.encode(builder).map_err(ListErrorKind::of_size)
    }

    /// How many words of a length went from each tier, with the first few that may be shown.
    fn account(&self, dropped: &[Listed], length: usize) -> Option<String> {
        let dropped = || dropped.iter().filter(|(word, _)| word.len() == length);
        let counts = Tier::ALL.iter().filter_map(|&tier| {
            let count = dropped().filter(|listed| listed.1 == tier).count();
            (count > 0).then(|| format!("{count} {}", tier.name()))
        });
        let is_fit = |&&(word, tier): &&Listed| {
            tier != Tier::Avoided && self.whole.notes(word).is_some_and(|notes| !notes.is_delicate)
        };
        let examples = listed(dropped().filter(is_fit).take(3).map(|(word, _)| word.to_string()));
        let examples = examples.map(|words| format!(" (among them {words})")).unwrap_or_default();
        Some(format!("dropped of length {length}: {}{examples}", listed(counts)?))
    }

    /// A seed draws by a word's place among all of its length, so any loss can change a puzzle.
    fn warning(&self, cut: Dictionary<'_>) -> Option<String> {
        let is_everyday = |word| self.whole.tier(word) == Some(Tier::Everyday);
        let has_a_move =
            |word| self.whole.neighbors(word).is_ok_and(|mut all| all.any(is_everyday));
        let has_puzzles = |length| {
            let mut words = self.whole.words().filter(|(word, _)| word.len() == length);
            words.any(|(word, tier)| tier == Tier::Everyday && has_a_move(word))
        };
        let changed = (1..=Word::MAX_LEN)
            .filter(|&length| cut.count(length) < self.whole.count(length) && has_puzzles(length));
        let lengths = listed(changed.map(|length| length.to_string()))?;
        Some(format!(
            "warning: seeded and daily puzzles of length {lengths} can differ from the whole list's, and so can pars"
        ))
    }
}

fn size(table: &Table<Vec<u8>>) -> usize {
    table.dictionary().as_bytes().len()
}

/// "a, b and c", or `None` for no items.
fn listed(items: impl Iterator<Item = String>) -> Option<String> {
    let items: Vec<_> = items.collect();
    Some(match items.split_last()? {
        (only, []) => only.clone(),
        (last, others) => format!("{} and {last}", others.join(", ")),
    })
}
