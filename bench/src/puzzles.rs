//! Drawing puzzles.

use lexicade::{Dictionary, Difficulty, PuzzleSpec, Scratch, Solver, Tier};

use crate::graph::Graph;
use crate::ladders::words_of;
use crate::race::{race, row};

const PUZZLES: u64 = 300;

struct Peer<'a> {
    everyday: Graph<'a>,
    playable: Graph<'a>,
}

impl<'a> Peer<'a> {
    /// The everyday graph is the smaller, so it is asked first.
    fn is_fair(&self, ends: [u32; 2]) -> bool {
        let Some(path) = self.everyday.path(ends[0], ends[1]) else { return false };
        let [start, target] =
            ends.map(|end| self.playable.numbers[self.everyday.words[end as usize]]);
        let is_shortest = || {
            self.playable.path(start, target).is_some_and(|shortest| shortest.len() == path.len())
        };
        (5..=7).contains(&(path.len() - 1)) && is_shortest()
    }

    fn draw(&self, seed: u64) -> [&'a str; 2] {
        let (mut random, count) =
            (fastrand::Rng::with_seed(seed), self.everyday.words.len() as u32);
        let mut pairs = std::iter::repeat_with(|| [random.u32(..count), random.u32(..count)]);
        pairs.find(|&ends| self.is_fair(ends)).unwrap().map(|end| self.everyday.words[end as usize])
    }
}

pub fn compare(words: Dictionary<'_>) {
    let everyday = words_of(words, 5, |tier| tier == Tier::Everyday);
    let playable = words_of(words, 5, |tier| tier != Tier::Avoided);
    let peer = Peer {
        everyday: Graph::new(everyday.lines().collect()),
        playable: Graph::new(playable.lines().collect()),
    };
    let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
    let mut solver = Solver::new(words, &mut scratch);
    // The two draw different puzzles, so the peer judges ours before the race.
    for puzzle in (0..PUZZLES).map(|seed| solver.puzzle(PuzzleSpec::new(5), seed).unwrap()) {
        assert!(peer.is_fair(
            [puzzle.start, puzzle.target].map(|word| peer.everyday.numbers[word.as_str()])
        ));
    }
    let times = race([
        &mut || {
            (0..PUZZLES)
                .map(|seed| solver.puzzle(PuzzleSpec::new(5), seed).unwrap())
                .map(std::hint::black_box)
                .count()
        },
        &mut || (0..PUZZLES).map(|seed| peer.draw(seed)).map(std::hint::black_box).count(),
    ]);
    let times = times.map(|seconds| seconds / PUZZLES as f64);
    row("a fair five-letter puzzle", "everyday pairs tested with `pathfinding`", times, "s");
}

pub fn compare_levels(words: Dictionary<'_>) {
    let ordinary = PuzzleSpec::new(4);
    let [mut hard, mut ordinary] =
        [ordinary.with_difficulty(Difficulty::Hard), ordinary].map(|spec| {
            let mut scratch = vec![0; words.scratch_size(Scratch::Fast)];
            move || {
                let mut solver = Solver::new(words, &mut scratch);
                (0..PUZZLES).filter(|&seed| solver.puzzle(spec, seed).is_ok()).count()
            }
        });
    let times = race([&mut hard, &mut ordinary]).map(|seconds| seconds / PUZZLES as f64);
    row("a hard four-letter puzzle", "Lexicade's own ordinary one", times, "s");
}
