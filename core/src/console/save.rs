//! A whole console as bytes. `core/src/save.rs` defines the types of field.
//!
//! A save within it has a `u16` size before it. *Today* is the menu's `u32` day number, or 0, and a
//! flag for done. A *streak* is a flag and, if that is set, the current and the best as `u32`.
//!
//! | field | type |
//! |---|---|
//! | Word Morph's save, the seed, puzzles drawn | save, `u64`, `u32` |
//! | level (none, easy, medium or hard), vocabulary (none, common, children or everyday) | two choices |
//! | bit `n` set if `n` letters have no puzzle, the longest length | `u32`, `u8` |
//! | today, its title; whether there is a date, there are clues, and a round has ended | today, text, three flags |
//! | Hidden Word's save, the computer's seed, phrases dealt, the next match's rounds | save, `u64`, `u32`, `u32` |
//! | whether there are phrases, the computer plays, and the match is under way | three flags |
//! | the riddle's save, today | save, today |
//! | the stage: 0 menu, 1 hall, 2 name, 3 finished (a flag for an entry), 4 Word Morph, 5 Hidden Word, 6 the riddle | `u8`, then what is in brackets |
//! | after 4: 0 start, 1 target (the start, a word), 2 move (the title, text), 3 over (the solution's moves, a streak) | likewise |
//! | after 5: 0 phrase, 1 secret (the phrase, text), 2 guess, 3 the computer's turn, 4 another round, 5 over | likewise |
//! | after 6: whether a miss was just made or, if the riddle is over, the streak | flag or streak |
//! | the remark: 0 none, 1 help, 2 refusal (its C status number, a `u8`), 3 correction (a choice), 4 unknown, 5 hinted, 6 clued or 7 defined (each a word) | `u8`, then what is in brackets |
//! | unless there is no remark, its clue | text |
//! | from version 2: Word Morph's and the riddle's rounds that were left. In place of a riddle's save are its misses and a flag for its hint | kept rounds as in `daily/game/save.rs`, twice |
//!
//! The corrections are: no such command, not here, not in the menu, not yes or no, which word, no
//! ladder, and a wrong length that costs nothing.

use super::hidden::HiddenDialogue;
use super::morph::MorphDialogue;
use super::riddle::RiddleDialogue;
use super::{Console, Remark, Stage};
use crate::daily::kept_rounds::KeptRounds;
use crate::error::{Error, Result};
use crate::save::{Reader, Writer, fitted};

const MAGIC: &[u8; 4] = b"LXCN";
const VERSION: u8 = 2;
/// The first with the rounds that were left for others.
const WITH_LEFT_ROUNDS: u8 = 2;

impl Console {
    /// Room for any save.
    pub const SAVE_SIZE: usize = 3072;

    /// Writes the games, the settings and the screen to the start of `buffer`, and returns how many
    /// bytes that took. What a [`Context`](crate::Context) lends is not among them.
    ///
    /// A save holds any hidden word in plain text, so keep it from the guesser.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize> {
        fitted(self.write(buffer), buffer)
    }

    /// Writes as much of a save as `buffer` holds, and returns the size of it all.
    #[doc(hidden)]
    pub fn write(&self, buffer: &mut [u8]) -> usize {
        let mut writer = Writer::new(buffer, MAGIC, VERSION);
        self.morph.write(&mut writer);
        self.hidden.write(&mut writer);
        self.riddle.write(&mut writer);
        self.write_stage(&mut writer);
        Remark::write(self.remark.as_ref(), &mut writer);
        writer.text(self.morph.left.used());
        writer.text(self.riddle.left.used());
        writer.end()
    }

    /// Reads what [`save`](Self::save) wrote. The console draws the same screen, and needs no `open`.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        Self::read(Reader::new(bytes, MAGIC, VERSION)?).map_err(|_| Error::BadSave)
    }

    fn write_stage(&self, writer: &mut Writer<'_>) {
        match &self.stage {
            Stage::Menu => writer.byte(0),
            Stage::Hall => writer.byte(1),
            Stage::Name { .. } => writer.byte(2),
            Stage::Finished { was_entered } => writer.bytes(&[3, (*was_entered).into()]),
            Stage::Morph(stage) => MorphDialogue::write_stage(stage, writer.tagged(4)),
            Stage::Hidden(stage) => HiddenDialogue::write_stage(stage, writer.tagged(5)),
            Stage::Riddle(stage) => RiddleDialogue::write_stage(stage, writer.tagged(6)),
        }
    }

    fn read(mut reader: Reader<'_>) -> Result<Self> {
        let mut morph = MorphDialogue::read(&mut reader)?;
        let hidden = HiddenDialogue::read(&mut reader)?;
        let mut riddle = RiddleDialogue::read(&mut reader)?;
        let stage = match reader.byte() {
            0 => Stage::Menu,
            1 => Stage::Hall,
            2 => Stage::Name { score: morph.game.total() },
            3 => Stage::Finished { was_entered: reader.flag() },
            4 => Stage::Morph(morph.read_stage(&mut reader)?),
            5 => Stage::Hidden(hidden.read_stage(&mut reader)?),
            6 => Stage::Riddle(riddle.read_stage(&mut reader)?),
            _ => return Err(Error::BadSave),
        };
        let remark = Remark::read(&mut reader)?;
        if reader.version >= WITH_LEFT_ROUNDS {
            morph.read_left(&mut reader)?;
            riddle.left = KeptRounds::read(&mut reader)?;
        }
        reader.finish().map(|()| Self { morph, hidden, riddle, stage, remark })
    }
}
