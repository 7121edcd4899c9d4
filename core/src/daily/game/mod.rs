//! A player's daily game: the open round, the other days' rounds, and every result.

mod history;
mod lending;
mod merge;
mod moves;
mod open_round;
mod opening;
mod save;

use core::fmt;

use super::kept_rounds::KeptRounds;
use super::record::{Owner, index_of};
use super::round::Round;
use crate::{Date, Day, Morph, Riddle, Series, Totals};
use history::History;
use open_round::OpenRound;

/// A player's daily game, with room for every day's result and for about 350 rounds: 32 KiB.
///
/// Open a day, pass on what the player does, and store [`save`](DailyGame::save)'s bytes whenever
/// it [`is_unsaved`](DailyGame::is_unsaved). [`DailyGame`] has the calls.
///
/// ```
/// # use lexicade::{Calendar, Daily, Dictionary, Scratch, Series, Solver};
/// # let words = Dictionary::english();
/// # let mut scratch = vec![0; words.scratch_size(Scratch::Least)];
/// # let mut solver = Solver::new(words, &mut scratch);
/// let (mut daily, today) = (Daily::new(Series::Calendar), Calendar::FIRST_DAY);
/// daily.open(&mut solver, Calendar::new(Calendar::ENGLISH), today)?;
/// for word in ["mind", "mild", "mill"] {
///     daily.play(words, word, today)?;
/// }
/// assert_eq!(daily.totals(today).streak, 1);
/// # Ok::<(), lexicade::Error>(())
/// ```
pub type Daily = DailyGame<[u8; DailyGame::room_in(32)]>;

/// A [`Daily`] in under 1 KiB, for a chip. It has the same totals and streak, and the same save.
///
/// It knows at least the latest 225 days one by one, and keeps about two rounds beside the open one.
pub type SmallDaily = DailyGame<[u8; DailyGame::room_in(1)]>;

/// The calls of [`Daily`] and [`SmallDaily`], which differ only in their room.
///
/// A day is begun by its first move or hint, and scores once. Each call that makes one takes the
/// date, so that a game may be left open past midnight.
///
/// When room runs out, finished rounds go first. An unfinished one that doesn't fit loses its
/// ladder but keeps its moves, and failing that counts as given up.
#[derive(Clone)]
#[repr(C)]
pub struct DailyGame<R: ?Sized = [u8]> {
    head: Head,
    /// The history, and then the rounds that are not open.
    room: R,
}

#[derive(Clone)]
struct Head {
    owner: Owner,
    round: OpenRound,
    is_unsaved: bool,
}

/// Fixed, so that every platform has the same room.
const HEAD_SIZE: usize = 664;
/// What the C ABI puts before a game.
const TAG_SIZE: usize = 16;

const _: () = assert!(size_of::<Head>() <= HEAD_SIZE);

impl DailyGame {
    /// The room of a game that takes so many KiB.
    #[doc(hidden)]
    pub const fn room_in(kibibytes: usize) -> usize {
        (kibibytes * 1024).saturating_sub(TAG_SIZE + HEAD_SIZE)
    }
}

impl<const ROOM: usize> DailyGame<[u8; ROOM]> {
    /// A game with no day open and none played. It belongs to the first calendar, riddles or words
    /// that it is given, and refuses others as [`Error::OtherRecord`](crate::Error::OtherRecord).
    pub const fn new(series: Series) -> Self {
        let owner = Owner::unknown(series);
        Self {
            head: Head { owner, round: OpenRound::new(series), is_unsaved: false },
            room: [0; ROOM],
        }
    }
}

impl Daily {
    /// A game that belongs to a calendar's or riddles' id, or to words' fingerprint, from the start.
    #[doc(hidden)]
    pub fn belonging_to(series: Series, id: u64) -> Self {
        let mut game = Self::new(series);
        game.head.owner = Owner::known(series, id);
        game
    }
}

impl<R: AsRef<[u8]> + ?Sized> DailyGame<R> {
    /// The run of puzzles that it plays.
    pub fn series(&self) -> Series {
        self.head.owner.series
    }

    /// The day that is open.
    pub fn date(&self) -> Option<Date> {
        self.head.round.standing().day.map(|(_, date)| date)
    }

    /// The open round, to draw or to share, unless the series is of riddles. Its
    /// [`total`](Morph::total) is the score of all the days.
    pub fn morph(&self) -> Option<&Morph> {
        if let OpenRound::Ladder(game) = &self.head.round { Some(game) } else { None }
    }

    /// The open riddle, if the series is of riddles.
    pub fn riddle(&self) -> Option<&Riddle> {
        if let OpenRound::Riddle(game) = &self.head.round { Some(game) } else { None }
    }

    /// How a day's puzzle went, if it is done.
    pub fn day(&self, date: Date) -> Option<Day> {
        self.history().entry(index_of(date)?).day()
    }

    /// The streak and the other figures, as they stand on the day `today`.
    pub fn totals(&self, today: Date) -> Totals {
        self.history().totals(today)
    }

    /// The days that were begun and are not done, the earliest first.
    pub fn unfinished(&self) -> impl Iterator<Item = Date> {
        let next = move |after: Option<Date>| {
            let (rounds, open) = (self.rounds(), self.head.round.standing());
            let kept = rounds.all().filter(|kept| !kept.is_over()).filter_map(|kept| kept.day());
            let days = kept.chain(open.day.filter(|_| open.is_worth_keeping() && !open.is_over));
            let dates = days.map(|(_, date)| date);
            dates.filter(|&date| Some(date) > after && !self.history().is_done(date)).min()
        };
        core::iter::successors(next(None), move |&date| next(Some(date)))
    }

    /// Whether it has changed since it was made, loaded or saved.
    pub fn is_unsaved(&self) -> bool {
        self.head.is_unsaved
    }

    fn parts(&self) -> (&[u8], &[u8]) {
        let room = self.room.as_ref();
        room.split_at_checked(history::size_within(room.len())).unwrap_or_default()
    }

    fn history(&self) -> History<&[u8]> {
        History(self.parts().0)
    }

    fn rounds(&self) -> KeptRounds<&[u8]> {
        KeptRounds(self.parts().1)
    }
}

impl<R: AsRef<[u8]> + AsMut<[u8]> + ?Sized> DailyGame<R> {
    fn parts_mut(&mut self) -> (&mut Head, History<&mut [u8]>, KeptRounds<&mut [u8]>) {
        let room = self.room.as_mut();
        let size = history::size_within(room.len());
        let (history, rounds) = room.split_at_mut_checked(size).unwrap_or_default();
        (&mut self.head, History(history), KeptRounds(rounds))
    }

    /// A round that is under way scores nothing once its day is done.
    fn mark_replay(&mut self) {
        let open = self.head.round.standing();
        if !open.is_over && open.day.is_some_and(|(_, date)| self.history().is_done(date)) {
            self.head.round.set_replay(true);
        }
    }
}

impl<R: AsRef<[u8]> + ?Sized> PartialEq for DailyGame<R> {
    fn eq(&self, other: &Self) -> bool {
        let (own, others) = (&self.head, &other.head);
        own.owner == others.owner && own.round == others.round && self.parts() == other.parts()
    }
}

impl<R: AsRef<[u8]> + ?Sized> Eq for DailyGame<R> {}

impl<R: AsRef<[u8]> + ?Sized> fmt::Debug for DailyGame<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Daily")
            .field("series", &self.series())
            .field("round", &self.head.round)
            .finish_non_exhaustive()
    }
}
