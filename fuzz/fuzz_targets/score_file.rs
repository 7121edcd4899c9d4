//! Any bytes as a score file.
#![no_main]

#[path = "../../files/tests/promises/score_file.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| promises::check(bytes));
