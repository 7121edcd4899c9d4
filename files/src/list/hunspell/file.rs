//! The `.aff` file beside a `.dic` file.

use std::cell::OnceCell;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::affixes::{Affixes, lines};
use super::reading::Reading;
use crate::language::Language;
use crate::list::decode::encoding_named;
use crate::list::error::ListErrorKind;

pub(in crate::list) struct AffixFile {
    bytes: Vec<u8>,
    /// Its name without the extension, which is usually a locale.
    name: String,
    /// A list may be sifted several times, and its forms are slow to make.
    pub(super) reading: OnceCell<Reading>,
}

impl AffixFile {
    pub fn beside(list: Option<&Path>) -> Result<Option<Self>, ListErrorKind> {
        let is_dic =
            |list: &&Path| list.extension().is_some_and(|end| end.eq_ignore_ascii_case("dic"));
        let Some(list) = list.filter(is_dic) else { return Ok(None) };
        let mut paths = ["aff", "AFF"].into_iter().map(|extension| list.with_extension(extension));
        let Some(path) = paths.find(|path| path.is_file()) else { return Ok(None) };
        let bytes = crate::list::contents(&path).map_err(|_| ListErrorKind::UnreadableAffixes)?;
        let name = list.file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(Some(Self { bytes, name, reading: OnceCell::new() }))
    }

    /// The encoding that it declares for both files.
    pub fn encoding(&self) -> Option<&'static Encoding> {
        encoding_named(self.setting(b"SET")?.trim_start_matches("microsoft-")).ok()
    }

    /// The language that it declares or, if that has letters of its own, that it is named after.
    pub fn language(&self) -> Option<Language> {
        let named = || Language::named(&self.name).filter(Language::has_own_letters);
        // "no-names" and "is_valid" are no locales.
        let is_locale = self.name.split(['_', '-']).nth(1).is_none_or(|region| {
            region.starts_with(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit())
        });
        self.setting(b"LANG").and_then(Language::named).or_else(|| named().filter(|_| is_locale))
    }

    /// `encoding` is the one that was declared or asked for.
    pub(super) fn parse(&self, encoding: &'static Encoding) -> Affixes {
        if encoding == UTF_8 || str::from_utf8(&self.bytes).is_ok() {
            return Affixes::parse(&self.bytes, None);
        }
        Affixes::parse(encoding.decode(&self.bytes).0.as_bytes(), Some(encoding))
    }

    fn setting(&self, name: &[u8]) -> Option<&str> {
        let fields = lines(&self.bytes).find(|fields| fields.first() == Some(&name))?;
        str::from_utf8(fields.get(1)?).ok()
    }
}
