//! The optional sections that hold notes on words.

use std::collections::{BTreeMap, HashMap};

use lexicade::layout::{IDS_PER_COUNT, Note};
use lexicade::{Familiarity, Notes, Tier, Word};

use super::alphabet::Alphabet;
use super::packing::{list, packed};
use super::sorted_keys::SortedKeys;
use super::{BuildError, Output};

const OBSCURE: u32 = Familiarity::Obscure as u32;

/// A word's [`Notes`], with its own copy of the clue.
#[derive(Clone, Debug, Default)]
pub struct OwnedNotes {
    pub is_delicate: bool,
    pub familiarity: Option<Familiarity>,
    pub is_base_form: Option<bool>,
    pub clue: Option<Box<str>>,
}

/// The notes that have been gathered for a table.
#[derive(Clone, Debug, Default)]
pub struct Notebook(HashMap<Word, OwnedNotes>);

/// For each length, each word's entry, in the order of the table.
type Pages<'a> = [Vec<Option<&'a OwnedNotes>>];

impl Notebook {
    /// Of a word that is noted twice, the first clue counts, and its best-known sense.
    pub fn add(&mut self, word: Word, notes: Notes<'_>) {
        if notes == Notes::default() {
            return;
        }
        let entry = self.0.entry(word).or_default();
        entry.is_delicate |= notes.is_delicate;
        entry.familiarity = entry.familiarity.into_iter().chain(notes.familiarity).min();
        entry.is_base_form = entry.is_base_form.max(notes.is_base_form);
        if entry.clue.is_none() {
            entry.clue = notes.clue.filter(|clue| Notes::is_clue(clue)).map(Into::into);
        }
    }

    /// Like `add`, but what was said of the word before stands.
    pub fn fill_in(&mut self, word: Word, mut notes: Notes<'_>) {
        if let Some(entry) = self.0.get(&word) {
            notes.familiarity = entry.familiarity.or(notes.familiarity);
            notes.is_base_form = entry.is_base_form.or(notes.is_base_form);
        }
        self.add(word, notes);
    }

    pub fn entries(&self) -> impl Iterator<Item = &OwnedNotes> {
        self.0.values()
    }

    /// Writes the notes that any word has.
    pub fn write(
        &self,
        alphabet: &Alphabet,
        by_length: &[SortedKeys],
        is_compact: bool,
        out: &mut Output,
    ) -> Result<(), BuildError> {
        if self.0.is_empty() {
            return Ok(());
        }
        let pages = self.pages(alphabet, by_length);
        if is_compact {
            write_delicate_lists(&pages, out)?;
            write_sparse_grades(&pages, by_length, out)?;
        } else {
            write_note(Note::Delicate, &pages, 0, |entry| entry.is_delicate.then_some(1), out)?;
            write_note(Note::Familiarity, &pages, OBSCURE, grade, out)?;
        }
        let is_inflected =
            |entry: &OwnedNotes| entry.is_base_form.map(|is_base| u32::from(!is_base));
        write_note(Note::Inflected, &pages, 0, is_inflected, out)?;
        let offsets = write_clues(&pages, out)?;
        write_note(
            Note::Clues,
            &pages,
            0,
            |entry| offsets.get(entry.clue.as_deref()?).copied(),
            out,
        )
    }

    fn pages(
        &self,
        alphabet: &Alphabet,
        by_length: &[SortedKeys],
    ) -> Vec<Vec<Option<&OwnedNotes>>> {
        let mut pages: Vec<_> = by_length.iter().map(|sorted| vec![None; sorted.len()]).collect();
        for (word, entry) in &self.0 {
            let (keys, key) = (&by_length[word.len() - 1].keys, alphabet.key(word.chars()));
            if let Ok(id) = keys.binary_search(&key) {
                pages[word.len() - 1][id] = Some(entry);
            }
        }
        pages
    }
}

