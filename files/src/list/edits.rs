//! House words: a small list that is laid over a table.

use std::collections::{BTreeMap, BTreeSet};

use lexicade::{Dictionary, Familiarity, Notes, Tier, Word};

use super::advice::{Advice, Remark};
use super::build::Outcome;
use super::collector::spell;
use super::entries::{Entries, Entry};
use super::error::{ListError, ListErrorKind};
use super::fields::{Field, Fields, Noted};
use super::forms::forms_of;
use super::letters::{is_letters, tidy};
use super::notes::only;
use super::options::{ListOptions, OptionalNote, TierList};
use super::report::{Report, SkipReason};
use super::writing::Writing;
use crate::table::{BuildError, TableBuilder};
use crate::text::excerpt;

/// Among the words, these show that a table was read as a plain list.
const MARKS: [&str; 4] = ["ban", "banned", "avoided", "tier"];

/// What a row says of its word. A blank cell leaves that as it was.
struct Edit {
    row: Noted,
    fields: Vec<Field>,
}

impl Edit {
    fn over<'a>(&'a self, tier: Tier, mut notes: Notes<'a>) -> (Tier, Notes<'a>) {
        let own = self.row.notes();
        let tier = if self.fields.contains(&Field::Tier) { self.row.tier } else { tier };
        // A word is made everyday so that puzzles will use it.
        if self.fields.contains(&Field::Tier) && tier == Tier::Everyday {
            notes.familiarity = notes.familiarity.min(Some(Familiarity::Common));
        }
        if self.fields.contains(&Field::Delicate) {
            notes.is_delicate = own.is_delicate;
        }
        notes.familiarity = own.familiarity.or(notes.familiarity);
        notes.is_base_form = own.is_base_form.or(notes.is_base_form);
        notes.clue = own.clue.or(notes.clue);
        (tier, notes)
    }
}

/// The rows of each word, in the list's order, and the entries that are no words.
#[derive(Default)]
struct Edits {
    rows: BTreeMap<Word, Vec<Edit>>,
    /// The inflections of banned words, unless they have rows of their own.
    banned_forms: BTreeSet<Word>,
    fields: Fields,
    report: Report,
}

impl Edits {
    fn of(entries: &Entries, options: &ListOptions, words: Dictionary<'_>) -> Self {
        let mut edits = Self::default();
        for entry in entries.iter().filter(|entry| !tidy(entry.text).is_empty()) {
            if let Err(reason) = edits.add(&entry, options, words) {
                edits.report.skip(reason, entry.line, entry.text);
            }
        }
        let banned = edits
            .rows
            .iter()
            .filter(|(_, rows)| rows.iter().any(|it| it.row.tier == Tier::Avoided));
        let forms = banned.flat_map(|(&word, _)| forms_of(word, words));
        edits.banned_forms = forms.filter(|form| !edits.rows.contains_key(form)).collect();
        edits
    }

    fn add(
        &mut self,
        entry: &Entry<'_>,
        options: &ListOptions,
        words: Dictionary<'_>,
    ) -> Result<(), SkipReason> {
        let (text, writing) = (tidy(entry.text), Writing::of(options));
        let word = is_letters(&text).then(|| spell(&text, writing));
        let word = word.ok_or(SkipReason::NotOneWord)??;
        // A compiled table may fold accents that the options know nothing of.
        let word = Word::new(words.spell(word).unwrap_or(word)).unwrap_or(word);
        if options.lengths.as_ref().is_some_and(|lengths| !lengths.contains(&word.len())) {
            return Err(SkipReason::OtherLength);
        }
        let mut notes = entry.notes.clone();
        notes.retain(|(_, cell)| !matches!(cell.trim(), "" | "-"));
        let fields = notes.iter().map(|&(field, _)| field).collect();
        let row = self.fields.read(&Entry { notes, ..*entry }, word, writing);
        self.rows.entry(word).or_default().push(Edit { row, fields });
        Ok(())
    }

    /// A ban or a clue that was not understood must not pass for a word to add.
    fn fault(&self, entries: &Entries) -> Option<String> {
        let is_stray =
            |word: &Word| MARKS.contains(&word.as_str()) && self.rows[word][0].fields.is_empty();
        let has_more = entries.has_unread_notes
            || entries.report.remarks.iter().any(|it| it.advice == Some(Advice::AllColumns))
            || self.rows.keys().any(is_stray);
        let skipped = self.report.skipped.iter().find(|it| it.reason != SkipReason::OtherLength);
        let skipped = skipped
            .map(|it| format!("line {} is {}: {}", it.first_line, it.reason, it.first_entry));
        let unread =
            "it has a tier, a grade or a clue that is unknown, or is not under its heading";
        self.fields.faults.first().or(has_more.then(|| unread.into())).or(skipped)
    }

