//! Keeps a player's records and unfinished rounds from one session to the next.

use std::collections::HashSet;
use std::fmt::Display;

use lexicade::{Console, Event, Record};
use lexicade_files::{RecordStore, StoreLock};

use crate::args::Shared;
use crate::failure::{Outcome, tell};
use crate::lock_notice::announce_wait;
use crate::words::Words;

const NO_RECORD: &str = "a record is not being kept";
const NO_ROUNDS: &str = "unfinished rounds are not being kept";

/// Whatever it can't read or store is reported once, and play goes on.
pub struct Keeper {
    store: Option<RecordStore>,
    fingerprint: u64,
    pub records: Vec<Record>,
    warnings: Warnings,
}

impl Keeper {
    /// Reads the records, and offers in the console what an earlier session left.
    pub fn open(shared: &Shared, words: &Words, console: &mut Console) -> Self {
        let store = shared.record_store().unwrap_or_else(|failure| {
            failure.about(NO_RECORD).report();
            None
        });
        let fingerprint = words.dictionary().fingerprint();
        let records = words.series().iter().map(|&it| Record::new(it, fingerprint)).collect();
        let mut keeper = Self { store, fingerprint, records, warnings: Warnings::default() };
        let left = keeper.store.as_ref().map(|store| store.rounds(fingerprint)).transpose();
        if let Some(Some(Some(earlier))) = keeper.warnings.about(NO_ROUNDS, left) {
            console.offer_rounds_of(&earlier);
        }
        keeper.read_records();
        keeper
    }

    /// Lets `feed` give the console a line, with the latest records, and stores what that changed.
    pub fn around(
        &mut self,
        console: &mut Console,
        feed: impl FnOnce(&mut Console, &mut [Record]) -> Outcome<Event>,
    ) -> Outcome<Event> {
        let Some(store) = self.store.clone() else { return feed(console, &mut self.records) };
        // Held throughout, so that of two games that finish a day at once only one scores.
        let lock = store.lock_with(announce_wait());
        self.read_records();
        let before = console.clone();
        let event = feed(console, &mut self.records)?;
        // The result first: after a kill between the two, the round is merely offered as a replay.
        if event.recorded {
            self.store_records(&lock);
        }
        self.warnings.about(NO_ROUNDS, lock.keep_rounds(self.fingerprint, &before, console));
        Ok(event)
    }

    fn read_records(&mut self) {
        let Some(store) = &self.store else { return };
        for record in &mut self.records {
            let stored = store.record(record.series(), self.fingerprint);
            if let Some(stored) = self.warnings.about(NO_RECORD, stored) {
                self.warnings.about(NO_RECORD, record.merge(&stored));
            }
        }
    }

    fn store_records(&mut self, lock: &StoreLock<'_>) {
        for record in &mut self.records {
            self.warnings.about(NO_RECORD, lock.merge_record(record));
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
