//! What the test images share.
#![no_std]

use core::hint::black_box;

#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;
pub use semihosting::println;
pub use semihosting::process::exit;

/// The built-in words of 3 to 5 letters, with tiers and delicate marks, and no index.
pub static TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/words.lxt"));
/// The same with familiarity and base forms, as the examples have it.
pub static GRADED_TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/graded.lxt"));
/// The same with every note.
pub static NOTED_TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/noted.lxt"));
/// The words, tiers and delicate marks in the compact encoding, which needs the feature `compact`.
pub static COMPACT_TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/compact.lxt"));

/// Bytes that the compiler knows nothing about, and that take no room in the image.
pub fn unknown() -> &'static mut [u8] {
    black_box(&mut [])
}

/// Keeps the code that computes `value` in the image.
pub fn keep<T>(value: T) {
    black_box(&value);
}

/// Prints no message, so that the images hold no formatting code but the library's.
#[panic_handler]
fn fail(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(101)
}

/// A screen whose text the optimiser must still produce.
pub struct Sink;

impl core::fmt::Write for Sink {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        keep(text);
        black_box(Ok(()))
    }
}
