//! The edited puzzles of Word Morph.

use super::{Schedule, ScheduledDay, Series};
use crate::error::Result;
use crate::{Date, Puzzle, Solver};

/// A puzzle for each of some days, read in place from text: a line for each day, or the packed
/// form that `lexicade calendar --output` writes. `docs/formats.md` specifies both.
///
/// ```
/// # use lexicade::{Calendar, Dictionary, Scratch, Solver};
/// # let words = Dictionary::english();
/// # let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
/// # let mut solver = Solver::new(words, &mut scratch);
/// let puzzle = Calendar::new(Calendar::ENGLISH).puzzle("2026-12-25".parse()?, &mut solver)?;
/// assert_eq!(puzzle.number, Some(26));
/// # Ok::<(), lexicade::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Calendar<'a>(Schedule<'a>);

impl<'a> Calendar<'a> {
    /// The calendar of the built-in words, packed. A day keeps its number, ends and title.
    #[cfg(feature = "english")]
    pub const ENGLISH: &'static str = include_str!("../../data/calendar-packed.txt");

    /// The Monday whose built-in puzzle and riddle have the number 1.
    pub const FIRST_DAY: Date = Date::known(2026, 11, 30);

    /// The most bytes in a title.
    pub const MAX_TITLE_SIZE: usize = 32;

    /// The calendar that this text describes. It takes no time: [`Schedule::check`] finds bad lines.
    pub fn new(text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self(Schedule::new(Series::Calendar, text))
    }

    /// Its dates, numbers and id.
    pub fn schedule(&self) -> Schedule<'a> {
        self.0
    }

    /// The puzzle of a day, or [`NoSuchDay`](crate::Error::NoSuchDay).
    ///
    /// The par is searched for. With no scratch, and on bare metal, a packed calendar gives the one that it holds.
    /// A day that names other kinds of move needs words that [have some](crate::Dictionary::with_moves).
    pub fn puzzle(&self, date: Date, solver: &mut Solver<'_>) -> Result<Puzzle> {
        ScheduledDay(self.0.on(date)?).puzzle(solver)
    }

    /// What joins the ends of a day's puzzle, if the day has a title.
    pub fn title(&self, date: Date) -> Option<&'a str> {
        ScheduledDay(self.0.on(date).ok()?).title()
    }

    pub(crate) fn title_bytes(&self, date: Date) -> Option<&'a [u8]> {
        self.0.on(date).ok()?.title().ok()
    }
}
