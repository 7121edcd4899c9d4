//! Turns a terminal's bytes into lines, with echo and backspace, in fixed memory.

use core::fmt::{self, Write};
use core::mem;

use heapless::Vec;
use lexicade::{Error, MAX_INPUT, Word};

const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7F;
const CONTROL_C: u8 = 0x03;
const CONTROL_U: u8 = 0x15;
const ESCAPE: u8 = 0x1B;

/// What the bytes so far mean for the next one.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Text,
    /// A line feed now is the other half of the same line end.
    Return,
    Escape,
    /// `ESC [` or `ESC O`, as arrows and function keys send. It runs to its final byte.
    Sequence,
}

/// Collects one line at a time.
pub struct LineEditor {
    /// One byte more than the core takes, so that a longer line is refused, and never cut to fit.
    bytes: Vec<u8, { MAX_INPUT + 1 }>,
    /// How many of the bytes have been echoed. The rest are an unfinished character.
    echoed: usize,
    /// Characters that found no room. Backspace takes these back first.
    dropped: u32,
    after: After,
    is_secret: bool,
}

impl LineEditor {
    /// An editor with an empty line.
    #[expect(clippy::new_without_default, reason = "it is made in a static")]
    pub const fn new() -> Self {
        Self { bytes: Vec::new(), echoed: 0, dropped: 0, after: After::Text, is_secret: false }
    }

    /// Starts the next line. Of a secret one, only the end is echoed.
    pub fn begin(&mut self, is_secret: bool) {
        self.bytes.clear();
        (self.echoed, self.dropped, self.is_secret) = (0, 0, is_secret);
    }

    /// Takes a byte from the terminal, and says whether it ended the line.
    pub fn take(&mut self, byte: u8, echo: &mut impl Write) -> Result<bool, fmt::Error> {
        match (mem::replace(&mut self.after, After::Text), byte) {
            (After::Return, b'\n') | (After::Sequence, b'@'..=b'~') => {}
            (After::Escape, b'[' | b'O') | (After::Sequence, b' '..=b'?') => {
                self.after = After::Sequence;
            }
            (_, b'\r' | b'\n') => {
                self.after = if byte == b'\r' { After::Return } else { After::Text };
                return echo.write_str("\n").map(|()| true);
            }
            (_, ESCAPE) => self.after = After::Escape,
            (_, BACKSPACE | DELETE) => self.erase_character(echo)?,
            (_, CONTROL_C | CONTROL_U) => self.erase_line(echo)?,
            (_, b'\t' | b' '..) => self.append(byte, echo)?,
            _ => {}
        }
        Ok(false)
    }

    /// The line, without its end. It may be too long or not UTF-8, which the console refuses.
    pub fn line(&self) -> &[u8] {
        &self.bytes
    }

    fn append(&mut self, byte: u8, echo: &mut impl Write) -> fmt::Result {
        if self.bytes.push(byte).is_err() {
            let starts_a_character = byte & 0xC0 != 0x80;
            self.dropped = self.dropped.saturating_add(starts_a_character.into());
        }
        while let Some(size) = first_character_size(&self.bytes[self.echoed..]) {
            self.show(harmless(&self.bytes[self.echoed..][..size]), echo)?;
            self.echoed += size;
        }
        Ok(())
    }

    fn erase_character(&mut self, echo: &mut impl Write) -> fmt::Result {
        if self.dropped > 0 {
            self.dropped -= 1;
            return Ok(());
        }
        self.take_back_echo(echo)?;
        self.bytes.truncate(self.echoed);
        // What is left may end in the start of a character, which the next byte can still finish.
        if first_character_size(last_character(&self.bytes)).is_none() {
            self.take_back_echo(echo)?;
        }
        Ok(())
    }

    /// Rubs the last character off the screen, if it is there.
    fn take_back_echo(&mut self, echo: &mut impl Write) -> fmt::Result {
        let start = self.bytes.len() - last_character(&self.bytes).len();
        let was_echoed = mem::replace(&mut self.echoed, start) > start;
        self.show(if was_echoed { "\x08 \x08" } else { "" }, echo)
    }

    fn erase_line(&mut self, echo: &mut impl Write) -> fmt::Result {
        self.dropped = 0;
        while !self.bytes.is_empty() {
            self.erase_character(echo)?;
        }
        Ok(())
    }

    fn show(&self, text: &str, echo: &mut impl Write) -> fmt::Result {
        if self.is_secret { Ok(()) } else { echo.write_str(text) }
    }
}

/// `None` until the first character is whole, or is known to be broken.
fn first_character_size(bytes: &[u8]) -> Option<usize> {
    match bytes.utf8_chunks().next()?.valid().chars().next() {
        Some(character) => Some(character.len_utf8()),
        None => str::from_utf8(bytes).err()?.error_len(),
    }
}

fn last_character(bytes: &[u8]) -> &[u8] {
    let last_four = &bytes[bytes.len().saturating_sub(4)..];
    let size = last_four.utf8_chunks().last().map_or(0, |chunk| match chunk.invalid().len() {
        0 => chunk.valid().chars().next_back().map_or(0, char::len_utf8),
        broken => broken,
    });
    &bytes[bytes.len() - size..]
}

/// What stands for a character on the screen. One that could steer the terminal is not sent back.
fn harmless(character: &[u8]) -> &str {
    match (Word::new(character), str::from_utf8(character)) {
        (Ok(_), Ok(character)) => character,
        (Err(Error::Empty), _) => " ",
        _ => "?",
    }
}
