//! Bytes become lines, rows or a tree of strings, each format through its library.

mod code;
mod json;
pub(super) mod node;
pub(super) mod rows;
mod tokens;
#[cfg(feature = "formats")]
mod workbook;
#[cfg(feature = "formats")]
mod xml;
#[cfg(feature = "formats")]
mod yaml;

use std::borrow::Cow;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use lexicade::Dictionary;

use super::choice::{self, Hints, tree};
use super::entries::Entries;
use super::error::ListErrorKind;
use super::hunspell::{self, AffixFile};
use super::options::ListOptions;
use crate::input::{foreign_format, is_table};
use crate::text::unify_line_ends;

const CODE: &str = "js mjs cjs jsx ts tsx py c h cc cpp hpp go rs java kt swift cs rb php lua dart";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Syntax {
    Json,
    Code,
    Xml,
    Yaml,
    Text,
}

/// The entries of a file. `path` need only be its name, unless it has an `.aff` file.
pub(super) fn read(
    bytes: &[u8],
    path: Option<&Path>,
    options: &ListOptions,
) -> Result<Entries, ListErrorKind> {
    let (mut entries, affixes) = (Entries::default(), AffixFile::beside(path)?);
    let extension = path.map(extension).unwrap_or_default();
    let hints = Hints {
        column: options.column.as_ref(),
        expects_header: matches!(&*extension, "csv" | "tsv"),
    };
    options.check(affixes.is_some())?;
    if is_table(bytes) {
        let words = Dictionary::open(bytes).map_err(ListErrorKind::BadTable)?.words();
        return Ok(Entries::of(words.map(|(word, _)| word.to_string())));
    }
    #[cfg(feature = "formats")]
    if workbook::read(bytes, hints, &mut entries)? {
        return entries.whole();
    }
    let declared = affixes.as_ref().map(AffixFile::encoding);
    let encoding = options.known_encoding()?.or(declared).unwrap_or(UTF_8);
    let text = without_fences(decode(bytes, encoding, &mut entries)?);
    entries.language = affixes.as_ref().and_then(AffixFile::language);
    let syntax = syntax(&text, &extension);
    let is_dic =
        affixes.is_some() || (syntax == Syntax::Text && hunspell::is_dic(&text, &extension));
    match is_dic && (hints.column.is_none() || options.inflect) {
        true => hunspell::read(&text, affixes.map(|it| it.parse(encoding)), options, &mut entries)?,
        false => read_text(&text, syntax, hints, &mut entries)?,
    }
    entries.whole()
}

fn read_text(
    text: &str,
    syntax: Syntax,
    hints: Hints<'_>,
    entries: &mut Entries,
) -> Result<(), ListErrorKind> {
    let root = match syntax {
        Syntax::Text => return choice::read_text(text, hints, entries),
        Syntax::Json => json::parse(text)?,
        Syntax::Code => code::parse(text, entries)?,
        #[cfg(feature = "formats")]
        Syntax::Xml => xml::parse(text)?,
        #[cfg(feature = "formats")]
        Syntax::Yaml => yaml::parse(text)?,
        #[cfg(not(feature = "formats"))]
        Syntax::Xml | Syntax::Yaml => return Err(ListErrorKind::NotAList("XML or YAML")),
    };
    tree::read(&root, matches!(syntax, Syntax::Code | Syntax::Xml), hints.column, entries)
}

