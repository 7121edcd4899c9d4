//! What passes between a host and the console, besides lines and screens.

use crate::daily::keeper::DayKeeper;
use crate::error::{Error, Result, ensure};
use crate::{Calendar, DailyGame, Date, Entry, HallOfFame, Record, Series, Solver};

/// What a host lends the [`Console`](crate::Console) for one call.
#[derive(Debug)]
#[non_exhaustive]
pub struct Context<'a> {
    /// The words, and at least [`Scratch::Least`](crate::Scratch::Least) to search them in.
    /// If they [have other moves](crate::Dictionary::with_moves), puzzles of over six letters use those.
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
    pub(super) keepers: [Option<&'a mut dyn DayKeeper>; Series::ALL.len()],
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
            keepers: Default::default(),
            has_recorded: false,
        }
    }

    /// Lends the player's daily game of a series. The console plays that series' days in it, so
    /// they are as they were left in any console, and score once.
    pub fn lend_daily<const ROOM: usize>(&mut self, daily: &'a mut DailyGame<[u8; ROOM]>) {
        daily.close();
        self.lend(daily.series(), daily);
    }

    /// Lends only the player's record of a series, so that its days score once. The console keeps a
    /// few unfinished days itself. A record that is for other words is [`Error::OtherRecord`].
    pub fn lend_record(&mut self, record: &'a mut Record) -> Result<()> {
        ensure(record.is_for(self.solver.words()), Error::OtherRecord)?;
        self.lend(record.series(), record);
        Ok(())
    }

    fn lend(&mut self, series: Series, keeper: &'a mut dyn DayKeeper) {
        if let Some(place) = self.keepers.get_mut(series as usize) {
            *place = Some(keeper);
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
    /// A record or a daily game has changed, and is to be stored.
    pub recorded: bool,
    /// Draw once more, and stop.
    pub quit: bool,
}
