#![no_main]

use lexicade_fuzz::SCORE_FILE;

libfuzzer_sys::fuzz_target!(init: SCORE_FILE.sow(), |bytes: &[u8]| (SCORE_FILE.check)(bytes));
