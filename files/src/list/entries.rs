//! A list as its author wrote it, for a sheet that must account for every entry.

use std::io;
use std::path::Path;

use super::hunspell::AffixFile;
use super::notes::Annotator;
use super::sieve::Sieve;
use super::tiers::Tiers;
use super::{ListError, ListErrorKind, ListOptions, Report, contents, within_limit};
use crate::input;

impl ListOptions {
    /// The entries of a file, or of standard input, in order and whether or not they can be played.
    #[doc(hidden)]
    pub fn read_entries(&self, path: Option<&Path>) -> Result<(Vec<String>, Report), ListError> {
        let read = || -> Result<_, ListErrorKind> {
            let piped = || within_limit(input::read_limited(io::stdin().lock()));
            let tiers = Tiers::default();
            let mut sieve = Sieve::new(self, &tiers, Annotator::new(self, &[]));
            sieve.transcript = Some(Vec::new());
            let bytes = path.map_or_else(piped, contents)?;
            self.sift(&bytes, path, AffixFile::beside(path)?.as_ref(), &mut sieve)?;
            let entries = sieve.transcript.take().unwrap_or_default();
            let report = sieve.finish().1.report(entries.len());
            if entries.is_empty() {
                return Err(ListErrorKind::NoWords(Box::new(report)));
            }
            Ok((entries, report))
        };
        read().map_err(|kind| path.into_iter().fold(kind.into(), ListError::in_file))
    }
}
