//! Puzzles whose ends are both words of a theme.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::fmt;
use std::ops::RangeInclusive;

use lexicade::{
    Dictionary, Error, Puzzle, PuzzleSpec, Result, Solver, Tier, Vocabulary, Word, excerpt,
};
use rand_core::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Every pair of them may have to be tried.
const MOST_WORDS: usize = 500;

/// A word may always end this many puzzles, and in a long series one in a week's.
const USUAL_USES: u64 = 3;

/// The puzzles that are wanted of a [`Theme`].
#[derive(Clone, Copy)]
pub struct Request {
    /// Their par and difficulty.
    pub spec: PuzzleSpec,
    /// The words between their ends. With none, it is `common` and then `everyday`.
    pub vocabulary: Option<Vocabulary>,
    /// How many, which bears on how often a word may be used.
    pub count: u64,
    /// The same one gives the same puzzles.
    pub seed: u64,
}

/// A series of puzzles on a theme. It turns to a word again only when the others have had their turn.
pub struct Theme {
    /// The pairs that this round has yet to try.
    waiting: VecDeque<[Word; 2]>,
    /// Those that wait for a round in which their words may be used again.
    put_off: VecDeque<[Word; 2]>,
    /// Those that a wider vocabulary may join.
    unfair: VecDeque<[Word; 2]>,
    uses: HashMap<Word, u64>,
    /// How often a word may have been used by the end of this round, and of the last.
    round: u64,
    rounds: u64,
    spec: PuzzleSpec,
    may_widen: bool,
    left_out: Vec<(&'static str, String)>,
}

impl Theme {
    /// A theme has few pairs, so its pars are wider than a drawn puzzle's.
    pub const USUAL_PAR: RangeInclusive<u32> = 3..=10;

    /// Takes the entries that can end a puzzle, in any case or order.
    pub fn new(
        words: Dictionary<'_>,
        entries: &[String],
        Request { spec, vocabulary, count, seed }: Request,
    ) -> Result<Self, TooManyWords> {
        let (mut ends, mut left_out) = (BTreeSet::new(), Vec::new());
        for entry in entries.iter().filter(|entry| !entry.is_empty()) {
            match end(entry, words) {
                Ok(word) => ends.extend([word]),
                Err(reason) => left_out.push((reason, excerpt(entry).to_string())),
            }
        }
        if ends.len() > MOST_WORDS {
            return Err(TooManyWords(ends.len()));
        }
        let spec = spec.with_vocabulary(vocabulary.unwrap_or(Vocabulary::Common));
        let (rounds, may_widen) = (USUAL_USES.max(count.div_ceil(7)), vocabulary.is_none());
        let waiting = shuffled_pairs(&Vec::from_iter(ends), words.move_kinds().resize, seed);
        let (put_off, unfair, uses) = Default::default();
        Ok(Self { waiting, put_off, unfair, uses, round: 1, rounds, spec, may_widen, left_out })
    }

    /// Tries one pair, as [`lexicade::Puzzles::step`] does. After the last it is [`Error::NoPuzzle`].
    pub fn step(&mut self, solver: &mut Solver<'_>) -> Result<Option<Puzzle>> {
        let Some(pair @ [start, target]) = self.waiting.pop_front() else {
            return self.next_round().map(|()| None);
        };
        if pair.iter().any(|word| self.uses.get(word).is_some_and(|&uses| uses >= self.round)) {
            self.put_off.push_back(pair);
            return Ok(None);
        }
        match solver.puzzle_between(start, target, self.spec) {
            Ok(puzzle) => {
                pair.into_iter().for_each(|word| *self.uses.entry(word).or_default() += 1);
                return Ok(Some(puzzle));
            }
            Err(Error::NoPuzzle) => self.unfair.push_back(pair),
            Err(cause) => return Err(cause),
        }
        Ok(None)
    }

    fn next_round(&mut self) -> Result<()> {
        if self.round < self.rounds && !self.put_off.is_empty() {
            self.waiting.append(&mut self.put_off);
            self.round += 1;
        } else if self.may_widen {
            self.waiting.append(&mut self.unfair);
            self.spec = self.spec.with_vocabulary(Vocabulary::Everyday);
            (self.round, self.may_widen) = (1, false);
        } else {
            return Err(Error::NoPuzzle);
        }
        Ok(())
    }

    /// The entries that can end no puzzle, a line for each reason.
    pub fn remarks(&self) -> Vec<String> {
        let reasons = BTreeSet::from_iter(self.left_out.iter().map(|&(reason, _)| reason));
        let remark = |reason| {
            let entries = self.left_out.iter().filter(|it| it.0 == reason).map(|it| &*it.1);
            format!("Left out, as {reason}: {}", Vec::from_iter(entries).join(", "))
        };
        reasons.into_iter().map(remark).collect()
    }

    /// Why there are no more than were found.
    pub fn shortage(&self, found: u64) -> String {
        let (least, most) = self.spec.par().into_inner();
        let uses = format!(", with no word in more than {}", self.rounds);
        match found {
            0 => format!("The theme has no such puzzle with par {least}-{most}"),
            1 => format!("The theme has only 1 puzzle with par {least}-{most}"),
            _ => format!("The theme has only {found} puzzles with par {least}-{most}{uses}"),
        }
    }
}

fn end(entry: &str, words: Dictionary<'_>) -> Result<Word, &'static str> {
    let word = words.spell(entry).ok().filter(|word| words.contains(word));
    let word = word.ok_or("not in the word list")?;
    let is_delicate = words.notes(word).is_some_and(|notes| notes.is_delicate);
    let is_fit = words.tier(word) != Some(Tier::Avoided) && !is_delicate;
    if is_fit { Ok(word) } else { Err("banned or delicate") }
}

/// SNOW to SNOWMAN is no puzzle, so neither word is a part of the other.
fn shuffled_pairs(ends: &[Word], may_resize: bool, seed: u64) -> VecDeque<[Word; 2]> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let holds = |one: &Word, other: &Word| one.as_str().contains(other.as_str());
    let mut pairs = Vec::new();
    for (index, one) in ends.iter().enumerate() {
        let others = ends[..index].iter().filter(|other| may_resize || other.len() == one.len());
        for other in others.filter(|other| !holds(one, other) && !holds(other, one)) {
            let ways = [[*one, *other], [*other, *one]];
            pairs.extend(ways.into_iter().map(|pair| (random.next_u64(), pair)).min());
        }
    }
    pairs.sort_unstable();
    pairs.into_iter().map(|(_, pair)| pair).collect()
}

/// A theme of this many words is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyWords(usize);

impl fmt::Display for TooManyWords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a theme has up to {MOST_WORDS} words, and this has {}", self.0)
    }
}

impl std::error::Error for TooManyWords {}
