//! Days, summed up.

use core::array::from_fn;

use super::packed_day::{DAYS, Day, Entries, PackedDay, index_of};
use crate::Date;

/// A record in figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Totals {
    /// The days that are done, won or not.
    pub played: u32,
    /// The days that were won.
    pub won: u32,
    /// The days in a row that were won on time, up to today or, until that is done, yesterday.
    pub streak: u32,
    /// The longest such run.
    pub best_streak: u32,
    /// The days won in par, in one move more, and so on. The last counts four or more.
    pub over_par: [u32; Day::MOST_OVER_PAR as usize + 1],
}

/// The figures of all the days before the index `end`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub end: u32,
    /// The streak that reaches `end`.
    run: u32,
    best_run: u32,
    lost: u32,
    over_par: [u32; Day::MOST_OVER_PAR as usize + 1],
}

impl Tally {
    /// Nine `u16`.
    pub const SIZE: usize = 18;

    /// The tally up to `end` of these entries and of this one, which may know days that they lack.
    pub fn carried_to(self, end: u32, entries: impl Entries) -> Self {
        // `Peekable::next_if` would link a panic.
        let add_until = |mut tally: Self, end| {
            let (start, rest) = (tally.end, entries.clone());
            for (index, entry) in rest.filter(|(index, _)| (start..end).contains(index)) {
                tally.add(index, entry);
            }
            tally.skip_to(end);
            tally
        };
        let known = if self.end <= end { self } else { Self::default() };
        let start = add_until(Self::default(), known.end).at_least(known);
        add_until(start, end)
    }

    /// Two tallies of the same days may share any of them, so only the greater figures are certain.
    pub fn at_least(self, other: Self) -> Self {
        let mut figures = self.figures();
        figures.iter_mut().zip(other.figures()).for_each(|(own, other)| *own = other.max(*own));
        Self::of(figures)
    }

    /// The figures of this tally and these entries, as they stand on the day `today`.
    pub fn totals(self, entries: impl Entries, today: Date) -> Totals {
        let Self { best_run, lost, over_par, .. } = self.carried_to(DAYS, entries.clone());
        let streak = index_of(today).map_or(0, |today| self.streak(entries, today));
        let won = over_par.iter().sum();
        Totals { played: lost + won, won, streak, best_streak: best_run.max(streak), over_par }
    }

    /// Days after today count too, since a clock may have gone back.
    fn streak(self, entries: impl Entries, today: u32) -> u32 {
        let mut streak = self.carried_to(today, entries.clone()).run;
        for (next, (index, entry)) in (today..DAYS).zip(entries.filter(|&(at, _)| at >= today)) {
            match entry.day() {
                _ if index != next => break,
                Some(day) if day.adds_to_streak() => streak += 1,
                Some(_) if index == today => return 0,
                None if entry == PackedDay::GAP => {}
                Some(_) | None => break,
            }
        }
        streak
    }

    fn add(&mut self, index: u32, entry: PackedDay) {
        self.skip_to(index);
        self.end = index + 1;
        if entry != PackedDay::GAP {
            self.run = if entry.day().is_some_and(Day::adds_to_streak) { self.run + 1 } else { 0 };
            self.best_run = self.best_run.max(self.run);
        }
        if let Some(day) = entry.day() {
            let wins = day.over_par.and_then(|over| self.over_par.get_mut(over as usize));
            *wins.unwrap_or(&mut self.lost) += 1;
        }
    }

    fn skip_to(&mut self, index: u32) {
        if index > self.end {
            (self.end, self.run) = (index, 0);
        }
    }

    pub fn is_sound(self) -> bool {
        self.end <= DAYS && self.figures().iter().all(|&figure| figure <= self.end)
    }

    pub fn read(bytes: &[u8]) -> Self {
        let byte = |at| bytes.get(at).copied().unwrap_or(0);
        Self::of(from_fn(|at| u16::from_le_bytes([byte(at * 2), byte(at * 2 + 1)]).into()))
    }

    pub fn write(self, bytes: &mut [u8]) {
        let pairs = bytes.as_chunks_mut().0.iter_mut().zip(self.figures());
        pairs.for_each(|(pair, figure)| *pair = (figure as u16).to_le_bytes());
    }

    fn of([end, run, best_run, lost, over_par @ ..]: [u32; 9]) -> Self {
        Self { end, run, best_run, lost, over_par }
    }

    fn figures(self) -> [u32; 9] {
        let [in_par, one, two, three, more] = self.over_par;
        [self.end, self.run, self.best_run, self.lost, in_par, one, two, three, more]
    }
}
