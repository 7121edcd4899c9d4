//! The settings of Word Morph.

use lexicade::{Hints, MorphRules};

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
    /// Room to grow.
    pub reserved: [u32; 12],
}

impl From<MorphRules> for lexicade_morph_rules {
    fn from(MorphRules { base_score, hint_cost, allow_avoided, hints, .. }: MorphRules) -> Self {
        let (allow_avoided, hints) = (allow_avoided.into(), hints as lexicade_hints);
        Self { base_score, hint_cost, allow_avoided, hints, reserved: [0; 12] }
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
        Ok(rules)
    }
}
