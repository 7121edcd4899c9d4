//! What passes between a host and the console, besides lines and screens.

use crate::error::{Error, Result, ensure};
use crate::{Calendar, Date, Entry, HallOfFame, Record, Series, Solver};

/// What a host lends the [`Console`](crate::Console) for one call.
#[derive(Debug)]
#[non_exhaustive]
pub struct Context<'a> {
    /// The words, and at least [`Scratch::Least`](crate::Scratch::Least) to search them in.
    pub solver: Solver<'a>,
    /// The hall of fame, which the console enters names in.
    pub hall: &'a mut HallOfFame,
    /// Today's date. Without one there is no daily puzzle.
    pub today: Option<Date>,
    /// The computer's phrases, one a line. Without any it does not play.
    pub phrases: &'a [u8],
    /// The puzzles that the menu offers first, given a date. By default there are none.
    pub calendar: Calendar<'a>,
    /// The riddles of [`Riddle::begin`](crate::Riddle::begin), likewise.
    pub riddles: &'a [u8],
    /// One for each series.
    pub(super) records: [Option<&'a mut Record>; Series::ALL.len()],
    pub(super) has_recorded: bool,
}

impl<'a> Context<'a> {
    /// A context with no date, phrases, calendar, riddles or records.
    pub fn new(solver: Solver<'a>, hall: &'a mut HallOfFame) -> Self {
        Self {
            solver,
            hall,
            today: None,
            phrases: &[],
            calendar: Calendar::default(),
            riddles: &[],
            records: Default::default(),
            has_recorded: false,
        }
    }

    /// Lends the player's record of a series, which the console then keeps up, so that its days
    /// score once. One that is for other words is [`Error::OtherRecord`].
    pub fn lend_record(&mut self, record: &'a mut Record) -> Result<()> {
        ensure(record.is_for(self.solver.words()), Error::OtherRecord)?;
        let place = self.records.get_mut(record.series() as usize).ok_or(Error::OtherRecord)?;
        *place = Some(record);
        Ok(())
    }
}

/// What the host has to do after feeding the [`Console`](crate::Console) a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Clear the screen and its scrollback before drawing: a secret has been typed.
    pub clear: bool,
    /// Read the next line without echo, and keep it out of any history.
    pub secret: bool,
    /// This has just entered the hall of fame, and is to be stored.
    pub score: Option<Entry>,
    /// A record has changed, and is to be stored.
    pub recorded: bool,
    /// Draw once more, and stop.
    pub quit: bool,
}
