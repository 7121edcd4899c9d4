//! Which words a table that is short of room should keep.

use std::cmp::Reverse;
use std::collections::HashMap;

use lexicade::{Dictionary, Tier, Word};

/// Words that ladders join to fewer everyday words than this are in next to no puzzle.
const ENOUGH_EVERYDAY: usize = 4;

#[derive(Clone, Copy, Default)]
struct Standing {
    /// Whether ladders join it to enough everyday words.
    is_in_play: bool,
    neighbors: usize,
}

/// Puts everyday words first, then rare and then avoided ones. In each tier the order is: those
/// that ladders can use, the best known, the shortest, and those with the most neighbours.
pub(super) fn sort(chosen: &mut [(Word, Tier)], words: Dictionary<'_>) {
    let mut standings = HashMap::new();
    for &(word, tier) in chosen.iter() {
        if tier != Tier::Avoided && !standings.contains_key(&word) {
            add_component(word, words, &mut standings);
        }
    }
    chosen.sort_by_cached_key(|&(word, tier)| {
        let Standing { is_in_play, neighbors } = standings.get(&word).copied().unwrap_or_default();
        let familiarity = words.notes(word).and_then(|notes| notes.familiarity);
        (tier, !is_in_play, familiarity, word.len(), Reverse(neighbors))
    });
}

/// Records each word that ladders join to `start`.
fn add_component(start: Word, words: Dictionary<'_>, standings: &mut HashMap<Word, Standing>) {
    let (mut members, mut degrees) = (vec![start], Vec::new());
    standings.insert(start, Standing::default());
    while let Some(&word) = members.get(degrees.len()) {
        let neighbors: Vec<_> = words.neighbors(word).into_iter().flatten().collect();
        degrees.push(neighbors.len());
        let is_new = |&neighbor: &Word| standings.insert(neighbor, Standing::default()).is_none();
        members.extend(neighbors.into_iter().filter(is_new));
    }
    let everyday = members.iter().filter(|word| words.tier(word) == Some(Tier::Everyday));
    let is_in_play = everyday.count() >= ENOUGH_EVERYDAY;
    let degrees = degrees.into_iter().map(|neighbors| Standing { is_in_play, neighbors });
    standings.extend(members.into_iter().zip(degrees));
}
