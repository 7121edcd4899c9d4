//! The fixed buffer under words, names and phrases.

/// UTF-8 followed by zeros, so that the derived order is code-point order.
///
/// Unlike a `heapless` string it is `Copy`, which lets words be passed like numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// A chip then copies it four bytes at a time.
#[repr(align(4))]
pub(super) struct Buffer<const BYTES: usize> {
    bytes: [u8; BYTES],
    characters: u8,
    size: u16,
}

impl<const BYTES: usize> Buffer<BYTES> {
    pub const EMPTY: Self = Self { bytes: [0; BYTES], characters: 0, size: 0 };

    /// Callers count characters first, and `BYTES` has room for the widest of them.
    #[inline]
    pub fn of(characters: impl IntoIterator<Item = char>) -> Self {
        let mut buffer = Self::EMPTY;
        for character in characters {
            buffer.push(character);
        }
        buffer
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn push(&mut self, character: char) {
        let room = self.bytes.get_mut(self.size.into()..).and_then(<[u8]>::first_chunk_mut::<4>);
        if let Some(room) = room {
            self.size += character.encode_utf8(room).len() as u16;
            self.characters += 1;
        }
    }

    pub fn len(&self) -> usize {
        self.characters.into()
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.get(..self.size.into()).unwrap_or_default()
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).unwrap_or_default()
    }
}
