//! Times contestants side by side.

use std::fmt::Debug;
use std::time::Instant;

const ROUNDS: usize = 25;

/// The best time of each contestant in seconds. They take turns, and must all give the same answer.
pub fn race<T: PartialEq + Debug, const N: usize>(
    mut contestants: [&mut dyn FnMut() -> T; N],
) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    let expected = contestants[0]();
    for _ in 0..ROUNDS {
        for (contestant, best) in contestants.iter_mut().zip(&mut best) {
            let began = Instant::now();
            let answer = contestant();
            *best = best.min(began.elapsed().as_secs_f64());
            assert!(answer == expected, "the contestants disagree");
        }
    }
    best
}

/// Prints a row for `bench/report.py`: the work, the peer, both figures and their unit.
pub fn row(work: &str, peer: &str, [ours, theirs]: [f64; 2], unit: &str) {
    println!("{work}\t{peer}\t{ours}\t{theirs}\t{unit}");
}
