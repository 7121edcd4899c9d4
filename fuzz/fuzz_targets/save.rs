#![no_main]

use lexicade_fuzz::SAVE;

libfuzzer_sys::fuzz_target!(init: SAVE.sow(), |bytes: &[u8]| (SAVE.check)(bytes));
