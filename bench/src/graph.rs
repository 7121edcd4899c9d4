//! A word graph as a peer would prebuild it: numbered words, and their neighbours in one array.

use pathfinding::prelude::bfs_bidirectional;
use rustc_hash::FxHashMap;

pub struct Graph<'a> {
    pub words: Vec<&'a str>,
    pub numbers: FxHashMap<&'a str, u32>,
    pub starts: Vec<u32>,
    pub neighbors: Vec<u32>,
}

impl<'a> Graph<'a> {
    pub fn new(words: Vec<&'a str>) -> Self {
        let mut families = FxHashMap::<_, Vec<u32>>::default();
        for (number, word) in (0..).zip(&words) {
            patterns(word).for_each(|pattern| families.entry(pattern).or_default().push(number));
        }
        let (mut starts, mut neighbors) = (vec![0], Vec::new());
        for (number, word) in (0..).zip(&words) {
            let relatives = patterns(word).flat_map(|pattern| &families[&pattern]);
            neighbors.extend(relatives.filter(|&&other| other != number));
            starts.push(neighbors.len() as u32);
        }
        Self { numbers: words.iter().copied().zip(0..).collect(), words, starts, neighbors }
    }

    pub fn neighbors(&self, number: u32) -> impl Iterator<Item = u32> + use<'_> {
        let [first, end] = [number, number + 1].map(|number| self.starts[number as usize] as usize);
        self.neighbors[first..end].iter().copied()
    }

    /// A shortest path, by the `pathfinding` crate.
    pub fn path(&self, start: u32, target: u32) -> Option<Vec<u32>> {
        let neighbors = |&number: &u32| self.neighbors(number);
        bfs_bidirectional(&start, &target, neighbors, neighbors)
    }

    pub fn spelled(&self, path: Vec<u32>) -> Vec<&'a str> {
        path.into_iter().map(|number| self.words[number as usize]).collect()
    }
}

/// What stands before and after each letter.
pub fn patterns(word: &str) -> impl Iterator<Item = (&str, &str)> {
    word.char_indices().map(|(at, letter)| (&word[..at], &word[at + letter.len_utf8()..]))
}
