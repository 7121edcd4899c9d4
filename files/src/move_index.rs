//! The index of the other moves, in memory of its own.

use lexicade::Dictionary;

/// What [`Solver::with_move_index`](lexicade::Solver::with_move_index) takes, unless the words are
/// too dense or there is no memory for it. Searches give the same answers without.
pub fn move_index(words: Dictionary<'_>) -> Option<Vec<u8>> {
    let mut bytes = bytemuck::try_zeroed_vec(words.move_index_size()).ok()?;
    let size = words.write_move_index(&mut bytes).ok()?;
    bytes.truncate(size);
    bytes.shrink_to_fit();
    Some(bytes)
}
