//! Rounds that are not in play, packed into some bytes.

use core::iter::successors;

use super::Series;
use super::round::{Round, Standing};
use crate::Date;
use crate::error::{Error, Result, ensure};
use crate::save::Reader;

/// An entry's `u16` size, and its round's `u32` key and progress, come before the round's save.
const HEADER_SIZE: usize = 10;
/// The key of a round that is no day's puzzle.
const NO_DAY: u32 = u32::MAX;

/// At most one round for each day, and one of no day. Zeros follow the last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KeptRounds<B>(pub B);

#[derive(Clone, Copy)]
pub(crate) struct Kept<'a> {
    start: usize,
    key: u32,
    pub progress: u32,
    pub save: &'a [u8],
}

fn key_of(day: Option<(Series, Date)>) -> u32 {
    day.map_or(NO_DAY, |(series, date)| date.number() << 2 | series as u32)
}

impl<'a> Kept<'a> {
    fn at(bytes: &'a [u8], start: usize) -> Option<Self> {
        let (&size, rest) = bytes.get(start..)?.split_first_chunk()?;
        let (&key, rest) = rest.split_first_chunk()?;
        let (&progress, rest) = rest.split_first_chunk()?;
        let save = rest.get(..u16::from_le_bytes(size).into()).filter(|save| !save.is_empty())?;
        Some(Self {
            start,
            key: u32::from_le_bytes(key),
            progress: u32::from_le_bytes(progress),
            save,
        })
    }

    fn size(self) -> usize {
        HEADER_SIZE + self.save.len()
    }

    pub fn is_over(self) -> bool {
        self.progress >= Standing::OVER
    }

    pub fn day(self) -> Option<(Series, Date)> {
        Series::ALL.get(self.key as usize & 3).copied().zip(Date::from_number(self.key >> 2).ok())
    }

    /// Whether its header is that of a round which stands so.
    pub fn is_of(self, round: Standing) -> bool {
        self.key == key_of(round.day) && round.is_worth_keeping() && self.is_over() == round.is_over
    }
}

impl<const SIZE: usize> KeptRounds<[u8; SIZE]> {
    pub const NONE: Self = Self([0; SIZE]);

    /// Reads what [`used`](Self::used) gave, as text. Its saves are for the caller to check.
    pub fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let (bytes, mut rounds) = (reader.text(), Self::NONE);
        rounds.0.iter_mut().zip(bytes).for_each(|(place, &byte)| *place = byte);
        ensure(rounds.used().len() == bytes.len(), Error::BadSave).map(|()| rounds)
    }
}

impl<B: AsRef<[u8]>> KeptRounds<B> {
    pub fn all(&self) -> impl Iterator<Item = Kept<'_>> {
        let bytes = self.0.as_ref();
        successors(Kept::at(bytes, 0), |kept| Kept::at(bytes, kept.start + kept.size()))
    }

    pub fn of(&self, day: Option<(Series, Date)>) -> Option<Kept<'_>> {
        let key = key_of(day);
        self.all().find(|kept| kept.key == key)
    }

    /// The latest unfinished round of a day that is `wanted`.
    pub fn latest(&self, wanted: &dyn Fn(Series, Date) -> bool) -> Option<Kept<'_>> {
        let is_wanted = |it: &Kept<'_>| it.day().is_some_and(|(series, date)| wanted(series, date));
        self.all().filter(|it| !it.is_over()).filter(is_wanted).max_by_key(|it| it.key)
    }

    /// The bytes that hold rounds.
    pub fn used(&self) -> &[u8] {
        self.0.as_ref().get(..self.all().map(Kept::size).sum()).unwrap_or_default()
    }

    fn free(&self) -> usize {
        self.0.as_ref().len() - self.used().len()
    }

    /// Puts in a round's place the kept one of its day, if that has got further.
    pub fn catch_up(&self, round: &mut dyn Round) {
        let standing = round.standing();
        if let Some(kept) = self.of(standing.day).filter(|it| it.progress > standing.progress()) {
            round.resume(kept.save).ok();
        }
    }
}

impl<B: AsRef<[u8]> + AsMut<[u8]>> KeptRounds<B> {
    /// Keeps a round in the place of any other of its day, and says whether there was room.
    ///
    /// Finished rounds make room, the earliest first. Failing that, an unfinished round is kept
    /// without its ladder.
    pub fn keep(&mut self, round: &dyn Round) -> bool {
        let (standing, key) = (round.standing(), key_of(round.standing().day));
        let can_go = |it: &Kept<'_>| it.is_over() && (it.key < key || !standing.is_over);
        let spare = self.all().filter(|it| can_go(it) || it.key == key).map(Kept::size);
        let room = self.free() + spare.sum::<usize>();
        let size_of = |is_whole| HEADER_SIZE + round.write(&mut [], is_whole);
        let is_whole = standing.is_over || size_of(true) <= room;
        let size = size_of(is_whole);
        if size > room {
            return false;
        }
        self.remove(key);
        while self.free() < size
            && let Some(earliest) = self.all().filter(can_go).map(|it| it.key).min()
        {
            self.remove(earliest);
        }
        self.append(round, is_whole);
        true
    }

    /// Like [`keep`](Self::keep), but unfinished rounds make room too, down to this one itself.
    /// `dropped` is told the day of each that goes.
    pub fn make_room_for(&mut self, round: &dyn Round, dropped: &mut dyn FnMut(Series, Date)) {
        let standing = round.standing();
        while !self.keep(round) && !standing.is_over {
            let earliest = self.all().min_by_key(|it| it.key);
            let Some(day) = earliest.filter(|it| it.key < key_of(standing.day)).map(Kept::day)
            else {
                return standing.day.into_iter().for_each(|(series, date)| dropped(series, date));
            };
            day.into_iter().for_each(|(series, date)| dropped(series, date));
            self.forget(day);
        }
    }

    pub fn forget(&mut self, day: Option<(Series, Date)>) {
        self.remove(key_of(day));
    }

    fn remove(&mut self, key: u32) {
        let Some(kept) = self.all().find(|it| it.key == key) else { return };
        let (start, size, end) = (kept.start, kept.size(), self.used().len());
        let bytes = self.0.as_mut();
        // Byte by byte, since `copy_within` links a panic.
        for at in start..end {
            let later = bytes.get(at + size).copied().unwrap_or(0);
            bytes.get_mut(at).into_iter().for_each(|byte| *byte = later);
        }
    }

    fn append(&mut self, round: &dyn Round, is_whole: bool) {
        let (start, standing) = (self.used().len(), round.standing());
        let room = self.0.as_mut().get_mut(start..).and_then(<[u8]>::split_first_chunk_mut);
        let Some((header, room)) = room else { return };
        let [s0, s1] = (round.write(room, is_whole) as u16).to_le_bytes();
        let [k0, k1, k2, k3] = key_of(standing.day).to_le_bytes();
        let [p0, p1, p2, p3] = standing.progress().to_le_bytes();
        *header = [s0, s1, k0, k1, k2, k3, p0, p1, p2, p3];
    }
}
