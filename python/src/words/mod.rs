//! `Words`: a table, and the scratch memory that its searches share.

mod book;
mod editing;
mod lookup;
mod puzzles;
mod reading;
mod search;
mod sequence;
mod sheet;
mod site;

use std::borrow::Cow;
use std::sync::{Mutex, OnceLock};

use lexicade::{Calendar, Dictionary, MoveKinds, Riddle, Scratch, Series, Solver, Table, Word};
use lexicade_files::{Report, move_index};
use lexicade_publish::built_in_days;
use pyo3::prelude::*;

use crate::memory;

/// With an index and no more words of one length than this, a search takes about a millisecond at
/// worst and microseconds as a rule: less than handing the GIL over and waiting for it.
const BRIEF_SEARCH_WORDS: usize = 50_000;

/// A dictionary: words of 1 to 10 letters, each everyday, rare or avoided, and searches over them.
///
/// `Words()` is the built-in English list, and `Words(iterable)` takes each str as an entry. It
/// never changes, so threads may share one. Wherever a ladder is found, checked or drawn,
/// `resize=True` lets a move add or drop a letter, and `rearrange=True` make any other anagram.
///
/// The options, which `from_file` takes too:
///
/// - `language`: the code of the language whose letters to follow, such as "tr", or "und" for none.
/// - `inflect`: add the forms that a Hunspell dictionary's affix rules make.
/// - `fold_accents`: drop accents, from the list and from what players type.
/// - `skip_capitalized`: skip entries that start with a capital, such as names.
/// - `lengths`: keep only one length, or a `(least, most)` pair of them.
/// - `everyday`, `avoid`: a path or an iterable of words, to sort the list into tiers.
/// - `edit`: house words. An iterable or a file adds its words. A file's columns `tier`, `grade` and
///   `clue` replace those, and the tier "banned" bans a word, in the built-in days too.
/// - `english_tiers`: take the tiers and the notes from the built-in list.
/// - `notes`: "all", "none", or some of "familiarity", "base" and "clues". Delicate marks always stay.
/// - `index`: False makes the table smaller and searches slower.
/// - `compact`: True makes the smallest table, in the compact encoding and with no index.
/// - `column`, `encoding`: for a file that leaves them unclear.
#[pyclass(module = "lexicade", frozen, sequence)]
pub struct Words {
    source: Source,
    has_brief_searches: bool,
    scratch: Mutex<Vec<u8>>,
    /// For classic moves, and for the others.
    full_scratch: [usize; 2],
    move_index: MoveIndex,
    /// The built-in calendar and riddles, fitted to house words when they are first played.
    days: [OnceLock<Option<Cow<'static, str>>>; 2],
}

/// It is worked out at the first search that needs it.
type MoveIndex = OnceLock<Option<Vec<u8>>>;

enum Source {
    English,
    List(Table<Vec<u8>>, Report),
}

impl Source {
    #[inline]
    fn dictionary(&self) -> Dictionary<'_> {
        match self {
            Self::English => Dictionary::english(),
            Self::List(table, _) => table.dictionary(),
        }
    }
}

impl Words {
    fn of(source: Source) -> Self {
        let words = source.dictionary();
        let is_small = (1..=Word::MAX_LEN).all(|length| words.count(length) <= BRIEF_SEARCH_WORDS);
        let has_brief_searches = is_small && words.has_index();
        let full_scratch =
            [words, words.with_moves(MoveKinds::ALL)].map(|it| it.scratch_size(Scratch::Full));
        let (scratch, move_index, days) = Default::default();
        Self { source, has_brief_searches, scratch, full_scratch, move_index, days }
    }

    /// The words that a game was given, or else the built-in ones.
    pub fn or_english(py: Python<'_>, words: Option<Py<Self>>) -> PyResult<Py<Self>> {
        words.map_or_else(|| Py::new(py, Self::of(Source::English)), Ok)
    }

    #[inline]
    pub fn dictionary(&self) -> Dictionary<'_> {
        self.source.dictionary()
    }

    /// The built-in calendar or riddles. An unrelated list can play those days whose words it has.
    pub fn built_in(&self, series: Series) -> &str {
        let is_riddles = series == Series::Riddles;
        let fitted = self.days[usize::from(is_riddles)]
            .get_or_init(|| built_in_days(series, self.dictionary()));
        fitted.as_deref().unwrap_or(if is_riddles { Riddle::ENGLISH } else { Calendar::ENGLISH })
    }

    /// Other moves take an index, so they are lent only to a day that asks for them.
    pub fn with_moves_of_day<T>(
        &self,
        mut work: impl FnMut(&mut Solver<'_>) -> lexicade::Result<T>,
    ) -> lexicade::Result<T> {
        match self.with_solver(MoveKinds::CLASSIC, |mut solver| work(&mut solver)) {
            Err(lexicade::Error::NoOtherMoves) => {
                self.with_solver(MoveKinds::ALL, |mut it| work(&mut it))
            }
            outcome => outcome,
        }
    }

    fn move_index(&self) -> &MoveIndex {
        // Every game that is given no words makes its own `Words` of the built-in table.
        static ENGLISH: MoveIndex = OnceLock::new();
        if matches!(self.source, Source::English) { &ENGLISH } else { &self.move_index }
    }

    /// Lends a solver. It never waits for memory: a second thread gets its own.
    pub fn with_solver<T>(&self, kinds: MoveKinds, work: impl FnOnce(Solver<'_>) -> T) -> T {
        let (words, is_classic) =
            (self.dictionary().with_moves(kinds), kinds == MoveKinds::CLASSIC);
        let (mut shared, mut own) = (self.scratch.try_lock(), Vec::new());
        let scratch = shared.as_deref_mut().unwrap_or(&mut own);
        if scratch.len() < self.full_scratch[usize::from(!is_classic)] {
            // What there is goes first, so that there is no less to be had than before.
            *scratch = Vec::new();
            *scratch = memory::scratch(words);
        }
        let solver = Solver::new(words, scratch);
        let index = (!is_classic).then(|| self.move_index().get_or_init(|| move_index(words)));
        work(match index.and_then(Option::as_ref) {
            Some(index) => solver.with_move_index(index).expect("an index of these very words"),
            None => solver,
        })
    }

    /// Runs a search or two, and releases the GIL if they could take long.
    pub fn search<T: Send>(
        &self,
        py: Python<'_>,
        kinds: MoveKinds,
        work: impl FnOnce(&mut Solver<'_>) -> T + Send,
    ) -> T {
        let search = || self.with_solver(kinds, |mut solver| work(&mut solver));
        if self.has_brief_searches && kinds == MoveKinds::CLASSIC {
            search()
        } else {
            py.detach(search)
        }
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.dictionary() == other.dictionary()
    }
}

#[pymethods]
impl Words {
    fn __eq__(&self, other: &Self) -> bool {
        self == other
    }

    fn __hash__(&self) -> u64 {
        self.dictionary().fingerprint()
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        this
    }

    fn __repr__(&self) -> String {
        let fingerprint = || format!("{:016x}", self.dictionary().fingerprint());
        let name = self.edition().map_or_else(fingerprint, str::to_owned);
        format!("<lexicade.Words {name}: {} words>", self.dictionary().len())
    }
}
