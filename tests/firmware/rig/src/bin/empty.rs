//! Start-up code alone. Its size is taken off the sizes of the other images.
#![no_std]
#![no_main]

use lexicade_rig::{entry, exit};

#[entry]
fn main() -> ! {
    exit(0)
}
