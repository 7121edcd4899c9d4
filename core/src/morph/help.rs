//! Hints, clues and the solution: the only parts of a round that search.

use core::mem::replace;

use super::{Help, Hints, Morph};
use crate::dictionary::Located;
use crate::error::{Error, Result, ensure};
use crate::search::ANY_PAR;
use crate::search::graph::{Graph, WordFilter};
use crate::{Dictionary, Ladder, Pool, Solver, Word};

const OFFERED: WordFilter = WordFilter::any_grade(Pool::Playable);

impl Morph {
    /// The next word on the way to the other end's last word, or [`Error::NoHint`], which costs nothing.
    ///
    /// Once paid for at a word, the hint there is free. After a clue, it costs only the difference.
    pub fn hint(&mut self, solver: &mut Solver<'_>) -> Result<Word> {
        let word = self.next_word(solver)?;
        self.pay_for(Help::Hint);
        Ok(word)
    }

    /// The clue to the word that [`hint`](Self::hint) would give, for half the cost.
    ///
    /// [`Error::NoHint`] and [`Error::NoClue`] cost nothing, and nor does asking again.
    pub fn clue<'a>(&mut self, solver: &mut Solver<'a>) -> Result<&'a str> {
        self.free_clue(solver).inspect(|_| self.pay_for(Help::Clue))
    }

    /// For the C ABI, which must know that a clue fits before it is paid for.
    #[doc(hidden)]
    pub fn free_clue<'a>(&self, solver: &mut Solver<'a>) -> Result<&'a str> {
        let word = self.next_word(solver)?;
        solver.words().clue(word).ok_or(Error::NoClue)
    }

    /// Returns the word whose clue is to be shown.
    pub(crate) fn pay_for_clue(&mut self, solver: &mut Solver<'_>) -> Result<Word> {
        let word = self.next_word(solver)?;
        solver.words().clue_bytes(word.as_ref()).ok_or(Error::NoClue)?;
        self.pay_for(Help::Clue);
        Ok(word)
    }

    /// The ladder that hints give from the start word of the latest round, or [`Error::NoLadder`].
    ///
    /// It can be longer than par, to go round a delicate word or to keep to familiar ones.
    pub fn solution<'s>(&self, solver: &'s mut Solver<'_>) -> Result<Ladder<'s>> {
        ensure(self.has_round(), Error::RoundOver)?;
        let graph = self.graph(solver, locate([&self.start, &self.target], solver.words())?)?;
        match self.rules.hints {
            Hints::Shortest => solver.best_in(graph),
            Hints::Familiar => solver.familiar_in(graph),
        }
    }

    fn next_word(&self, solver: &mut Solver<'_>) -> Result<Word> {
        self.ensure_playing()?;
        let mut graph = self.graph(solver, self.current_ends(solver.words())?)?;
        let next = match self.rules.hints {
            Hints::Shortest => solver.best_move(&mut graph),
            Hints::Familiar => solver.familiar_move(&mut graph, ANY_PAR),
        };
        match next {
            Ok(id) => Ok(graph.word(id)),
            Err(Error::NoLadder) => Err(Error::NoHint),
            Err(cause) => Err(cause),
        }
    }

    /// A search goes by its graph's moves, whatever the solver's are.
    #[inline(always)]
    fn graph<'a>(&self, solver: &mut Solver<'a>, ends: [Located; 2]) -> Result<Graph<'a>> {
        let words = solver.words.switched_to(self.move_kinds())?;
        let own = replace(&mut solver.words, words);
        let mut graph = solver.graph(ends, Pool::Playable);
        (solver.words, graph.filter) = (own, OFFERED);
        Ok(graph)
    }

    // Out of line, so that the words are off a chip's stack before the search begins.
    #[inline(never)]
    fn current_ends(&self, words: Dictionary<'_>) -> Result<[Located; 2]> {
        locate([&self.last_word(self.end()), &self.last_word(self.end().other())], words)
    }
}

pub(super) fn locate([from, to]: [&Word; 2], words: Dictionary<'_>) -> Result<[Located; 2]> {
    Ok([words.locate(from.as_ref())?, words.locate(to.as_ref())?])
}
