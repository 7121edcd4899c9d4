//! Keeps a player's daily games and unfinished rounds from one session to the next.

use std::collections::HashSet;
use std::fmt::Display;

use lexicade::{Console, Daily, Series};
use lexicade_files::{RecordStore, StoreLock};

use crate::args::Shared;
use crate::days::Days;
use crate::failure::{Outcome, tell};
use crate::lock_notice::announce_wait;

const NO_RECORD: &str = "a record is not being kept";
const NO_ROUNDS: &str = "unfinished rounds are not being kept";

/// Whatever it can't read or store is reported once, and play goes on.
pub struct Keeper<'a> {
    store: Option<RecordStore>,
    days: &'a Days,
    dailies: Vec<Daily>,
    /// The stored rounds, as the console last knew them.
    known: Console,
    warnings: Warnings,
}

impl<'a> Keeper<'a> {
    /// Offers in the console what an earlier session left.
    pub fn open(shared: &Shared, days: &'a Days, console: &mut Console) -> Self {
        let store = shared.record_store().unwrap_or_else(|failure| {
            failure.about(NO_RECORD).report();
            None
        });
        let new = |&series| Daily::belonging_to(series, days.id_of(series));
        // A drawn day may be left over from before there was a calendar.
        let is_kept = |&&series: &&Series| series == Series::Daily || days.offers(series);
        let (dailies, known) =
            (Series::ALL.iter().filter(is_kept).map(new).collect(), Console::new(0));
        let mut keeper = Self { store, days, dailies, known, warnings: Warnings::default() };
        if let Some(earlier) = keeper.stored_rounds() {
            console.offer_rounds_of(&earlier);
            keeper.known = earlier;
        }
        keeper
    }

    /// Lets `step` use the console with the latest daily games, and stores what that changed.
    ///
    /// No lock is held while it searches. If another game has moved in a day by the time it is
    /// done, it is taken back and done again, so that of two that finish a day only one scores.
    pub fn around<T>(
        &mut self,
        console: &mut Console,
        mut step: impl FnMut(&mut Console, &mut [Daily]) -> Outcome<T>,
    ) -> Outcome<T> {
        let Some(store) = self.store.clone() else { return step(console, &mut self.dailies) };
        loop {
            self.dailies = self.with_stored(&store, self.dailies.clone());
            self.follow_other_games(console);
            let (before, dailies) = (console.clone(), self.dailies.clone());
            let outcome = step(console, &mut self.dailies)?;
            let has_played_a_day = self.dailies != dailies;
            if !has_played_a_day && console.has_rounds_of(&before) {
                return Ok(outcome);
            }
            let lock = store.lock_with(announce_wait());
            if !has_played_a_day || self.with_stored(&store, dailies.clone()) == dailies {
                self.store_dailies(&lock, &dailies);
                self.store_rounds(&lock, &before, console);
                return Ok(outcome);
            }
            (*console, self.dailies) = (before, dailies);
        }
    }

    fn with_stored(&mut self, store: &RecordStore, mut dailies: Vec<Daily>) -> Vec<Daily> {
        for daily in &mut dailies {
            self.warnings.about(NO_RECORD, store.read_into(daily, self.days.id_of(daily.series())));
        }
        dailies
    }

    fn stored_rounds(&mut self) -> Option<Console> {
        let stored = self.store.as_ref()?.rounds(self.days.id_of(Series::Daily));
        self.warnings.about(NO_ROUNDS, stored).map(|it| it.unwrap_or_else(|| Console::new(0)))
    }

    /// At the menu, what other games have played since takes the place of what it offered.
    fn follow_other_games(&mut self, console: &mut Console) {
        if let Some(stored) = self.stored_rounds()
            && console.follow(&self.known, &stored)
        {
            self.known = stored;
        }
    }

    fn store_dailies(&mut self, lock: &StoreLock<'_>, before: &[Daily]) {
        for (daily, _) in self.dailies.iter_mut().zip(before).filter(|(now, before)| now != before)
        {
            self.warnings.about(NO_RECORD, lock.keep_daily(daily, self.days.id_of(daily.series())));
        }
    }

    fn store_rounds(&mut self, lock: &StoreLock<'_>, before: &Console, now: &Console) {
        if !now.has_rounds_of(before) {
            let kept = lock.keep_rounds(self.days.id_of(Series::Daily), before, now);
            if self.warnings.about(NO_ROUNDS, kept).is_some() {
                self.known.follow(before, now);
            }
        }
    }
}

/// Those that have been given.
#[derive(Default)]
struct Warnings(HashSet<String>);

impl Warnings {
    fn about<T>(&mut self, loss: &str, outcome: Result<T, impl Display>) -> Option<T> {
        if let Err(cause) = &outcome {
            let warning = format!("{loss}: {cause}");
            if self.0.insert(warning.clone()) {
                tell(warning);
            }
        }
        outcome.ok()
    }
}
