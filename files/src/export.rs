//! A table or a text on its way into a C program.

use std::fmt;

use lexicade::{Dictionary, Scratch};

/// The keywords of C23 and GNU C, compilers' own macros, and names that a program is sure to have.
const RESERVED: &str = "alignas alignof asm auto bool break case char const constexpr continue \
    default do double else enum extern false float for goto if inline int long nullptr register \
    restrict return short signed sizeof static static_assert struct switch thread_local true \
    typedef typeof typeof_unqual union unsigned void volatile while \
    i386 linux unix AVR WIN32 \
    main NULL size_t ptrdiff_t wchar_t int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t \
    uint64_t lexicade LEXICADE Lexicade lexicade_word lexicade_words";

/// These are good names in C, and stay so there.
const RESERVED_IN_CPP: &str = "and and_eq bitand bitor catch char8_t char16_t char32_t class \
    co_await co_return co_yield compl concept const_cast consteval constinit decltype delete \
    dynamic_cast explicit export friend mutable namespace new noexcept not not_eq operator or \
    or_eq private protected public reinterpret_cast requires static_cast std template this throw \
    try typeid typename using virtual xor xor_eq";

/// The table as a C header: the array `name`, and macros for its size and its searches' scratch.
///
/// A file's stem will do as the name. Whatever can't stand in an identifier becomes `_`, and
/// `words_` goes before a name that is reserved or doesn't begin with a letter.
pub fn c_source(dictionary: Dictionary<'_>, name: &str) -> String {
    let name = c_name(name);
    let mut source = String::new();
    write_c(&mut source, dictionary, &name).expect("a String takes any text");
    source
}

fn write_c(f: &mut impl fmt::Write, dictionary: Dictionary<'_>, name: &str) -> fmt::Result {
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
    let array = |name: &str| format!("static const unsigned char {name}[{prefix}_SIZE] = {{");
    if is_among(RESERVED_IN_CPP, name) {
        let (in_cpp, in_c) = (array(&format!("words_{name}")), array(name));
        writeln!(f, "\n#ifdef __cplusplus\n{in_cpp}\n#else\n{in_c}\n#endif")?;
    } else {
        writeln!(f, "\n{}", array(name))?;
    }
    for row in bytes.chunks(24) {
        row.iter().try_for_each(|byte| write!(f, "{byte},"))?;
        writeln!(f)?;
    }
    writeln!(f, "}};\n\n#endif")
}

/// A C header with the text as an array that ends in a NUL. Some compilers limit string literals.
pub fn c_text(text: &str, name: &str, description: &str) -> String {
    let name = if is_among(RESERVED_IN_CPP, name) { format!("words_{name}") } else { c_name(name) };
    let guard = format!("{}_TEXT_INCLUDED", name.to_ascii_uppercase());
    let constant =
        |&byte: &u8| if byte.is_ascii() { format!("{byte},") } else { format!("'\\{byte:o}',") };
    let rows =
        text.as_bytes().chunks(24).map(|row| row.iter().map(constant).collect::<String>() + "\n");
    format!(
        "/* {description}. Generated; do not edit. */\n#ifndef {guard}\n#define {guard}\n\n\
         static const char {name}[] = {{\n{}0}};\n\n#endif\n",
        rows.collect::<String>()
    )
}

/// The name that [`c_source`] gives an array.
pub fn c_name(name: &str) -> String {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    match name.starts_with(|c: char| c.is_ascii_alphabetic()) && !is_among(RESERVED, &name) {
        true => name,
        false => format!("words_{name}"),
    }
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|other| other == name)
}
