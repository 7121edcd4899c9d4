//! A calendar date. The core has no clock, so the caller says which day it is.

use core::fmt;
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
    pub(crate) fn number(self) -> u32 {
        self.year() * 10_000 + self.month() * 100 + self.day()
    }

    pub(crate) fn from_number(number: u32) -> Result<Self> {
        Self::new(number / 10_000, number / 100 % 100, number % 100)
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let &[y0, y1, y2, y3, b'-', m0, m1, b'-', d0, d1] = text.as_bytes().trim_ascii() else {
            return Err(Error::BadDate);
        };
        let digits = [y0, y1, y2, y3, m0, m1, d0, d1];
        ensure(digits.iter().all(u8::is_ascii_digit), Error::BadDate)?;
        Self::from_number(
            digits.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0')),
        )
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}
