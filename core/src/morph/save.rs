//! A game of Word Morph as bytes.

use super::{Help, Hints, Morph, MorphRules, Round, RoundStatus};
use crate::Date;
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer, fitted};

const VERSION: u8 = 3;
/// The first with the rule for hints, clues and the day's number.
const EXTENDED: u8 = 2;

impl Morph {
    pub(crate) const MAGIC: &[u8; 4] = b"LXWM";

    /// Room for any save: the largest takes 620 bytes.
    pub const SAVE_SIZE: usize = 768;

    /// Writes the game to the start of `buffer`, and returns how many bytes that took.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize> {
        fitted(self.write_game(buffer), buffer)
    }

    /// Writes as much of a save as `buffer` holds, and returns the size of it all.
    pub(crate) fn write_game(&self, buffer: &mut [u8]) -> usize {
        self.write_with(&self.dailies.0, true, buffer)
    }

    pub(super) fn write_with(&self, dailies: &[u32], has_ladder: bool, buffer: &mut [u8]) -> usize {
        let mut writer = Writer::new(buffer, Self::MAGIC, VERSION);
        writer.number(self.rules.base_score);
        writer.number(self.rules.hint_cost);
        writer.byte(self.rules.allow_avoided.into());
        writer.number(self.total.cast_unsigned());
        writer.byte(dailies.len() as u8);
        dailies.iter().for_each(|&daily| writer.number(daily));
        writer.byte(self.round.status as u8);
        if self.has_round() {
            self.write_round(has_ladder, &mut writer);
        }
        writer.byte(self.rules.hints as u8);
        writer.byte(self.round.clues);
        writer.number(self.round.number);
        writer.end()
    }

    fn write_round(&self, has_ladder: bool, writer: &mut Writer<'_>) {
        let Round { moves, hints, help, par, date, is_replay, .. } = self.round;
        let help = help.filter(|_| has_ladder).map_or(0, |help| help as u8 + 1);
        for byte in [moves, hints, help, par.unwrap_or(0), is_replay.into()] {
            writer.byte(byte);
        }
        writer.number(date.map_or(0, Date::number));
        writer.word(&self.trail.start);
        writer.word(&self.target);
        if has_ladder { self.trail.write_changes(writer) } else { writer.byte(0) }
    }

    /// Reads what [`save`](Self::save) wrote. A save holds words, so no dictionary is needed.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let mut game = Self::new();
        game.read(bytes).map(|()| game)
    }

    /// Like [`load`](Self::load), in this game's place, for a stack that has no room for two.
    ///
    /// If the bytes are refused, the game is of no further use.
    #[doc(hidden)]
    pub fn read(&mut self, bytes: &[u8]) -> Result<()> {
        let mut reader = Reader::new(bytes, Self::MAGIC, VERSION)?;
        self.read_fields(&mut reader).and_then(|()| reader.finish()).map_err(|_| Error::BadSave)
    }

    fn read_fields(&mut self, reader: &mut Reader<'_>) -> Result<()> {
        self.dailies.0.clear();
        self.drop_round();
        self.rules = MorphRules {
            base_score: reader.number(),
            hint_cost: reader.number(),
            allow_avoided: reader.flag(),
            // Version 1 has no other rule.
            hints: Hints::Shortest,
        };
        self.rules.check()?;
        self.total = reader.number().cast_signed();
        for _ in 0..reader.byte() {
            self.dailies.0.push(reader.number()).map_err(|_| Error::BadSave)?;
        }
        ensure(self.dailies.0.is_sorted_by(|a, b| a < b), Error::BadSave)?;
        match reader.choice(RoundStatus::ALL)? {
            RoundStatus::NotStarted => {}
            status => self.read_round(status, reader)?,
        }
        if reader.version >= EXTENDED {
            (self.rules.hints, self.round.clues) = (reader.choice(Hints::ALL)?, reader.byte());
            self.round.number = reader.number();
            ensure(self.round.number == 0 || self.round.date.is_some(), Error::BadSave)?;
        }
        let has_paid = self.round.help != Some(Help::Clue) || self.round.clues > 0;
        ensure(has_paid && (self.has_round() || self.round.clues == 0), Error::BadSave)
    }

    fn read_round(&mut self, status: RoundStatus, reader: &mut Reader<'_>) -> Result<()> {
        self.round = Round {
            status,
            moves: reader.byte(),
            hints: reader.byte(),
            clues: 0,
            number: 0,
            help: reader.optional_choice(Help::ALL)?,
            par: Some(reader.byte()).filter(|&par| par > 0),
            is_replay: reader.flag(),
            date: match reader.number() {
                0 => None,
                number => Some(Date::from_number(number)?),
            },
        };
        (self.trail.start, self.target) = (reader.word()?, reader.word()?);
        ensure(self.trail.start.distance(&self.target) > Some(0), Error::BadSave)?;
        ensure(self.trail.start.letter_rules() == self.target.letter_rules(), Error::BadSave)?;
        self.trail.read_changes(&self.target, reader)?;
        ensure(self.could_have_been_played(), Error::BadSave)
    }

    fn could_have_been_played(&self) -> bool {
        let status_fits = match self.round.status {
            RoundStatus::Won => self.trail.last() == self.target,
            status => {
                self.trail.last() != self.target
                    && (status == RoundStatus::Lost) == (self.moves() == Self::MAX_MOVES)
            }
        };
        let least_moves = self.trail.changes.len() as u32;
        status_fits
            && (least_moves..=Self::MAX_MOVES).contains(&self.moves())
            && self.par() <= Some(Self::MAX_MOVES)
    }
}
