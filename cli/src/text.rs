//! Users' text on its way to the core, and back to a terminal.

use std::ffi::OsStr;

use lexicade::MAX_INPUT;
use lexicade_files::nfc;

/// Text as the core is to judge it. U+FFFD stands for bytes that could not be decoded.
pub fn typed(text: &str) -> Vec<u8> {
    if text.len() > MAX_INPUT {
        // It may have been cut, so composing must not make it short enough to pass.
        text.into()
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        b"\xFF".into()
    } else {
        nfc(text).as_bytes().into()
    }
}

/// An argument as the core is to judge it.
pub fn typed_argument(argument: &OsStr) -> Vec<u8> {
    typed(&argument.to_string_lossy())
}

/// The text on one line, with nothing in it that could steer a terminal.
pub fn printable(text: &str) -> String {
    lexicade::printable(text).to_string()
}

/// As much of a text as a message needs.
pub fn excerpt(text: &str) -> String {
    lexicade::excerpt(text).to_string()
}

/// A count with its noun: "1 move", "2 moves".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
