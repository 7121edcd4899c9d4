#![no_main]

use lexicade_fuzz::CONSOLE;

libfuzzer_sys::fuzz_target!(init: CONSOLE.sow(), |bytes: &[u8]| (CONSOLE.check)(bytes));
