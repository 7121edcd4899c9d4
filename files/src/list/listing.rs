//! A list as its author wrote it, for a sheet that must account for every entry.

use std::path::Path;

use super::letters::{is_word, tidy};
use super::{ListError, ListErrorKind, ListOptions, Report, contents, format, piped};

/// The words and short phrases of a list, in order and whether or not they can be played.
#[doc(hidden)]
pub struct Listing {
    pub entries: Vec<String>,
    pub title: Option<String>,
    /// Its notes say what was left out.
    pub report: Report,
}

#[doc(hidden)]
impl ListOptions {
    /// Reads a file, or standard input.
    pub fn read_listing(&self, path: Option<&Path>) -> Result<Listing, ListError> {
        let read = path.map_or_else(piped, contents).and_then(|it| self.listing_of(&it, path));
        read.map_err(|kind| path.into_iter().fold(kind.into(), ListError::in_file))
    }

    /// It uses none of the built-in words, so the page's WebAssembly needn't have them.
    pub fn listing_of(&self, bytes: &[u8], name: Option<&Path>) -> Result<Listing, ListErrorKind> {
        let mut found = format::read(&format::unpacked(bytes.into())?, name, self)?;
        let all = found.iter().map(|entry| (entry.line, tidy(entry.text).into_owned()));
        let (entries, others): (Vec<_>, Vec<_>) =
            all.partition(|(_, entry)| is_short_phrase(entry));
        for (line, other) in others.iter().filter(|(_, other)| !other.is_empty()) {
            found.quote("no word", *line, other);
        }
        let entries = Vec::from_iter(entries.into_iter().map(|(_, entry)| entry));
        let report = Report { kept: entries.len(), ..found.report() };
        match entries.is_empty() {
            true => Err(ListErrorKind::NoWords(report.into())),
            false => Ok(Listing { entries, title: found.title, report }),
        }
    }
}

/// As "ice cream", "don't" and "Mrs." are, and "Week 2" is not.
fn is_short_phrase(entry: &str) -> bool {
    let mut words = entry.split(' ').map(|word| word.trim_matches(['.', '\'', '’']));
    words.clone().count() <= 3 && words.all(is_word)
}
