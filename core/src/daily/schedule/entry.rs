//! One day of a schedule.

use super::packed::PackedPuzzle;
use super::written::Fields;
use super::{BadLine, Fault};
use crate::error::{Error, Result};
use crate::{Calendar, Date, READS_WRITTEN, Riddle, Word, text};

const EPOCH: Date = Date::known(1, 1, 1);
/// That of 9999-12-31.
const LAST_DAY: u32 = 3_652_058;

/// Where a puzzle stands among the days and among the puzzles, or how far it is moved in both.
#[derive(Clone, Copy, Default)]
pub(crate) struct Position {
    /// The days since 0001-01-01.
    pub day: u32,
    pub number: u32,
}

impl Position {
    pub fn of(date: Date) -> Self {
        Self { day: date.days_since(EPOCH).unwrap_or(0), number: 0 }
    }

    /// Nothing lies beyond the last date that there is.
    pub fn plus(self, shift: Self) -> Option<Self> {
        let day = self.day.checked_add(shift.day).filter(|&day| day <= LAST_DAY)?;
        Some(Self { day, number: self.number.checked_add(shift.number)? })
    }

    pub fn has_reached(self, other: Self) -> bool {
        self.day >= other.day && self.number >= other.number
    }

    /// The shift of the next round of the days from `first` to `last` that could reach `goal`.
    pub fn after_round(self, [first, last]: [Self; 2], goal: Self) -> Option<Self> {
        let (days, count) = (last.day - first.day + 1, last.number - first.number + 1);
        let rounds = (self.day.checked_div(days)? + 1)
            .max(goal.day.saturating_sub(first.day).checked_div(days)?)
            .max(goal.number.saturating_sub(first.number).checked_div(count)?);
        Some(Self { day: rounds.checked_mul(days)?, number: rounds.checked_mul(count)? })
    }
}

/// A day whose date has been read. The rest is read when it is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub position: Position,
    pub line: u32,
    pub content: Content<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Content<'a> {
    /// The start, the target, a par for people to read, the title, and any other kinds of move.
    Ladder(Fields<'a>),
    Packed(PackedPuzzle<'a>),
    /// The phrase, the answer and the clue.
    Riddle(Fields<'a>),
}

impl<'a> Entry<'a> {
    pub fn date(&self) -> Result<Date> {
        EPOCH.plus_days(self.position.day as i32).map_err(|_| Error::NoSuchDay)
    }

    /// Empty if the day has none.
    pub fn title(&self) -> Result<&'a [u8], BadLine> {
        let title = match self.content {
            Content::Ladder(fields) if READS_WRITTEN => fields.get(3),
            Content::Packed(puzzle) => puzzle.title,
            Content::Ladder(_) | Content::Riddle(_) => &[],
        };
        let fault = match title.len() {
            size if size > Calendar::MAX_TITLE_SIZE => Fault::LongTitle,
            size if size == 0 || text::is_line(title, size) => return Ok(title),
            _ => text::trimmed(title).err().unwrap_or(Error::BadCharacter).into(),
        };
        Err(fault.at(self.line))
    }

    pub fn check(&self) -> Result<(), BadLine> {
        let outcome = match self.content {
            Content::Ladder(fields) => check_ladder(fields),
            Content::Packed(puzzle) => puzzle.ends().map(drop).map_err(|_| Fault::Damaged),
            Content::Riddle(fields) => check_riddle(fields),
        };
        outcome.map_err(|fault| fault.at(self.line)).and(self.title().map(drop))
    }

    /// FNV-1a of the date, as one number, and of each letter of the start and target or the answer.
    pub(super) fn hash(&self) -> Result<u64> {
        let add = |hash: u64, number: u32| (hash ^ u64::from(number)).wrapping_mul(0x100_0000_01B3);
        let (fields, words) = match self.content {
            Content::Ladder(fields) => (fields, 0..2),
            Content::Riddle(fields) => (fields, 1..2),
            Content::Packed(_) => return Err(Error::BadCalendar),
        };
        let mut hash = add(0xCBF2_9CE4_8422_2325, self.date()?.number());
        for index in words {
            let word = Word::new(fields.get(index)).map_err(|_| Error::BadCalendar)?;
            hash = word.chars().map(u32::from).fold(hash, add);
        }
        Ok(hash)
    }
}

fn check_ladder(fields: Fields<'_>) -> Result<(), Fault> {
    let [start, target, par, title] = fields.first();
    if start.is_empty() || target.is_empty() {
        return Err(Fault::CalendarFields);
    }
    Word::new(start).and(Word::new(target))?;
    if title.is_empty() && par.iter().any(|&byte| byte >= b'A') {
        return Err(Fault::Par);
    }
    fields.move_kinds()?;
    if fields.has_doubled_quotes() { Err(Fault::Quotes) } else { Ok(()) }
}

fn check_riddle(fields: Fields<'_>) -> Result<(), Fault> {
    let parts = fields.first();
    match Riddle::of(parts) {
        _ if parts.iter().any(|part| part.is_empty()) => Err(Fault::RiddleFields),
        _ if fields.has_doubled_quotes() => Err(Fault::Quotes),
        Err(Error::TooLong) if Word::new(fields.get(1)).is_ok() => Err(Fault::LongRiddle),
        // A date in words has been taken for the phrase.
        Err(_) if Riddle::of(fields.rest().first()).is_ok() => Err(Fault::Date),
        Err(Error::NotInPhrase | Error::NotOneWord) => Err(Fault::Answer),
        outcome => Ok(outcome.map(drop)?),
    }
}
