//! What passes between a host and the console, besides lines and screens.

use crate::{Calendar, Date, Entry, HallOfFame, Record, Solver};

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
    /// The player's records. Each that is for these words is kept up, and its days score once.
    pub records: &'a mut [Record],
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
            records: &mut [],
            has_recorded: false,
        }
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
