//! Finds neighbours in the word table itself, for tables that have no adjacency index.

use super::graph::Aim;
use crate::dictionary::{Id, Key, Volume};

/// Visits the words of every tier that are one letter from `id`, in alphabetical order.
///
/// Changes to the first letters lead to other buckets, so each is looked up. Changes to the others
/// stay in the word's own bucket, which is quicker to read through.
pub(super) fn neighbors(volume: &Volume<'_>, id: Id, aim: Aim, visit: &mut dyn FnMut(Id)) {
    let key = volume.key(id);
    let probe = Probe { volume, key, aim, distance: volume.distance(key, aim.goal) };
    // With no letter to spare only the goal's own letters help, and those are few to look up.
    let looked_up =
        if probe.distance > aim.within { volume.length } else { volume.prefix_letters() };
    (0..looked_up).for_each(|place| probe.look_up(place, false, visit));
    if looked_up < volume.length {
        probe.read_bucket(volume.length - looked_up, visit);
    }
    (0..looked_up).rev().for_each(|place| probe.look_up(place, true, visit));
}

struct Probe<'a> {
    volume: &'a Volume<'a>,
    key: Key,
    aim: Aim,
    /// The letters that differ between the word and the goal.
    distance: u32,
}

impl Probe<'_> {
    /// Tries, at `place`, the letters that come before the word's own, or those that come `later`.
    fn look_up(&self, place: u32, later: bool, visit: &mut dyn FnMut(Id)) {
        let shift = self.volume.shift_of(place);
        let own = self.volume.letter_at(self.key, shift);
        let wanted = self.volume.letter_at(self.aim.goal, shift);
        let mut letters = if later { own + 1..self.volume.letter_count() } else { 0..own };
        let distance_elsewhere = self.distance - u32::from(own != wanted);
        if distance_elsewhere >= self.aim.within {
            let is_wanted = distance_elsewhere == self.aim.within && letters.contains(&wanted);
            letters = wanted..wanted + u32::from(is_wanted);
        }
        let step = Key::wrapping_shl(1, shift);
        let mut key = self.key ^ Key::from(own ^ letters.start).wrapping_shl(shift);
        for _ in letters {
            if let Some(id) = self.volume.shelf.position(key) {
                visit(id);
            }
            key = key.wrapping_add(step);
        }
    }

    /// Finds the words that differ in one of the last `letters` letters.
    fn read_bucket(&self, letters: u32, visit: &mut dyn FnMut(Id)) {
        let shelf = &self.volume.shelf;
        let (prefix, own) = shelf.split(self.key);
        let bits = self.volume.letter_bits();
        // Everything but the top bit of each letter, and those top bits.
        let (low, high) = (0..letters).fold((0, 0), |(low, high): (Key, Key), _| {
            let top = (1 << bits) >> 1;
            (low << bits | Key::wrapping_sub(top, 1), high << bits | top)
        });
        let ids = shelf.bucket(prefix);
        for id in ids.start..ids.end.min(shelf.count) {
            let difference = shelf.suffix(id) ^ own;
            let changed = ((difference & low).wrapping_add(low) | difference) & high;
            let is_one_change = changed != 0 && changed & (changed - 1) == 0;
            if is_one_change && difference <= low | high && self.is_near(difference) {
                visit(id);
            }
        }
    }

    fn is_near(&self, difference: Key) -> bool {
        self.distance < self.aim.within
            || self.volume.distance(self.key ^ difference, self.aim.goal) <= self.aim.within
    }
}
