//! What help has been paid for, and what more of it would cost.

use super::{End, Morph};
use crate::named::named_enum;

named_enum! {
    /// What a player has been told of the next word.
    #[non_exhaustive]
    pub enum Help {
        /// The word itself.
        Hint = "hint",
        /// Its clue.
        Clue = "clue",
    }
}

impl Help {
    /// How a save holds it.
    pub(super) fn bits(help: Option<Self>) -> u8 {
        help.map_or(0, |help| help as u8 + 1)
    }

    fn from_bits(bits: u8) -> Option<Self> {
        Self::ALL.get(usize::from(bits).checked_sub(1)?).copied()
    }
}

impl Morph {
    /// The help that has been paid for at the current word, and is free to ask for again, even
    /// after a move and an undo.
    pub fn help(&self) -> Option<Help> {
        let [at_start, at_target] = self.round.help;
        let at_first = if self.end() == End::Start { at_start } else { at_target };
        self.trail.help(self.end()).map_or(at_first, Help::from_bits)
    }

    pub(super) fn set_help(&mut self, help: Option<Help>) {
        let (end, [at_start, at_target]) = (self.round.end, &mut self.round.help);
        if self.trail.set_help(end, help).is_none() {
            *(if end == End::Start { at_start } else { at_target }) = help;
        }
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
        let (paid, round) = (self.help(), &mut self.round);
        match (paid, help) {
            (None, Help::Clue) => round.clues = round.clues.saturating_add(1),
            (None | Some(Help::Clue), Help::Hint) => {
                round.clues = round.clues.saturating_sub(paid.is_some().into());
                round.hints = round.hints.saturating_add(1);
            }
            (Some(Help::Hint), _) | (Some(Help::Clue), Help::Clue) => return,
        }
        self.set_help(Some(help));
    }
}
