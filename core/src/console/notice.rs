//! What the console says about a line, in place of a screen.

use core::fmt;

use heapless::Vec;

use crate::screen::styled;
use crate::show::text;
use crate::{Dictionary, Error, Notes, Screen, Style, Word};

const COMMANDS: &str = "  \
  /hint    show the next word on the way to the target, at a cost
  /clue    describe that word, at half the cost
  /define  say what a word means: /define WORD
  /undo    take the last word back; the move still counts
  /giveup  end this round or turn
  /help    show this
  /quit    leave";

#[derive(Clone, Copy, Debug)]
pub enum Notice {
    Refused(Error),
    NotAWord(Word),
    /// How to put a line right that no rule of a game refused.
    Correction(&'static str),
    Hint(Word),
    /// The clue to this word, without the word.
    Clue(Word),
    Meaning(Word),
    Help,
}

/// A notice with a copy of the clue that it shows, since drawing has no dictionary.
#[derive(Clone, Debug)]
pub(super) struct Remark {
    notice: Notice,
    clue: Vec<u8, { Notes::MAX_CLUE_SIZE }, u8>,
}

impl Remark {
    pub fn new(notice: Notice, words: Dictionary<'_>) -> Self {
        let mut clue = Vec::new();
        if let Notice::Clue(word) | Notice::Meaning(word) = &notice {
            let bytes = words.clue_bytes(word.as_ref()).unwrap_or_default();
            bytes.iter().try_for_each(|&byte| clue.push(byte)).ok();
        }
        Self { notice, clue }
    }

    /// `games` are the summaries that the help begins with.
    pub fn draw(&self, games: &[&str], screen: &mut dyn Screen) -> fmt::Result {
        let clue = text(self.clue.as_slice());
        match &self.notice {
            Notice::Help => {
                games.iter().chain(&[COMMANDS]).try_for_each(|part| screen.write_str(part))
            }
            Notice::Hint(word) => write!(screen, "Hint: {}", word.upper()),
            Notice::Clue(_) => write!(screen, "Clue: {clue}"),
            Notice::Meaning(_) if self.clue.is_empty() => {
                refuse(screen, text(Error::NoClue.message()))
            }
            Notice::Meaning(word) => write!(screen, "{}: {clue}", word.upper()),
            Notice::NotAWord(word) => {
                refuse(screen, format_args!("{} is not a valid word", text(word)))
            }
            Notice::Refused(cause) => refuse(screen, text(cause.message())),
            Notice::Correction(advice) => refuse(screen, text(advice)),
        }?;
        screen.write_char('\n')
    }
}

fn refuse(screen: &mut dyn Screen, reason: impl fmt::Display) -> fmt::Result {
    styled(screen, Style::Refusal, format_args!("--- {reason}"))
}
