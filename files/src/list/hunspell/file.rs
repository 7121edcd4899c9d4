//! The `.aff` file beside a `.dic` file.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::affixes::{Affixes, lines};
use crate::language::Language;
use crate::list::error::ListErrorKind;

pub(in crate::list) struct AffixFile {
    bytes: Vec<u8>,
    /// Its name without the extension, which is usually a locale.
    name: String,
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
        Ok(Some(Self { bytes, name }))
    }

    /// The encoding that it declares for both files, or else ISO 8859-1, which this one extends.
    pub fn encoding(&self) -> &'static Encoding {
        let declared = self.setting(b"SET").map(|name| name.trim_start_matches("microsoft-"));
        let named =
            |name: &str| Encoding::for_label_no_replacement(name.as_bytes()).unwrap_or(UTF_8);
        declared.map_or(WINDOWS_1252, named)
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
    pub fn parse(&self, encoding: &'static Encoding) -> Affixes {
        if encoding == UTF_8 {
            return Affixes::parse(&self.bytes, None);
        }
        Affixes::parse(encoding.decode(&self.bytes).0.as_bytes(), Some(encoding))
    }

    fn setting(&self, name: &[u8]) -> Option<&str> {
        let fields = lines(&self.bytes).find(|fields| fields.first() == Some(&name))?;
        str::from_utf8(fields.get(1)?).ok()
    }
}
