//! Why a calendar or a file of riddles is refused.

use core::fmt;

use crate::Error;

/// A line that can't be read. It is shown with its number, and what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadLine {
    /// The line's number, from 1.
    pub number: u32,
    fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    NoDays,
    Date,
    Order,
    Id,
    Groups,
    CalendarFields,
    RiddleFields,
    Answer,
    Par,
    Moves,
    Quotes,
    LongTitle,
    LongRiddle,
    Damaged,
    NotPacked,
    Text(Error),
}

impl Fault {
    pub fn at(self, number: u32) -> BadLine {
        BadLine { number, fault: self }
    }

    fn message(self) -> &'static str {
        match self {
            Self::NoDays => "there is no day; each needs a line, with tabs between its fields",
            Self::Date => "write the date as YYYY-MM-DD, and then a tab",
            Self::Order => "the date must be later than the one before it",
            Self::Id => "an id is up to 16 hexadecimal digits",
            Self::Groups => "days are not worked out from groups of words; write each day",
            Self::CalendarFields => "a day needs a date, a start and a target, with tabs between",
            Self::RiddleFields => {
                "a riddle needs a phrase, an answer and a clue, with tabs between"
            }
            Self::Answer => "the answer comes after the phrase, and must be one word that is in it",
            Self::Par => "the fourth field is the par, which may be empty, and the title is fifth",
            Self::Moves => {
                "the sixth field is empty, or \"resize\", \"rearrange\" or \"resize rearrange\""
            }
            Self::Quotes => "a spreadsheet has doubled the quotation marks; use “ and ” instead",
            Self::LongTitle => "the title is longer than 32 bytes",
            Self::LongRiddle => {
                "a phrase has up to 80 characters, a clue 60, and a riddle 160 bytes"
            }
            Self::Damaged => "the packed calendar is damaged; export it again",
            Self::NotPacked => "this build reads only packed calendars",
            Self::Text(cause) => cause.message(),
        }
    }
}

impl BadLine {
    /// What is wrong, without the line's number.
    #[doc(hidden)]
    pub fn cause(&self) -> &'static str {
        self.fault.message()
    }
}

impl From<Error> for Fault {
    fn from(cause: Error) -> Self {
        Self::Text(cause)
    }
}

impl From<BadLine> for Error {
    fn from(line: BadLine) -> Self {
        if line.fault == Fault::Text(Self::NewerFormat) {
            Self::NewerFormat
        } else {
            Self::BadCalendar
        }
    }
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "line {}: {}",
            crate::show::number(self.number),
            crate::show::text(self.fault.message())
        )
    }
}

impl core::error::Error for BadLine {}
