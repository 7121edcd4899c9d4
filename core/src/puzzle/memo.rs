//! What a host with memory to spare keeps between the steps of a list of puzzles.

/// Visits a word's id with its par.
pub type Visit<'a> = &'a mut dyn FnMut(u32, u32);

/// Every pass through a list floods from each start word again, unless this keeps what was found.
///
/// It serves one [`Puzzles`](super::Puzzles), and never changes what they are. It is for
/// `lexicade-files`, and for nobody else.
pub trait Memo {
    /// What `flood` visits for `start`, which is run at most once, or `None` if there is no room.
    fn targets(&mut self, start: u32, flood: &mut dyn FnMut(Visit<'_>)) -> Option<&[(u32, u32)]>;
}

impl Memo for () {
    #[inline(always)]
    fn targets(&mut self, _: u32, _: &mut dyn FnMut(Visit<'_>)) -> Option<&[(u32, u32)]> {
        None
    }
}