/// What a gzip file holds. Any other bytes stay as they are.
pub(super) fn unpacked(bytes: Cow<'_, [u8]>) -> Result<Cow<'_, [u8]>, ListErrorKind> {
    #[cfg(feature = "formats")]
    if bytes.starts_with(b"\x1F\x8B") {
        return match crate::input::read_limited(flate2::read::MultiGzDecoder::new(&*bytes)) {
            Err(error) if error.kind() != std::io::ErrorKind::OutOfMemory => {
                Err(ListErrorKind::Damaged("gzip file"))
            }
            read => super::within_limit(read).map(Cow::Owned),
        };
    }
    Ok(bytes)
}

/// The text, with LF line ends. A byte-order mark overrides `encoding`.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    encoding: &'static Encoding,
    entries: &mut Entries,
) -> Result<Cow<'a, str>, ListErrorKind> {
    if let Some(format) = foreign_format(bytes) {
        return Err(ListErrorKind::NotAList(format));
    }
    let (text, encoding, is_garbled) = encoding.decode(bytes);
    let text = unify_line_ends(text);
    refuse_foreign(head(&text, 4096))?;
    if is_garbled {
        let line = text.split(char::REPLACEMENT_CHARACTER).take(1).flat_map(|it| it.split('\n'));
        return Err(ListErrorKind::Undecodable { encoding: encoding.name(), line: line.count() });
    }
    if encoding != UTF_8 {
        entries.note(format!("read as {}", encoding.name()));
    }
    Ok(text)
}

/// A chat sets a list between lines of backticks.
fn without_fences(text: Cow<'_, str>) -> Cow<'_, str> {
    let lines = text.split('\n').map(|line| if line.starts_with("```") { "" } else { line });
    if text.contains("```") { Vec::from_iter(lines).join("\n").into() } else { text }
}

fn refuse_foreign(head: &str) -> Result<(), ListErrorKind> {
    let small = head.trim_start().to_ascii_lowercase();
    // A stray control character costs only its own entry.
    let controls = head.chars().filter(|c| c.is_ascii_control() && !c.is_whitespace());
    if small.starts_with('<') && (small.contains("<!doctype html") || small.contains("<html")) {
        Err(ListErrorKind::NotAList("an HTML page"))
    } else if controls.count() > 4 + head.chars().count() / 20 {
        Err(ListErrorKind::NotAList("binary data, or UTF-16 with no byte-order mark"))
    } else {
        Ok(())
    }
}

/// About the first `size` bytes.
pub(super) fn head(text: &str, size: usize) -> &str {
    (0..=size).rev().find_map(|end| text.get(..end.min(text.len()))).unwrap_or_default()
}

/// In lower case. That of `words.csv.gz` is `csv`.
fn extension(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    name.trim_end_matches(".gz").rsplit_once('.').unwrap_or_default().1.into()
}

/// A paste and a pipe have no name, so each syntax is also told by how it starts.
fn syntax(text: &str, extension: &str) -> Syntax {
    let head = head(text, 1 << 16).trim_start();
    match extension {
        "yaml" | "yml"
            if !head.starts_with(['[', '{']) && (head.contains("- ") || head.contains(':')) =>
        {
            Syntax::Yaml
        }
        _ if head.starts_with('<') && (head.contains("</") || head.contains("/>")) => Syntax::Xml,
        _ if json::starts(head) => Syntax::Json,
        _ if has_yaml_records(head) => Syntax::Yaml,
        _ if CODE.split(' ').any(|code| code == extension) || code::has_a_list(head) => {
            Syntax::Code
        }
        _ => Syntax::Text,
    }
}

/// Whether it starts as YAML does, and has the same key in two records or a list in brackets.
fn has_yaml_records(head: &str) -> bool {
    let lines = head.lines().map(str::trim_end).filter(|it| !it.is_empty() && !it.starts_with('#'));
    let is_key = |key: &str| key.chars().all(|c| c.is_alphanumeric() || c == '_');
    let members = lines.clone().take(40).filter_map(|line| {
        let (key, value) = line.trim_start_matches([' ', '-']).split_once(':')?;
        is_key(key).then_some((line.starts_with([' ', '-']), key, value))
    });
    let members: Vec<_> = members.collect();
    let recurs = |key| members.iter().filter(|it| it.0 && it.1 == key).count() > 1;
    let has_list =
        |value: &str| value.starts_with(" [") && value.ends_with(']') && value.contains(',');
    lines
        .take(1)
        .any(|first| first == "---" || first.contains(':') && !first.contains(['=', '(', '{']))
        && members.iter().any(|&(_, key, value)| recurs(key) || has_list(value))
}
