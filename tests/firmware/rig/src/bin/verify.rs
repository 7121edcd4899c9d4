//! The verification of a table, and nothing else. It is linked, and never run.
#![no_std]
#![no_main]

use lexicade::Dictionary;
use lexicade_rig::{entry, exit, keep, unknown};

#[entry]
fn main() -> ! {
    keep(Dictionary::open(unknown()));
    exit(0)
}
