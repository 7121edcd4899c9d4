//! The dialogue of Hidden Word.
//!
//! Where the dictionary folds accents away, they are folded out of all that is typed here too.

mod save;
mod screens;

use core::fmt;

use super::Context;
use super::dialogue::{Choice, Dialogue, Expected, Game, MenuPart, Reply};
use super::input::{Command, yes_or_no};
use super::notice::Correction;
use crate::error::Result;
use crate::{Computer, Dictionary, HiddenWord, Phrase, Player, Screen, TurnStatus, Word};

/// The numbers of rounds that the menu goes through, besides none.
const MATCH_LENGTHS: [u32; 3] = [1, 3, 5];

#[derive(Clone, Debug)]
pub struct HiddenDialogue {
    pub(super) game: HiddenWord,
    computer: Computer,
    /// The setting for the next match.
    rounds: u32,
    has_computer: bool,
    is_against_computer: bool,
    /// The latest match was begun, and has been neither finished nor given up.
    is_under_way: bool,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move it to")]
pub enum Stage {
    Phrase,
    Secret {
        phrase: Phrase,
    },
    Guess,
    /// The computer has guessed, and hides next.
    ComputersTurn,
    AnotherRound,
    MatchOver,
}

impl Game for HiddenWord {
    type Dialogue = HiddenDialogue;

    fn into_dialogue(self, seed: u64) -> HiddenDialogue {
        let computer = Computer::new(seed);
        HiddenDialogue {
            rounds: self.rules().rounds,
            game: self,
            computer,
            has_computer: false,
            is_against_computer: false,
            is_under_way: false,
        }
    }
}

impl Dialogue for HiddenDialogue {
    type Stage = Stage;

    const SUMMARY: &str = "Hidden Word: find the word in the phrase. It may run across spaces.\n";

    fn open(&mut self, context: &mut Context<'_>) -> Result<()> {
        self.has_computer = !context.phrases.is_empty();
        Ok(())
    }

    fn draw_menu(&self, part: MenuPart, screen: &mut dyn Screen) -> fmt::Result {
        screens::menu(self, part, screen)
    }

    #[inline(never)]
    fn choose(&mut self, key: &[u8], context: &mut Context<'_>) -> Result<Choice<Stage>> {
        self.is_against_computer = match key {
            b"h" | b"H" => false,
            b"c" | b"C" if !context.phrases.is_empty() => {
                // A trial, so that nobody plays half a round to learn that no phrase suits the words.
                let (words, mut phrase) = (context.solver.words(), Phrase::NONE);
                self.computer.deal(words, &self.game, context.phrases, &mut phrase)?;
                true
            }
            b"g" | b"G" if self.can_resume() => return Ok(Choice::Begin(self.next_turn())),
            b"m" | b"M" => {
                self.rounds =
                    MATCH_LENGTHS.into_iter().find(|&rounds| rounds > self.rounds).unwrap_or(0);
                return Ok(Choice::ChangedSetting);
            }
            _ => return Ok(Choice::NotMine),
        };
        self.game.restart(self.rounds);
        self.is_under_way = true;
        Ok(Choice::Begin(Stage::Phrase))
    }

    fn expects(&self, stage: &Stage) -> Expected {
        let has_slash = |phrase: &Phrase| phrase.chars().any(|character| character == '/');
        match stage {
            Stage::Secret { .. } if !self.is_against_computer => Expected::Secret,
            Stage::Phrase | Stage::Secret { .. } => Expected::AnyText,
            // A guess that isn't in the phrase ends the turn, which a mistyped command should not.
            Stage::Guess if self.game.phrase().is_some_and(has_slash) => Expected::AnyText,
            Stage::Guess | Stage::ComputersTurn | Stage::AnotherRound | Stage::MatchOver => {
                Expected::Answer
            }
        }
    }

