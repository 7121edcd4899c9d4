//! What the calls that use files share: paths, and messages for a person.

use core::ffi::c_char;
use core::fmt;
use std::path::PathBuf;

use crate::args::{Args, Out};
use crate::status::*;
use crate::values::*;

/// The room for a sentence about a file, with its NUL. A longer one is cut short.
pub const LEXICADE_MESSAGE_SIZE: usize = 2048;

/// Text for a person, which is safe to print.
#[repr(C)]
pub struct lexicade_message {
    /// The text.
    pub text: [c_char; LEXICADE_MESSAGE_SIZE],
}

/// Like `last_text`, these are for a call that has borrowed its outputs already.
impl Args {
    pub(crate) unsafe fn string<'a>(&self, text: *const c_char) -> Result<&'a str> {
        utf8(self.last_text(text, usize::MAX)?)
    }

    pub(crate) unsafe fn path(&self, path: *const c_char) -> Result<PathBuf> {
        // On Unix a file's name is any bytes, as it is for `fopen`.
        #[cfg(unix)]
        return Ok(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(
            self.last_text(path, usize::MAX)?,
        )
        .into());
        #[cfg(not(unix))]
        self.string(path).map(Into::into)
    }
}

/// Refuses with `status`, and says why to a caller who asked.
pub(crate) fn explain(
    why: Option<Out<'_, lexicade_message>>,
    status: lexicade_status,
    error: impl fmt::Display,
) -> Refusal {
    why.map(|why| why.set(lexicade_message { text: shown(error) }));
    Refusal(status)
}
