//! Parts of a data set of puzzles, which never share a pair of words.

use core::error::Error;
use core::fmt;
use core::str::FromStr;

use sha2::{Digest, Sha256};

use crate::Word;

/// A puzzle of one part takes about as many draws as there are parts.
const MOST_PARTS: u16 = 1000;

/// Some of the equal parts that all pairs of words fall into: `K/N` is one, and `A-B/N` several.
///
/// A pair's part depends on nothing but its two words, and is the same in every release.
///
/// ```
/// use lexicade::{Split, Word};
///
/// let (train, test): (Split, Split) = ("1-4/5".parse()?, "5/5".parse()?);
/// let (cold, warm) = (Word::new("cold")?, Word::new("warm")?);
/// assert_ne!(train.contains(cold, warm), test.contains(warm, cold));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    first: u16,
    last: u16,
    parts: u16,
}

impl Split {
    /// Whether the pair, whichever way round, is in one of these parts.
    pub fn contains(&self, start: Word, target: Word) -> bool {
        let (one, other) = (start.as_str(), target.as_str());
        let text = Sha256::new_with_prefix(one.min(other)).chain_update(" ");
        let [a, b, c, d, ..]: [u8; 32] = text.chain_update(one.max(other)).finalize().into();
        let hash = u32::from_be_bytes([a, b, c, d]);
        // Scaled, and not a remainder, so that 1/5 is 1/10 and 2/10 together.
        let part = 1 + ((u64::from(hash) * u64::from(self.parts)) >> 32);
        (self.first.into()..=self.last.into()).contains(&part)
    }
}

impl FromStr for Split {
    type Err = SplitError;

    fn from_str(text: &str) -> Result<Self, SplitError> {
        let number = |text: &str| text.trim().parse().map_err(|_| SplitError);
        let (chosen, parts) = text.split_once('/').ok_or(SplitError)?;
        let (first, last) = chosen.split_once(['-', '–']).unwrap_or((chosen, chosen));
        let (first, last, parts) = (number(first)?, number(last)?, number(parts)?);
        let is_in_order = [1, first, last, parts, MOST_PARTS].is_sorted();
        is_in_order.then_some(Self { first, last, parts }).ok_or(SplitError)
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, last, parts } = self;
        if first == last {
            write!(f, "{last}/{parts}")
        } else {
            write!(f, "{first}-{last}/{parts}")
        }
    }
}

/// Some text is not a [`Split`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SplitError;

impl fmt::Display for SplitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a split is like 5/5 or 1-4/5: parts count from 1, up to {MOST_PARTS} of them")
    }
}

impl Error for SplitError {}
