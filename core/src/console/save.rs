//! A whole console as bytes.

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
