//! Which days a calendar or a file of riddles has, and their numbers.

mod bad_line;
mod day;
mod entry;
pub mod packed;
mod written;

use core::iter::from_fn;

use super::Series;
use crate::error::{Error, Result};
use crate::{Date, READS_WRITTEN};
pub use bad_line::BadLine;
use bad_line::Fault;
pub use day::ScheduledDay;
pub(crate) use entry::{Content, Entry, Position};
use packed::PackedDays;
use written::WrittenDays;

/// The dates and numbers of a [`Calendar`](crate::Calendar), or of a file of riddles.
///
/// The text is read in place, and only as far as a call needs. A bad line on the way is
/// [`Error::BadCalendar`], and [`check`](Self::check) says which it is.
///
/// ```
/// # use lexicade::{Schedule, Series};
/// let weekly = Schedule::new(Series::Calendar, "2027-03-01\tcat\tdog\n2027-03-08\tcold\twarm");
/// assert_eq!(weekly.number("2027-03-08".parse()?), Ok(2));
/// let bad = Schedule::new(Series::Calendar, "# March\n1/3/2027\tcat\tdog").check().unwrap_err();
/// assert_eq!(bad.to_string(), "line 2: write the date as YYYY-MM-DD, and then a tab");
/// # Ok::<(), lexicade::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Schedule<'a> {
    text: &'a [u8],
    has_riddles: bool,
}

impl<'a> Schedule<'a> {
    /// The [`id`](Self::id) of the built-in calendar, and of the built-in riddles.
    pub const ENGLISH_ID: u64 = 10_767_604_490_990_301_627;

    /// The days of this text: riddles for [`Series::Riddles`], and otherwise a calendar.
    pub fn new(series: Series, text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        let text = text.as_ref();
        let text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text);
        Self { text, has_riddles: series == Series::Riddles }
    }

    /// Reads every line, and refuses the first that is bad.
    pub fn check(&self) -> Result<(), BadLine> {
        let mut days = self.stored()?;
        if days.is_packed() {
            packed::verify(self.text)?;
        }
        days.next().ok_or(Fault::NoDays.at(1))??.check()?;
        days.try_for_each(|entry| entry?.check())
    }

    /// What tells these puzzles from others, so that a record can belong to them.
    ///
    /// It is that of the text's `id` line, or else follows from the first day's date and words.
    /// An exported range has the id of the whole.
    pub fn id(&self) -> Result<u64> {
        let mut days = self.stored()?;
        let first = days.next().ok_or(Error::NoSuchDay)??;
        let stated = match days {
            Stored::Written(days) => days.id,
            Stored::Packed(days) => Some(days.id),
        };
        match stated {
            None if READS_WRITTEN => first.hash(),
            _ => stated.ok_or(Error::BadCalendar),
        }
    }

    /// The number of a day's puzzle, or [`Error::NoSuchDay`]. A day with no puzzle takes no number.
    pub fn number(&self, date: Date) -> Result<u32> {
        self.on(date).map(|entry| entry.position.number)
    }

    /// The day whose puzzle has this number, or [`Error::NoSuchDay`].
    pub fn date(&self, number: u32) -> Result<Date> {
        let found = self.entries(Position { day: 0, number }).next().transpose()?;
        found.filter(|entry| entry.position.number == number).ok_or(Error::NoSuchDay)?.date()
    }

    /// The days that have a puzzle, in order, up to any bad line.
    pub fn dates(&self) -> impl Iterator<Item = Date> + use<'a> {
        self.entries(Position::default()).map_while(|entry| entry.ok()?.date().ok())
    }

    /// The last day that the text holds, after which the days end or come round again.
    #[doc(hidden)]
    pub fn last_stored(&self) -> Result<Date> {
        self.stored()?.try_fold(None, |_, entry| entry.map(Some))?.ok_or(Error::NoSuchDay)?.date()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn on(&self, date: Date) -> Result<Entry<'a>> {
        let wanted = Position::of(date);
        match self.entries(wanted).next().transpose()? {
            Some(entry) if entry.position.day == wanted.day => Ok(entry),
            // The day may be further down, out of its order.
            _ => self.last_stored().and(Err(Error::NoSuchDay)),
        }
    }

    /// The days from a position on, which come round again if the text says so.
    pub(crate) fn entries(
        &self,
        from: Position,
    ) -> impl Iterator<Item = Result<Entry<'a>>> + use<'a> {
        let (schedule, mut days) = (*self, self.stored());
        let (mut first, mut last, mut shift) = (None, from, Position::default());
        from_fn(move || {
            loop {
                let stored = match &mut days {
                    Ok(stored) => stored,
                    Err(bad) => return Some(Err((*bad).into())),
                };
                match stored.next() {
                    Some(Ok(entry)) => {
                        (first, last) = (first.or(Some(entry.position)), entry.position);
                        let position = last.plus(shift)?;
                        if position.has_reached(from) {
                            return Some(Ok(Entry { position, ..entry }));
                        }
                    }
                    Some(Err(bad)) => days = Err(bad),
                    None if stored.repeats() => {
                        shift = shift.after_round([first?, last], from)?;
                        days = schedule.stored();
                    }
                    None => return None,
                }
            }
        })
    }

    fn stored(&self) -> Result<Stored<'a>, BadLine> {
        if self.text.starts_with(packed::MAGIC.as_bytes()) && !self.has_riddles {
            return PackedDays::new(self.text).map(Stored::Packed);
        }
        if !READS_WRITTEN {
            return Err(Fault::NotPacked.at(1));
        }
        Ok(Stored::Written(WrittenDays::new(self.text, self.has_riddles)))
    }
}

/// The days that a text holds, each once.
enum Stored<'a> {
    Written(WrittenDays<'a>),
    Packed(PackedDays<'a>),
}

impl Stored<'_> {
    fn is_packed(&self) -> bool {
        matches!(self, Self::Packed(_))
    }

    /// Known once the last day has been read.
    fn repeats(&self) -> bool {
        match self {
            Self::Written(days) => days.repeats(),
            Self::Packed(days) => days.repeats(),
        }
    }
}

impl<'a> Iterator for Stored<'a> {
    type Item = Result<Entry<'a>, BadLine>;

    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Self::Written(days) => READS_WRITTEN.then(|| days.read().transpose())?,
            Self::Packed(days) => days.read().transpose(),
        }
    }
}

/// The number that these digits write, if they are all there is and it fits.
fn parse(digits: &[u8], radix: u32) -> Option<u64> {
    let add = |number: u64, &digit: &u8| {
        number.checked_mul(radix.into())?.checked_add(char::from(digit).to_digit(radix)?.into())
    };
    digits.iter().try_fold(0, add).filter(|_| !digits.is_empty())
}
