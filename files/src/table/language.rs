//! The section that holds a table's language.

use lexicade::layout::{DOTLESS_I, FINAL_FORMS, LANGUAGE_TAG, NEEDS_LANGUAGE};

use super::alphabet::Alphabet;
use super::{BuildError, Output};
use crate::language::Language;

/// Writes what must be the first section.
pub fn write(language: Language, alphabet: &Alphabet, out: &mut Output) -> Result<(), BuildError> {
    // Folding accents leaves aliases behind, so a table that is cut from a folded one keeps its pairs.
    let is_folded = alphabet.spellings().count() > alphabet.letter_count();
    let pairs = language.letters.pairs().filter(|&(typed, _)| is_folded && !alphabet.reads(typed));
    let pairs: Vec<_> = pairs.map(|(typed, [first, second])| [typed, first, second]).collect();
    let counts = [language.letters.letter_rules().bits().into(), pairs.len() as u32];
    let numbers = counts.into_iter().chain(pairs.into_iter().flatten().map(u32::from));
    out.section([*LANGUAGE_TAG, language.code].into_iter().chain(numbers.map(u32::to_le_bytes)))?;
    Ok(())
}

/// What to add to the version, so that a reader which would take one word for another refuses.
///
/// Every reader takes ς for σ, and at worst refuses a half-space, an Arabic key or a pair.
pub fn version_flag(language: Language, alphabet: &Alphabet) -> u32 {
    let letter_rules = language.letters.letter_rules().bits();
    let has_hebrew = ('\u{5D0}'..='\u{5EA}').any(|letter| alphabet.reads(letter));
    let is_needed = letter_rules & DOTLESS_I != 0 || letter_rules & FINAL_FORMS != 0 && has_hebrew;
    if is_needed { NEEDS_LANGUAGE } else { 0 }
}
