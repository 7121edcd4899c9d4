//! A day as a calendar or a file of riddles states it, which is what an editor's tools go by.

use super::{BadLine, Content, Entry, Position, Schedule, parse};
use crate::error::{Error, Result};
use crate::{Date, IS_CHIP, MoveKinds, Pool, Puzzle, READS_WRITTEN, Solver, Word};

#[doc(hidden)]
impl<'a> Schedule<'a> {
    /// The days from a date on, in one pass over the text.
    pub fn days(&self, from: Date) -> impl Iterator<Item = ScheduledDay<'a>> + use<'a> {
        self.entries(Position::of(from)).map_while(Result::ok).map(ScheduledDay)
    }

    /// Each day that the text holds, once, and each line whose date can't be read.
    pub fn stored_days(&self) -> Result<impl Iterator<Item = StoredDay<'a>> + use<'a>, BadLine> {
        let mut days = self.stored()?;
        let mut is_lost = false;
        // A written calendar goes on at its next line, and a packed one has none.
        Ok(core::iter::from_fn(move || {
            let day = days.next().filter(|_| !is_lost)?;
            is_lost = day.is_err() && days.is_packed();
            Some(day.map(ScheduledDay))
        }))
    }
}

type StoredDay<'a> = Result<ScheduledDay<'a>, BadLine>;

#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct ScheduledDay<'a>(pub(crate) Entry<'a>);

impl<'a> ScheduledDay<'a> {
    pub fn date(&self) -> Result<Date> {
        self.0.date()
    }

    pub fn number(&self) -> u32 {
        self.0.position.number
    }

    /// The line of the text that it is on.
    pub fn line(&self) -> u32 {
        self.0.line
    }

    pub fn check(&self) -> Result<(), BadLine> {
        self.0.check()
    }

    pub fn title(&self) -> Option<&'a str> {
        str::from_utf8(self.0.title().ok()?).ok().filter(|title| !title.is_empty())
    }

    /// A riddle's phrase, answer and clue.
    pub fn riddle(&self) -> Option<[&'a str; 3]> {
        let Content::Riddle(fields) = self.0.content else { return None };
        Some(fields.first().map(|field| str::from_utf8(field).unwrap_or_default()))
    }

    /// The puzzle as the text has it, whatever the words are. Its par is 0 if none is stated.
    pub fn stated(&self) -> Result<Puzzle> {
        let ([start, target], par, move_kinds) = match self.0.content {
            Content::Packed(puzzle) => (puzzle.ends()?, puzzle.par.into(), MoveKinds::CLASSIC),
            Content::Ladder(fields) => {
                let [start, target, par] = fields.first();
                let par = parse(par, 10).map_or(0, |par| par.try_into().unwrap_or(u32::MAX));
                let kinds = fields.move_kinds().map_err(|_| Error::BadCalendar)?;
                ([Word::new(start)?, Word::new(target)?], par, kinds)
            }
            Content::Riddle(_) => return Err(Error::BadCalendar),
        };
        Ok(Puzzle { move_kinds, ..self.dated(Puzzle::new(start, target, par))? })
    }

    pub fn puzzle(&self, solver: &mut Solver<'_>) -> Result<Puzzle> {
        self.0.title()?;
        let words = solver.words();
        let (start, target, par, move_kinds) = match self.0.content {
            Content::Packed(puzzle) => {
                let ([start, target], kinds) = (puzzle.ends()?, MoveKinds::CLASSIC);
                let par = own_par(&mut solver.switched_to(kinds)?, [&start, &target], puzzle.par)?;
                (words.spell(start)?, words.spell(target)?, par, kinds)
            }
            Content::Ladder(fields) if READS_WRITTEN => {
                let [start, target] = fields.first();
                let kinds = fields.move_kinds().map_err(|_| Error::BadCalendar)?;
                let par = solver.switched_to(kinds)?.par(start, target, Pool::Playable)?;
                (words.spell(start)?, words.spell(target)?, par, kinds)
            }
            Content::Ladder(_) | Content::Riddle(_) => return Err(Error::BadCalendar),
        };
        self.dated(Puzzle { move_kinds, ..Puzzle::new(start, target, par) })
    }

    fn dated(&self, puzzle: Puzzle) -> Result<Puzzle> {
        Ok(Puzzle { date: Some(self.date()?), number: Some(self.number()), ..puzzle })
    }
}

/// A packed par may be that of other words. Firmware packs its days for its own, and lends no scratch.
#[inline(always)]
fn own_par(solver: &mut Solver<'_>, [start, target]: [&Word; 2], packed: u8) -> Result<u32> {
    solver.ends(start.as_ref(), target.as_ref())?;
    match (!IS_CHIP).then(|| solver.par(start, target, Pool::Playable)) {
        None | Some(Err(Error::ScratchTooSmall)) => Ok(packed.into()),
        Some(found) => found,
    }
}
