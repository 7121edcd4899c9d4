//! Reads a second list, which sorts or edits the words of the first.

use super::entries::Entries;
use super::error::{ListError, ListErrorKind};
use super::options::{ListOptions, TierList};
use super::{contents, format};
use crate::text::Shown;

impl ListOptions {
    /// The options that bear on a second list too.
    pub(super) fn plain(&self) -> Self {
        let Self { encoding, language, fold_accents, .. } = self.clone();
        Self { encoding, language, fold_accents, ..Self::default() }
    }

    /// What a report calls the list, and its entries.
    pub(super) fn second_list(
        &self,
        role: &str,
        list: &TierList,
    ) -> Result<(String, Entries), ListError> {
        let path = match list {
            TierList::Words(words) => return Ok((role.into(), Entries::of(words).whole()?)),
            TierList::File(path) => path,
        };
        let read = |options: &Self| {
            format::read(&format::unpacked(contents(path)?.into())?, Some(path), options)
        };
        // The column is the main list's, but a file that needs one is likely laid out the same.
        let entries = match read(&self.plain()) {
            Err(ListErrorKind::UnclearColumn(_) | ListErrorKind::PassedOver { .. }) => {
                read(&Self { column: self.column.clone(), ..self.plain() })
            }
            entries => entries,
        };
        Ok((format!("{role} {}", Shown(path)), entries.map_err(|kind| list.blamed(kind))?))
    }
}

impl TierList {
    pub(super) fn blamed(&self, kind: ListErrorKind) -> ListError {
        match self {
            Self::File(path) => ListError::from(kind).in_file(path),
            Self::Words(_) => kind.into(),
        }
    }
}
