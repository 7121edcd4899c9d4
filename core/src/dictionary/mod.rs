//! The dictionary: a view of a sorted, packed table of words.

mod alphabet;
mod bits;
mod fingerprint;
mod grades;
mod language;
pub mod layout;
mod links;
mod list;
mod moves;
mod notes;
mod of_length;
mod packed;
mod shape;
mod spelling;
mod table;
mod tier;
mod verify;

use core::fmt;

use crate::Word;
use crate::error::{Error, Result};
use crate::random::Random;
pub(crate) use alphabet::Key;
use alphabet::{Alphabet, plain_latin_key};
use layout::{Header, Layout};
pub(crate) use layout::{Slot, set_slot, slot};
pub(crate) use links::{Links, MAX_NEIGHBORS};
pub(crate) use moves::{MoveIndex, OtherMoves};
pub use notes::{Familiarity, Notes};
pub(crate) use notes::{Ratings, Traits};
pub(crate) use of_length::WordsOfLength;
use packed::PackedWords;
pub(crate) use packed::{DistanceBound, Id};
pub use table::Table;
pub use tier::{Pool, Tier};

/// Words of 1 to 10 letters, each with its [`Tier`], read in place from a table's bytes.
///
/// It is as cheap to copy as a slice. Wherever it takes a word, it takes text or bytes as a player
/// typed them, in any case.
///
/// ```
/// # use lexicade::{Dictionary, Tier};
/// let words = Dictionary::english();
/// assert!(words.contains("Hello"));
/// assert_eq!(words.tier("kab"), Some(Tier::Rare));
/// assert!(words.neighbors("cat")?.any(|word| word == "cot"));
/// # Ok::<(), lexicade::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Dictionary<'a>(Layout<'a>, Option<&'static OtherMoves>);

/// Where a word stands in a dictionary.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Located {
    pub length: usize,
    pub id: Id,
    pub tier: Tier,
}

#[cfg(feature = "english")]
impl Dictionary<'static> {
    /// The name of the built-in edition. Its words and tiers never change.
    pub const ENGLISH_EDITION: &'static str = "english-2";

    /// The licences and credits that must go with any copy of the built-in words.
    pub const ENGLISH_NOTICE: &'static str = include_str!("../../data/NOTICE");

    /// The built-in words. A test verifies their table, so this does no work.
    pub const fn english() -> Self {
        static TABLE: &[u8] = include_bytes!("../../data/english-2.lxt");
        Self(Layout(TABLE), None)
    }
}

impl<'a> Dictionary<'a> {
    /// Verifies a table, which takes time in proportion to its size, and reads it in place.
    pub fn open(table: &'a [u8]) -> Result<Self> {
        verify::verify(Layout(table))?;
        Ok(Self(Layout(table), None))
    }

    /// Reads a table that was verified when it was built, such as one compiled into firmware.
    ///
    /// It takes no time. On damaged bytes it does no harm, but answers wrongly. A table that fails
    /// [`check_version`](Self::check_version) gives a dictionary with no words.
    pub const fn trusted(table: &'a [u8]) -> Self {
        Self(Layout(if Self::check_version(table).is_ok() { table } else { &[] }), None)
    }

    /// Refuses a table of a later version, or in an encoding that this build leaves out.
    ///
    /// Firmware can ask as it is compiled:
    ///
    /// ```
    /// # use lexicade::Dictionary;
    /// const TABLE: &[u8] = include_bytes!("../../data/english-2.lxt");
    /// const _: () = assert!(Dictionary::check_version(TABLE).is_ok());
    /// ```
    pub const fn check_version(table: &[u8]) -> Result<()> {
        Layout(table).check_version()
    }

