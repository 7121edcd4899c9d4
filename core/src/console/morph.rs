//! The dialogue of Word Morph.

use super::{Console, Context, Notice, Reply, Stage, yes_or_no};
use crate::morph::Trail;
use crate::{Error, Word};

impl Console {
    pub(super) fn reply_in_morph(&mut self, line: &[u8], context: &mut Context<'_>) -> Reply {
        let words = context.solver.words();
        let explain = |cause| match (cause, Word::new(line)) {
            (Error::UnknownWord, Ok(word)) => Notice::NotAWord(word),
            _ => Notice::Refused(cause),
        };
        match self.stage {
            Stage::StartWord => {
                let start = self.morph.rules().word(words, line, None).map_err(explain)?;
                self.go_to(Stage::TargetWord(start))
            }
            Stage::TargetWord(start) => {
                self.morph.begin(&mut context.solver, start, line).map_err(explain)?;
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

    fn end_round(&mut self, context: &mut Context<'_>) -> Reply {
        self.has_finished_a_round = true;
        self.stage = Stage::PlayAgain(Trail::new(self.morph.start().ok_or(Error::RoundOver)?));
        if let Stage::PlayAgain(best) = &mut self.stage {
            self.morph
                .solution(&mut context.solver)?
                .skip(1)
                .try_for_each(|word| best.push(&word))?;
        }
        Ok(())
    }
}
