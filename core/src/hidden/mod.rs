//! Hidden Word: one player conceals a word in a phrase, and the other looks for it.

mod board;
mod computer;
mod find;
mod place;
mod player;
mod riddle;
mod rules;
mod save;
mod slip;
mod suggest;

use core::ops::Range;

use heapless::Vec;

use crate::error::{Error, Result, ensure};
use crate::named::named_enum;
use crate::text::{Characters, LetterRules};
use crate::{Dictionary, Phrase, Tier, Word};
pub(crate) use board::Players;
pub use computer::Computer;
pub use find::{FindOptions, Found};
use place::{Passage, Place, is_same_word};
pub use player::Player;
pub use riddle::Riddle;
pub(crate) use riddle::{HINT_COST as RIDDLE_HINT_COST, Slips};
pub use rules::HiddenRules;

named_enum! {
    /// How the latest turn of Hidden Word stands.
    #[non_exhaustive]
    pub enum TurnStatus {
        /// No word has been hidden yet.
        NotStarted = "not_started",
        /// The guesser has a chance left.
        Guessing = "guessing",
        /// The word was guessed.
        Found = "found",
        /// The last chance was lost.
        OutOfChances = "out_of_chances",
        /// A guess was not in the phrase.
        NotInPhrase = "not_in_phrase",
        /// The guesser gave up.
        GivenUp = "given_up",
    }
}

/// A match of Hidden Word: its latest turn, and both players' totals.
///
/// It is plain data. Until a turn is over, only a save gives its word away.
///
/// ```
/// # use lexicade::{HiddenWord, TurnStatus};
/// let mut game = HiddenWord::new();
/// game.hide("The elf was small", "eel")?;
/// assert_eq!(game.guess("elf")?, TurnStatus::Guessing);
/// assert_eq!(game.guess("EEL")?, TurnStatus::Found);
/// assert_eq!(game.scores(), [0, 9]);
/// # Ok::<(), lexicade::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct HiddenWord {
    rules: HiddenRules,
    scores: [u32; 2],
    turns: u32,
    status: TurnStatus,
    phrase: Phrase,
    letter_rules: LetterRules,
    hidden: Place,
    /// Each costs a chance, and is in the phrase, so its place is enough to keep.
    misses: Vec<Place, { HiddenRules::MAX_CHANCES as usize }, u8>,
}

const _: () = assert!(size_of::<HiddenWord>() <= 640);

impl HiddenWord {
    /// A match with the default rules, in which player one is to hide a word.
    pub fn new() -> Self {
        Self {
            rules: HiddenRules::default(),
            scores: [0; 2],
            turns: 0,
            status: TurnStatus::NotStarted,
            phrase: Phrase::NONE,
            letter_rules: LetterRules::NONE,
            hidden: Place::NONE,
            misses: Vec::new(),
        }
    }

    /// A match with other rules, or [`Error::OutOfRange`].
    pub fn with_rules(rules: HiddenRules) -> Result<Self> {
        rules.check().map(|()| Self { rules, ..Self::new() })
    }

    /// Makes this a new match, with the same rules but for its rounds.
    pub(crate) fn restart(&mut self, rounds: u32) {
        self.rules.rounds = rounds;
        self.begin(Passage(&[], LetterRules::NONE), Place::NONE);
        (self.status, self.scores, self.turns) = (TurnStatus::NotStarted, [0; 2], 0);
    }

    /// Begins a turn. The word must be in the phrase, but need not be in any dictionary.
    pub fn hide(&mut self, phrase: impl AsRef<[u8]>, word: impl AsRef<[u8]>) -> Result<()> {
        self.hide_in(Passage(phrase.as_ref(), LetterRules::NONE), word.as_ref())
    }

    /// Like [`hide`](Self::hide), for a turn in the [language](Dictionary::language) of a dictionary.
    ///
    /// Its capitals and final forms then hold for the phrase, the word, the guesses and the screen.
    pub fn hide_with(
        &mut self,
        words: Dictionary<'_>,
        phrase: impl AsRef<[u8]>,
        word: impl AsRef<[u8]>,
    ) -> Result<()> {
        self.hide_in(Passage(phrase.as_ref(), words.letter_rules()), word.as_ref())
    }

