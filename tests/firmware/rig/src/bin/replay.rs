//! Replays the transcripts, and prints some puzzles to compare with the desktop's.
#![no_std]
#![no_main]

use lexicade::{Dictionary, Difficulty, Puzzle, PuzzleSpec, Scratch, Solver};
use lexicade_replay::{Mismatch, TRANSCRIPTS, replay, scratch_size};
use lexicade_rig::{NOTED_TABLE, entry, exit, println};

const SEEDS: [u64; 6] = [0, 1, 7, 20_270_131, 1 << 32, u64::MAX];

#[entry]
fn main() -> ! {
    let words = Dictionary::open(NOTED_TABLE).unwrap();
    let mut memory = [0; 256 * 1024];
    for (name, transcript) in TRANSCRIPTS {
        match replay(transcript, words, &mut memory[..scratch_size(name, words, Scratch::Least)]) {
            Ok(calls) => println!("replayed {name} {calls}"),
            Err(Mismatch { number, line }) => println!("mismatch {name}:{number}: {line}"),
        }
    }
    let mut solver = Solver::new(words, &mut memory[..words.scratch_size(Scratch::Least)]);
    for length in 3..=5 {
        print_puzzles(&mut solver, length, None);
        Difficulty::ALL.iter().for_each(|&level| print_puzzles(&mut solver, length, Some(level)));
    }
    exit(0)
}

fn print_puzzles(solver: &mut Solver<'_>, length: usize, level: Option<Difficulty>) {
    let spec = PuzzleSpec::new(length);
    let spec = level.map_or(spec, |level| spec.with_difficulty(level));
    let level = level.map_or("any", Difficulty::name);
    for seed in SEEDS {
        let Puzzle { start, target, par, .. } = solver.puzzle(spec, seed).unwrap();
        println!("puzzle {length} {level} {seed} {start} {target} {par}");
    }
}
