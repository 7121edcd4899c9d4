//! The adjacency index: each playable word's playable neighbours, listed in order.

use core::ops::Range;

use super::layout::{Column, Layout, LengthHeader, MAX_NARROW_WORDS, READS_PLAIN, Slot};
use super::packed::Id;
use crate::IS_CHIP;

/// The longest list: any of 63 other letters at any of 10 places.
pub(crate) const MAX_NEIGHBORS: usize = 630;

#[derive(Clone, Copy)]
pub(crate) struct Links<'a> {
    /// Where each word's neighbours begin.
    starts: &'a [Slot],
    ids: Ids<'a>,
}

#[derive(Clone, Copy)]
enum Ids<'a> {
    Narrow(&'a [[u8; 2]]),
    Wide(&'a [[u8; 4]]),
    /// Those of a move index, each above two bits for its kind of move, and the bits to pass over.
    Marked(&'a [Slot], u8),
}

impl<'a> Links<'a> {
    /// An index is many times a compact table's size, so a build for those alone does without.
    pub const ARE_READ: bool = READS_PLAIN;

    pub(super) fn of(layout: Layout<'a>, row: LengthHeader<'a>) -> Option<Self> {
        let starts = Some(row.get(Column::LinkStarts)).filter(|&at| Self::ARE_READ && at != 0)?;
        let ids = layout.section(row.get(Column::Links));
        let ids = match row.get(Column::Words) {
            ..=MAX_NARROW_WORDS => Ids::Narrow(ids.as_chunks().0),
            _ => Ids::Wide(ids.as_chunks().0),
        };
        Some(Self { starts: layout.slots(starts), ids })
    }

    pub(super) fn marked(starts: &'a [Slot], entries: &'a [Slot], unwanted: u8) -> Self {
        Self { starts, ids: Ids::Marked(entries, unwanted & 3) }
    }

    pub(super) fn entry(id: Id, kind: u8) -> u32 {
        id << 2 | u32::from(kind)
    }

    /// Visits the neighbours of `id`. `None` means that the table doesn't hold the whole list.
    #[inline]
    pub fn each(&self, id: Id, mut visit: impl FnMut(Id)) -> Option<()> {
        let list = self.list(id)?;
        match self.ids {
            Ids::Narrow(ids) => ids.get(list)?.iter().for_each(|&id| visit(narrow(id))),
            Ids::Wide(ids) => ids.get(list)?.iter().for_each(|&id| visit(Id::from_le_bytes(id))),
            Ids::Marked(..) if IS_CHIP => {}
            Ids::Marked(entries, unwanted) => {
                let wanted = entries.get(list)?.iter().filter(|entry| entry[0] & unwanted == 0);
                wanted.for_each(|&entry| visit(unmarked(entry)));
            }
        }
        Some(())
    }

    /// Copies the neighbours of `id` to the start of `out`, with junk after them, and counts them.
    #[inline]
    pub fn copy(&self, id: Id, out: &mut [Id]) -> Option<usize> {
        let list = self.list(id)?;
        match self.ids {
            Ids::Narrow(ids) => copy(ids, list, out, narrow),
            Ids::Wide(ids) => copy(ids, list, out, Id::from_le_bytes),
            Ids::Marked(entries, 0) => copy(entries, list, out, unmarked),
            Ids::Marked(entries, unwanted) => {
                entries.get(list)?.iter().try_fold(0, |count, &it| {
                    *out.get_mut(count)? = unmarked(it);
                    Some(count + usize::from(it[0] & unwanted == 0))
                })
            }
        }
    }

    /// Whether each of `count` words has a whole list, in order, of words that are `allowed`.
    pub(super) fn are_sound(&self, count: u32, allowed: impl Fn(Id) -> bool) -> bool {
        let Some(starts) = self.starts.get(..=count as usize) else { return count == 0 };
        match self.ids {
            Ids::Narrow(ids) => are_sound(starts, ids, narrow, allowed),
            Ids::Wide(ids) => are_sound(starts, ids, Id::from_le_bytes, allowed),
            Ids::Marked(..) => false,
        }
    }

    #[inline]
    fn list(&self, id: Id) -> Option<Range<usize>> {
        let &[first, end] = self.starts.get(id as usize..(id as usize).wrapping_add(2))? else {
            return None;
        };
        Some(u32::from_le_bytes(first) as usize..u32::from_le_bytes(end) as usize)
    }
}

#[inline]
fn narrow(id: [u8; 2]) -> Id {
    u16::from_le_bytes(id).into()
}

#[inline]
fn unmarked(entry: Slot) -> Id {
    Id::from_le_bytes(entry) >> 2
}

/// Most lists are short, and copying a fixed number of ids spares a branch that can't be predicted.
#[inline]
fn copy<T: Copy>(
    ids: &[T],
    list: Range<usize>,
    out: &mut [Id],
    read: impl Fn(T) -> Id,
) -> Option<usize> {
    const SHORT: usize = 32;
    let count = list.end.wrapping_sub(list.start);
    if count <= SHORT
        && let Some(ids) = ids.get(list.start..list.start.wrapping_add(SHORT))
    {
        *out.first_chunk_mut()? = ids.first_chunk::<SHORT>()?.map(read);
    } else {
        out.get_mut(..count)?.iter_mut().zip(ids.get(list)?).for_each(|(out, &id)| *out = read(id));
    }
    Some(count)
}

/// A loop over each list would end unpredictably every time. So this counts the places where the
/// ids don't rise, and then those of them where a list begins.
fn are_sound<T: Copy>(
    starts: &[Slot],
    ids: &[T],
    read: impl Fn(T) -> Id,
    allowed: impl Fn(Id) -> bool,
) -> bool {
    let place = |start: &Slot| u32::from_le_bytes(*start) as usize;
    let (Some(first), Some(end)) = (starts.first().map(place), starts.last().map(place)) else {
        return false;
    };
    let Some(ids) = ids.get(first..end) else { return false };
    let pairs = ids.iter().zip(ids.iter().skip(1));
    let mut falls = pairs.filter(|&(&one, &next)| read(next) <= read(one)).count();
    let mut are_whole = true;
    for (start, end) in starts.iter().map(place).zip(starts.iter().map(place).skip(1)) {
        let at = start.wrapping_sub(first);
        are_whole &= start <= end;
        if let Some(&[before, own]) = ids.get(at.wrapping_sub(1)..at.wrapping_add(1)) {
            falls = falls.wrapping_sub(usize::from((start < end) & (read(own) <= read(before))));
        }
    }
    let highest = ids.iter().map(|&id| read(id)).fold(0, Id::max);
    let is_in_range = ids.is_empty() || (highest as usize) < starts.len() - 1;
    are_whole && falls == 0 && is_in_range && ids.iter().all(|&id| allowed(read(id)))
}
