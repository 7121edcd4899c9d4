//! The words that a dictionary's entries and affixes come to.

use std::collections::HashMap;

use lexicade::{Tier, Word};

use super::affixes::Affixes;
use super::forms::{Forms, MOST_FORMS};
use super::inflector::Inflector;
use super::stem::{Standing, Stem, entries};
use crate::list::error::ListErrorKind;
use crate::list::options::ListOptions;
use crate::list::sieve::Sieve;

#[derive(Default)]
pub(super) struct Reading {
    /// The words as people write them, each with a line end.
    words: String,
    /// For each word, its line and whether it is avoided.
    origins: Vec<(u32, bool)>,
    aliases: Vec<(char, char)>,
    notes: Vec<String>,
}

impl Reading {
    pub fn new(
        text: &str,
        affixes: &Affixes,
        options: &ListOptions,
    ) -> Result<Self, ListErrorKind> {
        let inflector = Inflector::new(affixes);
        let entries = entries(text, affixes, &inflector);
        let wanted = options.lengths.as_ref().map_or(Word::MAX_LEN, |lengths| *lengths.end());
        let wanted = if options.inflect { wanted.min(Word::MAX_LEN) } else { 0 };
        let forms = forms(&entries, affixes, &inflector, wanted);
        if inflector.is_exhausted() {
            return Err(ListErrorKind::TooManyForms);
        }
        let mut reading =
            Self { aliases: affixes.conversions.aliases().collect(), ..Self::default() };
        reading.take(&entries, &forms, affixes);
        if let Some(first) = affixes.bad_lines.first() {
            let reason = format!("not an affix rule, first on line {first} of the .aff file");
            reading.count("ignored", affixes.bad_lines.len(), &reason);
        }
        if forms.longest() < wanted {
            reading.notes.push(format!(
                "left out the inflected forms of over {} letters, which would make more than {MOST_FORMS}",
                forms.longest()
            ));
        }
        Ok(reading)
    }

    pub fn hand_over(&self, sieve: &mut Sieve<'_>) {
        for (word, &(line, is_avoided)) in self.words.lines().zip(&self.origins) {
            sieve.row(line as usize, word, if is_avoided { Tier::Avoided.name() } else { "" }, &[]);
        }
        sieve.alias(self.aliases.iter().copied());
        self.notes.iter().for_each(|note| sieve.note(note));
    }

    fn take(&mut self, entries: &[Stem<'_>], forms: &Forms, affixes: &Affixes) {
        let stems = stems(entries);
        // A table has no capitals, and a name that isn't suggested must not cost it a common word.
        let is_plain = |word: &str| {
            stems.get(word).copied().or_else(|| forms.standing(word)) == Some(Standing::Plain)
        };
        let alone = entries.iter().filter(|entry| entry.stands_alone);
        let listed = alone.clone().map(|entry| (entry.line, &*entry.stem, stems[&*entry.stem]));
        let made = forms.in_order().filter(|(_, form, _)| !stems.contains_key(form));
        let mut forbidden = 0;
        for (line, word, standing) in listed.chain(made) {
            if standing == Standing::Forbidden {
                forbidden += 1;
                continue;
            }
            let is_avoided = standing == Standing::Unsuggested && !is_plain(&word.to_lowercase());
            self.words.extend([&affixes.conversions.written(word), "\n"]);
            self.origins.push((line as u32, is_avoided));
        }
        let avoided = self.origins.iter().filter(|&&(_, is_avoided)| is_avoided).count();
        self.count("left out", forbidden, "forbidden");
        self.count(
            "left out",
            entries.len() - alone.count(),
            "no word without an affix or outside a compound",
        );
        self.count("avoided", avoided, "not to be suggested");
    }

    fn count(&mut self, verb: &str, count: usize, reason: &str) {
        self.notes.extend((count > 0).then(|| format!("{verb} {count} as {reason}")));
    }
}

fn stems<'e>(entries: &'e [Stem<'_>]) -> HashMap<&'e str, Standing> {
    let mut stems = HashMap::with_capacity(entries.len());
    for entry in entries.iter().filter(|entry| entry.stands_alone) {
        let known = stems.entry(&*entry.stem).or_insert(entry.standing);
        // Of entries that are spelt alike, only the first can forbid the others.
        if entry.standing != Standing::Forbidden {
            *known = entry.standing.max(*known);
        }
    }
    stems
}

fn forms(
    entries: &[Stem<'_>],
    affixes: &Affixes,
    inflector: &Inflector<'_>,
    longest: usize,
) -> Forms {
    let mut forms = Forms::new(longest, MOST_FORMS);
    for Stem { line, stem, flags, standing, .. } in entries {
        if forms.longest() > 0 && !flags.has(affixes.marks.only_in_compound) {
            inflector.inflect(stem, flags, forms.longest(), &mut |form| {
                forms.add(form, *line, *standing)
            });
        }
    }
    forms
}
