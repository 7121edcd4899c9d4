//! A table that owns its bytes.

use core::fmt;

use super::Dictionary;
use super::layout::Layout;
use crate::error::Result;

/// A verified table that owns its bytes, such as a `Vec<u8>`, and lends a [`Dictionary`] for free.
#[derive(Clone)]
pub struct Table<B>(B);

impl<B: AsRef<[u8]>> Table<B> {
    /// Verifies the bytes, once.
    pub fn open(bytes: B) -> Result<Self> {
        Dictionary::open(bytes.as_ref())?;
        Ok(Self(bytes))
    }

    /// The words of the table.
    #[inline]
    pub fn dictionary(&self) -> Dictionary<'_> {
        Dictionary(Layout(self.0.as_ref()), None)
    }

    /// Gives the bytes back.
    pub fn into_bytes(self) -> B {
        self.0
    }
}

/// Holds a dictionary's bytes as a `B`, such as a `Cow<[u8]>`, without verifying them again.
impl<'a, B: From<&'a [u8]>> From<Dictionary<'a>> for Table<B> {
    fn from(dictionary: Dictionary<'a>) -> Self {
        Self(dictionary.as_bytes().into())
    }
}

impl<B: AsRef<[u8]>> fmt::Debug for Table<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Table").field(&self.dictionary()).finish()
    }
}
