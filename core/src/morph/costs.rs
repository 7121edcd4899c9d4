//! What help has been paid for, and what more of it would cost.

use super::Morph;
use crate::named::named_enum;

named_enum! {
    /// What a player has been told of the next word.
    #[non_exhaustive]
    pub enum Help {
        // A save holds a variant's place, counted from 1.
        /// The word itself.
        Hint = "hint",
        /// Its clue.
        Clue = "clue",
    }
}

impl Morph {
    /// The help that has been paid for at the current word, and is free to ask for again.
    pub fn help(&self) -> Option<Help> {
        self.round.help
    }

    /// The points that [`hint`](Self::hint) would take off now.
    pub fn hint_cost(&self) -> u32 {
        match self.help() {
            None => self.rules.hint_cost,
            Some(Help::Clue) => self.rules.hint_cost - self.full_clue_cost(),
            Some(Help::Hint) => 0,
        }
    }

    /// The points that [`clue`](Self::clue) would take off now.
    pub fn clue_cost(&self) -> u32 {
        if self.help().is_none() { self.full_clue_cost() } else { 0 }
    }

    /// The points that the round's moves and help have taken off.
    pub(super) fn cost(&self) -> u32 {
        self.moves() + self.hints() * self.rules.hint_cost + self.clues() * self.full_clue_cost()
    }

    fn full_clue_cost(&self) -> u32 {
        self.rules.hint_cost.div_ceil(2)
    }

    pub(super) fn pay_for(&mut self, help: Help) {
        let round = &mut self.round;
        match (round.help, help) {
            (None, Help::Clue) => round.clues = round.clues.saturating_add(1),
            (None | Some(Help::Clue), Help::Hint) => {
                round.clues = round.clues.saturating_sub(round.help.is_some().into());
                round.hints = round.hints.saturating_add(1);
            }
            (Some(Help::Hint), _) | (Some(Help::Clue), Help::Clue) => return,
        }
        round.help = Some(help);
    }
}
