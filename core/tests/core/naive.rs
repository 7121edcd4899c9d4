//! A dictionary and searches that are too simple to be wrong.

use std::collections::BTreeMap;

use lexicade::{Difficulty, Pool, Scratch, Solver, Table, Tier, Word};
use lexicade_files::TableBuilder;
use proptest::prelude::*;

#[derive(Clone, Debug)]
pub struct Naive(pub BTreeMap<String, Tier>);

pub fn distance(a: &str, b: &str) -> usize {
    a.chars().zip(b.chars()).filter(|(a, b)| a != b).count()
}

pub fn tier() -> impl Strategy<Value = Tier> {
    prop_oneof![6 => Just(Tier::Everyday), 3 => Just(Tier::Rare), 1 => Just(Tier::Avoided)]
}

/// Words of one length, from alphabets small enough that they make ladders.
pub fn graph() -> impl Strategy<Value = Naive> {
    let shapes = [
        "[ab]{7}",
        "[a-d]{4}",
        "[amz]{5}",
        "[а-е]{3}",
        "[a-hé]{2}",
        "[xyz]",
        "ab[a-c]{2}q[ab]{3}rs",
    ];
    proptest::sample::select(shapes.to_vec())
        .prop_flat_map(|shape| proptest::collection::vec((shape, tier()), 1..120))
        .prop_map(|words| Naive(words.into_iter().collect()))
}

impl Naive {
    fn builder(&self) -> TableBuilder {
        let mut builder = TableBuilder::new();
        self.0.iter().for_each(|(word, &tier)| builder.add(Word::new(word).unwrap(), tier));
        builder
    }

    pub fn table(&self, index: bool) -> Table<Vec<u8>> {
        self.builder().build(index).unwrap()
    }

    /// Plain, with an index, and compact.
    pub fn tables(&self) -> [Table<Vec<u8>>; 3] {
        [self.table(false), self.table(true), self.builder().build_compact().unwrap()]
    }

    /// Runs `check` on each kind of table, in each of `sizes` of dirty memory.
    pub fn with_solvers(&self, sizes: &[Scratch], mut check: impl FnMut(&mut Solver<'_>)) {
        for table in self.tables() {
            for &size in sizes {
                let words = table.dictionary();
                check(&mut Solver::new(words, &mut vec![0xFF; words.scratch_size(size)]));
            }
        }
    }

    pub fn length(&self) -> usize {
        self.0.keys().next().unwrap().chars().count()
    }

    pub fn pool(&self, pool: Pool) -> Vec<&str> {
        let worst = if pool == Pool::Everyday { Tier::Everyday } else { Tier::Rare };
        self.0.iter().filter(|&(_, &tier)| tier <= worst).map(|(word, _)| word.as_str()).collect()
    }

    pub fn neighbors(&self, word: &str, pool: Pool) -> Vec<&str> {
        let is_neighbor = |other: &&str| {
            other.chars().count() == word.chars().count() && distance(word, other) == 1
        };
        self.pool(pool).into_iter().filter(is_neighbor).collect()
    }

    pub fn distances<'a>(&'a self, start: &'a str, pool: Pool) -> BTreeMap<&'a str, u32> {
        let (mut found, mut layer) = (BTreeMap::from([(start, 0)]), vec![start]);
        while let Some(&first) = layer.first() {
            let par = found[first] + 1;
            let next: Vec<_> = layer.iter().flat_map(|word| self.neighbors(word, pool)).collect();
            layer = next
                .into_iter()
                .filter(|&word| !found.contains_key(word) && found.insert(word, par).is_none())
                .collect();
        }
        found
    }

    /// Every shortest ladder with only words of the pool between its ends, in alphabetical order.
    pub fn ladders(&self, start: &str, target: &str, pool: Pool) -> Vec<Vec<String>> {
        let mut with_ends = self.clone();
        with_ends.0.extend([start, target].map(|end| (end.to_owned(), Tier::Everyday)));
        let left = with_ends.distances(target, pool);
        let Some(&par) = left.get(start) else { return Vec::new() };
        (0..par).rev().fold(vec![vec![start.to_owned()]], |ladders, moves_left| {
            let extend = |ladder: Vec<String>| {
                let nearer = with_ends
                    .neighbors(ladder.last().unwrap(), pool)
                    .into_iter()
                    .filter(|word| left[word] == moves_left);
                nearer.map(|word| [&ladder[..], &[word.to_owned()]].concat()).collect::<Vec<_>>()
            };
            ladders.into_iter().flat_map(extend).collect()
        })
    }

    /// Each fair pair once, in alphabetical order, with its par.
    pub fn fair_pairs(&self) -> BTreeMap<(String, String), u32> {
        let mut pairs = BTreeMap::new();
        for start in self.pool(Pool::Everyday) {
            let pars = self.distances(start, Pool::Playable);
            let fair = self
                .distances(start, Pool::Everyday)
                .into_iter()
                .filter(|(target, par)| start < *target && pars[target] == *par);
            pairs.extend(fair.map(|(target, par)| ((start.to_owned(), target.to_owned()), par)));
        }
        pairs
    }
}

pub fn difficulty(start: &str, target: &str, par: u32) -> Difficulty {
    match par as usize - distance(start, target) {
        0 => Difficulty::Easy,
        1 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
