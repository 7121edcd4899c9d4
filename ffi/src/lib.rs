//! The C ABI of Lexicade. `include/lexicade.h` is generated from this crate, and begins with the
//! conventions that every function follows.
//!
//! # Safety
//!
//! A pointer is either null or points to as much memory as its type or its stated size says, which
//! no other thread writes during the call. Only this library writes the members named `opaque`.

#![no_std]
#![expect(non_camel_case_types, reason = "the types go by their C names")]
#![expect(clippy::missing_safety_doc, reason = "one contract, above, covers every function")]
#![expect(unsafe_op_in_unsafe_fn, reason = "an export only passes its contract on to `Args`")]
#![deny(
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unreachable,
    clippy::unwrap_used
)]

#[cfg(feature = "hosted")]
extern crate std;

// The header follows the order of these modules, so blank lines keep rustfmt from sorting them.
pub mod library;

pub mod status;

pub mod values;

pub mod words;

pub mod notes;

pub mod solver;

pub mod moves;

pub mod puzzle;

pub mod calendar;

pub mod record;

pub mod morph;

pub mod hidden;

pub mod computer;

pub mod riddle;

pub mod daily;

pub mod hall;

pub mod console;

pub mod screen;

#[cfg(feature = "hosted")]
pub mod hosted;
#[cfg(feature = "hosted")]
pub mod list;
#[cfg(feature = "hosted")]
pub mod scores;

mod args;
mod output;
#[cfg(all(feature = "panic-halt", not(feature = "hosted")))]
mod panic;
