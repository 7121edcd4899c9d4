//! What the console says about a line, in place of a screen.

use core::fmt;

use heapless::Vec;

use crate::error::Result;
use crate::save::{Reader, Writer};
use crate::screen::styled;
use crate::show::text;
use crate::text::copy_into;
use crate::{Dictionary, Error, Notes, Screen, Style, Word};

const COMMANDS: &str = "  \
  /hint    show the next word on the way to the target, at a cost
  /clue    describe that word, at half the cost
  /define  say what a word means: /define WORD
  /undo    take the last word back; the move still counts
  /redo    put that word back, for free
  /switch  play from the other end, until the two meet
  /giveup  end this round or turn
  /help    show this
  /quit    leave";

#[derive(Clone, Copy, Debug)]
pub enum Notice {
    Refused(Error),
    NotAWord(Word),
    Correction(Correction),
    Hint(Word),
    /// The clue to this word, without the word.
    Clue(Word),
    Meaning(Word),
    Help,
}

/// How to put a line right, where no cause says it. A save holds the place in [`Self::ALL`].
#[derive(Clone, Copy, Debug)]
pub enum Correction {
    NoSuchCommand,
    NotHere,
    NotInMenu,
    NotYesOrNo,
    WhichWord,
    NoLadder,
    WrongLengthIsFree,
}

impl Correction {
    const ALL: [Self; 7] = [
        Self::NoSuchCommand,
        Self::NotHere,
        Self::NotInMenu,
        Self::NotYesOrNo,
        Self::WhichWord,
        Self::NoLadder,
        Self::WrongLengthIsFree,
    ];

    fn message(self) -> &'static str {
        match self {
            Self::NoSuchCommand => "There is no such command. Try /help",
            Self::NotHere => "That command does nothing here. Try /help",
            Self::NotInMenu => "Type one of the numbers or letters in the menu",
            Self::NotYesOrNo => "Please answer y or n",
            Self::WhichWord => "Say which word: /define WORD",
            Self::NoLadder => "No ladder joins those words. Try another, or /undo",
            Self::WrongLengthIsFree => "That is the wrong length, so it costs you nothing",
        }
    }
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
            copy_into(&mut clue, bytes);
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
            Notice::Correction(advice) => refuse(screen, text(advice.message())),
        }?;
        screen.write_char('\n')
    }

    pub fn write(remark: Option<&Self>, writer: &mut Writer<'_>) {
        let Some(Self { notice, clue }) = remark else { return writer.byte(0) };
        match notice {
            Notice::Help => writer.byte(1),
            Notice::Refused(cause) => writer.bytes(&[2, cause.number()]),
            Notice::Correction(correction) => writer.bytes(&[3, *correction as u8]),
            Notice::NotAWord(word) => writer.tagged(4).word(word),
            Notice::Hint(word) => writer.tagged(5).word(word),
            Notice::Clue(word) => writer.tagged(6).word(word),
            Notice::Meaning(word) => writer.tagged(7).word(word),
        }
        writer.text(clue);
    }

    pub fn read(reader: &mut Reader<'_>) -> Result<Option<Self>> {
        let cause = |number| Error::ALL.iter().copied().find(|cause| cause.number() == number);
        let notice = match reader.byte() {
            0 => return Ok(None),
            1 => Notice::Help,
            2 => Notice::Refused(cause(reader.byte()).ok_or(Error::BadSave)?),
            3 => Notice::Correction(reader.choice(&Correction::ALL)?),
            4 => Notice::NotAWord(reader.word()?),
            5 => Notice::Hint(reader.word()?),
            6 => Notice::Clue(reader.word()?),
            7 => Notice::Meaning(reader.word()?),
            _ => return Err(Error::BadSave),
        };
        Ok(Some(Self { notice, clue: reader.line()? }))
    }
}

fn refuse(screen: &mut dyn Screen, reason: impl fmt::Display) -> fmt::Result {
    styled(screen, Style::Refusal, format_args!("--- {reason}"))
}
