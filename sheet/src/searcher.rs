//! The memory for searches whose kinds of move differ from one puzzle to the next.

use lexicade::{Dictionary, MoveKinds, Scratch, Solver};
use lexicade_files::move_index;

/// Lends a solver for any kinds of move.
pub struct Searcher<'a> {
    /// The words that it searches.
    pub words: Dictionary<'a>,
    scratch: Vec<u8>,
    /// It is made when a puzzle first needs other moves than changes.
    move_index: Option<Vec<u8>>,
}

impl<'a> Searcher<'a> {
    /// It takes its memory at once.
    pub fn new(words: Dictionary<'a>) -> Self {
        // If there is no memory to be had, the search says so.
        let size = words.with_moves(MoveKinds::ALL).scratch_size(Scratch::Fast);
        let scratch = bytemuck::try_zeroed_vec(size).unwrap_or_default();
        Self { words, scratch, move_index: None }
    }

    /// A solver of these kinds of move.
    pub fn solver(&mut self, kinds: MoveKinds) -> lexicade::Result<Solver<'_>> {
        let solver = Solver::new(self.words.with_moves(kinds), &mut self.scratch);
        if kinds == MoveKinds::CLASSIC {
            return Ok(solver);
        }
        let index =
            self.move_index.get_or_insert_with(|| move_index(self.words).unwrap_or_default());
        if index.is_empty() { Ok(solver) } else { solver.with_move_index(index) }
    }
}
