//! What a table's optional sections say about its words.

use super::bits::Bits;
use super::grades::Grades;
use super::layout::{Column, Layout, Note, READS_COMPACT, slot};
use super::list::List;
use super::{Dictionary, Id, Located, Tier, WordsOfLength};
use crate::named::named_enum;
use crate::{Word, text};

named_enum! {
    /// How well a word is known, from the best to the least.
    #[non_exhaustive]
    pub enum Familiarity {
        /// A child of nine knows it.
        Child = "child",
        /// Every adult knows it well.
        Common = "common",
        /// Most adults recognise it.
        Known = "known",
        /// Few people know it.
        Obscure = "obscure",
    }
}

/// What a table says about a word, besides its tier. `None` is a note that it doesn't have.
///
/// ```
/// # use lexicade::{Dictionary, Familiarity};
/// let notes = Dictionary::english().notes("cats").unwrap();
/// assert_eq!((notes.familiarity, notes.is_base_form), (Some(Familiarity::Child), Some(false)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Notes<'a> {
    /// A player may use it, but it is never offered.
    pub is_delicate: bool,
    /// How well it is known.
    pub familiarity: Option<Familiarity>,
    /// Whether it is no plural, tense or other inflection, and no regional spelling.
    pub is_base_form: Option<bool>,
    /// Its commonest sense, in words that don't give it away.
    pub clue: Option<&'a str>,
}

impl Notes<'_> {
    /// The most characters in a clue.
    const MAX_CLUE_LEN: usize = 60;
    /// The most bytes in a clue.
    pub const MAX_CLUE_SIZE: usize = 120;

    /// Whether a table can hold this as a clue: one line of up to 60 characters, which can't steer a terminal.
    pub fn is_clue(text: impl AsRef<[u8]>) -> bool {
        let text = text.as_ref();
        text.len() <= Self::MAX_CLUE_SIZE && text::is_line(text, Self::MAX_CLUE_LEN)
    }
}

/// The notes that searches go by, for the words of one length. A missing note is an empty section.
#[derive(Clone, Copy)]
pub(crate) struct Ratings<'a> {
    /// One bit a word, or in a compact table a list of ids.
    delicate: &'a [u8],
    is_compact: bool,
    /// Two bits a word, or [`Grades`].
    familiarity: &'a [u8],
    /// What [`Grades`] go by, if those are what the table has.
    everyday: Option<Bits<'a>>,
}

/// All that a search may ask about a word.
#[derive(Clone, Copy)]
pub(crate) struct Traits {
    pub tier: Tier,
    pub familiarity: Familiarity,
    pub is_delicate: bool,
    pub is_inflected: bool,
}

impl Ratings<'_> {
    #[inline]
    pub fn is_delicate(&self, id: Id) -> bool {
        if READS_COMPACT && self.is_compact {
            return List::has_id(self.delicate, id);
        }
        bit(self.delicate, id) == Some(true)
    }

    pub fn has_familiarity(&self) -> bool {
        !self.familiarity.is_empty()
    }

    /// Where words are not graded, their tiers stand in.
    #[inline]
    pub fn familiarity(&self, id: Id, tier: Tier) -> Familiarity {
        let grade = match self.everyday {
            Some(everyday) if READS_COMPACT => Grades::get(self.familiarity, everyday, id),
            _ => self.familiarity.get(id as usize / 4).map(|&it| u32::from(it) >> (id % 4 * 2) & 3),
        };
        match grade {
            Some(0) => Familiarity::Child,
            Some(1) => Familiarity::Common,
            Some(2) => Familiarity::Known,
            None if tier == Tier::Everyday => Familiarity::Common,
            Some(_) | None => Familiarity::Obscure,
        }
    }
}

impl<'a> WordsOfLength<'a> {
    pub fn ratings(&self) -> Ratings<'a> {
        let familiarity = self.note(Note::Familiarity);
        let is_sparse = self.layout.has_sparse_grades() && !familiarity.is_empty();
        Ratings {
            delicate: self.note(Note::Delicate),
            is_compact: self.layout.is_compact(),
            familiarity,
            everyday: is_sparse.then(|| self.everyday_bits()),
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn traits(&self, ratings: &Ratings<'_>, id: Id) -> Traits {
        let tier = self.packed.tier(id);
        Traits {
            tier,
            familiarity: ratings.familiarity(id, tier),
            is_delicate: ratings.is_delicate(id),
            is_inflected: self.is_base_form(id) == Some(false),
        }
    }

    /// Of a compact table.
    pub(super) fn everyday_bits(&self) -> Bits<'a> {
        Bits(self.layout.section(self.row.get(Column::Tiers)))
    }

