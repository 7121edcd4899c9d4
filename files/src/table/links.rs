//! The adjacency index, for each length whose words are not too dense for one.
//!
//! It grows with the moves, not with the words: that of every five-letter string would take 5.9 GB.
//! Where most moves lead to a word, a search finds them quickly without it.

use lexicade::layout::{Column, MAX_NARROW_WORDS};
use lexicade::{Dictionary, Word};

use super::families::Families;
use super::shelf::Shelf;
use super::{BuildError, Output};
use crate::memory;

/// The links may take this many bytes, and [`ROOM_PER_BYTE`] for each byte of a word a line.
const LEAST_ROOM: usize = 32 << 20;
const ROOM_PER_BYTE: usize = 3;

/// Writes each word's neighbours, for the lengths that fit, the smallest first.
pub fn write(shelves: &[Shelf], out: &mut Output) -> Result<(), BuildError> {
    let list_size: usize = shelves.iter().map(|it| it.len() * (it.length as usize + 1)).sum();
    let mut room = list_size.saturating_mul(ROOM_PER_BYTE).saturating_add(LEAST_ROOM);
    let mut chosen = Vec::new();
    for shelf in shelves {
        chosen.extend(Families::of(shelf, room / link_size(shelf))?.map(|it| (shelf, it)));
    }
    let size = |(shelf, families): &(&Shelf, Families)| families.links * link_size(shelf);
    chosen.sort_by_key(size);
    chosen.retain(|one| room.checked_sub(size(one)).map(|left| room = left).is_some());
    // An index of no word is none.
    if list_size > 0 && chosen.iter().all(|(shelf, _)| shelf.len() == 0) {
        return Ok(());
    }
    chosen.sort_by_key(|(shelf, _)| shelf.length);
    chosen.into_iter().try_for_each(|(shelf, families)| write_shelf(shelf, &families, out))
}

/// The lengths that have words and no index.
pub fn unindexed_lengths(words: Dictionary<'_>) -> impl Iterator<Item = usize> {
    let slots = words.as_bytes().as_chunks().0;
    (1..=Word::MAX_LEN).filter(move |&length| {
        words.count(length) > 0 && slots[Column::LinkStarts.slot(length)] == [0; 4]
    })
}

fn link_size(shelf: &Shelf) -> usize {
    if shelf.len() as u32 <= MAX_NARROW_WORDS { 2 } else { 4 }
}

fn write_shelf(shelf: &Shelf, families: &Families, out: &mut Output) -> Result<(), BuildError> {
    let mut starts = memory::zeros(shelf.len() + 1)?;
    for family in families.iter() {
        family.iter().for_each(|&id| starts[id as usize + 1] += family.len() as u32 - 1);
    }
    for id in 1..starts.len() {
        starts[id] = starts[id].checked_add(starts[id - 1]).ok_or(BuildError::TooLarge)?;
    }
    let starts_offset = out.section(starts.iter().map(|start| start.to_le_bytes()))?;
    let (offset, links) = out.blank_section(families.links * link_size(shelf))?;
    match link_size(shelf) {
        2 => list_neighbors(
            families,
            starts,
            links,
            |id| (id as u16).to_le_bytes(),
            u16::from_le_bytes,
        ),
        _ => list_neighbors(families, starts, links, u32::to_le_bytes, u32::from_le_bytes),
    }
    out.set_row(shelf.length, &[(Column::LinkStarts, starts_offset), (Column::Links, offset)]);
    Ok(())
}

/// Works in the table itself, which spares a copy.
fn list_neighbors<const SIZE: usize, Id: Ord>(
    families: &Families,
    mut next: Vec<u32>,
    links: &mut [u8],
    encode: impl Fn(u32) -> [u8; SIZE],
    decode: impl Fn([u8; SIZE]) -> Id,
) {
    let links = links.as_chunks_mut().0;
    for family in families.iter() {
        for &id in family {
            for &neighbor in family.iter().filter(|&&other| other != id) {
                links[next[id as usize] as usize] = encode(neighbor);
                next[id as usize] += 1;
            }
        }
    }
    let mut start = 0;
    for end in next {
        links[start..end as usize].sort_unstable_by_key(|&id| decode(id));
        start = end as usize;
    }
}
