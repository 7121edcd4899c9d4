//! The dialogue of Word Morph.

use super::{Console, Context, Notice, Reply, Stage, yes_or_no};
use crate::{Error, Word};

impl Console {
    #[inline(never)]
    pub(super) fn reply_in_morph(&mut self, line: &[u8], context: &mut Context<'_>) -> Reply {
        let words = context.solver.words();
        let explain = |cause| match (cause, Word::new(line)) {
            (Error::UnknownWord, Ok(word)) => Notice::NotAWord(word),
            (Error::NoLadder, _) => {
                Notice::Say("No ladder joins those words. Try another, or /undo")
            }
            _ => Notice::Refused(cause),
        };
        match self.stage {
            Stage::StartWord => {
                let start = self.morph.rules().word(words, line, None).map_err(explain)?;
                self.first_line.set(start.chars());
                self.go_to(Stage::TargetWord)
            }
            Stage::TargetWord => {
                self.morph
                    .begin(&mut context.solver, self.first_line.as_ref(), line)
                    .map_err(explain)?;
                self.go_to(Stage::Move)
            }
            Stage::Move => {
                self.morph.play(words, line).map_err(explain)?;
                if self.morph.is_over() { self.end_round(context) } else { Ok(()) }
            }
            _ if yes_or_no(line)? => self.go_to(Stage::Menu),
            _ => self.leave(),
        }
    }

    pub(super) fn give_up_round(&mut self, context: &mut Context<'_>) -> Reply {
        self.morph.give_up()?;
        self.end_round(context)
    }

    #[inline(never)]
    fn end_round(&mut self, context: &mut Context<'_>) -> Reply {
        self.has_finished_a_round = true;
        self.stage = Stage::PlayAgain;
        self.solution.restart(self.morph.start().ok_or(Error::RoundOver)?);
        let mut best = self.morph.solution(&mut context.solver)?;
        Ok(best.by_ref().skip(1).try_for_each(|word| self.solution.push(&word))?)
    }
}
