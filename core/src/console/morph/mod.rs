//! The dialogue of Word Morph.

mod dealer;
mod left;
mod save;
mod screens;

use core::fmt;

use super::days::{Streak, Today};
use super::dialogue::{Choice, Dialogue, Expected, Game, MenuPart, Reply};
use super::input::{Command, yes_or_no};
use super::notice::Correction;
use super::{Context, Notice};
use crate::daily::kept_rounds::KeptRounds;
use crate::daily::round::Round;
use crate::error::{Error, Result};
use crate::morph::Solution;
use crate::text::copy_into;
use crate::{Calendar, Date, Morph, MoveKinds, Puzzle, Screen, Series, Word};
use dealer::Dealer;

/// Empty for a puzzle that has none.
type Title = heapless::Vec<u8, { Calendar::MAX_TITLE_SIZE }, u8>;

#[derive(Clone, Debug)]
pub struct MorphDialogue {
    pub(super) game: Morph,
    /// Unfinished rounds that were left for another. About three fit.
    pub(super) left: KeptRounds<[u8; 208]>,
    pub(super) dealer: Dealer,
    today: Option<Today>,
    todays_title: Title,
    has_daily: bool,
    has_clues: bool,
    has_finished_a_round: bool,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move it to")]
pub enum Stage {
    StartWord,
    TargetWord {
        start: Word,
    },
    Move {
        title: Title,
    },
    /// The solution is kept, so that drawing needs no search.
    PlayAgain {
        solution: Solution,
        streak: Option<Streak>,
    },
}

impl Game for Morph {
    type Dialogue = MorphDialogue;

    fn into_dialogue(self, seed: u64) -> MorphDialogue {
        let dealer = Dealer::new(seed);
        MorphDialogue {
            game: self,
            left: KeptRounds::NONE,
            dealer,
            today: None,
            todays_title: Title::new(),
            has_daily: false,
            has_clues: false,
            has_finished_a_round: false,
        }
    }
}

impl Dialogue for MorphDialogue {
    type Stage = Stage;

    const SUMMARY: &str =
        "Word Morph: change one letter a move, through real words, to reach the target.\n";

    fn open(&mut self, context: &mut Context<'_>) -> Result<()> {
        self.dealer.open(self.game.rules().move_kinds, &mut context.solver)?;
        self.today = context.today_in(Series::Calendar);
        self.todays_title = title(context, context.today);
        self.has_daily = drawn_day(context).is_some();
        self.has_clues = context.solver.words().has_clues();
        Ok(())
    }

    fn offer_unfinished(&mut self, context: &mut Context<'_>) {
        self.bring_back(context);
    }

    fn draw_menu(&self, part: MenuPart, screen: &mut dyn Screen) -> fmt::Result {
        screens::menu(self, part, screen)
    }

    #[inline(never)]
    fn choose(&mut self, key: &[u8], context: &mut Context<'_>) -> Result<Choice<Stage>> {
        let day = context.day_chosen(Series::Calendar, key);
        let (drawn, kinds) = (drawn_day(context), self.game.rules().move_kinds);
        let (solver, is_left) = (&mut context.solver, !self.game.is_over());
        let puzzle = match (key, day.transpose()?, drawn) {
            (_, Some(day), _) if is_left && self.calendar_day() == Some(day) => None,
            (_, Some(day), _) => Some(context.calendar.puzzle(day, solver)?),
            (b"r" | b"R", ..) if is_left => None,
            ([b'2'..=b'9'] | b"10", ..) => {
                let length = key.iter().fold(0, |tens, digit| tens * 10 + (digit - b'0'));
                Some(self.dealer.deal(length.into(), kinds, solver)?)
            }
            (b"d" | b"D", _, Some(today)) if is_left && self.drawn_day() == Some(today) => None,
            (b"d" | b"D", _, Some(today)) => {
                Some(solver.switched_to(MoveKinds::CLASSIC)?.daily(today, Puzzle::DEFAULT_LENGTH)?)
            }
            (b"t" | b"T", ..) => return Ok(Choice::Begin(Stage::StartWord)),
            (b"l" | b"L", ..) => {
                self.dealer.change_level();
                return Ok(Choice::ChangedSetting);
            }
            _ => return Ok(Choice::NotMine),
        };
        self.take_up(puzzle.as_ref(), context).map(Choice::Begin)
    }

    fn expects(&self, _: &Stage) -> Expected {
        Expected::Answer
    }

    fn answer(
        &mut self,
        stage: &mut Stage,
        line: &[u8],
        context: &mut Context<'_>,
    ) -> Result<Reply> {
        match self.advance(stage, line, context) {
            Err(Error::UnknownWord) => {
                Ok(Reply::Say(Notice::NotAWord(context.solver.words().read(line)?)))
            }
            Err(Error::NoLadder) => Ok(Reply::correct(Correction::NoLadder)),
            other => other,
        }
    }

