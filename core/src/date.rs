//! A calendar date. The core has no clock, so the caller says which day it is.

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::error::{Error, Result, ensure};

/// A day of the Gregorian calendar in the years 1 to 9999, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The date, or [`Error::BadDate`] if the calendar has no such day.
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self> {
        let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
        let days = match month {
            1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
            4 | 6 | 9 | 11 => 30,
            2 => 28 + u32::from(is_leap),
            _ => 0,
        };
        ensure((1..=9999).contains(&year) && (1..=days).contains(&day), Error::BadDate)?;
        Ok(Self { year: year as u16, month: month as u8, day: day as u8 })
    }

    pub(crate) const fn known(year: u16, month: u8, day: u8) -> Self {
        Self { year, month, day }
    }

    pub(crate) fn read(text: &[u8]) -> Result<Self> {
        let &[y0, y1, y2, y3, b'-', m0, m1, b'-', d0, d1] = text.trim_ascii() else {
            return Err(Error::BadDate);
        };
        let digits = [y0, y1, y2, y3, m0, m1, d0, d1];
        ensure(digits.iter().all(u8::is_ascii_digit), Error::BadDate)?;
        Self::from_number(
            digits.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0')),
        )
    }

    /// The date that many days later, or earlier, or [`Error::BadDate`] outside the years 1 to 9999.
    pub fn plus_days(self, days: i32) -> Result<Self> {
        let wanted = self.ordinal().checked_add_signed(days).ok_or(Error::BadDate)?;
        // No year is longer than 366 days, so this starts at or a little before the right one.
        let year = (wanted / 366..10_001).take_while(|&year| march_first(year) <= wanted).last();
        let year = year.ok_or(Error::BadDate)?;
        let day_of_year = wanted - march_first(year);
        let month = (5 * day_of_year + 2) / 153;
        Self::new(year + month / 10, (month + 2) % 12 + 1, day_of_year - days_before(month) + 1)
    }

    /// The days from `earlier` to this date, unless that is later.
    #[doc(hidden)]
    pub fn days_since(self, earlier: Self) -> Option<u32> {
        self.ordinal().checked_sub(earlier.ordinal())
    }

    /// Years are counted from March here, which puts a leap day at the end of one.
    fn ordinal(self) -> u32 {
        let year = self.year() - u32::from(self.month < 3);
        march_first(year) + days_before((self.month() + 9) % 12) + self.day() - 1
    }

    /// The year.
    pub fn year(self) -> u32 {
        self.year.into()
    }

    /// The month, from 1.
    pub fn month(self) -> u32 {
        self.month.into()
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u32 {
        self.day.into()
    }

    /// The digits YYYYMMDD as one number.
    #[doc(hidden)]
    pub fn number(self) -> u32 {
        self.year() * 10_000 + self.month() * 100 + self.day()
    }

    #[doc(hidden)]
    pub fn from_number(number: u32) -> Result<Self> {
        Self::new(number / 10_000, number / 100 % 100, number % 100)
    }
}

fn march_first(year: u32) -> u32 {
    365 * year + year / 4 - year / 100 + year / 400
}

/// The days of a year before a month, where March is 0.
fn days_before(month: u32) -> u32 {
    (153 * month + 2) / 5
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text.as_bytes())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Digit by digit, since a format's widths link two kilobytes on a chip.
        for unit in [10_000_000, 1_000_000, 100_000, 10_000, 0, 1000, 100, 0, 10, 1] {
            let digit = self.number().checked_div(unit).map(|digits| b'0' + (digits % 10) as u8);
            f.write_char(digit.map_or('-', char::from))?;
        }
        Ok(())
    }
}
