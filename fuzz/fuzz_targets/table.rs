#![no_main]

use lexicade_fuzz::TABLE;

libfuzzer_sys::fuzz_target!(init: TABLE.sow(), |bytes: &[u8]| (TABLE.check)(bytes));
