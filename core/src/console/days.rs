//! What the dialogues of a puzzle a day have in common.

use core::fmt;

use super::Context;
use crate::daily::keeper::DayKeeper;
use crate::daily::kept_rounds::KeptRounds;
use crate::daily::record::index_of;
use crate::daily::round::Round;
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer};
use crate::show::{counted, number, text};
use crate::{Date, Schedule, Screen, Series};

/// Today's puzzle of a series, as the menu shows it.
#[derive(Clone, Copy, Debug)]
pub struct Today {
    pub number: u32,
    is_done: bool,
}

/// The player's run of days, as it stood when a round ended.
#[derive(Clone, Copy, Debug)]
pub struct Streak {
    current: u32,
    best: u32,
}

impl Context<'_> {
    fn keeper(&self, series: Series) -> Option<&dyn DayKeeper> {
        self.keepers.get(series as usize)?.as_deref()
    }

    fn tell(&mut self, series: Series, tell: &mut dyn FnMut(&mut dyn DayKeeper) -> bool) {
        if let Some(Some(keeper)) = self.keepers.get_mut(series as usize) {
            self.has_recorded |= tell(*keeper);
        }
    }

    pub(super) fn is_done(&self, series: Series, date: Date) -> bool {
        self.keeper(series).is_some_and(|keeper| keeper.is_done(date))
    }

    /// The keeper of a round's day. A day that no record holds is just played.
    fn keeper_of(&self, round: &dyn Round) -> Option<(&dyn DayKeeper, Date)> {
        let (series, date) = round.standing().day?;
        Some((self.keeper(series).filter(|_| index_of(date).is_some())?, date))
    }

    fn schedule(&self, series: Series) -> Schedule<'_> {
        match series {
            Series::Riddles => Schedule::new(series, self.riddles),
            _ => self.calendar.schedule(),
        }
    }

    pub(super) fn today_in(&self, series: Series) -> Option<Today> {
        let today = self.today?;
        let is_done = self.is_done(series, today);
        Some(Today { number: self.schedule(series).number(today).ok()?, is_done })
    }

    /// Brings a round that is under way up to date, since its day may have been played elsewhere.
    pub(super) fn catch_up(&self, round: &mut dyn Round) {
        let Some((keeper, date)) = self.keeper_of(round) else { return };
        let is_done = keeper.is_done(date);
        if let Some(rounds) = keeper.rounds()
            && !is_done
            && rounds.of(round.standing().day).is_some_and(|kept| !kept.is_over())
        {
            rounds.catch_up(round);
        }
        round.set_replay(is_done);
    }

    /// Passes a day's round on to its keeper, once it has had a move or a hint.
    pub(super) fn keep(&mut self, round: &mut dyn Round) {
        let standing = round.standing();
        if let Some(((series, _), today)) = standing.day.zip(self.today)
            && standing.is_worth_keeping()
        {
            self.tell(series, &mut |keeper| keeper.take(round, today));
        }
    }

    pub(super) fn streak(&self, round: &dyn Round) -> Option<Streak> {
        let totals = self.keeper_of(round)?.0.totals(self.today?);
        Some(Streak { current: totals.streak, best: totals.best_streak })
    }

    /// Whether a keeper has the whole round, and not only its result.
    pub(super) fn holds(&self, round: &dyn Round) -> bool {
        self.keeper_of(round).is_some_and(|(keeper, _)| keeper.rounds().is_some())
    }

    /// Keeps an unfinished round while another is played: among `left`, unless a keeper has it.
    pub(super) fn put_away(&mut self, round: &dyn Round, left: &mut [u8]) {
        let standing = round.standing();
        if standing.is_worth_keeping() && !standing.is_over && !self.holds(round) {
            let mut lose = |series, date| self.tell(series, &mut |keeper| keeper.lose(date));
            KeptRounds(left).make_room_for(round, &mut lose);
        }
    }

    /// Puts in the place of a round that is over the latest unfinished one that a keeper has.
    pub(super) fn resume_latest(&self, series: Series, round: &mut dyn Round) {
        if let Some(rounds) = self.keeper(series).and_then(DayKeeper::rounds)
            && round.standing().is_over
            && let Some(kept) = rounds.latest(&|series, date| !self.is_done(series, date))
        {
            round.resume(kept.save).ok();
        }
    }

    /// The day that a key of the menu asks for: its letter alone for today, or with a day's number.
    pub(super) fn day_chosen(&self, series: Series, key: &[u8]) -> Option<Result<Date>> {
        let (today, (first, digits)) = (self.today?, key.split_first()?);
        let (schedule, digits) = (self.schedule(series), digits.trim_ascii());
        let letter = if series == Series::Riddles { b'w' } else { b'p' };
        let is_mine = first.to_ascii_lowercase() == letter && digits.iter().all(u8::is_ascii_digit);
        let day = || if digits.is_empty() { Ok(today) } else { past_day(schedule, digits, today) };
        (is_mine && !schedule.is_empty()).then(day)
    }
}

