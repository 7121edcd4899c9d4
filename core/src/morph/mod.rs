//! Word Morph: turn one word into another, a letter at a time.

mod board;
mod check;
mod costs;
mod dailies;
mod daily;
mod ends;
mod help;
mod rules;
mod save;
mod tiles;
mod trail;

use core::num::NonZeroU8;

use crate::error::{Error, Result, ensure};
use crate::named::named_enum;
use crate::search::ANY_PAR;
use crate::{Date, Dictionary, MoveKinds, Pool, Puzzle, Solver, Word};
pub use check::Fault;
pub use costs::Help;
use dailies::Dailies;
use daily::LastWords;
pub use ends::End;
pub use rules::{Hints, MorphRules};
pub use tiles::Tile;
pub(crate) use trail::{Solution, Trail};

named_enum! {
    /// How the latest round of Word Morph stands.
    #[non_exhaustive]
    pub enum RoundStatus {
        /// No round has been started.
        NotStarted = "not_started",
        /// The round is under way.
        Playing = "playing",
        /// The two ends met.
        Won = "won",
        /// The hundredth move did not join the ends.
        Lost = "lost",
        /// The player gave up.
        GivenUp = "given_up",
    }
}

/// A game of Word Morph: its latest round, and the score of all its rounds.
///
/// It is plain data. The dictionary is passed to the calls that need it.
///
/// ```
/// # use lexicade::{Dictionary, Error, Morph, RoundStatus};
/// let words = Dictionary::english();
/// let mut game = Morph::new();
/// game.begin_unchecked(words, "cat", "dog")?;
/// assert_eq!(game.play(words, "dot"), Err(Error::NotOneLetter));
/// for word in ["cot", "dot", "dog"] {
///     game.play(words, word)?;
/// }
/// assert_eq!((game.status(), game.total()), (RoundStatus::Won, 17));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Morph {
    rules: MorphRules,
    total: i32,
    dailies: Dailies,
    start: Word,
    target: Word,
    trail: Trail,
    round: Round,
    last_words: LastWords,
}

/// What a new round resets, besides its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Round {
    status: RoundStatus,
    moves: u8,
    hints: u8,
    clues: u8,
    /// The undos, redos and switches since the last move, which tell the later of two saves.
    free_turns: u8,
    /// What has been paid for at the start word and at the target.
    help: [Option<Help>; 2],
    end: End,
    move_kinds: MoveKinds,
    par: Option<NonZeroU8>,
    date: Option<Date>,
    /// The day's number in the calendar, or 0.
    number: u32,
    /// This daily puzzle has been begun before.
    is_replay: bool,
}

const _: () = assert!(size_of::<Morph>() <= 640);

impl Round {
    const fn new(status: RoundStatus) -> Self {
        Self {
            status,
            moves: 0,
            hints: 0,
            clues: 0,
            free_turns: 0,
            help: [None; 2],
            end: End::Start,
            move_kinds: MoveKinds::CLASSIC,
            par: None,
            date: None,
            number: 0,
            is_replay: false,
        }
    }
}

impl Morph {
    /// The most moves in a round.
    pub const MAX_MOVES: u32 = Puzzle::MAX_PAR;

    /// A game with the default rules, and no round yet.
    pub const fn new() -> Self {
        Self {
            rules: MorphRules::DEFAULT,
            total: 0,
            dailies: Dailies(heapless::Vec::new()),
            start: Word::NONE,
            target: Word::NONE,
            trail: Trail::NONE,
            round: Round::new(RoundStatus::NotStarted),
            last_words: LastWords::UNKNOWN,
        }
    }

    /// A game with other rules, or [`Error::OutOfRange`].
    pub fn with_rules(rules: MorphRules) -> Result<Self> {
        rules.check().map(|()| Self { rules, ..Self::new() })
    }

