//! What a dictionary answers without a search.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use lexicade::{Familiarity, FindOptions, Found, MoveKinds, Notes, Pool, Tier};
use lexicade_files::nfc;
use pyo3::prelude::*;

use super::Words;
use crate::arguments::{Number, Text, choice, seed_or_random};
use crate::errors::OrRaise;
use crate::values::{Object, record, strings};

#[pymethods]
impl Words {
    /// The word's tier, "everyday", "rare" or "avoided", or None if it is not listed.
    fn tier(&self, word: Text<'_>) -> Option<&'static str> {
        self.dictionary().tier(word).map(Tier::name)
    }

    /// Whether the word is listed and not avoided. `in` is true of avoided words too.
    fn is_playable(&self, word: Text<'_>) -> bool {
        self.dictionary().is_playable(word)
    }

    /// What the table says about a word besides its tier, or None if it is not listed.
    fn notes<'py>(&self, py: Python<'py>, word: Text<'_>) -> PyResult<Option<Object<'py>>> {
        let convert = |Notes { is_delicate, familiarity, is_base_form, clue, .. }| {
            let familiarity = familiarity.map(Familiarity::name);
            record(py, "Notes", (is_delicate, familiarity, is_base_form, clue))
        };
        self.dictionary().notes(word).map(convert).transpose()
    }

    /// The word's commonest sense, in words that don't give it away, or None if it has no clue.
    fn clue(&self, word: Text<'_>) -> Option<&str> {
        self.dictionary().clue(word)
    }

    /// A random word of the pool, the same for the same seed, or None if none has that length.
    #[pyo3(signature = (length, *, pool="everyday", seed=None))]
    fn pick(
        &self,
        length: Number<usize>,
        pool: &str,
        seed: Option<Number<u64>>,
    ) -> PyResult<Option<String>> {
        let pool = choice(pool, Pool::ALL, Pool::name)?;
        Ok(self.dictionary().pick(length.0, pool, seed_or_random(seed)?).map(|w| w.to_string()))
    }

    /// The playable words that are one move away: the shortest first, then in alphabetical order.
    #[pyo3(signature = (word, *, resize=false, rearrange=false))]
    fn neighbors(&self, word: Text<'_>, resize: bool, rearrange: bool) -> PyResult<Vec<String>> {
        self.dictionary()
            .with_moves(MoveKinds { resize, rearrange })
            .neighbors(word)
            .map(strings)
            .or_raise()
    }

    /// Judges a ladder, both ends included, and says what is wrong with it rather than raise.
    ///
    /// An end that is not given is the ladder's own.
    #[pyo3(signature = (ladder, start=None, target=None, *, resize=false, rearrange=false))]
    fn check<'py>(
        &self,
        ladder: &Object<'py>,
        start: Option<Object<'py>>,
        target: Option<Object<'py>>,
        resize: bool,
        rearrange: bool,
    ) -> PyResult<Object<'py>> {
        let py = ladder.py();
        let steps = ladder.try_iter().into_iter().flatten();
        let steps = steps.map(|step| py.check_signals().and(step)).collect::<PyResult<Vec<_>>>()?;
        let start = start.as_ref().or(steps.first()).map_or(Text::new(""), Text::lenient);
        let target = target.as_ref().or(steps.last()).map_or(Text::new(""), Text::lenient);
        let words = self.dictionary().with_moves(MoveKinds { resize, rearrange });
        match words.check(steps.iter().map(Text::lenient), start, target) {
            Ok(moves) => record(py, "Verdict", (true, moves)),
            Err(fault) => {
                let (cause, message) = (fault.cause.name(), fault.cause.message());
                record(py, "Verdict", (false, py.None(), fault.step, cause, message))
            }
        }
    }

    /// Every word in a phrase, at each of its places: by start, and then the shortest first.
    #[pyo3(signature = (phrase, *, skip_punctuation=false, allow_avoided=false))]
    fn find<'py>(
        &self,
        phrase: &Object<'py>,
        skip_punctuation: bool,
        allow_avoided: bool,
    ) -> PyResult<Vec<Object<'py>>> {
        let mut options = FindOptions::default();
        (options.skip_punctuation, options.allow_avoided) = (skip_punctuation, allow_avoided);
        let found = self.dictionary().find(phrase.extract::<Text<'_>>()?, options).or_raise()?;
        let offsets = offsets_before_nfc(phrase.extract()?);
        let given = |offset: usize| offsets.get(offset).copied().unwrap_or(offset);
        let convert = |Found { word, tier, start, end, spans, .. }| {
            let fields = (word.as_str(), given(start), given(end), spans, tier.name());
            record(phrase.py(), "Found", fields)
        };
        found.map(convert).collect()
    }

    /// Up to 20 runs of two or three known words that hide a word across a gap, the best known first.
    ///
    /// No run has a delicate word. The word need not be listed.
    fn hide(&self, py: Python<'_>, word: Text<'_>) -> PyResult<Vec<String>> {
        let runs = || Ok(self.dictionary().hide(&word)?.map(|run| run.to_string()).collect());
        py.detach::<lexicade::Result<_>, _>(runs).or_raise()
    }

    /// A typed word as this list would spell it, listed or not: in lower case, without aliases.
    fn spell(&self, word: Text<'_>) -> PyResult<String> {
        self.dictionary().spell(word).map(|word| word.to_string()).or_raise()
    }

    /// A phrase with each alias replaced by its letter, to play Hidden Word with accents folded.
    fn spell_phrase(&self, phrase: Text<'_>) -> PyResult<String> {
        self.dictionary().spell_phrase(phrase).map(|phrase| phrase.to_string()).or_raise()
    }

    /// A word as `spell` has it, in the capitals of the language.
    fn upper(&self, word: Text<'_>) -> PyResult<String> {
        self.dictionary().spell(word).map(|word| word.upper().to_string()).or_raise()
    }

    /// The code of the language whose letters the table follows, such as "tr", or None.
    #[getter]
    fn language(&self) -> Option<&str> {
        self.dictionary().language()
    }

    /// The letters, at most 64, in code-point order.
    #[getter]
    fn alphabet(&self) -> String {
        self.dictionary().alphabet().collect()
    }

    /// The characters that are read as other letters, such as é as e.
    #[getter]
    fn aliases(&self) -> BTreeMap<char, char> {
        self.dictionary().aliases().collect()
    }

    /// A 64-bit hash of the words, tiers and aliases, but not the notes. It is the same on every host.
    #[getter]
    fn fingerprint(&self) -> u64 {
        self.dictionary().fingerprint()
    }

    /// Whether the table has the adjacency index, which makes searches faster.
    #[getter]
    fn has_index(&self) -> bool {
        self.dictionary().has_index()
    }
}

/// For each offset into the NFC of `given`, the offset into `given`. Empty where they are the same.
fn offsets_before_nfc(given: &str) -> Vec<usize> {
    let mut offsets = Vec::new();
    if nfc(given) != given {
        let ends = given.char_indices().map(|(end, _)| end).chain([given.len()]);
        for (offset, end) in ends.enumerate() {
            // An accent that joins the letter before it moves that letter's end on.
            let composed = nfc(&given[..end]).chars().count();
            offsets.truncate(composed);
            offsets.extend(repeat_n(offset, composed + 1 - offsets.len()));
        }
    }
    offsets
}