fn past_day(schedule: Schedule<'_>, digits: &[u8], today: Date) -> Result<Date> {
    let add =
        |number: u32, digit: &u8| number.saturating_mul(10).saturating_add((digit - b'0').into());
    let date = schedule.date(digits.iter().fold(0, add));
    date.ok().filter(|&date| date <= today).ok_or(Error::NoSuchDay)
}

impl Today {
    /// A line of the menu, as in " P - Today's puzzle #26: Title (done)".
    pub fn draw(self, key: &str, name: &str, title: &[u8], screen: &mut dyn Screen) -> fmt::Result {
        write!(screen, " {} - Today's {} #{}", text(key), text(name), number(self.number))?;
        if !title.is_empty() {
            write!(screen, ": {}", text(title))?;
        }
        screen.write_str(if self.is_done { " (done)\n" } else { "\n" })
    }

    /// The line that tells how to play a past day, once there is one.
    pub fn draw_archive(self, key: &str, name: &str, screen: &mut dyn Screen) -> fmt::Result {
        match self.number - 1 {
            0 => Ok(()),
            past => writeln!(
                screen,
                " {} {} - Yesterday's {}, and so on back to 1 (no streak)",
                text(key),
                number(past),
                text(name)
            ),
        }
    }

    pub fn write(today: Option<Self>, writer: &mut Writer<'_>) {
        writer.number(today.map_or(0, |today| today.number));
        writer.byte(today.is_some_and(|today| today.is_done).into());
    }

    pub fn read(reader: &mut Reader<'_>) -> Result<Option<Self>> {
        let today = Self { number: reader.number(), is_done: reader.flag() };
        Ok(Some(today).filter(|today| today.number > 0))
    }
}

impl Streak {
    /// The result to share, and under it the streak, if a record is kept.
    pub fn draw_under(
        streak: Option<Self>,
        share: &dyn fmt::Display,
        screen: &mut dyn Screen,
    ) -> fmt::Result {
        writeln!(screen, "\n{share}\n")?;
        let Some(Self { current, best }) = streak else { return Ok(()) };
        writeln!(screen, "Streak: {} (best {})", counted(current, "day"), number(best))
    }

    pub fn write(streak: Option<Self>, writer: &mut Writer<'_>) {
        writer.byte(streak.is_some().into());
        streak
            .iter()
            .flat_map(|streak| [streak.current, streak.best])
            .for_each(|days| writer.number(days));
    }

    pub fn read(reader: &mut Reader<'_>) -> Result<Option<Self>> {
        if !reader.flag() {
            return Ok(None);
        }
        let streak = Self { current: reader.number(), best: reader.number() };
        ensure(streak.current <= streak.best, Error::BadSave).map(|()| Some(streak))
    }
}