    /// Begins a round between two words that a ladder joins, and gives up any that is under way.
    ///
    /// Its kinds of move are those of the solver's words and of the rules.
    pub fn begin(
        &mut self,
        solver: &mut Solver<'_>,
        start: impl AsRef<[u8]>,
        target: impl AsRef<[u8]>,
    ) -> Result<()> {
        let kinds = self.rules.move_kinds.union(solver.words().move_kinds());
        let ends = self.rules.ends(solver.words(), kinds, start.as_ref(), target.as_ref())?;
        let par = par_between(&mut solver.switched_to(kinds)?, &ends)?;
        self.reset(ends, kinds);
        self.round.par = NonZeroU8::new(par as u8);
        Ok(())
    }

    /// Like [`begin`](Self::begin) with no search: the par is unknown, and there may be no ladder.
    pub fn begin_unchecked(
        &mut self,
        words: Dictionary<'_>,
        start: impl AsRef<[u8]>,
        target: impl AsRef<[u8]>,
    ) -> Result<()> {
        let kinds = self.rules.move_kinds.union(words.move_kinds());
        let ends = self.rules.ends(words, kinds, start.as_ref(), target.as_ref());
        ends.map(|ends| self.reset(ends, kinds))
    }

    /// Like [`begin`](Self::begin), for a puzzle whose par is trusted, and so with no search.
    ///
    /// It is played with the puzzle's kinds of move. A daily puzzle scores only the first time that a game begins it.
    /// A game remembers its latest 24, and then counts any older date as played.
    ///
    /// If anyone may have made the puzzle up, use [`begin_checked`](Self::begin_checked). Python,
    /// JavaScript and C++ find the par again by themselves.
    pub fn begin_puzzle(&mut self, words: Dictionary<'_>, puzzle: &Puzzle) -> Result<()> {
        self.rules
            .ends_to_begin(words, puzzle)
            .map(|ends| self.begin_between(ends.each_ref(), words, puzzle))
    }

    /// For a puzzle that has been checked, and its ends as the words spell them.
    pub(crate) fn begin_between(
        &mut self,
        ends: [&Word; 2],
        words: Dictionary<'_>,
        puzzle: &Puzzle,
    ) {
        self.reset([*ends[0], *ends[1]], puzzle.move_kinds);
        self.round.par = NonZeroU8::new(puzzle.par as u8);
        self.last_words = LastWords(words.fingerprint());
        self.round.date = puzzle.date;
        self.round.number = puzzle.date.and(puzzle.number).unwrap_or(0);
        let kind = self.daily_kind();
        self.round.is_replay = puzzle.date.is_some_and(|date| !self.dailies.begin(date, kind));
    }

    /// Like [`begin_puzzle`](Self::begin_puzzle), for a puzzle that anyone may have made up.
    ///
    /// It searches for the par, and refuses another as [`Error::WrongPar`]. A par of 0 claims nothing,
    /// and then the rules' kinds of move are allowed too, unless the puzzle is a day's.
    pub fn begin_checked(&mut self, solver: &mut Solver<'_>, puzzle: &Puzzle) -> Result<()> {
        let (words, mut checked) = (solver.words(), *puzzle);
        if puzzle.par == 0 && puzzle.date.is_none() {
            checked.move_kinds = puzzle.move_kinds.union(self.rules.move_kinds);
        }
        let ends = self.ends_of(words, &checked)?;
        checked.par = par_between(&mut solver.switched_to(checked.move_kinds)?, &ends)?;
        ensure(puzzle.par == 0 || puzzle.par == checked.par, Error::WrongPar)?;
        self.begin_puzzle(words, &checked)
    }

    fn ends_of(&self, words: Dictionary<'_>, puzzle: &Puzzle) -> Result<[Word; 2]> {
        self.rules.ends(words, puzzle.move_kinds, puzzle.start.as_ref(), puzzle.target.as_ref())
    }

    fn reset(&mut self, ends: [Word; 2], move_kinds: MoveKinds) {
        [self.start, self.target] = ends;
        self.trail.clear();
        self.round = Round { move_kinds, ..Round::new(RoundStatus::Playing) };
    }

