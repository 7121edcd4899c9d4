//! Runs of known words that hide a word across a gap.

use core::iter::once;

use heapless::Vec;

use super::FindOptions;
use crate::error::{Error, Result, ensure};
use crate::{Dictionary, Familiarity, Phrase, Tier, Word};

/// How many words are kept for each way to end or to begin.
const KEPT: usize = 5;
/// How many runs are given.
const MOST_RUNS: usize = 20;

/// A word that may be offered. The best known is the least, and of those a short base form.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Known {
    familiarity: Familiarity,
    is_inflected: bool,
    length: u8,
    id: u32,
}

type Best = Vec<Known, KEPT, u8>;

/// The least-known word counts first, and two words beat three. Then each way to split the word has its turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    least_known: Familiarity,
    has_three: bool,
    turn: u8,
    words: [Option<Known>; 3],
}

impl<'a> Dictionary<'a> {
    /// Up to 20 runs of two or three known words that hide `word` across a gap, the best known first.
    ///
    /// No run has or hides a delicate word besides `word`, which need not be listed.
    ///
    /// ```
    /// # use lexicade::Dictionary;
    /// assert!(Dictionary::english().hide("badger")?.any(|run| run == "bad gerbil"));
    /// # Ok::<(), lexicade::Error>(())
    /// ```
    pub fn hide<T: AsRef<[u8]>>(
        &self,
        word: T,
    ) -> Result<impl Iterator<Item = Phrase> + Clone + use<'a, T>> {
        let (words, word) = (*self, self.spell(word)?);
        ensure(words.tier(word) != Some(Tier::Avoided), Error::AvoidedWord)?;
        let (pieces, mut last) = (Pieces::of(word, words), None);
        let runs = core::iter::from_fn(move || {
            last = Some(pieces.runs().filter(|&run| Some(run) > last).min()?);
            last.map(|run| phrase(run, words))
        });
        Ok(runs.filter(move |phrase| is_clean(phrase, &word, words)).take(MOST_RUNS))
    }
}

/// By the place at which a word is split: the words that end with what is before it, and those
/// that begin with what is after.
#[derive(Clone)]
struct Pieces {
    length: usize,
    ending: [Best; Word::MAX_LEN],
    beginning: [Best; Word::MAX_LEN],
    /// Each word that stands whole inside it, with its place.
    inside: Vec<(u8, Known), { Word::MAX_LEN * Word::MAX_LEN / 2 }, u8>,
}

type Letters = Vec<char, { Word::MAX_LEN }, u8>;

impl Pieces {
    fn of(word: Word, words: Dictionary<'_>) -> Self {
        let (ending, beginning, inside) = Default::default();
        let mut pieces = Self { length: word.len(), ending, beginning, inside };
        let hidden = letters(&word);
        for length in 1..=Word::MAX_LEN {
            let of_length = words.of_valid_length(length);
            for id in 0..of_length.packed.count {
                if of_length.packed.tier(id) == Tier::Everyday {
                    let other = of_length.word(id);
                    pieces.add(&hidden, &letters(&other), || known(&other, id, words));
                }
            }
        }
        pieces
    }

    fn add(&mut self, hidden: &[char], other: &[char], known: impl Fn() -> Option<Known>) {
        if other.windows(hidden.len().max(1)).any(|part| part == hidden) {
            return;
        }
        let sides = self.ending.iter_mut().zip(&mut self.beginning);
        for (place, (ending, beginning)) in sides.enumerate().take(hidden.len()).skip(1) {
            let (before, after) = hidden.split_at_checked(place).unwrap_or_default();
            if other.ends_with(before) {
                keep(ending, known());
            }
            if other.starts_with(after) {
                keep(beginning, known());
            }
            if after.len() > other.len() && after.starts_with(other) {
                known().map(|known| self.inside.push((place as u8, known)));
            }
        }
    }

    fn runs(&self) -> impl Iterator<Item = Run> {
        let pairs = (1..self.length).map(|place| (place, None));
        let triples = self.inside.iter().map(|&(place, middle)| (place.into(), Some(middle)));
        pairs.chain(triples).flat_map(|(place, middle)| self.runs_around(place, middle))
    }

    /// The best first word goes with the best last one, and so on, so that the runs differ.
    fn runs_around(&self, place: usize, middle: Option<Known>) -> impl Iterator<Item = Run> {
        let rest = place + middle.map_or(0, |it| it.length.into());
        let first = self.ending.get(place).map_or(&[][..], Best::as_slice);
        let last = self.beginning.get(rest).map_or(&[][..], Best::as_slice);
        let turns = first.iter().cycle().zip(last.iter().cycle()).take(first.len().max(last.len()));
        (0..).zip(turns).filter_map(move |(turn, (&first, &last))| {
            let words = [Some(first), middle, Some(last)];
            let letters: usize = words.iter().flatten().map(|it| usize::from(it.length)).sum();
            let least_known = words.iter().flatten().map(|it| it.familiarity).max()?;
            // "Snow man" hides nothing.
            (letters > self.length).then_some(Run {
                least_known,
                has_three: middle.is_some(),
                turn,
                words,
            })
        })
    }
}

fn letters(word: &Word) -> Letters {
    let mut letters = Letters::new();
    word.letters().for_each(|letter| _ = letters.push(letter));
    letters
}

fn known(word: &Word, id: u32, words: Dictionary<'_>) -> Option<Known> {
    let notes = words.notes(word).filter(|notes| !notes.is_delicate)?;
    let familiarity = notes.familiarity.unwrap_or(Familiarity::Common);
    let (is_inflected, length) = (notes.is_base_form == Some(false), word.len() as u8);
    (familiarity < Familiarity::Obscure).then_some(Known { familiarity, is_inflected, length, id })
}

fn keep(best: &mut Best, known: Option<Known>) {
    let Some(mut known) = known else { return };
    for kept in best.iter_mut() {
        if known < *kept {
            core::mem::swap(kept, &mut known);
        }
    }
    _ = best.push(known);
}

fn phrase(run: Run, words: Dictionary<'_>) -> Phrase {
    let mut characters = Vec::<char, { 3 * (Word::MAX_LEN + 1) }, u8>::new();
    for known in run.words.iter().flatten() {
        let word = words.of_valid_length(known.length.into()).word(known.id);
        once(' ').chain(word.chars()).for_each(|character| _ = characters.push(character));
    }
    let mut phrase = Phrase::NONE;
    phrase.set(characters.iter().copied().skip(1));
    phrase
}

/// Whether the gaps hide nothing that a game would never offer.
fn is_clean(phrase: &Phrase, word: &Word, words: Dictionary<'_>) -> bool {
    let options = FindOptions { allow_avoided: true, ..FindOptions::default() };
    let found = words.find(phrase, options).into_iter().flatten();
    found.filter(|it| it.spans && it.word != *word).all(|it| {
        it.tier != Tier::Avoided && words.notes(it.word).is_some_and(|notes| !notes.is_delicate)
    })
}
