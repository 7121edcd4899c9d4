//! Where things are in a table's bytes.
//!
//! This is the plain encoding, version 1. `packed/compact/mod.rs` says how the compact one differs,
//! and `docs/formats.md` has what all formats share.
//!
//! A table is a header of 16 `u32`, a directory of 10 rows of 12 `u32`, sections in any order, and
//! 8 zero bytes. Offsets count from its start.
//!
//! | header slot | holds |
//! |--:|---|
//! | 0 | the magic |
//! | 1 | the checksum of everything from byte 8 on |
//! | 2 | the version |
//! | 3 | the table's size in bytes |
//! | 4, 5 | the fingerprint, a `u64` |
//! | 6 | 1 if the letters are exactly `a` to `z`, in five bits, or else 0 |
//! | 7 | bits a letter, 1 to 6 |
//! | 8, 9 | the numbers of letters (up to 64) and of spellings |
//! | 10, 11 | the offsets of the letters and of the spellings |
//! | 12 to 15 | the offsets of the four notes below, or 0 for an absent one |
//!
//! The *letters* are rising `u32` code points, and a letter's number is its position. The
//! *spellings* are the characters that may be typed, such as `é` for `e`, and include every letter.
//! They are rising `u32`, each `code point << 8 | letter number`. A word's *key* is its letter
//! numbers run together, the first in the highest bits.
//!
//! Row `n` of the directory, from 0, describes the words of `n + 1` letters. A word's *id* is its
//! position among them, in the order of their keys.
//!
//! | row slot | holds |
//! |--:|---|
//! | 0, 1, 2 | the numbers of all words, of everyday words, and of everyday and rare words |
//! | 3 | the number of low bits in a key that are its suffix. The others, at most 24, are its prefix |
//! | 4 | the offset of the *buckets*: for each prefix the `u32` id of its first word, and then the number of words |
//! | 5 | the offset of the *suffixes*: one a word, in the fewest whole bytes, with spare bits 0 |
//! | 6 | the offset of the *tiers*, in two bits a word: 0 everyday, 1 rare, 2 avoided |
//! | 7 | the offset of the *link starts*, or 0 for no index: for each word the `u32` position of its first link, and then the number of links |
//! | 8 | the offset of the *links*: each playable word's playable neighbours as rising `u16` ids, or `u32` for over 65,536 words |
//! | 9 to 11 | 0, which readers ignore |
//!
//! A *note* is ten `u32`: for each length the offset of a section with an entry a word, or 0.
//!
//! | note | entry |
//! |---|---|
//! | delicate | one bit, set for a delicate word |
//! | familiarity | two bits: 0 child, 1 common, 2 known, 3 obscure |
//! | inflected | one bit, clear for a base form |
//! | clues | the `u32` offset of a clue, or 0. A clue is a `u8` size and that much UTF-8, and words may share one |
//!
//! The public names are for the table writer of `lexicade-files` and for tests, and for nobody else.
#![allow(missing_docs, reason = "the specification describes each slot")]

pub use super::fingerprint::Fingerprint;
pub use super::verify::true_fingerprint;
use crate::error::{Error, Result};
pub use crate::text::{DOTLESS_I, FINAL_FORMS, HALF_SPACES, LetterRules};
use crate::{HAS_LANGUAGES, HAS_UNICODE, Word};

/// A little-endian `u32` that needs no alignment.
pub(crate) type Slot = [u8; 4];

pub const MAGIC: &[u8; 4] = b"LXTB";
/// The version of a plain table.
pub const VERSION: u32 = 1;
pub const COMPACT_VERSION: u32 = 3;
/// A compact table that has a grade for every word, as a plain one has.
const FIRST_COMPACT_VERSION: u32 = 2;
/// Added to the version of a table that would be misread without its language.
pub const NEEDS_LANGUAGE: u32 = 0x100;
/// Begins the section that holds the language, straight after the directory.
pub const LANGUAGE_TAG: &[u8; 4] = b"LANG";
/// A compact table counts the set bits before every so many bits of its masks.
pub const BITS_PER_COUNT: u32 = 64;
/// It notes the first edge of one sparse node in so many.
pub const NODES_PER_START: u32 = 32;
/// For its grades, it counts the everyday words before every so many ids.
pub const IDS_PER_COUNT: u32 = 128;
/// The checksum covers everything from this byte on.
pub const CHECKED_FROM: usize = 4 * Header::Version as usize;
/// The header and the directory, which the sections follow.
pub const FRONT_SIZE: usize = 4 * (HEADER_SLOTS + Word::MAX_LEN * ROW_SLOTS);
/// Ends a table, so that any suffix can be read as eight bytes.
pub const PADDING: [u8; 8] = [0; 8];
/// More would only waste memory, and this bounds the time that a table takes to open.
pub const MAX_PREFIX_BITS: u32 = 24;
/// The index of a length that has more words than this holds ids of four bytes, not two.
pub const MAX_NARROW_WORDS: u32 = 0x1_0000;

pub(super) const READS_PLAIN: bool = cfg!(feature = "plain");
pub(super) const READS_COMPACT: bool = cfg!(feature = "compact");

/// The slots that open a table.
#[derive(Clone, Copy)]
pub enum Header {
    Magic,
    Checksum,
    Version,
    Size,
    FingerprintLow,
    FingerprintHigh,
    IsPlainLatin,
    LetterBits,
    LetterCount,
    SpellingCount,
    Letters,
    Spellings,
    Delicate,
    Familiarity,
    Inflected,
    Clues,
}

const HEADER_SLOTS: usize = 16;

