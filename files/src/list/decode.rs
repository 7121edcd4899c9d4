//! From bytes to text, without ever guessing at a legacy encoding.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, Encoding, UTF_8};

use super::error::ListErrorKind;
use crate::input::{evident_encoding, foreign_format, head};
use crate::text::{excerpt, unify_line_ends};

/// Gives the text, with LF line ends, and the name of the encoding that it was in.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    label: Option<&str>,
) -> Result<(Cow<'a, str>, &'static str), ListErrorKind> {
    let asked = label.map(encoding_named).transpose()?;
    if let Some(format) = foreign_format(bytes) {
        return Err(ListErrorKind::NotAList(format));
    }
    let (encoding, mark) = evident_encoding(bytes).unwrap_or_else(|| (likely(bytes, asked), 0));
    let bytes = &bytes[mark..];
    refuse_foreign_text(&encoding.decode_without_bom_handling(head(bytes)).0)?;
    match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) => Ok((unify_line_ends(text), encoding.name())),
        None => Err(ListErrorKind::Undecodable {
            encoding: encoding.name(),
            line: first_bad_line(bytes, encoding),
        }),
    }
}

pub(super) fn encoding_named(label: &str) -> Result<&'static Encoding, ListErrorKind> {
    // Python's spellings too: latin-1, mac_roman, utf-16-le, utf-8-sig.
    let dashed = label.to_lowercase().replace('_', "-").replace("-sig", "");
    let common = dashed.replace("latin-", "latin").replace("16-", "16");
    let common = common.replace("mac-roman", "macintosh").replace("macroman", "macintosh");
    [label, &common]
        .iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
        .ok_or_else(|| ListErrorKind::UnknownEncoding(excerpt(label)))
}

/// Legacy text is next to never valid UTF-8, so what is valid is not garbled on request.
fn likely(bytes: &[u8], asked: Option<&'static Encoding>) -> &'static Encoding {
    asked
        .filter(|asked| !asked.is_ascii_compatible() || str::from_utf8(bytes).is_err())
        .unwrap_or(UTF_8)
}

fn refuse_foreign_text(head: &str) -> Result<(), ListErrorKind> {
    let start = head.trim_start().to_ascii_lowercase();
    if ["<!doctype", "<html", "<?xml"].iter().any(|tag| start.starts_with(tag)) {
        return Err(ListErrorKind::NotAList("an HTML or XML page"));
    }
    // A stray control character costs only its own entry.
    let controls = head.chars().filter(|c| c.is_ascii_control() && !c.is_whitespace());
    if controls.count() > 4 + head.chars().count() / 20 {
        return Err(ListErrorKind::NotAList("binary data"));
    }
    Ok(())
}

fn first_bad_line(mut bytes: &[u8], encoding: &'static Encoding) -> usize {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut good = String::new();
    loop {
        good.reserve(4096);
        let (result, read) = decoder.decode_to_string_without_replacement(bytes, &mut good, true);
        if result != DecoderResult::OutputFull {
            return unify_line_ends(good.into()).split('\n').count();
        }
        bytes = &bytes[read..];
    }
}
