//! Allocations that grow with a list. If one fails the list is refused, where Rust would abort.

use std::collections::TryReserveError;
use std::hint::black_box;

pub(crate) type Result<T> = std::result::Result<T, Shortage>;

/// Memory ran out. It is private, so that the public errors promise no conversion from it.
#[derive(Clone, Debug)]
pub(crate) struct Shortage;

impl From<TryReserveError> for Shortage {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

pub(crate) fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let (items, mut all) = (items.into_iter(), Vec::new());
    all.try_reserve_exact(items.size_hint().0)?;
    for item in items {
        all.try_reserve(1)?;
        all.push(item);
    }
    Ok(all)
}

pub(crate) fn zeros(count: usize) -> Result<Vec<u32>> {
    collect(std::iter::repeat_n(0, count))
}

pub(crate) fn copy(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(bytes.len())?;
    copy.extend_from_slice(bytes);
    Ok(copy)
}

/// Asks for memory and gives it back untouched, ahead of work that has no way to fail.
pub(crate) fn ensure_room(items: usize, bytes_each: usize) -> Result<()> {
    let mut room = Vec::<u8>::new();
    // glibc grows its heap by 128 KiB more than it is asked for.
    let bytes = items.saturating_mul(bytes_each);
    room.try_reserve_exact(bytes.saturating_add(bytes.min(256 << 10)))?;
    // The compiler may drop an allocation that nothing uses.
    black_box(room);
    Ok(())
}
