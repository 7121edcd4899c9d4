//! The settings of Word Morph.

use lexicade::{Hints, MorphRules};

use crate::moves::move_kinds;
use crate::status::Result;
use crate::values::*;

/// The ladder that hints and solutions follow: a LEXICADE_HINTS_ number.
pub type lexicade_hints = u32;
/// The best of the shortest ladders that pass through no delicate word.
pub const LEXICADE_HINTS_SHORTEST: lexicade_hints = 0;
/// The one that a person would find: see lexicade_solver_familiar_ladder.
pub const LEXICADE_HINTS_FAMILIAR: lexicade_hints = 1;

/// The settings of Word Morph. Begin with lexicade_morph_rules_init.
#[repr(C)]
pub struct lexicade_morph_rules {
    /// What a round scores before moves and hints are taken off: 0 to 1000, by default 20.
    pub base_score: u32,
    /// What each hint costs: 0 to 1000, by default 2. A clue costs half, rounded up.
    pub hint_cost: u32,
    /// Whether a player may use avoided words, which by default they may not.
    pub allow_avoided: lexicade_bool,
    /// The ladder that hints follow, by default the familiar one.
    pub hints: lexicade_hints,
    /// Whether its rounds, and a console's, may always add or drop a letter.
    pub resize: lexicade_bool,
    /// Whether its rounds, and a console's, may always rearrange the letters.
    pub rearrange: lexicade_bool,
    /// Room to grow.
    pub reserved: [u32; 10],
}

impl From<MorphRules> for lexicade_morph_rules {
    fn from(rules: MorphRules) -> Self {
        Self {
            base_score: rules.base_score,
            hint_cost: rules.hint_cost,
            allow_avoided: rules.allow_avoided.into(),
            hints: rules.hints as lexicade_hints,
            resize: rules.move_kinds.resize.into(),
            rearrange: rules.move_kinds.rearrange.into(),
            reserved: [0; 10],
        }
    }
}

impl lexicade_morph_rules {
    pub(super) fn parse(&self) -> Result<MorphRules> {
        ensure_unused(&self.reserved)?;
        let mut rules = MorphRules::default();
        rules.base_score = self.base_score;
        rules.hint_cost = self.hint_cost;
        rules.allow_avoided = self.allow_avoided != 0;
        rules.hints = variant(Hints::ALL, self.hints)?;
        rules.move_kinds = move_kinds(self.resize, self.rearrange);
        Ok(rules)
    }
}