    fn hide_in(&mut self, phrase: Passage<'_>, word: &[u8]) -> Result<()> {
        let (phrase, hidden) = self.set_up(phrase, word)?;
        self.begin(phrase, hidden);
        Ok(())
    }

    /// Like [`hide_with`](Self::hide_with), for a guesser who knows only the playable words of a dictionary.
    pub fn hide_from_computer(
        &mut self,
        words: Dictionary<'_>,
        phrase: impl AsRef<[u8]>,
        word: impl AsRef<[u8]>,
    ) -> Result<()> {
        let (phrase, hidden) =
            self.set_up(Passage(phrase.as_ref(), words.letter_rules()), word.as_ref())?;
        ensure(words.locate(word.as_ref())?.tier != Tier::Avoided, Error::AvoidedWord)?;
        self.begin(phrase, hidden);
        Ok(())
    }

    fn set_up<'p>(&self, phrase: Passage<'p>, word: &[u8]) -> Result<(Passage<'p>, Place)> {
        self.ensure_may_hide()?;
        let phrase = Passage(Phrase::check(phrase.0)?, phrase.1);
        let (word, skip_punctuation) = (Word::read(word, phrase.1)?, self.rules.skip_punctuation);
        match Place::of(&word, phrase, skip_punctuation) {
            Some(hidden) => Ok((phrase, hidden)),
            None => {
                slip::ensure_meant(&word, phrase, skip_punctuation).and(Err(Error::NotInPhrase))
            }
        }
    }

    fn ensure_may_hide(&self) -> Result<()> {
        ensure(self.is_over(), Error::TurnInProgress)?;
        ensure(!self.is_match_over(), Error::MatchOver)
    }

    fn begin(&mut self, Passage(text, letter_rules): Passage<'_>, hidden: Place) {
        self.phrase.set(Characters(text));
        (self.status, self.letter_rules, self.hidden) =
            (TurnStatus::Guessing, letter_rules, hidden);
        self.misses.clear();
    }

    /// Makes a guess, and says how the turn then stands.
    ///
    /// A wrong guess that is a slip of typing is refused, and costs nothing.
    ///
    /// - It is [`Error::StrayCharacter`] if it begins or ends with punctuation, a symbol or an
    ///   invisible character, or if it is not in the phrase and has one of those or a digit.
    /// - It is [`Error::OtherAccents`] if it is in the phrase only with other accents, or if it is
    ///   not in the phrase and has decomposed ones.
    pub fn guess(&mut self, word: impl AsRef<[u8]>) -> Result<TurnStatus> {
        ensure(!self.is_over(), Error::TurnOver)?;
        let word = Word::read(word.as_ref(), self.letter_rules)?;
        if !is_same_word(&word, &self.word_at(self.hidden)) {
            slip::ensure_meant(&word, self.passage(), self.rules.skip_punctuation)?;
        }
        self.judge(&word);
        Ok(self.status)
    }

    /// How the phrase spells a word that is in it but perhaps for its accents.
    pub fn spelling(&self, word: impl AsRef<[u8]>) -> Result<Option<Word>> {
        let word = Word::read(word.as_ref(), self.letter_rules)?;
        let loosely = || Place::but_for_accents(&word, self.passage(), self.rules.skip_punctuation);
        Ok(self.place_of(&word).or_else(loosely).map(|place| self.word_at(place)))
    }

    fn judge(&mut self, guess: &Word) {
        match self.place_of(guess) {
            None => self.end(TurnStatus::NotInPhrase),
            Some(place) if is_same_word(&self.word_at(place), &self.word_at(self.hidden)) => {
                self.end(TurnStatus::Found)
            }
            Some(miss) => {
                self.misses.push(miss).ok();
                if self.chances() == 0 {
                    self.end(TurnStatus::OutOfChances);
                }
            }
        }
    }

    /// Ends the turn with no points.
    pub fn give_up(&mut self) -> Result<()> {
        ensure(!self.is_over(), Error::TurnOver).map(|()| self.end(TurnStatus::GivenUp))
    }

    fn end(&mut self, status: TurnStatus) {
        self.status = status;
        let (points, guesser) = (self.points(), self.guesser());
        if let Some(score) = self.scores.get_mut(guesser as usize) {
            *score = score.saturating_add(points);
        }
        // Wrapping keeps the players taking turns.
        self.turns = self.turns.wrapping_add(1);
    }

    fn passage(&self) -> Passage<'_> {
        Passage(self.phrase.as_ref(), self.letter_rules)
    }

    fn word_at(&self, place: Place) -> Word {
        place.word(self.passage())
    }

    fn place_of(&self, word: &Word) -> Option<Place> {
        Place::of(word, self.passage(), self.rules.skip_punctuation)
    }

    /// The rules that the match is played by.
    pub fn rules(&self) -> HiddenRules {
        self.rules
    }

    /// How the latest turn stands.
    pub fn status(&self) -> TurnStatus {
        self.status
    }

    /// Whether no turn is under way, so that a word may be hidden.
    pub fn is_over(&self) -> bool {
        self.status != TurnStatus::Guessing
    }

    /// Whether the match has had the rounds that its rules set. Its [`leader`](Self::leader) has won.
    pub fn is_match_over(&self) -> bool {
        self.rules.rounds > 0 && self.turns / 2 >= self.rules.rounds
    }

    /// Who hid the word being guessed or, between turns, who hides next.
    pub fn hider(&self) -> Player {
        if self.turns.is_multiple_of(2) { Player::One } else { Player::Two }
    }

    /// Who is guessing or, between turns, who guesses next.
    pub fn guesser(&self) -> Player {
        self.hider().other()
    }

    /// The turns that have ended. Two make a round.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The totals of player one and player two.
    pub fn scores(&self) -> [u32; 2] {
        self.scores
    }

    /// Who has the higher total, or `None` for a tie.
    pub fn leader(&self) -> Option<Player> {
        let [one, two] = self.scores;
        (one != two).then_some(if one > two { Player::One } else { Player::Two })
    }

    /// The phrase of the latest turn.
    pub fn phrase(&self) -> Option<&Phrase> {
        Some(&self.phrase).filter(|_| self.status != TurnStatus::NotStarted)
    }

    /// The length of the hidden word, if the rules tell it.
    pub fn length(&self) -> Option<usize> {
        self.phrase().filter(|_| self.rules.tell_length).map(|_| self.word_at(self.hidden).len())
    }

    /// The points at stake, without any bonus. Once the turn is over, the points that it banked.
    pub fn points(&self) -> u32 {
        let left =
            self.rules.points.saturating_sub(self.misses.len() as u32 * self.rules.miss_cost);
        match self.status {
            TurnStatus::Guessing => left,
            TurnStatus::Found if self.hidden.spans() => left + self.rules.span_bonus,
            TurnStatus::Found => left,
            _ => 0,
        }
    }

    /// The chances that the latest turn has not used up.
    pub fn chances(&self) -> u32 {
        self.rules.chances.saturating_sub(self.misses.len() as u32)
    }

    /// The guesses of the latest turn that were in the phrase, but wrong.
    pub fn misses(&self) -> impl Iterator<Item = Word> {
        self.misses.iter().map(|&miss| self.word_at(miss))
    }

    /// The hidden word, once its turn is over.
    pub fn answer(&self) -> Option<Word> {
        self.phrase().filter(|_| self.is_over()).map(|_| self.word_at(self.hidden))
    }

    /// Where the hidden word stands in the phrase, in characters, once its turn is over.
    pub fn answer_place(&self) -> Option<Range<usize>> {
        self.phrase().filter(|_| self.is_over()).map(|_| self.hidden.range())
    }
}

impl Default for HiddenWord {
    fn default() -> Self {
        Self::new()
    }
}