/// The slots of the directory's row for one length.
#[derive(Clone, Copy)]
pub enum Column {
    Words,
    Everyday,
    Playable,
    SuffixBits,
    Buckets,
    Suffixes,
    Tiers,
    LinkStarts,
    Links,
    EdgeLetters,
    FirstSparseChild,
    InnerNodes,
}

const ROW_SLOTS: usize = 12;

impl Column {
    // A compact table has these in place of the buckets and suffixes.
    pub const DENSE_NODES: Self = Self::SuffixBits;
    pub const MASKS: Self = Self::Buckets;
    pub const LAST_EDGES: Self = Self::Suffixes;

    /// Its place among all the slots of a table, in the row for `length`.
    pub const fn slot(self, length: usize) -> usize {
        HEADER_SLOTS + (length - 1) * ROW_SLOTS + self as usize
    }
}

/// The optional notes on words. Each has a list of offsets, one for each length.
#[derive(Clone, Copy)]
pub enum Note {
    Delicate,
    Familiarity,
    Inflected,
    Clues,
}

impl Note {
    pub const ALL: [Self; 4] = [Self::Delicate, Self::Familiarity, Self::Inflected, Self::Clues];

    /// The slot that holds the offset of its list, or 0.
    pub const fn header(self) -> Header {
        match self {
            Self::Delicate => Header::Delicate,
            Self::Familiarity => Header::Familiarity,
            Self::Inflected => Header::Inflected,
            Self::Clues => Header::Clues,
        }
    }

    /// The bits that it takes for each word.
    pub const fn bits(self) -> u32 {
        match self {
            Self::Delicate | Self::Inflected => 1,
            Self::Familiarity => 2,
            Self::Clues => 32,
        }
    }
}

/// The bytes of a table, read by the names of their parts. What is out of bounds reads as nothing.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a>(pub &'a [u8]);

#[derive(Clone, Copy)]
pub(super) struct LengthHeader<'a>(&'a [Slot; ROW_SLOTS]);

impl<'a> Layout<'a> {
    /// Refuses a version, or letters, that this build can't read.
    pub const fn check_version(self) -> Result<()> {
        let [_, _, _, _, _, _, _, _, a, b, c, d, ..] = *self.0 else { return Err(Error::BadTable) };
        let understood = if HAS_LANGUAGES { NEEDS_LANGUAGE } else { 0 };
        let flag = self.0.split_at_checked(4 * Header::IsPlainLatin as usize);
        let has_letters = HAS_UNICODE || matches!(flag, Some((_, [1, ..])));
        match u32::from_le_bytes([a, b, c, d]) & !understood {
            VERSION if READS_PLAIN && has_letters => Ok(()),
            FIRST_COMPACT_VERSION | COMPACT_VERSION if READS_COMPACT && has_letters => Ok(()),
            VERSION..=COMPACT_VERSION => Err(Error::TableEncoding),
            0 => Err(Error::BadTable),
            _ => Err(Error::NewerFormat),
        }
    }

    /// Every dictionary has had its version checked, so the low byte tells.
    #[inline(always)]
    fn version(self) -> u32 {
        self.0.get(4 * Header::Version as usize).map_or(0, |&version| version.into())
    }

    #[inline(always)]
    pub fn is_compact(self) -> bool {
        READS_COMPACT && (!READS_PLAIN || self.version() > VERSION)
    }

    #[inline(always)]
    pub fn has_sparse_grades(self) -> bool {
        READS_COMPACT && self.version() == COMPACT_VERSION
    }

    #[inline]
    pub fn header(self, field: Header) -> u32 {
        slot(self.0.as_chunks().0, field as u32)
    }

    #[inline]
    pub fn row(self, length: usize) -> Option<LengthHeader<'a>> {
        let rows = self.0.as_chunks().0.get(HEADER_SLOTS..)?.as_chunks().0;
        rows.get(..Word::MAX_LEN)?.get(length.wrapping_sub(1)).map(LengthHeader)
    }

    /// The words of a row. Each takes at least its tier's two bits, which bounds every loop.
    #[inline]
    pub fn count(self, row: LengthHeader<'_>) -> u32 {
        row.get(Column::Words).min((self.0.len() as u32).saturating_mul(4))
    }

    /// Where a note's section for the words of one length is, or 0 if there is none.
    pub fn note_offset(self, note: Note, length: u32) -> u32 {
        match self.header(note.header()) {
            0 => 0,
            offsets => slot(self.slots(offsets), length.wrapping_sub(1)),
        }
    }

    /// The section at `offset`, and everything after it.
    #[inline]
    pub fn section(self, offset: u32) -> &'a [u8] {
        self.0.get(offset as usize..).unwrap_or_default()
    }

    #[inline]
    pub fn slots(self, offset: u32) -> &'a [Slot] {
        self.section(offset).as_chunks().0
    }
}

impl LengthHeader<'_> {
    pub const EMPTY: Self = Self(&[[0; 4]; ROW_SLOTS]);

    #[inline]
    pub fn get(self, column: Column) -> u32 {
        slot(self.0, column as u32)
    }
}

/// The number at `index`, or 0 past the end.
// A Cortex-M0 reads a slot a byte at a time, which takes more flash than a call.
#[cfg_attr(all(target_os = "none", not(feature = "plain")), inline(never))]
#[cfg_attr(not(all(target_os = "none", not(feature = "plain"))), inline)]
pub(crate) fn slot(slots: &[Slot], index: u32) -> u32 {
    slots.get(index as usize).map_or(0, |&slot| u32::from_le_bytes(slot))
}

/// Stores a number at `index`, unless that is past the end.
#[inline]
pub(crate) fn set_slot(slots: &mut [Slot], index: u32, number: u32) {
    if let Some(slot) = slots.get_mut(index as usize) {
        *slot = number.to_le_bytes();
    }
}
