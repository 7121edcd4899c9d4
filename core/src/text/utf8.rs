//! Reads characters from bytes.
//!
//! `str::from_utf8` and `str::chars` do the same, but their tables and inlined copies would take a
//! sixth of the smallest firmware.

/// The characters of some bytes, up to the first that is not UTF-8.
#[derive(Clone)]
pub(crate) struct Characters<'a>(pub &'a [u8]);

impl Iterator for Characters<'_> {
    type Item = char;

    #[cfg_attr(target_os = "none", inline(never))]
    fn next(&mut self) -> Option<char> {
        let (&first, rest) = self.0.split_first()?;
        let (followers, bits, least) = match first {
            0x00..=0x7F => (0, first, 0),
            0xC0..=0xDF => (1, first & 0x1F, 0x80),
            0xE0..=0xEF => (2, first & 0x0F, 0x800),
            0xF0..=0xF7 => (3, first & 0x07, 0x1_0000),
            _ => return None,
        };
        let (followers, rest) = rest.split_at_checked(followers)?;
        let follow = |number: u32, &byte: &u8| {
            (byte >> 6 == 0b10).then_some(number << 6 | u32::from(byte & 0x3F))
        };
        let number = followers.iter().try_fold(bits.into(), follow)?;
        let character = char::from_u32(number).filter(|_| number >= least)?;
        self.0 = rest;
        Some(character)
    }
}

#[cfg(test)]
mod tests {
    use super::Characters;

    #[test]
    fn reads_every_character() {
        let text: std::string::String = ('\0'..=char::MAX).collect();
        assert!(Characters(text.as_bytes()).eq(text.chars()));
    }

    #[test]
    fn stops_where_the_standard_library_does() {
        let tails: [&[u8]; 6] =
            [&[], &[0x80], &[0xBF, 0xBF], &[0x80, 0x80], &[0x80, 0x41], &[0xC0, 0x80]];
        for (head, tail) in (0..=u16::MAX).flat_map(|head| tails.map(|tail| (head, tail))) {
            let bytes = [&head.to_be_bytes(), tail].concat();
            assert!(
                Characters(&bytes).eq(bytes.utf8_chunks().next().unwrap().valid().chars()),
                "{bytes:x?}"
            );
        }
    }
}