    fn answer(
        &mut self,
        stage: &mut Stage,
        line: &[u8],
        context: &mut Context<'_>,
    ) -> Result<Reply> {
        let words = context.solver.words();
        Ok(match stage {
            Stage::Phrase => Reply::go(stage, Stage::Secret { phrase: words.spell_phrase(line)? }),
            Stage::Secret { phrase } if self.is_against_computer => {
                self.challenge_computer(words, phrase, words.spell(line)?)?;
                Reply::go(stage, Stage::ComputersTurn)
            }
            Stage::Secret { phrase } => {
                self.game.hide_with(words, phrase, words.spell(line)?)?;
                *stage = Stage::Guess;
                Reply::ClearAndDraw
            }
            Stage::ComputersTurn => {
                // If the computer has no phrase after all, the match can't go on.
                if let Err(cause) = self.computer.hide(words, &mut self.game, context.phrases) {
                    self.end_match(stage);
                    return Err(cause);
                }
                Reply::go(stage, Stage::Guess)
            }
            Stage::Guess => self.game.guess(words.spell(line)?).map(|_| self.after_guess(stage))?,
            Stage::AnotherRound => match yes_or_no(line) {
                Some(true) => Reply::go(stage, Stage::Phrase),
                Some(false) => self.end_match(stage),
                None => Reply::correct(Correction::NotYesOrNo),
            },
            Stage::MatchOver => Reply::Menu,
        })
    }

    fn obey(&mut self, stage: &mut Stage, command: Command, _: &mut Context<'_>) -> Result<Reply> {
        Ok(match (&*stage, command) {
            (Stage::Guess, Command::GiveUp) => {
                self.game.give_up().map(|()| self.after_guess(stage))?
            }
            (Stage::Secret { .. }, Command::Undo) => Reply::go(stage, Stage::Phrase),
            (Stage::Phrase | Stage::Secret { .. }, Command::GiveUp) if self.is_between_rounds() => {
                self.end_match(stage)
            }
            (Stage::Phrase | Stage::Secret { .. }, Command::GiveUp) => {
                self.is_under_way = false;
                Reply::Menu
            }
            (_, Command::Define) => Reply::correct(Correction::WhichWord),
            (Stage::Phrase | Stage::Guess, Command::Undo)
            | (Stage::ComputersTurn | Stage::AnotherRound | Stage::MatchOver, _)
            | (_, Command::Hint | Command::Clue | Command::Redo | Command::SwitchEnd) => {
                Reply::correct(Correction::NotHere)
            }
        })
    }

    fn draw(&self, stage: &Stage, screen: &mut dyn Screen) -> fmt::Result {
        screens::stage(self, stage, screen)
    }

    fn draw_prompt(&self, stage: &Stage, screen: &mut dyn Screen) -> fmt::Result {
        screens::prompt(self, stage, screen)
    }
}

impl HiddenDialogue {
    fn challenge_computer(
        &mut self,
        words: Dictionary<'_>,
        phrase: &Phrase,
        word: Word,
    ) -> Result<()> {
        self.game.hide_from_computer(words, phrase, word)?;
        while !self.game.is_over() {
            self.computer.guess(words, &mut self.game)?;
        }
        Ok(())
    }

    fn after_guess(&mut self, stage: &mut Stage) -> Reply {
        if self.game.is_match_over() {
            self.end_match(stage)
        } else {
            Reply::go(stage, self.next_turn())
        }
    }

    /// Where a match goes on, once a word has been hidden in it.
    fn next_turn(&self) -> Stage {
        match (self.game.is_over(), self.game.hider()) {
            (false, _) => Stage::Guess,
            (true, Player::Two) if self.is_against_computer => Stage::ComputersTurn,
            (true, Player::One) if self.game.rules().rounds == 0 => Stage::AnotherRound,
            (true, Player::One | Player::Two) => Stage::Phrase,
        }
    }

    fn end_match(&mut self, stage: &mut Stage) -> Reply {
        self.is_under_way = false;
        Reply::go(stage, Stage::MatchOver)
    }

    fn can_resume(&self) -> bool {
        self.is_under_way && self.game.status() != TurnStatus::NotStarted
    }

    /// The match that can go on, and whether it is against the computer.
    pub(super) fn unfinished(&self) -> Option<(&HiddenWord, bool)> {
        self.can_resume().then_some((&self.game, self.is_against_computer))
    }

    pub(super) fn drop_match(&mut self) {
        self.is_under_way = false;
    }

    pub(super) fn take_match_of(&mut self, earlier: &Self) {
        if earlier.can_resume() {
            self.game.clone_from(&earlier.game);
            (self.is_against_computer, self.is_under_way) = (earlier.is_against_computer, true);
        }
    }

    /// Whether both players have had as many turns, and at least one, so that there can be a winner.
    fn is_between_rounds(&self) -> bool {
        self.game.turns() > 0 && self.game.hider() == Player::One
    }
}
