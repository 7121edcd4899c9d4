//! The adjacency index, for each length whose words are not too dense for one.
//!
//! It grows with the moves, not with the words: that of every five-letter string would take 5.9 GB.
//! Where most moves lead to a word, a search finds them quickly without it.

use lexicade::layout::{Column, MAX_NARROW_WORDS};
use lexicade::{Dictionary, Word};

use super::families::Families;
use super::sorted_keys::SortedKeys;
use super::{BuildError, Output};

/// The links may take this many bytes, and [`ROOM_PER_BYTE`] for each byte of a word a line.
const LEAST_ROOM: usize = 32 << 20;
const ROOM_PER_BYTE: usize = 3;

/// Writes each word's neighbours, for the lengths that fit, the smallest first.
pub fn write(by_length: &[SortedKeys], out: &mut Output) -> Result<(), BuildError> {
    let list_size: usize = by_length.iter().map(|it| it.len() * (it.length as usize + 1)).sum();
    let mut room = list_size.saturating_mul(ROOM_PER_BYTE).saturating_add(LEAST_ROOM);
    let mut chosen = Vec::new();
    for sorted in by_length {
        chosen.extend(Families::of(sorted, room / link_size(sorted)).map(|it| (sorted, it)));
    }
    let size = |(sorted, families): &(&SortedKeys, Families)| families.links * link_size(sorted);
    chosen.sort_by_key(size);
    chosen.retain(|one| room.checked_sub(size(one)).map(|left| room = left).is_some());
    // An index of no word is none.
    if list_size > 0 && chosen.iter().all(|(sorted, _)| sorted.len() == 0) {
        return Ok(());
    }
    chosen.sort_by_key(|(sorted, _)| sorted.length);
    chosen.into_iter().try_for_each(|(sorted, families)| write_words(sorted, &families, out))
}

/// The lengths that have words and no index.
pub fn unindexed_lengths(words: Dictionary<'_>) -> impl Iterator<Item = usize> {
    let slots = words.as_bytes().as_chunks().0;
    (1..=Word::MAX_LEN).filter(move |&length| {
        words.count(length) > 0 && slots[Column::LinkStarts.slot(length)] == [0; 4]
    })
}

fn link_size(sorted: &SortedKeys) -> usize {
    if sorted.len() as u32 <= MAX_NARROW_WORDS { 2 } else { 4 }
}

fn write_words(
    sorted: &SortedKeys,
    families: &Families,
    out: &mut Output,
) -> Result<(), BuildError> {
    let mut starts = vec![0_u32; sorted.len() + 1];
    for family in families.iter() {
        family.iter().for_each(|&id| starts[id as usize + 1] += family.len() as u32 - 1);
    }
    for id in 1..starts.len() {
        starts[id] = starts[id].checked_add(starts[id - 1]).ok_or(BuildError::TooLarge)?;
    }
    let starts_offset = out.section(starts.iter().map(|start| start.to_le_bytes()))?;
    let (offset, links) = out.blank_section(families.links * link_size(sorted))?;
    match link_size(sorted) {
        2 => list_neighbors(
            families,
            starts,
            links,
            |id| (id as u16).to_le_bytes(),
            u16::from_le_bytes,
        ),
        _ => list_neighbors(families, starts, links, u32::to_le_bytes, u32::from_le_bytes),
    }
    out.set_row(sorted.length, &[(Column::LinkStarts, starts_offset), (Column::Links, offset)]);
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