    /// The table's bytes.
    pub fn as_bytes(&self) -> &'a [u8] {
        self.0.0
    }

    /// A hash of the words, tiers and aliases. Indexes, notes and the language don't change it.
    pub fn fingerprint(&self) -> u64 {
        let half = |field| u64::from(self.0.header(field));
        half(Header::FingerprintHigh) << 32 | half(Header::FingerprintLow)
    }

    /// The number of words, of every length and tier.
    pub fn len(&self) -> usize {
        (1..=Word::MAX_LEN).map(|length| self.count(length)).sum()
    }

    /// Whether there is no word at all.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of words of one length, of every tier.
    pub fn count(&self, length: usize) -> usize {
        self.0.row(length).map_or(0, |row| self.0.count(row) as usize)
    }

    /// Whether the table has an adjacency index, which makes searches faster.
    pub fn has_index(&self) -> bool {
        self.each_length().any(|words| words.links().is_some())
    }

    /// Whether the table is in the compact encoding, which is smaller and slower to search.
    pub fn is_compact(&self) -> bool {
        !self.as_bytes().is_empty() && self.0.is_compact()
    }

    /// Whether the word is listed, in any tier.
    #[inline]
    pub fn contains(&self, word: impl AsRef<[u8]>) -> bool {
        self.lookup(word.as_ref()).is_some()
    }

    /// Whether the word is listed and not avoided.
    pub fn is_playable(&self, word: impl AsRef<[u8]>) -> bool {
        self.tier(word).is_some_and(|tier| Pool::Playable.holds(tier))
    }

    /// The word's tier, if it is listed.
    pub fn tier(&self, word: impl AsRef<[u8]>) -> Option<Tier> {
        self.lookup(word.as_ref()).map(|located| located.tier)
    }

    /// A word of the pool that is not delicate, chosen by `seed`, or `None` if it has none of that length.
    pub fn pick(&self, length: usize, pool: Pool, seed: u64) -> Option<Word> {
        let words = self.of_length(length).ok()?;
        Some(words.word(words.pick(pool, &mut Random::new(seed))?))
    }

    /// The playable words that are one move from `word`: the shortest first, then in alphabetical order.
    ///
    /// It need not be listed, but has no neighbours if it has a letter outside the alphabet.
    pub fn neighbors<T: AsRef<[u8]>>(
        &self,
        word: T,
    ) -> Result<impl Iterator<Item = Word> + use<'a, T>> {
        Ok(self.neighbors_up_to(Tier::Rare, self.read(word.as_ref())?))
    }

    /// Like [`neighbors`](Self::neighbors), with the words of `worst` and every better tier.
    pub(crate) fn neighbors_up_to(
        self,
        worst: Tier,
        word: Word,
    ) -> impl Iterator<Item = Word> + use<'a> {
        let (mut changes, mut least) =
            (self.of_valid_length(word.len()).neighbors(&word, worst), 0);
        core::iter::from_fn(move || {
            let Some(moves) = self.1 else { return changes.next() };
            loop {
                let id = (moves.next_neighbor)(self, &word, least)?;
                least = id.checked_add(1).filter(|&next| next > least)?;
                if (moves.traits)(self, id).tier <= worst {
                    return Some((moves.word)(self, id));
                }
            }
        })
    }

    pub(crate) fn other_moves(&self) -> Option<&'static OtherMoves> {
        self.1
    }

    /// The word at `index` in the order of [`words`](Self::words).
    pub fn get(&self, mut index: usize) -> Option<(Word, Tier)> {
        for words in self.each_length() {
            match index.checked_sub(words.packed.count as usize) {
                Some(rest) => index = rest,
                None => return Some((words.word(index as Id), words.packed.tier(index as Id))),
            }
        }
        None
    }

    /// Every word with its tier: the shortest first, and each length in code-point order.
    pub fn words(&self) -> impl Iterator<Item = (Word, Tier)> + use<'a> {
        self.each_length().flat_map(|words| {
            (0..words.packed.count).map(move |id| (words.word(id), words.packed.tier(id)))
        })
    }

    pub(crate) fn of_length(&self, length: usize) -> Result<WordsOfLength<'a>> {
        WordsOfLength::of(self.0, length).ok_or(Error::OutOfRange)
    }

    /// For a length that is known to be in range. A `Result` would cost a chip's stack a copy.
    pub(crate) fn of_valid_length(&self, length: usize) -> WordsOfLength<'a> {
        WordsOfLength::new(self.0, length)
    }

    fn each_length(&self) -> impl Iterator<Item = WordsOfLength<'a>> + use<'a> {
        let layout = self.0;
        (1..=Word::MAX_LEN).filter_map(move |length| WordsOfLength::of(layout, length))
    }

    /// Like [`lookup`](Self::lookup), but says why a word was not found.
    pub(crate) fn locate(&self, typed: &[u8]) -> Result<Located> {
        self.lookup(typed).ok_or_else(|| self.read(typed).err().unwrap_or(Error::UnknownWord))
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn lookup(&self, typed: &[u8]) -> Option<Located> {
        let may_be_plain = typed.len() <= Word::MAX_LEN && self.0.header(Header::IsPlainLatin) != 0;
        let (key, length) = match may_be_plain.then(|| plain_latin_key(typed)) {
            Some(Some(key)) => (key, typed.len()),
            _ => self.key_in_any_script(typed)?,
        };
        let (id, tier) = PackedWords::find(self.0, key, length)?;
        Some(Located { length, id, tier })
    }

    #[inline(never)]
    fn key_in_any_script(&self, typed: &[u8]) -> Option<(Key, usize)> {
        let word = self.read(typed).ok()?;
        Some((Alphabet::of(self.0).key(&word)?, word.len()))
    }
}

/// Dictionaries are equal when their fingerprints are.
impl PartialEq for Dictionary<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint() == other.fingerprint()
    }
}

impl Eq for Dictionary<'_> {}

impl fmt::Debug for Dictionary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dictionary({} words, fingerprint {:016x})", self.len(), self.fingerprint())
    }
}
