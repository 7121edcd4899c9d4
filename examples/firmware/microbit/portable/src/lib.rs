//! What a console on a serial line needs besides drivers: a line editor, and scores in flash.
#![no_std]
#![forbid(unsafe_code)]

mod editor;
mod store;

pub use editor::{LINE_BUFFER_SIZE, Line, LineEditor};
pub use store::{HallStore, STORE_BUFFER_SIZE, StoreError};
