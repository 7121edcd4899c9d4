//! Allocations that grow with a list. If one fails Python gets `MemoryError`, where Rust would abort.

use std::collections::TryReserveError;

use lexicade::{Dictionary, Scratch};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

pub fn shortage(_: TryReserveError) -> PyErr {
    PyMemoryError::new_err("there is not enough memory for these words")
}

pub fn copy(bytes: &[u8]) -> PyResult<Vec<u8>> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(bytes.len()).map_err(shortage)?;
    copy.extend_from_slice(bytes);
    Ok(copy)
}

/// Asks for memory and gives it back untouched, ahead of work that has no way to fail.
pub fn ensure_room(bytes: usize) -> PyResult<()> {
    let mut room = Vec::<u8>::new();
    room.try_reserve_exact(bytes).map_err(shortage)?;
    // The compiler may drop an allocation that nothing uses.
    std::hint::black_box(room);
    Ok(())
}

/// The most scratch memory that can be had. A search that needs more then says so.
pub fn scratch(words: Dictionary<'_>) -> Vec<u8> {
    let mut sizes = Scratch::ALL.iter().rev().map(|&scratch| words.scratch_size(scratch));
    sizes.find_map(|size| bytemuck::try_zeroed_vec(size).ok()).unwrap_or_default()
}
