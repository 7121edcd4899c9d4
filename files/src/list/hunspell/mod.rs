//! A Hunspell dictionary with its `.aff` file, as hunspell(5) has them, but for compounds.
//!
//! No crate lists a dictionary's words: `spellbook` only checks them, and `zspell` makes every
//! form of every length at once.
//!
//! `tests/run hunspell` compares the words with those that `hunspell` accepts.

mod affixes;
mod conversion;
mod file;
mod flags;
mod forms;
mod inflector;
mod reading;
mod rule;
mod stem;

use super::advice::Advice;
use super::choice::share;
use super::entries::Entries;
use super::error::ListErrorKind;
use super::format::rows::lines;
use super::letters::is_word;
use super::options::ListOptions;
use affixes::Affixes;
pub(super) use file::AffixFile;

/// Whether a text with no `.aff` file is a count, and then lines such as `walk/DSG po:verb`.
pub(super) fn is_dic(text: &str, extension: &str) -> bool {
    let has_flags = |line: &&str| {
        // As opposed to the "or" of "and/or".
        let are_flags = |text: &str| {
            text.len() == 1
                || !text.contains(char::is_lowercase)
                || text.chars().skip(1).any(char::is_uppercase)
        };
        let parts = line.split_whitespace().next().and_then(|cell| cell.split_once('/'));
        parts.is_some_and(|(stem, flags)| is_word(stem) && are_flags(flags))
    };
    match &Vec::from_iter(lines(text).take(500).map(|(_, line)| line))[..] {
        _ if matches!(extension, "csv" | "tsv") => false,
        [first, rest @ ..] if first.parse::<usize>().is_ok() => {
            extension == "dic" || share(5, rest, has_flags)
        }
        all => share(if extension == "dic" { 5 } else { 60 }, all, has_flags),
    }
}

pub(super) fn read(
    text: &str,
    affixes: Option<Affixes>,
    options: &ListOptions,
    entries: &mut Entries,
) -> Result<(), ListErrorKind> {
    let (note, advice) = match affixes {
        None => {
            (": its stems only, and all of them, since no .aff file says which are forbidden", None)
        }
        Some(_) if options.inflect => (", with the forms that its affix rules make", None),
        Some(_) => (
            ": its stems only. For the forms that its affix rules make, use",
            Some(Advice::Inflect),
        ),
    };
    entries.report.remark(format!("read as a hunspell dictionary{note}"), advice);
    reading::read(text, &affixes.unwrap_or_default(), options, entries)
}
