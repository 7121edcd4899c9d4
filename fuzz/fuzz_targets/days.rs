#![no_main]

use lexicade_fuzz::DAYS;

libfuzzer_sys::fuzz_target!(init: DAYS.sow(), |bytes: &[u8]| (DAYS.check)(bytes));
