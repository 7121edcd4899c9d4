//! Raw input: how much of it is taken, and what its first bytes say that it is.

use std::fs::File;
use std::io::{self, Read};

use lexicade::layout::MAGIC;

/// The most bytes that a word list or a score file may have: 256 MiB, or some 20 million words.
pub const SIZE_LIMIT: u64 = 256 << 20;

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"%PDF-", "a PDF"),
    (b"PK\x03\x04", "an xlsx workbook or another zip archive"),
    (b"\xD0\xCF\x11\xE0", "an xls workbook or a Word document"),
    (b"{\\rtf", "an RTF document"),
    (b"\x1F\x8B", "a gzip archive"),
    (b"\xFD7zXZ\0", "an xz archive"),
    (b"7z\xBC\xAF", "a 7z archive"),
    (b"\x28\xB5\x2F\xFD", "a zstd archive"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"SQLite format 3\0", "an SQLite database"),
    (b"\xFF\xFE\0\0", "UTF-32 text"),
    (b"\0\0\xFE\xFF", "UTF-32 text"),
    (b"version https://git-lfs", "a Git LFS pointer"),
];

/// Reads to the end, or gives `None` as soon as the limit is passed.
pub(crate) fn read_limited(reader: impl Read) -> io::Result<Option<Vec<u8>>> {
    read_expecting(0, reader)
}

fn read_expecting(size: usize, reader: impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size)?;
    let size = reader.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)?;
    Ok((size as u64 <= SIZE_LIMIT).then_some(bytes))
}

/// As [`read_limited`], but a file that is known to be too large is not read at all.
pub(crate) fn read_file(file: &File) -> io::Result<Option<Vec<u8>>> {
    match file.metadata()?.len() {
        size @ ..=SIZE_LIMIT => read_expecting(size as usize, file),
        _ => Ok(None),
    }
}

/// Whether this is a compiled table, or what is left of one.
pub(crate) fn is_table(bytes: &[u8]) -> bool {
    !bytes.is_empty() && bytes.iter().zip(MAGIC).all(|(byte, expected)| byte == expected)
}

/// Names the file format, if it is a known one that isn't plain text.
pub(crate) fn foreign_format(bytes: &[u8]) -> Option<&'static str> {
    let known = SIGNATURES.iter().find(|(sign, _)| bytes.starts_with(sign));
    known.map(|&(_, format)| format)
}
