//! A computer player of Hidden Word.

use super::HiddenWord;
use super::find::{FindOptions, PhraseSearch};
use super::place::{Passage, Place, is_gap};
use crate::error::{Error, Result, ensure};
use crate::random::{Random, Shuffle, nth_seed};
use crate::text::Characters;
use crate::{Dictionary, Phrase, Tier, Word};

/// An opponent who hides words in phrases and guesses them. A seed decides all that it does.
///
/// ```
/// # use lexicade::{Computer, Dictionary, HiddenWord};
/// let (words, mut game, mut computer) = (Dictionary::english(), HiddenWord::new(), Computer::new(7));
/// game.hide_from_computer(words, "The elf was small", "eel")?;
/// while !game.is_over() {
///     computer.guess(words, &mut game)?;
/// }
/// computer.hide(words, &mut game, Computer::ENGLISH_PHRASES)?;
/// assert!(!game.is_over());
/// # Ok::<(), lexicade::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Computer {
    seed: u64,
    dealt: u32,
}

impl Computer {
    /// The built-in phrases, one a line. Each hides several everyday words across its gaps.
    #[cfg(feature = "english")]
    pub const ENGLISH_PHRASES: &str = include_str!("../../data/phrases.txt");

    /// A player who has used no phrase yet.
    pub const fn new(seed: u64) -> Self {
        Self::resume(seed, 0)
    }

    /// The player whose [`seed`](Self::seed) and [`dealt`](Self::dealt) these were.
    pub const fn resume(seed: u64, dealt: u32) -> Self {
        Self { seed, dealt }
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many phrases it has gone through.
    pub fn dealt(&self) -> u32 {
        self.dealt
    }

    /// Begins a turn with the next of `phrases`, one a line, and repeats none until all are used.
    ///
    /// It hides a `child` or `common` word where one crosses a gap, as in each built-in phrase.
    ///
    /// Lines that are no phrase, or hide no word, are passed over. If all are, that is
    /// [`Error::NoPhrase`]. The phrase goes through [`Dictionary::spell_phrase`].
    pub fn hide(
        &mut self,
        words: Dictionary<'_>,
        game: &mut HiddenWord,
        phrases: impl AsRef<[u8]>,
    ) -> Result<()> {
        game.ensure_may_hide()?;
        let mut phrase = Phrase::NONE;
        let (dealt, hidden) = self.deal(words, game, phrases.as_ref(), &mut phrase)?;
        game.begin(Passage(phrase.as_ref(), words.letter_rules()), hidden);
        self.dealt = dealt;
        Ok(())
    }

    /// Finds the next phrase that hides a word. Returns the count that includes it, and that word.
    pub(crate) fn deal(
        &self,
        words: Dictionary<'_>,
        game: &HiddenWord,
        phrases: &[u8],
        phrase: &mut Phrase,
    ) -> Result<(u32, Place)> {
        let lines = || phrases.split(|&byte| byte == b'\n');
        let count = (lines().count() as u32).max(1);
        for dealt in (1..count.saturating_add(1)).map(|tried| self.dealt.wrapping_add(tried)) {
            let line = lines().nth(Shuffle::new(self.seed).get(count, dealt % count) as usize);
            let seed = nth_seed(self.seed, dealt);
            if line.is_some_and(|line| words.spell_into(phrase, line).is_ok())
                && let Some(hidden) =
                    choose(words, phrase.as_ref(), game.rules.skip_punctuation, seed)
            {
                return Ok((dealt, hidden));
            }
        }
        Err(Error::NoPhrase)
    }

    /// Makes the likeliest guess and returns it, or gives the turn up if it knows no other word.
    pub fn guess(&self, words: Dictionary<'_>, game: &mut HiddenWord) -> Result<Option<Word>> {
        ensure(!game.is_over(), Error::TurnOver)?;
        let clues =
            Clues { phrase: game.phrase.as_ref(), length: game.length(), misses: &game.misses };
        let seed = nth_seed(self.seed, game.turns);
        let guess = clues.likeliest(words, game.rules.skip_punctuation, seed);
        match guess {
            // A listed word is no slip, even one such as 'TIS.
            Some(word) => game.judge(&word),
            None => game.give_up()?,
        }
        Ok(guess)
    }
}

/// All that a guesser knows. The answer is not among it.
struct Clues<'a> {
    phrase: &'a [u8],
    length: Option<usize>,
    misses: &'a [Place],
}

impl Clues<'_> {
    /// People hide words that they know, that cross a gap, and that aren't in plain sight.
    fn likeliest(&self, words: Dictionary<'_>, skip_punctuation: bool, seed: u64) -> Option<Word> {
        let place = best_place(words, self.phrase, skip_punctuation, seed, &|place, word, tier| {
            let is_possible = self.length.is_none_or(|length| length == word.len())
                && !self.misses.contains(&place);
            let merits = [
                word.len() > 2,
                tier == Tier::Everyday,
                place.spans(),
                !stands_alone(place, self.phrase),
            ];
            is_possible.then_some(rank(&merits) << 4 | word.len() as u32)
        });
        place.map(|place| place.word(Passage(self.phrase, words.letter_rules())))
    }
}

/// The word to hide: if there is one, a common one across a gap, and more likely a long one.
fn choose(
    words: Dictionary<'_>,
    phrase: &[u8],
    skip_punctuation: bool,
    seed: u64,
) -> Option<Place> {
    let wants_long = Random::new(seed).below(2) == 0;
    best_place(words, phrase, skip_punctuation, seed, &|place, word, tier| {
        Some(rank(&[
            word.len() > 2,
            tier == Tier::Everyday,
            place.spans(),
            words.is_common(word),
            wants_long && word.len() > 3,
        ]))
    })
}

/// One of the words that `rate` puts highest, and never a delicate one.
///
/// Each word is rated once, at the place that it scores by.
fn best_place(
    words: Dictionary<'_>,
    phrase: &[u8],
    skip_punctuation: bool,
    seed: u64,
    rate: &dyn Fn(Place, &Word, Tier) -> Option<u32>,
) -> Option<Place> {
    let mut search = PhraseSearch::new(FindOptions { skip_punctuation, allow_avoided: false });
    let mut best = None;
    while let Some((place, word, tier)) = search.next(words, phrase) {
        let Some(rating) = rate(place, &word, tier) else { continue };
        // Each place draws a lot of its own, so words that are rated lower have no say in the choice.
        let number = (place.range().start << 4 | word.len()) as u32;
        let merit = (rating, Random::new(seed ^ u64::from(number)).below(u32::MAX));
        if best.is_none_or(|(_, best)| merit > best)
            && !words.is_delicate(&word)
            && Place::of(&word, Passage(phrase, words.letter_rules()), skip_punctuation)
                == Some(place)
        {
            best = Some((place, merit));
        }
    }
    best.map(|(place, _)| place)
}

/// A number that puts the earlier merits above the later ones.
fn rank(merits: &[bool]) -> u32 {
    merits.iter().fold(0, |rank, &merit| rank << 1 | u32::from(merit))
}

/// Whether the place is exactly one of the phrase's own words.
fn stands_alone(place: Place, phrase: &[u8]) -> bool {
    let is_edge =
        |offset| Characters(phrase).nth(offset).is_none_or(|character| is_gap(character, true));
    !place.spans() && is_edge(place.range().start.wrapping_sub(1)) && is_edge(place.range().end)
}