    /// Every word of the table and of the list, as it is to be.
    fn over<'a>(&'a self, words: Dictionary<'a>) -> impl Iterator<Item = (Word, Tier, Notes<'a>)> {
        let own = words.words().filter_map(|(word, _)| Word::new(word).ok());
        let added = self.rows.keys().copied().filter(move |word| !words.contains(word));
        own.chain(added).map(move |word| {
            let edits = self.rows.get(&word).into_iter().flatten();
            let (tier, notes) =
                edits.fold(standing(word, words), |(tier, notes), edit| edit.over(tier, notes));
            (word, if self.banned_forms.contains(&word) { Tier::Avoided } else { tier }, notes)
        })
    }

    /// What became of the list's words.
    fn account(&self, before: Dictionary<'_>, after: Dictionary<'_>) -> Vec<String> {
        let (mut counts, mut same, mut unknown) = ([0; 3], Vec::new(), Vec::new());
        for &word in self.rows.keys() {
            match (before.tier(word), after.tier(word)) {
                (None, Some(Tier::Avoided)) => unknown.push(word),
                (None, _) => counts[0] += 1,
                (was, Some(Tier::Avoided)) if was != Some(Tier::Avoided) => counts[1] += 1,
                _ if standing(word, before) != standing(word, after) => counts[2] += 1,
                _ => same.push(word),
            }
        }
        let [added, banned, changed] = counts;
        let lists = [
            ("banned as forms of those", Vec::from_iter(self.banned_forms.iter().copied())),
            ("banned, though not in the list", unknown),
            ("left as before", same),
        ];
        let lines =
            lists.into_iter().filter(|(_, words)| !words.is_empty()).map(|(label, words)| {
                let words = Vec::from_iter(words.iter().map(Word::as_str));
                format!("{label} ({}): {}", words.len(), excerpt(&words.join(", ")))
            });
        [format!("added {added}, banned {banned} and changed {changed}")]
            .into_iter()
            .chain(lines)
            .collect()
    }
}

/// A word's tier and notes, with what a table implies where it has none. A new word is well known.
fn standing(word: Word, words: Dictionary<'_>) -> (Tier, Notes<'_>) {
    let tier = words.tier(word).unwrap_or(Tier::Everyday);
    let mut notes = words.notes(word).unwrap_or_default();
    let implied = if tier == Tier::Everyday { Familiarity::Common } else { Familiarity::Obscure };
    notes.familiarity = notes.familiarity.or(Some(implied));
    (tier, notes)
}

impl ListOptions {
    /// Builds the table again, with the list's rows laid over its words.
    pub(super) fn edited(
        &self,
        list: &TierList,
        words: Dictionary<'_>,
        mut report: Report,
    ) -> Outcome {
        let options = self.or_in(words.language());
        let (source, entries) = options.second_list("edit list", list)?;
        let edits = Edits::of(&entries, &options, words);
        if let Some(fault) = edits.fault(&entries) {
            return Err(list.blamed(ListErrorKind::BadEdit(fault)));
        }
        let table = self.encode(self.builder_of(&edits, words)).map_err(|error| match error {
            BuildError::TooManyLetters(count) => {
                list.blamed(too_many_letters(count, &edits, words))
            }
            other => ListError::from(ListErrorKind::of_size(other)),
        })?;
        report.kept = table.dictionary().len();
        for text in edits.account(words, table.dictionary()) {
            report.remark(format!("{source}: {text}"), None);
        }
        // Where there are no headings, a word may have been taken for a title.
        let is_plain = entries.iter().all(|entry| entry.notes.is_empty());
        for Remark { text, advice } in entries.report().remarks.into_iter().filter(|_| is_plain) {
            report.remark(format!("{source}: {text}"), advice);
        }
        Ok((table, report))
    }

    fn builder_of(&self, edits: &Edits, words: Dictionary<'_>) -> TableBuilder {
        let has_grades = |word| words.notes(word).is_some_and(|notes| notes.familiarity.is_some());
        let is_graded = words.words().next().is_some_and(|(word, _)| has_grades(word))
            || edits.rows.values().flatten().any(|edit| edit.row.notes().familiarity.is_some());
        let mut kinds = self.notes.clone().unwrap_or(OptionalNote::ALL.into());
        kinds.retain(|&kind| kind != OptionalNote::Familiarity || is_graded);
        let mut builder = TableBuilder::with_letters_of(words);
        for (word, tier, notes) in edits.over(words) {
            builder.add_with_notes(word, tier, only(&kinds, notes));
        }
        builder
    }
}

fn too_many_letters(count: usize, edits: &Edits, words: Dictionary<'_>) -> ListErrorKind {
    let is_new = |word: &&Word| word.chars().any(|letter| words.alphabet().all(|it| it != letter));
    let new = Vec::from_iter(edits.rows.keys().filter(is_new).map(Word::to_string));
    let new = excerpt(&new.join(", "));
    ListErrorKind::BadEdit(format!("these make {count} letters, and a table can have 64: {new}"))
}
