//! Hidden Word for one: a phrase and a clue, as in a cryptic crossword.

mod board;
mod round;
mod save;

use core::ops::Range;

use heapless::Vec;

use super::place::{Passage, Place, is_same_word};
use super::{TurnStatus, slip};
use crate::daily::schedule::Content;
use crate::error::{Error, Result, ensure};
use crate::text::LetterRules;
use crate::{Calendar, Date, Notes, Phrase, Record, Schedule, Series, Word, text};
pub(crate) use round::Slips;

const POINTS: u32 = 10;
const CHANCES: u32 = 5;
const MISS_COST: u32 = 2;
pub(crate) const HINT_COST: u32 = 3;
/// The most bytes in a phrase, its answer and its clue, with the tabs between them.
const LINE_SIZE: usize = 160;

/// A day's solo puzzle of Hidden Word, and how the player is getting on.
///
/// It is plain data. Until it is over, only a save gives its answer away.
///
/// ```
/// # use lexicade::{Date, Error, Riddle, TurnStatus};
/// let mut game = Riddle::new();
/// game.begin("A gentle breeze\tagent\tspy", Date::new(2027, 1, 1)?)?;
/// assert_eq!(game.guess("gent"), Err(Error::WrongLength));
/// assert_eq!(game.hint()?, 'a');
/// assert_eq!((game.guess("agent")?, game.points()), (TurnStatus::Found, 7));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Riddle {
    /// The phrase, the answer and the clue, with tabs between.
    line: Vec<u8, LINE_SIZE, u8>,
    place: Place,
    date: Date,
    number: u32,
    status: TurnStatus,
    misses: u8,
    is_hinted: bool,
    is_replay: bool,
}

impl Riddle {
    /// The built-in riddles, one a line. A day of them never changes.
    #[cfg(feature = "english")]
    pub const ENGLISH: &str = include_str!("../../../data/riddles.txt");

    /// A game with no riddle yet.
    pub const fn new() -> Self {
        Self {
            line: Vec::new(),
            place: Place::NONE,
            date: Calendar::FIRST_DAY,
            number: 0,
            status: TurnStatus::NotStarted,
            misses: 0,
            is_hinted: false,
            is_replay: false,
        }
    }

    /// Begins a day's riddle, and drops any that is under way.
    ///
    /// Each line of `riddles` is perhaps a date, and then a phrase, its answer and a clue, with
    /// tabs between. With no dates they begin on [`Calendar::FIRST_DAY`], and come round again.
    /// [`Schedule::check`] finds bad lines.
    // Out of line, so that its copies are off a chip's stack when the caller goes on.
    #[inline(never)]
    pub fn begin(&mut self, riddles: impl AsRef<[u8]>, date: Date) -> Result<()> {
        let entry = Schedule::new(Series::Riddles, &riddles).on(date)?;
        let Content::Riddle(fields) = entry.content else { return Err(Error::BadCalendar) };
        let mut game = Self { date, number: entry.position.number, ..Self::new() };
        game.set_up(fields.first()).map_err(|_| Error::BadCalendar)?;
        *self = game;
        Ok(())
    }

    pub(crate) fn of(fields: [&[u8]; 3]) -> Result<Self> {
        let mut game = Self::new();
        game.set_up(fields).map(|()| game)
    }

    /// Gives a new game its riddle.
    fn set_up(&mut self, [phrase, answer, clue]: [&[u8]; 3]) -> Result<()> {
        let word = Word::new(answer)?;
        ensure(Phrase::check(phrase)? == phrase, Error::BadCharacter)?;
        if !Notes::is_clue(clue) {
            let is_harmless = text::is_line(clue, clue.len());
            return Err(if is_harmless { Error::TooLong } else { Error::BadCharacter });
        }
        let find = |skip_punctuation| {
            Place::of(&word, Passage(phrase, LetterRules::NONE), skip_punctuation)
        };
        // The answer crosses punctuation only where it must.
        self.place = find(false).or_else(|| find(true)).ok_or(Error::NotInPhrase)?;
        self.status = TurnStatus::Guessing;
        let mut parts = [phrase, b"\t", answer, b"\t", clue].into_iter();
        ensure(parts.all(|part| text::copy_into(&mut self.line, part)), Error::TooLong)
    }

