//! Turns a terminal's bytes into lines, with echo and backspace, in fixed memory.

use core::fmt::{self, Write};
use core::mem;

use lexicade::{Error, MAX_INPUT, Word};

const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7F;
const CONTROL_C: u8 = 0x03;
const CONTROL_U: u8 = 0x15;
const ESCAPE: u8 = 0x1B;

/// What the bytes so far mean for the next one.
#[derive(Clone, Copy, Default)]
enum After {
    #[default]
    Text,
    /// A line feed now is the other half of the same line end.
    Return,
    Escape,
    /// `ESC [` or `ESC O`, as arrows and function keys send. It runs to its final byte.
    Sequence,
}

/// The memory that a [`Line`] borrows. It is one byte more than the core takes, so that a longer
/// line is refused, and never cut to fit.
pub const LINE_BUFFER_SIZE: usize = MAX_INPUT + 1;

/// What is remembered from one line to the next.
#[derive(Default)]
pub struct LineEditor(After);

/// A line that is being typed.
pub struct Line<'a> {
    after: &'a mut After,
    memory: &'a mut [u8],
    size: usize,
    /// How many bytes have been echoed. The rest are an unfinished character.
    echoed: usize,
    /// Characters that found no room. Backspace takes these back first.
    dropped: u32,
    is_secret: bool,
}

impl LineEditor {
    /// Starts a line. Of a secret one, only the end is echoed.
    ///
    /// # Panics
    /// If `memory` is smaller than [`LINE_BUFFER_SIZE`].
    pub fn begin<'a>(&'a mut self, memory: &'a mut [u8], is_secret: bool) -> Line<'a> {
        assert!(memory.len() >= LINE_BUFFER_SIZE);
        Line { after: &mut self.0, memory, size: 0, echoed: 0, dropped: 0, is_secret }
    }
}

impl<'a> Line<'a> {
    /// Takes a byte from the terminal, and says whether it ended the line.
    pub fn take(&mut self, byte: u8, echo: &mut impl Write) -> Result<bool, fmt::Error> {
        match (mem::take(self.after), byte) {
            (After::Return, b'\n') | (After::Sequence, b'@'..=b'~') => {}
            (After::Escape, b'[' | b'O') | (After::Sequence, b' '..=b'?') => {
                *self.after = After::Sequence;
            }
            (_, b'\r' | b'\n') => {
                *self.after = if byte == b'\r' { After::Return } else { After::Text };
                return echo.write_str("\n").map(|()| true);
            }
            (_, ESCAPE) => *self.after = After::Escape,
            (_, BACKSPACE | DELETE) => self.erase_character(echo)?,
            (_, CONTROL_C | CONTROL_U) => self.erase_line(echo)?,
            (_, b'\t' | b' '..) => self.append(byte, echo)?,
            _ => {}
        }
        Ok(false)
    }

    /// The line, which may be too long or not UTF-8, and the memory that it leaves free.
    ///
    /// The white space that the console would drop is dropped here, so that it takes no room.
    pub fn finish(self) -> (&'a [u8], &'a mut [u8]) {
        let kept = match str::from_utf8(self.bytes()) {
            Ok(text) if self.size <= MAX_INPUT => {
                let start = self.size - text.trim_start().len();
                start..start + text.trim().len()
            }
            _ => 0..self.size,
        };
        self.memory.copy_within(kept.clone(), 0);
        let (line, rest) = self.memory.split_at_mut(kept.len());
        (line, rest)
    }

    fn bytes(&self) -> &[u8] {
        &self.memory[..self.size]
    }

    fn append(&mut self, byte: u8, echo: &mut impl Write) -> fmt::Result {
        if self.size < LINE_BUFFER_SIZE {
            self.memory[self.size] = byte;
            self.size += 1;
        } else {
            let starts_a_character = byte & 0xC0 != 0x80;
            self.dropped = self.dropped.saturating_add(starts_a_character.into());
        }
        while let Some(size) = first_character_size(&self.bytes()[self.echoed..]) {
            self.show(harmless(&self.bytes()[self.echoed..][..size]), echo)?;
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
        self.size = self.echoed;
        // What is left may end in the start of a character, which the next byte can still finish.
        if first_character_size(last_character(self.bytes())).is_none() {
            self.take_back_echo(echo)?;
        }
        Ok(())
    }

    /// Rubs the last character off the screen, if it is there.
    fn take_back_echo(&mut self, echo: &mut impl Write) -> fmt::Result {
        let start = self.size - last_character(self.bytes()).len();
        let was_echoed = mem::replace(&mut self.echoed, start) > start;
        self.show(if was_echoed { "\x08 \x08" } else { "" }, echo)
    }

    fn erase_line(&mut self, echo: &mut impl Write) -> fmt::Result {
        self.dropped = 0;
        while self.size > 0 {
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
