//! A word graph as a peer would prebuild it: numbered words, and their neighbours in one array.

use pathfinding::prelude::bfs_bidirectional;
use rustc_hash::FxHashMap;

pub struct Graph<'a> {
    pub words: Vec<&'a str>,
    pub numbers: FxHashMap<&'a str, u32>,
    starts: Vec<u32>,
    neighbors: Vec<u32>,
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

    /// With the moves that add, drop and rearrange too.
    pub fn with_all_moves(words: Vec<&'a str>) -> Self {
        let classic = Self::new(words);
        let mut lists: Vec<Vec<_>> =
            (0..classic.words.len() as u32).map(|it| classic.neighbors(it).collect()).collect();
        let mut anagrams = FxHashMap::<Vec<char>, Vec<u32>>::default();
        for (number, word) in (0..).zip(&classic.words) {
            let mut letters: Vec<_> = word.chars().collect();
            letters.sort_unstable();
            let family = anagrams.entry(letters).or_default();
            let drops = patterns(word).map(|(head, tail)| [head, tail].concat());
            let mut others: Vec<_> = drops.filter_map(|it| classic.numbers.get(&*it)).collect();
            others.dedup();
            for &other in others.into_iter().chain(&*family) {
                lists[number as usize].push(other);
                lists[other as usize].push(number);
            }
            family.push(number);
        }
        let ends = lists.iter().scan(0, |end, list| {
            *end += list.len() as u32;
            Some(*end)
        });
        Self { starts: [0].into_iter().chain(ends).collect(), neighbors: lists.concat(), ..classic }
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
fn patterns(word: &str) -> impl Iterator<Item = (&str, &str)> {
    word.char_indices().map(|(at, letter)| (&word[..at], &word[at + letter.len_utf8()..]))
}
