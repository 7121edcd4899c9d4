//! A table on its way out: to a file, or into a C program.

use std::fmt;
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::path::Path;

use lexicade::{Dictionary, Scratch};
use tempfile::NamedTempFile;

/// Writes a file whole or not at all: after a failure or a kill, an earlier file is still there.
///
/// A link is followed and a file keeps its permissions. A device or a pipe is simply written to.
pub fn write_whole(path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
    let path = path.as_ref();
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let mut draft = draft_in(folder, existing.map(|existing| existing.permissions()))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|error| error.error)
}

fn draft_in(folder: &Path, permissions: Option<Permissions>) -> io::Result<NamedTempFile> {
    // Made like any new file: tempfile's own are private, and its errors name the draft.
    let create = |path: &Path| fs::File::create_new(path);
    let draft = tempfile::Builder::new().prefix(".lexicade-").make_in(folder, create)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    Ok(draft)
}

/// The table as a C header: the array `name`, and macros for its size and its searches' scratch.
///
/// Whatever can't stand in a C identifier becomes `_`, so a file's stem will do as the name.
pub fn c_source(dictionary: Dictionary<'_>, name: &str) -> String {
    let name = c_identifier(name);
    fmt::from_fn(|f| write_c(f, dictionary, &name)).to_string()
}

fn write_c(f: &mut fmt::Formatter<'_>, dictionary: Dictionary<'_>, name: &str) -> fmt::Result {
    let (bytes, prefix) = (dictionary.as_bytes(), name.to_ascii_uppercase());
    let (words, fingerprint) = (dictionary.len(), dictionary.fingerprint());
    writeln!(
        f,
        "/* A Lexicade table: {words} words, fingerprint {fingerprint:016x}. Generated; do not edit. */"
    )?;
    writeln!(f, "#ifndef {prefix}_TABLE_INCLUDED\n#define {prefix}_TABLE_INCLUDED\n")?;
    writeln!(f, "#define {prefix}_SIZE {}", bytes.len())?;
    for (label, scratch) in
        [("LEAST", Scratch::Least), ("FAST", Scratch::Fast), ("FULL", Scratch::Full)]
    {
        writeln!(f, "#define {prefix}_SCRATCH_{label} {}", dictionary.scratch_size(scratch))?;
    }
    writeln!(f, "\nstatic const unsigned char {name}[{prefix}_SIZE] = {{")?;
    for row in bytes.chunks(24) {
        row.iter().try_for_each(|byte| write!(f, "{byte},"))?;
        writeln!(f)?;
    }
    writeln!(f, "}};\n\n#endif")
}

fn c_identifier(name: &str) -> String {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    match name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        true => name,
        false => format!("words_{name}"),
    }
}
