//! The dialogue of Word Morph.

mod dealer;
mod screens;

use core::fmt;

use super::dialogue::{Choice, Dialogue, Expected, Game, MenuPart, Reply};
use super::input::{Command, yes_or_no};
use super::{Context, Notice};
use crate::error::{Error, Result};
use crate::morph::Trail;
use crate::{Morph, Puzzle, Screen, Solver, Word};
use dealer::Dealer;

#[derive(Clone, Debug)]
pub struct MorphDialogue {
    pub(super) game: Morph,
    pub(super) dealer: Dealer,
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
    Move,
    /// The solution is kept, so that drawing needs no search.
    PlayAgain {
        solution: Trail,
    },
}

impl Game for Morph {
    type Dialogue = MorphDialogue;

    fn into_dialogue(self, seed: u64) -> MorphDialogue {
        let dealer = Dealer::new(seed);
        MorphDialogue {
            game: self,
            dealer,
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
        self.dealer.open(&mut context.solver)?;
        self.has_daily = context.today.is_some();
        self.has_clues = context.solver.words().has_clues();
        Ok(())
    }

    fn draw_menu(&self, part: MenuPart, screen: &mut dyn Screen) -> fmt::Result {
        screens::menu(self, part, screen)
    }

    fn choose(&mut self, key: &[u8], context: &mut Context<'_>) -> Result<Choice<Stage>> {
        let solver = &mut context.solver;
        let puzzle = match (key, context.today) {
            (&[digit @ b'2'..=b'9'], _) => self.dealer.deal((digit - b'0').into(), solver)?,
            (b"10", _) => self.dealer.deal(10, solver)?,
            (b"d" | b"D", Some(today)) => solver.daily(today, Puzzle::DEFAULT_LENGTH)?,
            (b"t" | b"T", _) => return Ok(Choice::Begin(Stage::StartWord)),
            (b"l" | b"L", _) => {
                self.dealer.change_level();
                return Ok(Choice::ChangedSetting);
            }
            _ => return Ok(Choice::NotMine),
        };
        self.game.begin_puzzle(solver.words(), &puzzle)?;
        Ok(Choice::Begin(Stage::Move))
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
        match self.advance(stage, line, &mut context.solver) {
            Err(Error::UnknownWord) => Ok(Reply::Say(Notice::NotAWord(Word::new(line)?))),
            Err(Error::NoLadder) => {
                Ok(Reply::correct("No ladder joins those words. Try another, or /undo"))
            }
            other => other,
        }
    }

    fn obey(
        &mut self,
        stage: &mut Stage,
        command: Command,
        context: &mut Context<'_>,
    ) -> Result<Reply> {
        let solver = &mut context.solver;
        Ok(match (&*stage, command) {
            (Stage::Move, Command::Hint) => Reply::Say(Notice::Hint(self.game.hint(solver)?)),
            (Stage::Move, Command::Clue) => {
                Reply::Say(Notice::Clue(self.game.pay_for_clue(solver)?))
            }
            (Stage::Move, Command::Define) => {
                Reply::Say(Notice::Meaning(self.game.current().ok_or(Error::RoundOver)?))
            }
            (_, Command::Define) => Reply::WHICH_WORD,
            (Stage::Move, Command::Undo) => self.game.undo().map(|()| Reply::Draw)?,
            (Stage::Move, Command::GiveUp) => {
                self.game.give_up()?;
                self.end_round(stage, solver)
            }
            (Stage::TargetWord { .. }, Command::Undo) => Reply::go(stage, Stage::StartWord),
            (Stage::StartWord | Stage::TargetWord { .. }, Command::GiveUp) => Reply::Menu,
            (Stage::StartWord | Stage::TargetWord { .. }, Command::Hint | Command::Clue)
            | (Stage::StartWord, Command::Undo)
            | (Stage::PlayAgain { .. }, _) => Reply::NOT_HERE,
        })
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
    fn advance(
        &mut self,
        stage: &mut Stage,
        line: &[u8],
        solver: &mut Solver<'_>,
    ) -> Result<Reply> {
        Ok(match stage {
            Stage::StartWord => {
                let start = self.game.rules().word(solver.words(), line, None)?;
                Reply::go(stage, Stage::TargetWord { start })
            }
            Stage::TargetWord { start } => {
                self.game.begin(solver, start.as_ref(), line)?;
                Reply::go(stage, Stage::Move)
            }
            Stage::Move => {
                self.game.play(solver.words(), line)?;
                if self.game.is_over() { self.end_round(stage, solver) } else { Reply::Draw }
            }
            Stage::PlayAgain { .. } => match yes_or_no(line) {
                Some(true) => Reply::Menu,
                Some(false) => Reply::Quit,
                None => Reply::NOT_YES_OR_NO,
            },
        })
    }

    /// A round ends whether or not there is a solution to show.
    #[inline(never)]
    fn end_round(&mut self, stage: &mut Stage, solver: &mut Solver<'_>) -> Reply {
        self.has_finished_a_round = true;
        *stage = Stage::PlayAgain { solution: Trail::NONE };
        // It is filled in where it lies, since a chip's stack is at its deepest during a search.
        if let (Stage::PlayAgain { solution }, Ok(ladder)) =
            (stage, &mut self.game.solution(solver))
        {
            solution.retrace(ladder);
        }
        Reply::Draw
    }
}