    /// Makes a guess, and says how the riddle then stands. A slip of typing, or a guess of the
    /// wrong length, is refused.
    pub fn guess(&mut self, word: impl AsRef<[u8]>) -> Result<TurnStatus> {
        self.ensure_guessing()?;
        let (guess, answer) = (Word::new(word)?, self.word());
        if is_same_word(&guess, &answer) {
            self.status = TurnStatus::Found;
        } else {
            slip::ensure_meant(&guess, Passage(self.field(0), LetterRules::NONE), true)?;
            ensure(guess.len() == answer.len(), Error::WrongLength)?;
            self.misses += 1;
            if self.chances() == 0 {
                self.status = TurnStatus::OutOfChances;
            }
        }
        Ok(self.status)
    }

    /// The answer's first letter, which is paid for once.
    pub fn hint(&mut self) -> Result<char> {
        self.ensure_guessing()?;
        self.is_hinted = true;
        self.first_letter().ok_or(Error::TurnOver)
    }

    /// Ends the riddle with no points.
    pub fn give_up(&mut self) -> Result<()> {
        self.ensure_guessing().map(|()| self.status = TurnStatus::GivenUp)
    }

    /// Like [`Morph::keep_record`](crate::Morph::keep_record), for a record of [`Series::Riddles`].
    pub fn keep_record(&mut self, record: &mut Record, today: Date) -> Result<bool> {
        record.keep(self, today)
    }

    /// Takes the riddle back to its start.
    pub(crate) fn restart(&mut self) {
        (self.status, self.misses, self.is_hinted) = (TurnStatus::Guessing, 0, false);
    }

    fn ensure_guessing(&self) -> Result<()> {
        ensure(!self.is_over(), Error::TurnOver)
    }

    fn field(&self, index: usize) -> &[u8] {
        field(&self.line, index)
    }

    fn word(&self) -> Word {
        self.place.word(Passage(self.field(0), LetterRules::NONE))
    }

    fn has_begun(&self) -> bool {
        self.status != TurnStatus::NotStarted
    }

    /// How the riddle stands. It is never [`TurnStatus::NotInPhrase`]: such a guess is a miss.
    pub fn status(&self) -> TurnStatus {
        self.status
    }

    /// Whether no riddle is under way.
    pub fn is_over(&self) -> bool {
        self.status != TurnStatus::Guessing
    }

    /// The day whose riddle this is.
    pub fn date(&self) -> Option<Date> {
        self.has_begun().then_some(self.date)
    }

    /// Its number, which is 1 for the first of its riddles.
    pub fn number(&self) -> Option<u32> {
        self.has_begun().then_some(self.number)
    }

    /// The phrase that hides the answer.
    pub fn phrase(&self) -> Option<&str> {
        str::from_utf8(self.field(0)).ok().filter(|_| self.has_begun())
    }

    /// What the answer means.
    pub fn clue(&self) -> Option<&str> {
        str::from_utf8(self.field(2)).ok().filter(|_| self.has_begun())
    }

    /// The number of letters in the answer.
    pub fn length(&self) -> Option<usize> {
        self.has_begun().then(|| self.word().len())
    }

    /// The answer's first letter, once a hint has been paid for.
    pub fn first_letter(&self) -> Option<char> {
        self.word().chars().next().filter(|_| self.is_hinted)
    }

    /// The points that [`hint`](Self::hint) would cost now: none once it has been paid for.
    pub fn hint_cost(&self) -> u32 {
        if self.is_hinted { 0 } else { HINT_COST }
    }

    /// The points at stake or, once it is over, those that it scored. A replay has none.
    pub fn points(&self) -> u32 {
        let can_score = matches!(self.status, TurnStatus::Guessing | TurnStatus::Found);
        let cost = u32::from(self.misses) * MISS_COST + u32::from(self.is_hinted) * HINT_COST;
        if can_score && !self.is_replay { POINTS.saturating_sub(cost) } else { 0 }
    }

    /// The guesses that are left.
    pub fn chances(&self) -> u32 {
        CHANCES.saturating_sub(self.misses.into())
    }

    /// Whether the player's record had this day done already.
    pub fn is_replay(&self) -> bool {
        self.is_replay
    }

    /// The answer, once the riddle is over.
    pub fn answer(&self) -> Option<Word> {
        (self.has_begun() && self.is_over()).then(|| self.word())
    }

    /// Where the answer stands in the phrase, in characters, once the riddle is over.
    pub fn answer_place(&self) -> Option<Range<usize>> {
        (self.has_begun() && self.is_over()).then(|| self.place.range())
    }
}

fn field(line: &[u8], index: usize) -> &[u8] {
    line.split(|&byte| byte == b'\t').nth(index).unwrap_or_default()
}

impl Default for Riddle {
    fn default() -> Self {
        Self::new()
    }
}
