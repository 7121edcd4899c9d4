//! The adjacency index for the words of one length.

use lexicade::Tier;
use lexicade::layout::{Column, MAX_NARROW_WORDS};

use super::shelf::Shelf;
use super::{BuildError, Output};

/// Writes each word's neighbours.
pub fn write(shelf: &Shelf, out: &mut Output) -> Result<(), BuildError> {
    let families = Families::of(shelf);
    let mut starts = vec![0_u32; shelf.words.len() + 1];
    for family in families.iter() {
        family.iter().for_each(|&id| starts[id as usize + 1] += family.len() as u32 - 1);
    }
    for id in 1..starts.len() {
        starts[id] = starts[id].checked_add(starts[id - 1]).ok_or(BuildError::TooLarge)?;
    }
    let links = list_neighbors(&families, &starts);
    let starts = out.section(starts.iter().map(|start| start.to_le_bytes()))?;
    let links = match shelf.words.len() as u32 {
        ..=MAX_NARROW_WORDS => out.section(links.iter().map(|&id| (id as u16).to_le_bytes()))?,
        _ => out.section(links.iter().map(|id| id.to_le_bytes()))?,
    };
    out.set_row(shelf.length, &[(Column::LinkStarts, starts), (Column::Links, links)]);
    Ok(())
}

fn list_neighbors(families: &Families, starts: &[u32]) -> Vec<u32> {
    let mut links = vec![0; starts.last().map_or(0, |&count| count as usize)];
    let mut next = starts.to_vec();
    for family in families.iter() {
        for &id in family {
            for &neighbor in family.iter().filter(|&&other| other != id) {
                links[next[id as usize] as usize] = neighbor;
                next[id as usize] += 1;
            }
        }
    }
    for list in starts.windows(2) {
        links[list[0] as usize..list[1] as usize].sort_unstable();
    }
    links
}

/// Sets of two or more playable words that differ at one place only: cat, cot, cut.
#[derive(Default)]
struct Families {
    ids: Vec<u32>,
    sizes: Vec<u8>,
}

impl Families {
    fn of(shelf: &Shelf) -> Self {
        let playable = shelf.words.iter().zip(0..).filter(|((_, tier), _)| *tier != Tier::Avoided);
        let mut words: Vec<(u64, u32)> = playable.map(|(&(key, _), id)| (key, id)).collect();
        let mut families = Self::default();
        // Sorted words that differ only in their last letter stand together. Turning that letter
        // to the front brings the next place to the end.
        for _ in 0..shelf.length {
            let groups =
                words.chunk_by(|a, b| a.0 >> shelf.letter_bits == b.0 >> shelf.letter_bits);
            for family in groups.filter(|group| group.len() > 1) {
                families.ids.extend(family.iter().map(|&(_, id)| id));
                families.sizes.push(family.len() as u8);
            }
            words = turned(&words, shelf);
        }
        families
    }

    fn iter(&self) -> impl Iterator<Item = &[u32]> {
        let mut rest = self.ids.as_slice();
        self.sizes.iter().filter_map(move |&size| rest.split_off(..usize::from(size)))
    }
}

/// Moves each word's last letter to its front. One pass of a counting sort keeps them in order.
fn turned(words: &[(u64, u32)], shelf: &Shelf) -> Vec<(u64, u32)> {
    let last_letter = |key: u64| key & ((1 << shelf.letter_bits) - 1);
    let mut next = [0; 65];
    words.iter().for_each(|&(key, _)| next[last_letter(key) as usize + 1] += 1);
    (1..next.len()).for_each(|letter| next[letter] += next[letter - 1]);
    let mut turned = vec![(0, 0); words.len()];
    for &(key, id) in words {
        let letter = last_letter(key);
        let front = letter << ((shelf.length - 1) * shelf.letter_bits);
        turned[next[letter as usize]] = (front | key >> shelf.letter_bits, id);
        next[letter as usize] += 1;
    }
    turned
}
