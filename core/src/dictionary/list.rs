//! The rising numbers that a compact table keeps: ids of unusual words, and shortcuts into its bits.

/// Numbers of two bytes each, or of four if one of them needs that.
#[derive(Clone, Copy)]
pub(super) enum List<'a> {
    Narrow(&'a [[u8; 2]]),
    Wide(&'a [[u8; 4]]),
}

impl<'a> List<'a> {
    /// The list that begins a section, and the rest. If it isn't whole, both are empty.
    #[inline(never)]
    pub fn split(section: &'a [u8]) -> (Self, &'a [u8]) {
        let (&head, rest) = section.split_first_chunk().unwrap_or((&[0; 4], &[]));
        let head = u32::from_le_bytes(head) as usize;
        let (bytes, rest) = rest.split_at_checked(head & !1).unwrap_or_default();
        let list = match head & 1 {
            0 => Self::Narrow(bytes.as_chunks().0),
            _ => Self::Wide(bytes.as_chunks().0),
        };
        (list, rest)
    }

    /// Whether the list that begins a section has this id.
    #[cfg_attr(not(target_os = "none"), cold, inline(never))]
    pub fn has_id(section: &'a [u8], id: u32) -> bool {
        Self::split(section).0.last_up_to(id).is_some_and(|(_, last)| last == id)
    }

    /// Whether a section begins with a whole list of rising ids, all below `count`.
    pub fn holds_ids(section: &'a [u8], count: u32) -> bool {
        // A table ends in padding, so something follows every whole list.
        let (ids, rest) = Self::split(section);
        !rest.is_empty() && ids.iter().is_sorted_by(|a, b| a < b) && ids.iter().all(|id| id < count)
    }

    pub fn get(&self, index: u32) -> Option<u32> {
        match self {
            Self::Narrow(numbers) => numbers.get(index as usize).map(narrow),
            Self::Wide(numbers) => numbers.get(index as usize).map(wide),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        (0..).map_while(|index| self.get(index))
    }

    /// The last number that is at most `limit`, after its index.
    pub fn last_up_to(&self, limit: u32) -> Option<(u32, u32)> {
        let index = match self {
            Self::Narrow(numbers) => count_up_to(numbers, limit, narrow),
            Self::Wide(numbers) => count_up_to(numbers, limit, wide),
        }
        .wrapping_sub(1);
        Some((index, self.get(index)?))
    }
}

/// `partition_point` avoids branches, which on a chip costs more than it saves.
fn count_up_to<T>(numbers: &[T], limit: u32, read: impl Fn(&T) -> u32) -> u32 {
    let (mut first, mut end) = (0, numbers.len());
    while first < end {
        let middle = (first + end) / 2;
        match numbers.get(middle) {
            Some(number) if read(number) <= limit => first = middle + 1,
            _ => end = middle,
        }
    }
    first as u32
}

fn narrow(number: &[u8; 2]) -> u32 {
    u16::from_le_bytes(*number).into()
}

fn wide(number: &[u8; 4]) -> u32 {
    u32::from_le_bytes(*number)
}