    pub fn is_base_form(&self, id: Id) -> Option<bool> {
        bit(self.note(Note::Inflected), id).map(|is_inflected| !is_inflected)
    }

    pub fn clue(&self, id: Id) -> Option<&'a [u8]> {
        clue_at(self.layout, slot(self.note(Note::Clues).as_chunks().0, id))
    }

    /// Whether each note that is there has room for every word, and every clue may be shown.
    pub(super) fn has_sound_notes(&self) -> bool {
        let (count, length) = (self.packed.count, self.shape.length);
        let is_whole = |&note: &Note| {
            let size = (u64::from(count) * u64::from(note.bits())).div_ceil(8);
            let offset = self.layout.note_offset(note, length);
            let section = self.layout.section(offset);
            match note {
                _ if offset == 0 => true,
                Note::Delicate if self.layout.is_compact() => List::holds_ids(section, count),
                Note::Familiarity if self.layout.has_sparse_grades() => {
                    Grades::of(section).are_sound(self)
                }
                _ => size <= section.len() as u64,
            }
        };
        let mut clues = self.note(Note::Clues).as_chunks().0.iter().take(count as usize);
        let is_sound =
            |offset| offset == 0 || clue_at(self.layout, offset).is_some_and(Notes::is_clue);
        Note::ALL.iter().all(is_whole) && clues.all(|&offset| is_sound(u32::from_le_bytes(offset)))
    }

    fn note(&self, note: Note) -> &'a [u8] {
        match self.layout.note_offset(note, self.shape.length) {
            0 => &[],
            offset => self.layout.section(offset),
        }
    }
}

impl<'a> Dictionary<'a> {
    /// The notes on a word, if it is listed.
    pub fn notes(&self, word: impl AsRef<[u8]>) -> Option<Notes<'a>> {
        let word = self.lookup(word.as_ref())?;
        let words = self.of_length(word.length).ok()?;
        let ratings = words.ratings();
        Some(Notes {
            is_delicate: ratings.is_delicate(word.id),
            familiarity: ratings.has_familiarity().then(|| ratings.familiarity(word.id, word.tier)),
            is_base_form: words.is_base_form(word.id),
            clue: words.clue(word.id).and_then(|clue| str::from_utf8(clue).ok()),
        })
    }

    /// The word's commonest sense, if it is listed and has a clue.
    ///
    /// ```
    /// # use lexicade::Dictionary;
    /// assert_eq!(Dictionary::english().clue("cats"), Some("pets that purr"));
    /// ```
    pub fn clue(&self, word: impl AsRef<[u8]>) -> Option<&'a str> {
        str::from_utf8(self.clue_bytes(word.as_ref())?).ok()
    }

    /// Spares a chip the standard library's check of UTF-8.
    pub(crate) fn clue_bytes(&self, word: &[u8]) -> Option<&'a [u8]> {
        let word = self.lookup(word)?;
        self.of_length(word.length).ok()?.clue(word.id)
    }

    pub(crate) fn is_delicate(&self, word: &Word) -> bool {
        let is_marked =
            |word: Located| self.of_valid_length(word.length).ratings().is_delicate(word.id);
        self.lookup(word.as_ref()).is_some_and(is_marked)
    }

    /// Whether every adult knows the word.
    pub(crate) fn is_common(&self, word: &Word) -> bool {
        self.lookup(word.as_ref()).is_some_and(|Located { length, id, tier }| {
            let grade = self.of_valid_length(length).ratings().familiarity(id, tier);
            matches!(grade, Familiarity::Child | Familiarity::Common)
        })
    }

    pub(crate) fn has_clues(&self) -> bool {
        self.0.header(Note::Clues.header()) != 0
    }
}

fn bit(bits: &[u8], id: Id) -> Option<bool> {
    bits.get(id as usize / 8).map(|byte| byte >> (id % 8) & 1 != 0)
}

/// A clue is a byte of size and its text. Offset 0 stands for none.
fn clue_at(layout: Layout<'_>, offset: u32) -> Option<&[u8]> {
    let (&size, rest) = layout.section(offset).split_first().filter(|_| offset != 0)?;
    rest.get(..size.into())
}
