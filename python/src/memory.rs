//! The largest allocations. If one fails Python gets `MemoryError`, where Rust would abort.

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

/// The most scratch memory that can be had. A search that needs more then says so.
pub fn scratch(words: Dictionary<'_>) -> Vec<u8> {
    let mut sizes = Scratch::ALL.iter().rev().map(|&scratch| words.scratch_size(scratch));
    sizes.find_map(|size| bytemuck::try_zeroed_vec(size).ok()).unwrap_or_default()
}
