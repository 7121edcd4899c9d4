//! Handing unfinished rounds from one console to another.

use super::{Console, Stage};

impl Console {
    /// Offers again, in this console's menu, whatever an earlier one left unfinished.
    ///
    /// Its scores, seed and settings stay its own, so a new session can begin as usual.
    pub fn offer_rounds_of(&mut self, earlier: &Self) {
        if let Stage::Menu = self.stage {
            self.morph.take_rounds_of(&earlier.morph);
            self.hidden.take_match_of(&earlier.hidden);
            self.riddle.take_rounds_of(&earlier.riddle);
        }
    }

    /// Whether it has the same unfinished match as another, and the same round that is no day's.
    #[doc(hidden)]
    pub fn has_rounds_of(&self, other: &Self) -> bool {
        self.morph.free_round() == other.morph.free_round()
            && self.hidden.unfinished() == other.hidden.unfinished()
    }

    /// Does to that match and that round, each by itself, what another console did between `before`
    /// and `now`. One that has ended there is dropped only if it is the same here.
    ///
    /// It does nothing away from the menu, and says whether it was there.
    #[doc(hidden)]
    pub fn follow(&mut self, before: &Self, now: &Self) -> bool {
        let Stage::Menu = self.stage else { return false };
        let rounds = [&*self, before, now].map(|console| console.morph.free_round());
        if is_due(&rounds) {
            let [.., round] = rounds;
            self.morph.set_free_round(round);
        }
        if is_due(&[&*self, before, now].map(|console| console.hidden.unfinished())) {
            self.hidden.drop_match();
            self.hidden.take_match_of(&now.hidden);
        }
        true
    }
}

fn is_due<T: PartialEq>([own, before, now]: &[Option<T>; 3]) -> bool {
    before != now && (now.is_some() || own == before)
}
