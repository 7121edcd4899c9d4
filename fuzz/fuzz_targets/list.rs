#![no_main]

use lexicade_fuzz::LIST;

libfuzzer_sys::fuzz_target!(init: LIST.sow(), |bytes: &[u8]| (LIST.check)(bytes));
