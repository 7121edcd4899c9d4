//! Counting and finding set bits, a byte at a time.

/// The set bits of each byte. The smallest processors have no instruction for that.
static ONES: [u8; 256] = {
    let mut ones = [0; 256];
    let mut rest = ones.as_mut_slice();
    while let [earlier @ .., last] = rest {
        *last = earlier.len().count_ones() as u8;
        rest = earlier;
    }
    ones
};

#[inline(always)]
fn ones(byte: u8) -> u32 {
    ONES.get(usize::from(byte)).map_or(0, |&ones| ones.into())
}

/// The bits of its byte that come before `place`.
#[inline(always)]
fn before(place: u32) -> u8 {
    !(u8::MAX << (place % 8))
}

/// Bits, from the low bit of the first byte up. `None` means that they ran out.
#[derive(Clone, Copy)]
pub(super) struct Bits<'a>(pub &'a [u8]);

impl Bits<'_> {
    #[inline(always)]
    pub fn get(self, place: u32) -> Option<bool> {
        Some(self.0.get(place as usize / 8)? >> (place % 8) & 1 != 0)
    }

    /// The number at `index` among numbers of `width` bits, at most 8. It reads a byte past them.
    #[inline(always)]
    pub fn number(self, index: u32, width: u32) -> Option<u32> {
        let place = index.wrapping_mul(width);
        let (high, low) = (self.0.get(place as usize / 8 + 1)?, self.0.get(place as usize / 8)?);
        Some((u32::from(*high) << 8 | u32::from(*low)) >> (place % 8) & !(u32::MAX << width))
    }

    /// How many bits are set from the start of the byte `first` up to `place`.
    #[inline(always)]
    pub fn count(self, first: u32, place: u32) -> Option<u32> {
        let mut count = ones(self.0.get(place as usize / 8)? & before(place));
        for &byte in self.0.get(first as usize..place as usize / 8)? {
            count = count.wrapping_add(ones(byte));
        }
        Some(count)
    }

    /// The place just after `count` set bits from `start` on.
    pub fn skip(self, start: u32, count: u32) -> Option<u32> {
        if count == 0 {
            return Some(start);
        }
        let mut bytes = self.0.get(start as usize / 8..)?.iter();
        let mut byte = *bytes.next()?;
        let mut left = count.saturating_add(ones(byte & before(start)));
        while left > ones(byte) {
            left -= ones(byte);
            byte = *bytes.next()?;
        }
        let mut place = ((self.0.len() - bytes.len() - 1) as u32).wrapping_mul(8);
        let mut bits = u32::from(byte);
        while left > 0 {
            left -= bits & 1;
            bits >>= 1;
            place = place.wrapping_add(1);
        }
        Some(place)
    }
}