    /// Plays a word at the [end](Self::end) in play, and says how the round then stands.
    pub fn play(&mut self, words: Dictionary<'_>, word: impl AsRef<[u8]>) -> Result<RoundStatus> {
        self.ensure_playing()?;
        let (words, end) = (words.switched_to(self.move_kinds())?, self.round.end);
        let word = self.rules.word_after(&self.target, words, self.move_kinds(), word.as_ref())?;
        self.trail.push(end, words.edit(&self.last_word(end), &word)?)?;
        self.last_words = LastWords(words.fingerprint());
        (self.round.moves, self.round.free_turns) = (self.round.moves + 1, 0);
        let meeting = self.words_at(end.other()).position(|other| other == word);
        if let Some(kept) = meeting {
            self.trail.cut(end.other(), kept);
            self.round.status = RoundStatus::Won;
            self.total = self.total.saturating_add(self.score());
        } else if self.moves() == Self::MAX_MOVES {
            self.round.status = RoundStatus::Lost;
        }
        Ok(self.round.status)
    }

    /// Ends the round with no score. [`solution`](Self::solution) has the ladder to reveal.
    pub fn give_up(&mut self) -> Result<()> {
        self.ensure_playing().map(|()| self.round.status = RoundStatus::GivenUp)
    }

    /// The words that [`play`](Self::play) would accept, in the order of [`Dictionary::neighbors`]: none once the round is over.
    pub fn legal_moves<'a>(&self, words: Dictionary<'a>) -> impl Iterator<Item = Word> + use<'a> {
        let words = words.switched_to(self.move_kinds()).ok().filter(|_| !self.is_over());
        let (current, worst) = (self.last_word(self.round.end), self.rules.worst_tier());
        let mut moves = words.map(|words| words.neighbors_up_to(worst, current));
        // `flatten` would hold three of that large iterator, on a chip's stack.
        core::iter::from_fn(move || moves.as_mut()?.next())
    }

    fn has_round(&self) -> bool {
        self.round.status != RoundStatus::NotStarted
    }

    fn ensure_playing(&self) -> Result<()> {
        ensure(!self.is_over(), Error::RoundOver)
    }

    /// The rules that the game is played by.
    pub fn rules(&self) -> MorphRules {
        self.rules
    }

    /// How the latest round stands.
    pub fn status(&self) -> RoundStatus {
        self.round.status
    }

    /// Whether no round is under way.
    pub fn is_over(&self) -> bool {
        self.round.status != RoundStatus::Playing
    }

    /// The start word of the latest round.
    pub fn start(&self) -> Option<Word> {
        self.has_round().then_some(self.start)
    }

    /// The target of the latest round.
    pub fn target(&self) -> Option<Word> {
        self.has_round().then_some(self.target)
    }

    /// The kinds of move of the latest round. Its calls need words that [have some](Dictionary::with_moves), if it has.
    pub fn move_kinds(&self) -> MoveKinds {
        self.round.move_kinds
    }

    /// The moves played in this round, undone ones included.
    pub fn moves(&self) -> u32 {
        self.round.moves.into()
    }

    /// The hints paid for in this round.
    pub fn hints(&self) -> u32 {
        self.round.hints.into()
    }

    /// The clues paid for in this round, but for those that a hint then replaced.
    pub fn clues(&self) -> u32 {
        self.round.clues.into()
    }

    /// The round's par, unless it was begun unchecked.
    pub fn par(&self) -> Option<u32> {
        self.round.par.map(|par| par.get().into())
    }

    /// The round's score as it stands, which can be negative. A lost or given-up round has 0.
    pub fn score(&self) -> i32 {
        let can_score = matches!(self.round.status, RoundStatus::Playing | RoundStatus::Won);
        if can_score && !self.round.is_replay {
            self.rules.base_score.cast_signed() - self.cost().cast_signed()
        } else {
            0
        }
    }

    /// The game score: the sum of the rounds that were won.
    pub fn total(&self) -> i32 {
        self.total
    }
}

/// The par of a round that can be won.
fn par_between(solver: &mut Solver<'_>, [start, target]: &[Word; 2]) -> Result<u32> {
    let graph = solver.graph(help::locate([start, target], solver.words())?, Pool::Playable);
    let par = solver.par_within(&graph, ANY_PAR)?.ok_or(Error::NoLadder)?;
    ensure(par <= Morph::MAX_MOVES, Error::LadderTooLong).map(|()| par)
}

impl Default for Morph {
    fn default() -> Self {
        Self::new()
    }
}
