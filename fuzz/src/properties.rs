//! Runs each target on its seeds, on what the fuzzer has found, and on seeded damage to both.

use std::{fs, panic};

use fastrand::Rng;

use crate::{Target, files_in, in_crate};

fn holds(target: &Target, cases: u64) {
    let mut inputs = (target.seeds)();
    let findings = in_crate("findings").join(target.name);
    if findings.exists() {
        inputs.extend(files_in(&findings).iter().map(|path| fs::read(path).unwrap()));
    }
    let damaged = (0..cases).map(|seed| damaged(&inputs, &mut Rng::with_seed(seed)));
    for input in inputs.iter().cloned().chain(damaged) {
        if panic::catch_unwind(|| (target.check)(&input)).is_err() {
            let folder = in_crate("artifacts").join(target.name);
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("property"), input).unwrap();
            panic!("the input is in {}", folder.join("property").display());
        }
    }
}

/// One of the inputs, with a few bytes changed, dropped, or spliced in from another.
fn damaged(inputs: &[Vec<u8>], random: &mut Rng) -> Vec<u8> {
    let mut bytes = random.choice(inputs).unwrap().clone();
    for _ in 0..random.usize(1..5) {
        let at = random.usize(..=bytes.len());
        let other = random.choice(inputs).unwrap().iter().copied();
        let piece = other.clone().skip(random.usize(..=other.len())).take(random.usize(..40));
        match (random.u8(..8), bytes.get_mut(at)) {
            (0 | 1, Some(byte)) => *byte ^= 1 << random.u8(..8),
            (2, Some(byte)) => *byte = random.choice([0, 1, 0x7F, 0xFF]).unwrap(),
            (3 | 4, Some(byte)) => *byte = random.u8(..),
            (5, Some(_)) => _ = bytes.remove(at),
            (6, _) => bytes.iter_mut().skip(at).zip(piece).for_each(|(byte, new)| *byte = new),
            _ => _ = bytes.splice(at..at, piece),
        }
    }
    bytes
}

#[test]
fn list() {
    holds(&crate::LIST, 500);
}

#[test]
fn score_file() {
    holds(&crate::SCORE_FILE, 200);
}

#[test]
fn table() {
    holds(&crate::TABLE, 2000);
}

#[test]
fn save() {
    holds(&crate::SAVE, 5000);
}

#[test]
fn console() {
    holds(&crate::CONSOLE, 2000);
}

#[test]
fn days() {
    holds(&crate::DAYS, 1000);
}

#[test]
fn c_calls() {
    holds(&crate::C_CALLS, 1000);
}
