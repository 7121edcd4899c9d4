//! Standard input as lines, read a block at a time so that no line is ever held whole.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind};
use std::mem::replace;

use encoding_rs::{Decoder, UTF_8};
use lexicade::MAX_INPUT;

pub struct Input {
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    waiting: VecDeque<char>,
    is_after_return: bool,
}

impl Input {
    /// UTF-8, unless a byte-order mark says UTF-16.
    pub fn new() -> Self {
        let decoder = Some(UTF_8.new_decoder());
        Self { decoder, waiting: VecDeque::new(), is_after_return: false }
    }

    /// The next line. Of one that is too long, just enough is kept for the core to refuse it.
    pub fn line(&mut self) -> io::Result<Option<String>> {
        let mut line = String::new();
        loop {
            match self.character()? {
                None if line.is_empty() => return Ok(None),
                None | Some('\n') => return Ok(Some(line)),
                Some(character) if line.len() <= MAX_INPUT => line.push(character),
                Some(_) => {}
            }
        }
    }

    /// The next character: LF for any kind of line end, and U+FFFD for bytes that are not text.
    fn character(&mut self) -> io::Result<Option<char>> {
        loop {
            let Some(character) = self.waiting.pop_front() else {
                if self.decoder.is_none() {
                    return Ok(None);
                }
                self.read_block()?;
                continue;
            };
            match (replace(&mut self.is_after_return, character == '\r'), character) {
                (true, '\n') => {}
                (_, '\r') => return Ok(Some('\n')),
                _ => return Ok(Some(character)),
            }
        }
    }

    fn read_block(&mut self) -> io::Result<()> {
        let mut stdin = io::stdin().lock();
        let (block, decoder) = match (stdin.fill_buf(), &mut self.decoder) {
            (Ok(block), Some(decoder)) => (block, decoder),
            (Err(error), _) if error.kind() != ErrorKind::Interrupted => return Err(error),
            _ => return Ok(()),
        };
        let is_last = block.is_empty();
        let room = decoder.max_utf8_buffer_length(block.len()).ok_or(ErrorKind::OutOfMemory)?;
        let mut text = String::with_capacity(room);
        let (_, used, _) = decoder.decode_to_string(block, &mut text, is_last);
        stdin.consume(used);
        self.waiting.extend(text.chars());
        self.decoder.take_if(|_| is_last);
        Ok(())
    }
}