    fn obey(
        &mut self,
        stage: &mut Stage,
        command: Command,
        context: &mut Context<'_>,
    ) -> Result<Reply> {
        if let Stage::Move { .. } = stage {
            context.catch_up(&mut self.game);
        }
        let solver = &mut context.solver;
        let reply = match (&*stage, command) {
            (Stage::Move { .. }, Command::Hint) => {
                Reply::Say(Notice::Hint(self.game.hint(solver)?))
            }
            (Stage::Move { .. }, Command::Clue) => {
                Reply::Say(Notice::Clue(self.game.pay_for_clue(solver)?))
            }
            (Stage::Move { .. }, Command::Define) => {
                Reply::Say(Notice::Meaning(self.game.current().ok_or(Error::RoundOver)?))
            }
            (_, Command::Define) => Reply::correct(Correction::WhichWord),
            (Stage::Move { .. }, Command::Undo) => self.game.undo().map(|()| Reply::Draw)?,
            (Stage::Move { .. }, Command::Redo) => self.game.redo().map(|()| Reply::Draw)?,
            (Stage::Move { .. }, Command::SwitchEnd) => {
                self.game.switch_end().map(|()| Reply::Draw)?
            }
            (Stage::Move { .. }, Command::GiveUp) => {
                self.game.give_up()?;
                self.end_round(stage, context)
            }
            (Stage::TargetWord { .. }, Command::Undo) => Reply::go(stage, Stage::StartWord),
            (Stage::StartWord | Stage::TargetWord { .. }, Command::GiveUp) => Reply::Menu,
            _ => Reply::correct(Correction::NotHere),
        };
        if let Stage::Move { .. } = stage {
            context.keep(&mut self.game);
        }
        Ok(reply)
    }

    fn draw(&self, stage: &Stage, screen: &mut dyn Screen) -> fmt::Result {
        screens::stage(self, stage, screen)
    }

    fn draw_prompt(&self, stage: &Stage, screen: &mut dyn Screen) -> fmt::Result {
        screen.write_str(screens::prompt(&self.game, stage))
    }

    fn score(&self) -> Option<i32> {
        self.has_finished_a_round.then_some(self.game.total())
    }
}

impl MorphDialogue {
    /// Begins the puzzle that was chosen, or with none goes on with the round in play.
    // Out of line, so that what it needs is off a chip's stack during a draw.
    #[inline(never)]
    fn take_up(&mut self, puzzle: Option<&Puzzle>, context: &mut Context<'_>) -> Result<Stage> {
        if let Some(puzzle) = puzzle {
            self.put_away(puzzle.date.is_none(), context);
            self.game.begin_puzzle(context.solver.words(), puzzle)?;
            self.take_up_left();
        }
        self.game.note_daily();
        context.catch_up(&mut self.game);
        Ok(Stage::Move { title: title(context, self.calendar_day()) })
    }

    fn advance(
        &mut self,
        stage: &mut Stage,
        line: &[u8],
        context: &mut Context<'_>,
    ) -> Result<Reply> {
        Ok(match stage {
            Stage::StartWord => {
                let start = self.game.rules().word(context.solver.words(), line, None)?;
                Reply::go(stage, Stage::TargetWord { start })
            }
            Stage::TargetWord { start } => {
                self.put_away(true, context);
                let solver = &mut context.solver.switched_to(self.game.rules().move_kinds)?;
                self.game.begin(solver, start.as_ref(), line)?;
                self.left.forget(None);
                Reply::go(stage, Stage::Move { title: Title::new() })
            }
            Stage::Move { .. } => {
                context.catch_up(&mut self.game);
                self.game.play(context.solver.words(), line)?;
                context.keep(&mut self.game);
                if self.game.is_over() { self.end_round(stage, context) } else { Reply::Draw }
            }
            Stage::PlayAgain { .. } => match yes_or_no(line) {
                Some(true) => Reply::Menu,
                Some(false) => Reply::Quit,
                None => Reply::correct(Correction::NotYesOrNo),
            },
        })
    }

    /// A round ends whether or not there is a solution to show.
    #[inline(never)]
    fn end_round(&mut self, stage: &mut Stage, context: &mut Context<'_>) -> Reply {
        self.has_finished_a_round = true;
        self.left.forget(self.game.standing().day);
        context.keep(&mut self.game);
        *stage = Stage::PlayAgain { solution: Solution::NONE, streak: context.streak(&self.game) };
        let words = context.solver.words();
        // It is filled in where it lies, since a chip's stack is at its deepest during a search.
        if let (Stage::PlayAgain { solution, .. }, Ok(ladder)) =
            (stage, &mut self.game.solution(&mut context.solver))
        {
            solution.retrace(words, ladder);
        }
        Reply::Draw
    }

    fn calendar_day(&self) -> Option<Date> {
        self.game.number().and(self.game.date())
    }

    fn drawn_day(&self) -> Option<Date> {
        self.game.date().filter(|_| self.game.number().is_none())
    }
}

/// A day has one puzzle, which is drawn only where there is no calendar.
fn drawn_day(context: &Context<'_>) -> Option<Date> {
    context.today.filter(|_| context.calendar.schedule().is_empty())
}

fn title(context: &Context<'_>, day: Option<Date>) -> Title {
    let mut title = Title::new();
    copy_into(
        &mut title,
        day.and_then(|day| context.calendar.title_bytes(day)).unwrap_or_default(),
    );
    title
}