/// Writes each text once, and returns their offsets. In alphabetical order they compress well.
fn write_clues<'a>(
    pages: &Pages<'a>,
    out: &mut Output,
) -> Result<BTreeMap<&'a str, u32>, BuildError> {
    let clues = pages.iter().flatten().filter_map(|&entry| entry?.clue.as_deref());
    let mut offsets: BTreeMap<_, _> = clues.map(|clue| (clue, 0)).collect();
    for (clue, offset) in &mut offsets {
        *offset = out.section([&[clue.len() as u8], clue.as_bytes()])?;
    }
    Ok(offsets)
}

/// Words that `value` says nothing of get `unsaid`. A note that no word has is left out.
fn write_note(
    note: Note,
    pages: &Pages<'_>,
    unsaid: u32,
    value: impl Fn(&OwnedNotes) -> Option<u32>,
    out: &mut Output,
) -> Result<(), BuildError> {
    let is_said =
        |page: &Vec<Option<&OwnedNotes>>| page.iter().flatten().any(|entry| value(entry).is_some());
    if !pages.iter().any(is_said) {
        return Ok(());
    }
    let mut offsets = Vec::new();
    for page in pages {
        // For these two, a missing section says the same as a section of zeros.
        let is_blank = matches!(note, Note::Delicate | Note::Clues) && !is_said(page);
        let values = page.iter().map(|entry| entry.and_then(&value).unwrap_or(unsaid));
        let is_left_out = page.is_empty() || is_blank;
        offsets.push(if is_left_out { 0 } else { out.section([packed(values, note.bits())])? });
    }
    write_directory(note, offsets, out)
}

/// Few words are delicate, so a compact table lists their ids.
fn write_delicate_lists(pages: &Pages<'_>, out: &mut Output) -> Result<(), BuildError> {
    let mut offsets = Vec::new();
    for page in pages {
        let marked = (0..).zip(page).filter(|(_, entry)| entry.is_some_and(|it| it.is_delicate));
        let ids: Vec<u32> = marked.map(|(id, _)| id).collect();
        offsets.push(if ids.is_empty() { 0 } else { out.section([list(&ids)])? });
    }
    match offsets.iter().any(|&offset| offset != 0) {
        true => write_directory(Note::Delicate, offsets, out),
        false => Ok(()),
    }
}

fn grade(entry: &OwnedNotes) -> Option<u32> {
    entry.familiarity.map(|grade| grade as u32)
}

/// Few rare words are well known, so a compact table lists those, and grades only the everyday ones.
fn write_sparse_grades(
    pages: &Pages<'_>,
    by_length: &[SortedKeys],
    out: &mut Output,
) -> Result<(), BuildError> {
    if !pages.iter().flatten().flatten().any(|entry| entry.familiarity.is_some()) {
        return Ok(());
    }
    let mut offsets = Vec::new();
    for (page, sorted) in pages.iter().zip(by_length) {
        let section = sparse_grades(page, &sorted.tiers);
        offsets.push(if page.is_empty() { 0 } else { out.section(section)? });
    }
    write_directory(Note::Familiarity, offsets, out)
}

fn sparse_grades(page: &[Option<&OwnedNotes>], tiers: &[Tier]) -> [Vec<u8>; 3] {
    let (mut counts, mut others, mut of_everyday) = (Vec::new(), Vec::new(), Vec::new());
    for ((id, entry), tier) in (0..).zip(page).zip(tiers) {
        if id % IDS_PER_COUNT == 0 {
            counts.push(of_everyday.len() as u32);
        }
        match (tier, entry.and_then(grade).unwrap_or(OBSCURE)) {
            (Tier::Everyday, grade) => of_everyday.push(grade),
            (_, OBSCURE) => {}
            (_, grade) => others.push(id << 2 | grade),
        }
    }
    [list(&counts), list(&others), packed(of_everyday, 2)]
}

fn write_directory(note: Note, offsets: Vec<u32>, out: &mut Output) -> Result<(), BuildError> {
    let directory = out.section(offsets.into_iter().map(u32::to_le_bytes))?;
    out.set_header(&[(note.header(), directory)]);
    Ok(())
}
