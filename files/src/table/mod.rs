//! Compiles words into the table that the core reads. `docs/formats.md` specifies it.

mod alphabet;
mod links;
mod shelf;

use std::collections::BTreeMap;
use std::fmt;

use alphabet::Alphabet;
use lexicade::{Table, Tier, Word};
use shelf::Shelf;

const MAGIC: &[u8; 4] = b"LXTB";
const VERSION: u32 = 1;
const HEADER_SLOTS: usize = 16;
const ROW_SLOTS: usize = 12;
/// Lets the core read any suffix as eight bytes.
const PADDING: [u8; 8] = [0; 8];

static CHECKSUM: crc::Crc<u32, crc::Table<16>> =
    crc::Crc::<u32, crc::Table<16>>::new(&crc::CRC_32_ISO_HDLC);
static FINGERPRINT: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);

/// Collects words in any order, and builds their table.
///
/// ```
/// use lexicade::{Tier, Word};
///
/// let mut builder = lexicade_files::TableBuilder::new();
/// builder.add(Word::new("Cat")?, Tier::Everyday);
/// assert!(builder.build(true)?.dictionary().contains("cat"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct TableBuilder {
    /// For each length, the text of its words run together, and their tiers.
    lengths: [(String, Vec<Tier>); Word::MAX_LEN],
    aliases: BTreeMap<char, char>,
}

/// Why words can't be made into a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuildError {
    /// The words use this many different letters, which is more than 64.
    TooManyLetters(usize),
    /// The table would be larger than 4 GiB.
    TooLarge,
}

impl TableBuilder {
    /// A builder with no words.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a word. One that is added more than once keeps its least welcome tier.
    pub fn add(&mut self, word: Word, tier: Tier) {
        let (text, tiers) = &mut self.lengths[word.len() - 1];
        text.push_str(word.as_str());
        tiers.push(tier);
    }

    /// Has `typed` read as `letter`, if the words use `letter` and don't use `typed`.
    pub fn alias(&mut self, typed: char, letter: char) {
        let folded = |character: char| {
            Word::new(character.encode_utf8(&mut [0; 4]).as_bytes()).ok()?.chars().next()
        };
        self.aliases.extend(folded(typed).zip(folded(letter)));
    }

    /// Builds the table, with an adjacency index if `index` is set.
    pub fn build(self, index: bool) -> Result<Table<Vec<u8>>, BuildError> {
        let alphabet =
            Alphabet::of(self.lengths.iter().flat_map(|(text, _)| text.chars()), &self.aliases)?;
        let shelves: Vec<_> = (1..)
            .zip(self.lengths)
            .map(|(length, (text, tiers))| Shelf::new(&alphabet, length, &text, &tiers))
            .collect();
        let mut out = Output(vec![0; 4 * (HEADER_SLOTS + Word::MAX_LEN * ROW_SLOTS)]);
        let described = alphabet.write(&mut out)?;
        for (number, shelf) in shelves.iter().enumerate() {
            let row = shelf.write(&mut out)?;
            out.set_slots(HEADER_SLOTS + number * ROW_SLOTS, &row);
        }
        // The index comes last, so that look-ups touch only the first part of the table.
        for (number, shelf) in shelves.iter().enumerate().filter(|_| index) {
            let columns = links::write(shelf, &mut out)?;
            out.set_slots(HEADER_SLOTS + number * ROW_SLOTS + shelf::COLUMNS, &columns);
        }
        out.seal(fingerprint(&alphabet, &shelves), &described)
    }
}

fn fingerprint(alphabet: &Alphabet, shelves: &[Shelf]) -> u64 {
    let mut digest = FINGERPRINT.digest();
    alphabet.spellings().for_each(|spelling| digest.update(&spelling.to_le_bytes()));
    for shelf in shelves {
        digest.update(&(shelf.words.len() as u32).to_le_bytes());
        for &(key, tier) in &shelf.words {
            digest.update(&(key << 2 | tier as u64).to_le_bytes());
        }
    }
    digest.finalize()
}

/// A table as it is being written.
struct Output(Vec<u8>);

impl Output {
    /// Appends a section, and returns its offset.
    fn section<B: AsRef<[u8]>>(
        &mut self,
        parts: impl IntoIterator<Item = B>,
    ) -> Result<u32, BuildError> {
        let offset = self.size()?;
        parts.into_iter().for_each(|part| self.0.extend_from_slice(part.as_ref()));
        Ok(offset)
    }

    fn size(&self) -> Result<u32, BuildError> {
        u32::try_from(self.0.len()).map_err(|_| BuildError::TooLarge)
    }

    fn set_slots(&mut self, first: usize, numbers: &[u32]) {
        for (slot, number) in self.0.as_chunks_mut().0[first..].iter_mut().zip(numbers) {
            *slot = number.to_le_bytes();
        }
    }

    fn seal(mut self, fingerprint: u64, alphabet: &[u32]) -> Result<Table<Vec<u8>>, BuildError> {
        self.section([PADDING])?;
        self.set_slots(2, &[VERSION, self.size()?, fingerprint as u32, (fingerprint >> 32) as u32]);
        self.set_slots(6, alphabet);
        self.set_slots(0, &[u32::from_le_bytes(*MAGIC), CHECKSUM.checksum(&self.0[8..])]);
        Ok(Table::open(self.0).expect("the core opens every table that is built here"))
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyLetters(count) => {
                write!(f, "the words use {count} different letters, and a table holds 64")
            }
            Self::TooLarge => f.write_str("the table would be larger than 4 GiB"),
        }
    }
}

impl std::error::Error for BuildError {}
