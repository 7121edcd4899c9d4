//! Opening a day. That begins nothing, and loses nothing of the day that was open.

use super::{DailyGame, OpenRound};
use crate::daily::record::Owner;
use crate::daily::round::Round;
use crate::error::Result;
use crate::{Calendar, Date, Dictionary, MorphRules, MoveKinds, Puzzle, Schedule, Series, Solver};

impl<R: AsRef<[u8]> + AsMut<[u8]> + ?Sized> DailyGame<R> {
    /// Opens a day of a calendar as it was left, finished or not.
    ///
    /// A day that is done, but whose round is not kept, opens as a [`replay`](Self::replay).
    pub fn open(
        &mut self,
        solver: &mut Solver<'_>,
        calendar: Calendar<'_>,
        date: Date,
    ) -> Result<()> {
        let schedule = calendar.schedule();
        let owner = self.head.owner.joined(Owner::known(Series::Calendar, schedule.id()?))?;
        self.open_puzzle(owner, solver.words(), &calendar.puzzle(date, solver)?)?;
        self.parts_mut().1.note_gaps(schedule, date);
        Ok(())
    }

    /// Like [`open`](Self::open) for [`Series::Daily`], on words that have no calendar. A day that
    /// has been begun keeps its length.
    pub fn open_drawn(&mut self, solver: &mut Solver<'_>, date: Date, length: usize) -> Result<()> {
        let puzzle = solver.switched_to(MoveKinds::CLASSIC)?.daily(date, length)?;
        self.open_drawn_puzzle(solver, &puzzle)
    }

    // Out of line, so that what it needs is off a chip's stack during the draw.
    #[inline(never)]
    fn open_drawn_puzzle(&mut self, solver: &Solver<'_>, puzzle: &Puzzle) -> Result<()> {
        let words = solver.words();
        let owner = self.head.owner.joined(Owner::known(Series::Daily, words.fingerprint()))?;
        self.open_puzzle(owner, words, puzzle)
    }

    /// Like [`open`](Self::open), for the riddles of [`Riddle::begin`](crate::Riddle::begin).
    pub fn open_riddle(&mut self, riddles: impl AsRef<[u8]>, date: Date) -> Result<()> {
        let schedule = Schedule::new(Series::Riddles, &riddles);
        let owner = self.head.owner.joined(Owner::known(Series::Riddles, schedule.id()?))?;
        let mut round = OpenRound::new(Series::Riddles);
        round.riddle()?.begin(&riddles, date)?;
        self.switch_to(owner, &mut round);
        self.parts_mut().1.note_gaps(schedule, date);
        Ok(())
    }

    /// Begins the open day again, if it is done, in a round that scores nothing. The day keeps its
    /// result, and opening it shows its own round again.
    pub fn replay(&mut self) {
        let open = self.head.round.standing();
        if open.day.is_some() && (open.is_over || open.is_replay) {
            self.put_away();
            self.head.round.restart();
            self.head.round.set_replay(true);
            self.head.is_unsaved = true;
        }
    }

    /// The puzzle's ends are as `words` spell them.
    fn open_puzzle(&mut self, owner: Owner, words: Dictionary<'_>, puzzle: &Puzzle) -> Result<()> {
        check(words, puzzle).and_then(|()| self.open_checked(owner, words, puzzle))
    }

    // Out of line, like the check, so that its round is off a chip's stack during a search or a look-up.
    #[inline(never)]
    fn open_checked(&mut self, owner: Owner, words: Dictionary<'_>, puzzle: &Puzzle) -> Result<()> {
        let mut round = OpenRound::new(owner.series);
        round.ladder()?.begin_between([&puzzle.start, &puzzle.target], words, puzzle);
        self.switch_to(owner, &mut round);
        Ok(())
    }

    fn switch_to(&mut self, owner: Owner, round: &mut OpenRound) {
        self.head.owner = owner;
        let (open, day) = (self.head.round.standing(), round.standing().day);
        let is_in_play = open.is_worth_keeping() || !open.is_over && open.effort > 0;
        if open.day == day && is_in_play {
            return;
        }
        if let Some(kept) = self.rounds().of(day) {
            // Every kept round was checked on its way in.
            round.read(kept.save).ok();
        }
        self.parts_mut().2.forget(day);
        self.put_away();
        self.head.round.take(round);
        self.mark_replay();
        self.head.is_unsaved |= self.head.round.standing() != open;
    }

    /// An unfinished round for which no room is left counts as given up, or it could be begun again.
    pub(super) fn put_away(&mut self) {
        let (head, mut history, mut rounds) = self.parts_mut();
        if head.round.standing().is_worth_keeping() {
            rounds.make_room_for(&head.round, &mut |_, date| _ = history.enter_late(date, None));
        }
    }
}

#[inline(never)]
fn check(words: Dictionary<'_>, puzzle: &Puzzle) -> Result<()> {
    MorphRules::default().ends_to_begin(words, puzzle).map(drop)
}
