//! A player's days, in as many bytes as there are.

use core::mem::swap;

use crate::daily::record::{DAYS, Entries, PackedDay, Tally, date_at, index_of};
use crate::daily::schedule::Position;
use crate::{Date, Schedule, Totals};

const BLOCK_DAYS: u32 = 32;
const BLOCK_SIZE: usize = 1 + BLOCK_DAYS as usize / 2;
/// A longer gap after the open day is noted when a later day is opened, so that it can't crowd
/// the open day out.
const GAP_AHEAD: u32 = 92;

/// Its number, and the entries of its days. One with no entries is not in use.
type Block = [u8; BLOCK_SIZE];

/// A tally of the earliest days, and then blocks of days, rising.
///
/// Only blocks that were played in take room, so a clock that is years out costs one. When they
/// are all in use, the earliest goes into the tally.
pub(super) struct History<B>(pub B);

/// How many of a game's bytes are its history: never more than every day needs.
pub(super) const fn size_within(room: usize) -> usize {
    let (blocks, most) = (room * 2 / 5 / BLOCK_SIZE, (DAYS / BLOCK_DAYS) as usize);
    Tally::SIZE + BLOCK_SIZE * if blocks < most { blocks } else { most }
}

fn start_of([number, ..]: &Block) -> u32 {
    u32::from(*number) * BLOCK_DAYS
}

fn is_used([_, entries @ ..]: &Block) -> bool {
    *entries != [0; _]
}

impl<B: AsRef<[u8]>> History<B> {
    pub fn past(&self) -> Tally {
        Tally::read(self.0.as_ref())
    }

    fn room(&self) -> &[Block] {
        self.0.as_ref().get(Tally::SIZE..).unwrap_or_default().as_chunks().0
    }

    fn blocks(&self) -> &[Block] {
        self.room().get(..self.room().partition_point(is_used)).unwrap_or_default()
    }

    /// The bytes that hold something.
    pub fn used(&self) -> &[u8] {
        self.0.as_ref().get(..Tally::SIZE + size_of_val(self.blocks())).unwrap_or_default()
    }

    pub fn entries(&self) -> impl Entries {
        self.blocks()
            .iter()
            .flat_map(|block @ [_, days @ ..]| PackedDay::all(days, start_of(block)))
    }

    pub fn entry(&self, index: u32) -> PackedDay {
        let block = self.place_of(index).ok().and_then(|place| self.blocks().get(place));
        block.map_or(PackedDay::NONE, |[_, days @ ..]| PackedDay::read(days, index % BLOCK_DAYS))
    }

    fn place_of(&self, index: u32) -> Result<usize, usize> {
        self.blocks().binary_search_by_key(&(index - index % BLOCK_DAYS), start_of)
    }

    /// There is no room for a day before this one.
    fn earliest(&self) -> u32 {
        let is_full = self.blocks().len() == self.room().len();
        self.blocks().first().filter(|_| is_full).map_or(0, start_of)
    }

    /// Whether a day has a result or, being too early to be known by itself, may have one.
    pub fn is_done(&self, date: Date) -> bool {
        index_of(date).is_some_and(|at| at < self.earliest() || self.entry(at).day().is_some())
    }

    pub fn totals(&self, today: Date) -> Totals {
        self.past().totals(self.entries(), today)
    }

    pub fn is_sound(&self) -> bool {
        self.used().len() == self.0.as_ref().len()
            && self.room().iter().all(is_used)
            && self.room().is_sorted_by(|a, b| start_of(a) < start_of(b))
            && self.entries().all(|(_, entry)| entry.is_sound())
            && self.past().is_sound()
    }
}

impl<B: AsRef<[u8]> + AsMut<[u8]>> History<B> {
    /// Enters a day, unless it has a better entry or is too early, and says whether it did.
    pub fn enter(&mut self, index: u32, entry: PackedDay) -> bool {
        let old = self.entry(index);
        if old.or_better(entry) == old || index < self.earliest() {
            return false;
        }
        let place = self.place_of(index).unwrap_or_else(|place| self.add_block(place, index));
        if let Some([_, days @ ..]) = self.room_mut().get_mut(place) {
            entry.write(days, index % BLOCK_DAYS);
        }
        true
    }

    /// Enters the result of a round that was finished at some unknown time, unless its day has one.
    pub fn enter_late(&mut self, date: Date, over_par: Option<u32>) -> bool {
        let index = index_of(date).filter(|_| !self.is_done(date));
        index.is_some_and(|index| self.enter(index, PackedDay::late(over_par)))
    }

    /// Takes in another game's days, and says whether any was news.
    // Out of line, so that its tallies are off a chip's stack while rounds are read.
    #[inline(never)]
    pub fn merge(&mut self, past: Tally, entries: impl Entries) -> bool {
        let is_news = entries.clone().fold(false, |news, (at, entry)| self.enter(at, entry) | news);
        let has_earlier = entries.clone().next().is_some_and(|(at, _)| at < self.earliest());
        let own = self.past();
        let end = own.end.max(past.end).max(if has_earlier { self.earliest() } else { 0 });
        let both = own.carried_to(end, self.entries()).at_least(past.carried_to(end, entries));
        both.write(self.0.as_mut());
        is_news || both != own
    }

    /// Notes the days with no puzzle, from the first day here to the first puzzle after `date`.
    pub fn note_gaps(&mut self, schedule: Schedule<'_>, date: Date) {
        let Some(open) = index_of(date) else { return };
        let first = self.entries().next().and_then(|(index, _)| date_at(index.min(open)));
        let puzzles = schedule.entries(Position::of(first.unwrap_or(date)));
        let mut before = None;
        for index in puzzles.map_while(|entry| index_of(entry.ok()?.date().ok()?)) {
            for gap in before.map_or(index, |before| before + 1)..index.min(open + GAP_AHEAD) {
                self.enter(gap, PackedDay::GAP);
            }
            if index > open {
                break;
            }
            before = Some(index);
        }
    }

    /// Returns where the new block is. Blocks are handed along, since `rotate_left` links a panic.
    fn add_block(&mut self, place: usize, index: u32) -> usize {
        let mut carried: Block = [0; _];
        carried[0] = (index / BLOCK_DAYS) as u8;
        if self.blocks().len() < self.room().len() {
            self.room_mut().iter_mut().skip(place).for_each(|block| swap(block, &mut carried));
            return place;
        }
        let end = self.past().end.max(self.earliest() + BLOCK_DAYS);
        self.past().carried_to(end, self.entries()).write(self.0.as_mut());
        self.room_mut().iter_mut().take(place).rev().for_each(|block| swap(block, &mut carried));
        place.saturating_sub(1)
    }

    fn room_mut(&mut self) -> &mut [Block] {
        self.0.as_mut().get_mut(Tally::SIZE..).unwrap_or_default().as_chunks_mut().0
    }
}
