//! The words that a dictionary's entries and affixes come to.

use std::collections::HashMap;

use lexicade::{Tier, Word};

use super::affixes::Affixes;
use super::forms::{Forms, MOST_FORMS};
use super::inflector::Inflector;
use super::stem::{Standing, Stem, listed};
use crate::list::entries::Entries;
use crate::list::error::ListErrorKind;
use crate::list::fields::Field;
use crate::list::options::ListOptions;

pub(super) fn read(
    text: &str,
    affixes: &Affixes,
    options: &ListOptions,
    entries: &mut Entries,
) -> Result<(), ListErrorKind> {
    let inflector = Inflector::new(affixes);
    let listed = listed(text, affixes, &inflector);
    let wanted = options.lengths.as_ref().map_or(Word::MAX_LEN, |lengths| *lengths.end());
    let wanted = if options.inflect { wanted.min(Word::MAX_LEN) } else { 0 };
    let forms = forms(&listed, affixes, &inflector, wanted);
    if inflector.is_exhausted() {
        return Err(ListErrorKind::TooManyForms);
    }
    entries.aliases.extend(affixes.conversions.aliases());
    take(&listed, &forms, affixes, entries);
    if let all @ [first, ..] = &affixes.bad_lines[..] {
        let count = all.len();
        entries.note(format!(
            "ignored {count} as not an affix rule, first on line {first} of the .aff file"
        ));
    }
    if forms.longest() < wanted {
        entries.note(format!(
            "left out the inflected forms of over {} letters, which would make more than {MOST_FORMS}",
            forms.longest()
        ));
    }
    Ok(())
}

fn take(listed: &[Stem<'_>], forms: &Forms, affixes: &Affixes, entries: &mut Entries) {
    let stems = stems(listed);
    // A table has no capitals, and a name that isn't suggested must not cost it a common word.
    let is_plain = |word: &str| {
        stems.get(word).copied().or_else(|| forms.standing(word)) == Some(Standing::Plain)
    };
    let alone = listed.iter().filter(|entry| entry.stands_alone);
    let own = alone.clone().map(|entry| (entry.line, &*entry.stem, stems[&*entry.stem]));
    let made = forms.in_order().filter(|(_, form, _)| !stems.contains_key(form));
    let (mut forbidden, mut avoided) = (0, 0);
    for (line, word, standing) in own.chain(made) {
        let written = affixes.conversions.written(word);
        match standing {
            Standing::Forbidden => forbidden += 1,
            Standing::Unsuggested if !is_plain(&word.to_lowercase()) => {
                entries.push(line, &written, &[(Field::Tier, Tier::Avoided.name())]);
                avoided += 1;
            }
            _ => entries.push(line, &written, &[]),
        }
    }
    let counts = [
        ("left out", forbidden, "forbidden"),
        (
            "left out",
            listed.len() - alone.count(),
            "no word without an affix or outside a compound",
        ),
        ("avoided", avoided, "not to be suggested"),
    ];
    for (verb, count, reason) in counts.into_iter().filter(|it| it.1 > 0) {
        entries.note(format!("{verb} {count} as {reason}"));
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
