#![no_main]

use lexicade_fuzz::C_CALLS;

libfuzzer_sys::fuzz_target!(init: C_CALLS.sow(), |bytes: &[u8]| (C_CALLS.check)(bytes));
