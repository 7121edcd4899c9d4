//! The edited puzzles of Word Morph.

use super::{DataLine, rows, sequel};
use crate::error::{Error, Result};
use crate::{Date, Pool, Puzzle, Solver, text};

/// An edited puzzle for every day, read in place from text. `docs/formats.md` specifies it.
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
pub struct Calendar<'a>(pub(super) &'a [u8]);

impl<'a> Calendar<'a> {
    /// The calendar of the built-in words. A day of it never changes.
    #[cfg(feature = "english")]
    pub const ENGLISH: &'static str = include_str!("../../data/calendar.txt");

    /// The Monday whose puzzle and riddle have the number 1.
    pub const FIRST_DAY: Date = Date::known(2026, 11, 30);

    /// The most bytes in a title.
    pub const MAX_TITLE_SIZE: usize = 32;

    /// The calendar that this text describes. It takes no time.
    pub fn new(text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self(text.as_ref())
    }

    /// The puzzle of a day, or [`Error::NoSuchDay`] before the first.
    ///
    /// After the last edited day it follows from a fixed rule, which needs words that are graded
    /// for familiarity.
    pub fn puzzle(&self, date: Date, solver: &mut Solver<'_>) -> Result<Puzzle> {
        let number = Self::number_of(date)?;
        let [start, target] = match self.day(number) {
            Some(day) => [day.field(1), day.field(2)],
            None => sequel::pair(self, number, solver)?,
        };
        let (words, par) = (solver.words(), solver.par(start, target, Pool::Playable)?);
        let (start, target) = (words.spell(start)?, words.spell(target)?);
        Ok(Puzzle { start, target, par, date: Some(date), number: Some(number) })
    }

    /// What joins the ends of a day's puzzle, if the day has a title.
    pub fn title(&self, date: Date) -> Option<&'a str> {
        str::from_utf8(self.title_bytes(date)?).ok()
    }

    pub(crate) fn title_bytes(&self, date: Date) -> Option<&'a [u8]> {
        let title = self.day(Self::number_of(date).ok()?)?.field(4);
        let limit = Self::MAX_TITLE_SIZE;
        (title.len() <= limit && text::is_line(title, limit)).then_some(title)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn number_of(date: Date) -> Result<u32> {
        date.days_since(Self::FIRST_DAY).map(|days| days + 1).ok_or(Error::NoSuchDay)
    }

    /// The edited days, from the first on.
    pub(super) fn days(&self) -> impl Iterator<Item = DataLine<'a>> + use<'a> {
        rows(self.0).filter(|row| row.0.first().is_some_and(u8::is_ascii_digit))
    }

    fn day(&self, number: u32) -> Option<DataLine<'a>> {
        self.days().nth(number.checked_sub(1)? as usize)
    }
}
