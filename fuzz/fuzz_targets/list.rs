//! Any bytes as a word list.
#![no_main]

#[path = "../../files/tests/promises/list.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| promises::check(bytes));
