//! The sections of a compact table for the words of one length: a tree of letters, and the tiers.

use lexicade::Tier;
use lexicade::layout::{BITS_PER_COUNT, Column, NODES_PER_START};

use super::packing::{list, packed};
use super::sorted_keys::SortedKeys;
use super::{BuildError, Output};

#[derive(Clone, Copy)]
struct Edge {
    letter: u8,
    /// Whether it is the last of its node.
    is_last: bool,
}

pub fn write(sorted: &SortedKeys, letter_count: usize, out: &mut Output) -> Result<(), BuildError> {
    if sorted.len() == 0 {
        return Ok(());
    }
    let levels: Vec<_> = (1..=sorted.length).map(|depth| edges_to(depth, sorted)).collect();
    // A level is dense where masks are no larger than its edges would be.
    let is_dense = |edges: &&Vec<Edge>| {
        nodes(edges).count() * letter_count <= edges.len() * (sorted.letter_bits as usize + 1)
    };
    let (dense, sparse) = levels.split_at(levels.iter().take_while(is_dense).count());
    let (dense, sparse) = (dense.concat(), sparse.concat());
    // The reader finds a letter by its place in bits, which is a `u32`.
    u32::try_from((dense.len() + sparse.len() + 1) * 8).map_err(|_| BuildError::TooLarge)?;
    let dense_nodes = nodes(&dense).count() as u32;
    let letters = packed(sparse.iter().map(|edge| edge.letter), sorted.letter_bits);
    let columns = [
        (Column::DENSE_NODES, dense_nodes),
        (Column::FirstSparseChild, dense.len() as u32 + 1),
        (Column::InnerNodes, dense_nodes + nodes(&sparse).count() as u32),
        (Column::MASKS, out.section(masks(&dense, letter_count))?),
        (Column::LAST_EDGES, out.section(last_edges(&sparse))?),
        (Column::EdgeLetters, out.section([letters])?),
        (Column::Tiers, out.section(tiers(sorted))?),
    ];
    out.set_row(sorted.length, &columns);
    Ok(())
}

/// An edge for each different beginning of `depth` letters.
fn edges_to(depth: u32, sorted: &SortedKeys) -> Vec<Edge> {
    let bits = sorted.letter_bits;
    let mut beginnings: Vec<_> =
        sorted.keys.iter().map(|key| key >> ((sorted.length - depth) * bits)).collect();
    beginnings.dedup();
    let families = beginnings.chunk_by(|a, b| a >> bits == b >> bits);
    let edges = families.flat_map(|family| {
        family.iter().map(move |beginning| Edge {
            letter: (beginning % (1 << bits)) as u8,
            is_last: Some(beginning) == family.last(),
        })
    });
    edges.collect()
}

fn nodes(edges: &[Edge]) -> impl Iterator<Item = &[Edge]> {
    edges.split_inclusive(|edge| edge.is_last)
}

fn masks(edges: &[Edge], letter_count: usize) -> [Vec<u8>; 2] {
    let mut bits = vec![false; nodes(edges).count() * letter_count];
    for (mask, node) in bits.chunks_mut(letter_count).zip(nodes(edges)) {
        node.iter().for_each(|edge| mask[edge.letter as usize] = true);
    }
    let blocks = bits.chunks_exact(BITS_PER_COUNT as usize);
    let counts = running_totals(blocks.map(|block| block.iter().filter(|&&bit| bit).count()));
    [list(&counts.collect::<Vec<_>>()), packed(bits, 1)]
}

fn last_edges(edges: &[Edge]) -> [Vec<u8>; 2] {
    let starts = running_totals(nodes(edges).map(<[Edge]>::len)).step_by(NODES_PER_START as usize);
    [list(&starts.collect::<Vec<_>>()), packed(edges.iter().map(|edge| edge.is_last), 1)]
}

fn tiers(sorted: &SortedKeys) -> [Vec<u8>; 2] {
    let tiers = || sorted.tiers.iter().copied();
    let avoided = (0..).zip(tiers()).filter(|&(_, tier)| tier == Tier::Avoided).map(|(id, _)| id);
    [packed(tiers().map(|tier| tier == Tier::Everyday), 1), list(&avoided.collect::<Vec<_>>())]
}

/// 0, and then the total after each size.
fn running_totals(sizes: impl Iterator<Item = usize>) -> impl Iterator<Item = u32> {
    [0].into_iter().chain(sizes).scan(0, |total, size| {
        *total += size as u32;
        Some(*total)
    })
}
