//! A daily game as bytes. `core/src/save.rs` defines the types of field.
//!
//! The owner, as in a record, is followed by three parts, each after its `u16` size.
//!
//! | part | holds |
//! |---|---|
//! | the open round | a save of Word Morph or of a riddle |
//! | the days | Nine `u16` sum up the earliest: how many days they cover, the streak at their end, the best streak, the days not won, and the five counts of wins. Rising blocks follow, each a `u8` number `n` and the 16 bytes of the days from `32n` |
//! | the *kept rounds* | For each: its save's `u16` size, `date << 2 \| series` or all ones for no day, a `u32` that is greater the further it has got and has its top bit set once it is over, and the save |

use super::{DailyGame, History, OpenRound};
use crate::Series;
use crate::daily::kept_rounds::KeptRounds;
use crate::daily::record::{Owner, RecordSave};
use crate::daily::round::Round;
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer, fitted};

const VERSION: u8 = 1;

/// The save of a daily game, checked and read where it lies.
pub(super) struct DailySave<'a> {
    pub owner: Owner,
    pub round: &'a [u8],
    pub history: History<&'a [u8]>,
    pub rounds: KeptRounds<&'a [u8]>,
}

impl<'a> DailySave<'a> {
    pub const MAGIC: &'static [u8; 4] = b"LXDY";

    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        let mut reader = Reader::new(bytes, Self::MAGIC, VERSION)?;
        let (owner, round) = (Owner::read(&mut reader)?, reader.text());
        let (history, rounds) = (History(reader.text()), KeptRounds(reader.text()));
        reader.finish()?;
        let standing = |save| {
            let round = OpenRound::standing_in(owner.series, save)?;
            let is_own = round.day.map_or(round.is_over, |(series, _)| series == owner.series);
            ensure(is_own, Error::BadSave).map(|()| round)
        };
        standing(round)?;
        rounds
            .all()
            .try_for_each(|kept| ensure(kept.is_of(standing(kept.save)?), Error::BadSave))?;
        ensure(history.is_sound() && rounds.used().len() == rounds.0.len(), Error::BadSave)?;
        Ok(Self { owner, round, history, rounds })
    }
}

impl<const ROOM: usize> DailyGame<[u8; ROOM]> {
    /// Room for any save. A new game's takes about 80 bytes, and each round about as much again.
    pub const SAVE_SIZE: usize = ROOM + super::HEAD_SIZE + super::TAG_SIZE;

    /// Reads what [`save`](Self::save) wrote, in a game of any size. The same day is open.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let mut game = Self::new(Series::Calendar);
        Self::load_into(bytes, |series| {
            game.head = DailyGame::<[u8; 0]>::new(series).head;
            &mut game
        })?;
        Ok(game)
    }
}

impl<R: AsRef<[u8]> + AsMut<[u8]> + ?Sized> DailyGame<R> {
    /// Like `load`, for a stack that has no room for a game. `new` gives a new one, once the bytes
    /// are known to be good.
    #[doc(hidden)]
    pub fn load_into<'g>(bytes: &[u8], new: impl FnOnce(Series) -> &'g mut Self) -> Result<()>
    where
        R: 'g,
    {
        let save = DailySave::new(bytes)?;
        let game = new(save.owner.series);
        game.head.owner = save.owner;
        game.merge_closed_days(&save)?;
        // The open round's game has the score of them all already.
        game.head.round.read(save.round).map(|()| game.mark_replay())
    }

    /// Writes the whole game to the start of `buffer`, and returns how many bytes that took. It is
    /// then no longer [unsaved](Self::is_unsaved). A save of riddles holds their answers.
    pub fn save(&mut self, buffer: &mut [u8]) -> Result<usize> {
        fitted(self.write(buffer), buffer).inspect(|_| self.head.is_unsaved = false)
    }
}

impl<R: AsRef<[u8]> + ?Sized> DailyGame<R> {
    /// Writes as much of a save as `buffer` holds, and returns the size of it all.
    #[doc(hidden)]
    pub fn write(&self, buffer: &mut [u8]) -> usize {
        let mut writer = Writer::new(buffer, DailySave::MAGIC, VERSION);
        self.head.owner.write(&mut writer);
        writer.nested(&|room| self.head.round.write(room, true));
        writer.text(self.history().used());
        writer.text(self.rounds().used());
        writer.end()
    }

    /// Writes the results as the save of a [`Record`](crate::Record), for another device to merge.
    /// It has the days that [`day`](Self::day) knows, and gives no word away.
    pub fn export_record(&self, buffer: &mut [u8]) -> Result<usize> {
        fitted(self.write_record(buffer), buffer)
    }

    /// Like [`export_record`](Self::export_record), but it returns the size even if `buffer` is too small.
    #[doc(hidden)]
    pub fn write_record(&self, buffer: &mut [u8]) -> usize {
        RecordSave::write(self.head.owner, self.history().entries(), buffer)
    }
}
