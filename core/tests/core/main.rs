//! The core against a naive model, against damaged bytes, and against known answers.

mod both_ends;
mod calendar;
mod choices;
mod compact;
mod console;
mod console_days;
mod daily;
mod daily_model;
mod damage;
mod dictionary;
mod english;
mod fit_to_publish;
mod games;
mod hiding;
mod known_answers;
mod lesson;
mod moves;
mod naive;
mod notes;
mod phrases;
mod puzzles;
mod record;
mod schedules;
mod search;
mod split;

use proptest::test_runner::{Config, RngSeed};

const IS_CHIP: bool = cfg!(feature = "_chip");

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn strings(words: impl IntoIterator<Item = lexicade::Word>) -> Vec<String> {
    words.into_iter().map(|word| word.to_string()).collect()
}
