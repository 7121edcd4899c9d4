//! The edited puzzles of Word Morph.

use super::schedule::{Content, Entry, Position};
use super::{Schedule, Series};
use crate::error::{Error, Result};
use crate::{Date, MoveKinds, Pool, Puzzle, READS_WRITTEN, Solver};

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

    /// The puzzle of a day, or [`Error::NoSuchDay`].
    ///
    /// A packed calendar holds the par, and needs no scratch. For a written one it is searched for.
    pub fn puzzle(&self, date: Date, solver: &mut Solver<'_>) -> Result<Puzzle> {
        CalendarDay(self.0.on(date)?).puzzle(solver)
    }

    /// What joins the ends of a day's puzzle, if the day has a title.
    pub fn title(&self, date: Date) -> Option<&'a str> {
        CalendarDay(self.0.on(date).ok()?).title()
    }

    /// The days from a date on, in one pass over the text.
    #[doc(hidden)]
    pub fn days(&self, from: Date) -> impl Iterator<Item = CalendarDay<'a>> + use<'a> {
        self.0.entries(Position::of(from)).map_while(Result::ok).map(CalendarDay)
    }

    pub(crate) fn title_bytes(&self, date: Date) -> Option<&'a [u8]> {
        self.0.on(date).ok()?.title().ok()
    }
}

/// One of [`Calendar::days`].
#[doc(hidden)]
pub struct CalendarDay<'a>(Entry<'a>);

impl<'a> CalendarDay<'a> {
    pub fn date(&self) -> Result<Date> {
        self.0.date()
    }

    /// The line of the text that it is on.
    pub fn line(&self) -> u32 {
        self.0.line
    }

    pub fn title(&self) -> Option<&'a str> {
        str::from_utf8(self.0.title().ok()?).ok().filter(|title| !title.is_empty())
    }

    pub fn puzzle(&self, solver: &mut Solver<'_>) -> Result<Puzzle> {
        let (words, solver) = (solver.words(), &mut solver.switched_to(MoveKinds::CLASSIC)?);
        self.0.title()?;
        let (start, target, par) = match self.0.content {
            Content::Packed(puzzle) => {
                let [start, target] = puzzle.ends()?;
                solver.ends(start.as_ref(), target.as_ref())?;
                (words.spell(start)?, words.spell(target)?, puzzle.par.into())
            }
            Content::Ladder(fields) if READS_WRITTEN => {
                let [start, target] = fields.first();
                let par = solver.par(start, target, Pool::Playable)?;
                (words.spell(start)?, words.spell(target)?, par)
            }
            Content::Ladder(_) | Content::Riddle(_) => return Err(Error::BadCalendar),
        };
        let (date, number) = (Some(self.date()?), Some(self.0.position.number));
        Ok(Puzzle { date, number, ..Puzzle::new(start, target, par) })
    }
}
