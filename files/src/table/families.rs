//! Sets of two or more playable words that differ at one place only: cat, cot, cut.

use lexicade::Tier;

use super::MAX_LETTERS;
use super::sorted_keys::SortedKeys;

#[derive(Default)]
pub struct Families {
    ids: Vec<u32>,
    sizes: Vec<u8>,
    /// The moves within them, counted in both directions.
    pub links: usize,
}

impl Families {
    /// Those of one length, or `None` as soon as they have more than `most_links`.
    pub fn of(sorted: &SortedKeys, most_links: usize) -> Option<Self> {
        let playable = (0..).zip(&sorted.tiers).filter(|(_, tier)| **tier != Tier::Avoided);
        let mut ids: Vec<u32> = playable.map(|(id, _)| id).collect();
        let (mut families, letter_mask) = (Self::default(), (1 << sorted.letter_bits) - 1);
        // Sorted words that differ only in their last letter stand together. Sorting them by that
        // letter does the same for the place before it.
        for shift in (0..sorted.length).map(|place| place * sorted.letter_bits) {
            let others = |&id: &u32| sorted.keys[id as usize] & !(letter_mask << shift);
            for family in ids.chunk_by(|a, b| others(a) == others(b)).filter(|it| it.len() > 1) {
                families.add(family);
                if families.links > most_links {
                    return None;
                }
            }
            ids = sorted_by(&ids, |id| (sorted.keys[id as usize] >> shift & letter_mask) as usize);
        }
        Some(families)
    }

    fn add(&mut self, family: &[u32]) {
        self.ids.extend_from_slice(family);
        self.sizes.push(family.len() as u8);
        self.links += family.len() * (family.len() - 1);
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        let mut rest = self.ids.as_slice();
        self.sizes.iter().filter_map(move |&size| rest.split_off(..usize::from(size)))
    }
}

/// One pass of a counting sort, which keeps words with the same letter in their order.
fn sorted_by(ids: &[u32], letter: impl Fn(u32) -> usize) -> Vec<u32> {
    let mut next = [0; MAX_LETTERS + 1];
    ids.iter().for_each(|&id| next[letter(id) + 1] += 1);
    (1..next.len()).for_each(|letter| next[letter] += next[letter - 1]);
    let mut sorted = vec![0; ids.len()];
    for &id in ids {
        let place = &mut next[letter(id)];
        sorted[*place] = id;
        *place += 1;
    }
    sorted
}
