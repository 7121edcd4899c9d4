//! A table on its way into a C program.

use std::fmt;

use lexicade::{Dictionary, Scratch};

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
