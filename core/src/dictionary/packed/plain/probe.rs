//! Finds neighbours in the word table itself, for tables that have no adjacency index.

use super::{Buckets, DistanceBound, Id};
use crate::IS_CHIP;
use crate::dictionary::alphabet::Key;
use crate::dictionary::shape::Shape;

/// Changes to the first letters lead to other buckets, so each is looked up. Changes to the others
/// stay in the word's own bucket, which is quicker to read through.
pub(super) fn neighbors(
    keys: &Buckets<'_>,
    count: u32,
    shape: Shape,
    id: Id,
    bound: DistanceBound,
    visit: &mut dyn FnMut(Id),
) {
    let key = keys.key(id, shape);
    let probe = Probe { keys, count, shape, key, bound, distance: shape.distance(key, bound.goal) };
    // With no letter to spare only the goal's own letters help, and those are few to look up.
    let looked_up =
        if probe.distance > bound.within { shape.length } else { keys.prefix_letters(shape) };
    (0..looked_up).for_each(|place| probe.look_up(place, false, visit));
    if looked_up < shape.length {
        probe.read_bucket(shape.length - looked_up, visit);
    }
    (0..looked_up).rev().for_each(|place| probe.look_up(place, true, visit));
}

struct Probe<'a> {
    keys: &'a Buckets<'a>,
    count: u32,
    shape: Shape,
    key: Key,
    bound: DistanceBound,
    /// The letters that differ between the word and the goal.
    distance: u32,
}

impl Probe<'_> {
    /// Tries, at `place`, the letters that come before the word's own, or those that come `later`.
    fn look_up(&self, place: u32, later: bool, visit: &mut dyn FnMut(Id)) {
        let shift = self.shape.shift_of(place);
        let own = self.shape.letter_at(self.key, shift);
        let wanted = self.shape.letter_at(self.bound.goal, shift);
        let letters = if later { own + 1..self.shape.letter_count } else { 0..own };
        let letters = self.bound.narrow(letters, wanted, self.distance - u32::from(own != wanted));
        let step = Key::wrapping_shl(1, shift);
        let mut key = self.key ^ Key::from(own ^ letters.start).wrapping_shl(shift);
        if IS_CHIP && self.keys.is_narrow() && self.shape.key_bits() <= u32::BITS {
            return self.keys.find_narrow(key as u32, step as u32, letters.len() as u32, visit);
        }
        for _ in letters {
            if let Some(id) = self.keys.position(key) {
                visit(id);
            }
            key = key.wrapping_add(step);
        }
    }

    /// Finds the words that differ in one of the last `letters` letters.
    fn read_bucket(&self, letters: u32, visit: &mut dyn FnMut(Id)) {
        let bits = self.shape.letter_bits;
        // Everything but the top bit of each letter, and those top bits.
        let (low, high) = (0..letters).fold((0, 0), |(low, high): (Key, Key), _| {
            let top = (1 << bits) >> 1;
            (low << bits | Key::wrapping_sub(top, 1), high << bits | top)
        });
        let (short_low, short_high) = (low as u32, high as u32);
        let is_close = move |difference: u32| {
            let changed =
                ((difference & short_low).wrapping_add(short_low) | difference) & short_high;
            changed & changed.wrapping_sub(1) == 0
        };
        self.keys.beside(self.key, self.count, is_close, &mut |id, difference| {
            let changed = ((difference & low).wrapping_add(low) | difference) & high;
            let is_one_change = changed != 0 && changed & (changed - 1) == 0;
            if is_one_change && difference <= low | high && self.is_near(difference) {
                visit(id);
            }
        });
    }

    fn is_near(&self, difference: Key) -> bool {
        self.distance < self.bound.within
            || self.shape.distance(self.key ^ difference, self.bound.goal) <= self.bound.within
    }
}
