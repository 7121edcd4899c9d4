//! A game of Word Morph as bytes. `core/src/save.rs` defines the types of field.
//!
//! | field | type |
//! |---|---|
//! | base score, hint cost, allow avoided | `u32`, `u32`, flag |
//! | game score | `i32` |
//! | daily puzzles begun, rising, each `date << 4 \| length`. The calendar's have length 0 | list of up to 24 `u32` |
//! | status: not started, playing, won, lost or given up. If not started, the next four rows are left out | choice |
//! | moves, hints, what is paid for at the start word, or before version 4 at the last (nothing, a hint or a clue), par or 0, whether it is a replay | `u8`, `u8`, choice, `u8`, flag |
//! | the daily puzzle's date, or 0 | date |
//! | start, target | two words |
//! | the *moves* of both ends, as they were made | list of up to 100 `u32` |
//! | from version 2: hints (shortest or familiar), clues taken, the day's number in the calendar or 0 | choice, `u8`, `u32` |
//! | from version 4: the kinds of move, as 1 for the rules' `resize`, 2 for their `rearrange`, and 4 and 8 for the round's | `u8` |
//! | from version 4: the end in play (start or target), what is paid for at the target, and the undos, redos and switches since the last move | two choices, `u8` |
//!
//! Version 3 has the fields of version 2.
//!
//! | a move's bits | hold |
//! |---|---|
//! | 0 to 21 | The new letter's code point, or an order. Divide an order by the letters that are left: the remainder picks one of them, and the quotient picks the rest |
//! | 22, 23 | What is paid for at the word that it makes |
//! | 24 to 27 | The place, from 0 |
//! | 28, 29 | 0 to change, 1 to add, 2 to drop and 3 to rearrange |
//! | 30, 31 | Whether it is played from the target, and whether it is undone |

use core::num::NonZeroU8;

use super::{End, Help, Hints, Morph, MorphRules, Round, RoundStatus};
use crate::error::{Error, Result, ensure};
use crate::save::{Reader, Writer, fitted};
use crate::{Date, MoveKinds, Word};

const VERSION: u8 = 4;
/// The first with the rule for hints, clues and the day's number.
const EXTENDED: u8 = 2;
/// The first with other kinds of move, both ends, and undone moves.
const BOTH_ENDS: u8 = 4;

impl Morph {
    pub(crate) const MAGIC: &[u8; 4] = b"LXWM";

    /// Room for any save: the largest takes 624 bytes.
    pub const SAVE_SIZE: usize = 768;

    /// Writes the game to the start of `buffer`, and returns how many bytes that took.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize> {
        fitted(self.write_game(buffer), buffer)
    }

    /// Writes as much of a save as `buffer` holds, and returns the size of it all.
    #[doc(hidden)]
    pub fn write_game(&self, buffer: &mut [u8]) -> usize {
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
        let Round { help: [_, at_target], move_kinds, end, free_turns, .. } = self.round;
        writer.byte(self.rules.move_kinds.bits() | move_kinds.bits() << 2);
        writer.bytes(&[end as u8, Help::bits(at_target), free_turns]);
        writer.end()
    }

    fn write_round(&self, has_ladder: bool, writer: &mut Writer<'_>) {
        let Round { moves, hints, help: [at_start, _], par, date, is_replay, .. } = self.round;
        let par = par.map_or(0, NonZeroU8::get);
        writer.bytes(&[moves, hints, Help::bits(at_start), par, is_replay.into()]);
        writer.number(date.map_or(0, Date::number));
        writer.word(&self.start);
        writer.word(&self.target);
        if has_ladder { self.trail.write(writer) } else { writer.byte(0) }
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
            move_kinds: MoveKinds::CLASSIC,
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
        self.read_ends(reader)?;
        let is_blank = self.round == Round::new(RoundStatus::NotStarted);
        ensure(
            if self.has_round() { self.could_have_been_played() } else { is_blank },
            Error::BadSave,
        )
    }

    fn read_round(&mut self, status: RoundStatus, reader: &mut Reader<'_>) -> Result<()> {
        self.round = Round {
            moves: reader.byte(),
            hints: reader.byte(),
            help: [reader.optional_choice(Help::ALL)?, None],
            par: NonZeroU8::new(reader.byte()),
            is_replay: reader.flag(),
            date: match reader.number() {
                0 => None,
                number => Some(Date::from_number(number)?),
            },
            ..Round::new(status)
        };
        (self.start, self.target) = (reader.word()?, reader.word()?);
        self.trail.read(reader)
    }

    fn read_ends(&mut self, reader: &mut Reader<'_>) -> Result<()> {
        if reader.version < BOTH_ENDS {
            // The help was that of the last word, and every move that is gone was undone.
            let help = self.round.help[0].take();
            self.set_help(help);
            self.round.free_turns = self.round.moves.saturating_sub(self.trail.size() as u8);
            return Ok(());
        }
        let kinds = reader.byte();
        self.rules.move_kinds = MoveKinds::from_bits(kinds);
        self.round.move_kinds = MoveKinds::from_bits(kinds >> 2);
        self.round.end = reader.choice(End::ALL)?;
        self.round.help[1] = reader.optional_choice(Help::ALL)?;
        self.round.free_turns = reader.byte();
        ensure(kinds < 16, Error::BadSave)
    }

    fn could_have_been_played(&self) -> bool {
        let (start, target, kinds) = (&self.start, &self.target, self.move_kinds());
        start != target
            && (start.len() == target.len() || kinds.resize)
            && start.letter_rules() == target.letter_rules()
            && End::ALL.iter().all(|&end| self.trail.could_follow(self.first_word(end), end, kinds))
            && self.has_ends_that_fit_its_status()
            && (self.trail.size()..=Self::MAX_MOVES).contains(&self.moves())
            && self.par() <= Some(Self::MAX_MOVES)
            && (self.help() != Some(Help::Clue) || self.round.clues > 0)
    }

    /// Two ends have no word in common, but for the last of each once they have met.
    fn has_ends_that_fit_its_status(&self) -> bool {
        let times_below =
            |word: &Word| self.trail.sum(&self.target, End::Target, &|it| (it == word).into());
        let shared = self.trail.sum(&self.start, End::Start, &times_below);
        match self.round.status {
            RoundStatus::Won => {
                shared == 1 && self.last_word(End::Start) == self.last_word(End::Target)
            }
            status => {
                shared == 0 && (status == RoundStatus::Lost) == (self.moves() == Self::MAX_MOVES)
            }
        }
    }
}
