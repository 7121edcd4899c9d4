//! The move index: every playable word's playable neighbours by all kinds of move.
//!
//! It is worked out in a host's memory and never stored, so its layout may change in any release:
//! the table's checksum, where each word's list begins, a byte of traits a word, and the lists.

use super::first_id;
use super::keys::Bag;
use crate::dictionary::layout::Header;
use crate::dictionary::links::{Links, MAX_NEIGHBORS};
use crate::dictionary::{Dictionary, DistanceBound, Id, Slot, Traits, WordsOfLength};
use crate::dictionary::{set_slot, slot};
use crate::error::{Error, Result, ensure};
use crate::sort::heap_sort;
use crate::{MoveKinds, Tier};

const RESIZE: MoveKinds = MoveKinds { resize: true, rearrange: false };
const REARRANGE: MoveKinds = MoveKinds { resize: false, rearrange: true };

/// Is told of two words and the kind of move that joins them, and gives `None` to stop.
type Visit<'v> = &'v mut dyn FnMut([Id; 2], MoveKinds) -> Option<()>;

/// An index that was checked against its words, or no bytes.
#[derive(Clone, Copy, Default)]
pub(crate) struct MoveIndex<'a>(&'a [u8]);

impl<'a> MoveIndex<'a> {
    pub fn of(bytes: &'a [u8], words: Dictionary<'_>) -> Result<Self> {
        let is_own = slot(bytes.as_chunks().0, 0) == words.0.header(Header::Checksum);
        ensure(is_own && bytes.len() >= front_size(words.len()), Error::BadTable)?;
        Ok(Self(bytes))
    }

    /// The lists of `count` words, which pass over all but these kinds of move, and their traits.
    pub fn parts(self, count: usize, kinds: MoveKinds) -> Option<(Links<'a>, &'a [u8])> {
        let (starts, rest) = self.0.get(4..)?.split_at_checked(4 * (count + 1))?;
        let (traits, lists) = rest.split_at_checked(count)?;
        Some((Links::marked(starts.as_chunks().0, lists.as_chunks().0, !kinds.bits()), traits))
    }
}

fn front_size(count: usize) -> usize {
    count.saturating_mul(5).saturating_add(8)
}

impl Dictionary<'_> {
    /// The bytes that [`write_move_index`](Self::write_move_index) works in.
    pub fn move_index_size(&self) -> usize {
        // Short words have many neighbours and long ones few: in English, 28 and 2.
        let count = self.len();
        let listed = count.saturating_mul(64).min(count.saturating_mul(6).saturating_add(1 << 20));
        front_size(count).saturating_add(listed.saturating_mul(4)).saturating_add(self.bags_size())
    }

    /// Writes an index for [`Solver::with_move_index`](crate::Solver::with_move_index) to the start
    /// of `buffer`, and returns its size. One index serves every kind of move.
    ///
    /// Words that are joined far more densely than a language's give [`Error::TooDense`].
    pub fn write_move_index(&self, buffer: &mut [u8]) -> Result<usize> {
        let (count, buffer) = (self.len(), buffer.get_mut(..self.move_index_size()));
        let mut writer =
            buffer.and_then(|it| Writer::new(*self, it)).ok_or(Error::BufferTooSmall)?;
        let listed = writer.count_moves().and_then(|listed| writer.list_moves().map(|()| listed));
        Ok(front_size(count) + 4 * listed.ok_or(Error::TooDense)? as usize)
    }

    /// Room for a hash table of the words of any one length, which is at most half full.
    fn bags_size(&self) -> usize {
        self.each_length().map(|words| 16 * words.packed.count as usize).fold(0, usize::max)
    }
}

struct Writer<'a, 'b> {
    words: Dictionary<'a>,
    starts: &'b mut [Slot],
    lists: &'b mut [Slot],
    bags: &'b mut [[Slot; 2]],
}

impl<'a, 'b> Writer<'a, 'b> {
    /// Writes the checksum and the traits.
    fn new(words: Dictionary<'a>, buffer: &'b mut [u8]) -> Option<Self> {
        let (checksum, rest) = buffer.split_first_chunk_mut()?;
        *checksum = words.0.header(Header::Checksum).to_le_bytes();
        let (starts, rest) = rest.split_at_mut_checked(4 * (words.len() + 1))?;
        let (traits, rest) = rest.split_at_mut_checked(words.len())?;
        let (lists, bags) =
            rest.split_at_mut_checked(rest.len().checked_sub(words.bags_size())?)?;
        let all = words.each_length().flat_map(|words| {
            let ratings = words.ratings();
            (0..words.packed.count).map(move |id| words.traits(&ratings, id))
        });
        traits.iter_mut().zip(all).for_each(|(byte, traits)| *byte = traits.byte());
        starts.fill(0);
        let [starts, lists, bags] = [starts, lists, bags].map(|bytes| bytes.as_chunks_mut().0);
        Some(Self { words, starts, lists, bags: bags.as_chunks_mut().0 })
    }

    /// Leaves where each list will end, and returns the entries of them all if there is room.
    fn count_moves(&mut self) -> Option<u32> {
        each_move(self.words, self.bags, &mut |ends, _| {
            ends.iter().try_for_each(|&id| {
                set_slot(self.starts, id, slot(self.starts, id) + 1);
                (slot(self.starts, id) as usize <= MAX_NEIGHBORS).then_some(())
            })
        })?;
        let mut end = 0_u32;
        for start in &mut *self.starts {
            end = end.checked_add(u32::from_le_bytes(*start))?;
            *start = end.to_le_bytes();
        }
        (end as usize <= self.lists.len()).then_some(end)
    }

    /// Fills each list from its end, which leaves where it begins.
    fn list_moves(&mut self) -> Option<()> {
        each_move(self.words, self.bags, &mut |[one, other], kind| {
            for (id, neighbor) in [(one, other), (other, one)] {
                let place = slot(self.starts, id).checked_sub(1)?;
                set_slot(self.starts, id, place);
                set_slot(self.lists, place, Links::entry(neighbor, kind.bits()));
            }
            Some(())
        })?;
        (1..self.starts.len() as Id).try_for_each(|next| {
            let list = slot(self.starts, next - 1) as usize..slot(self.starts, next) as usize;
            self.lists.get_mut(list).map(heap_sort)
        })
    }
}

/// Visits each pair of playable words that a move joins, once.
fn each_move(all: Dictionary<'_>, bags: &mut [[Slot; 2]], visit: Visit<'_>) -> Option<()> {
    for words in all.each_length() {
        let length = words.shape.length as usize;
        let (shorter, first) = (all.of_valid_length(length - 1), first_id(all, length));
        let bags = bags.get_mut(..2 * words.packed.count as usize)?;
        bags.fill([[0; 4]; 2]);
        for id in (0..words.packed.count).filter(|&id| is_playable(&words, id)) {
            let key = words.key(id);
            let drops = words.shape.unordered_drops(key).filter(|_| shorter.packed.count > 0);
            let drops = drops.filter_map(|key| shorter.packed.position(key, shorter.shape.length));
            for other in drops.filter(|&other| is_playable(&shorter, other)) {
                visit([first + id, first - shorter.packed.count + other], RESIZE)?;
            }
            let mut visit = |other, kind| visit([first + id, first + other], kind);
            earlier_changes(&words, id, &mut |other| visit(other, MoveKinds::CLASSIC))?;
            let bag = Bag::of(key, words.shape);
            earlier_anagrams(&words, bags, (id, &bag), &mut |other| visit(other, REARRANGE))?;
        }
    }
    Some(())
}

fn is_playable(words: &WordsOfLength<'_>, id: Id) -> bool {
    words.packed.tier(id) != Tier::Avoided
}

fn earlier_changes(
    words: &WordsOfLength<'_>,
    id: Id,
    visit: &mut dyn FnMut(Id) -> Option<()>,
) -> Option<()> {
    let mut outcome = Some(());
    let mut visit = |other| {
        if other < id && is_playable(words, other) {
            outcome = outcome.and_then(|()| visit(other));
        }
    };
    match words.links() {
        Some(links) => links.each(id, visit)?,
        None => words.packed.neighbors(id, words.shape, DistanceBound::NONE, &mut visit),
    }
    outcome
}

/// Enters a word in a hash table of bags, where it passes all its anagrams on the way to a free place.
fn earlier_anagrams(
    words: &WordsOfLength<'_>,
    bags: &mut [[Slot; 2]],
    (id, bag): (Id, &Bag),
    visit: &mut dyn FnMut(Id) -> Option<()>,
) -> Option<()> {
    let hash = (bag.first().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32;
    let home = ((u64::from(hash) * bags.len() as u64) >> 32) as usize;
    for place in (home..bags.len()).chain(0..home) {
        let entry = bags.get_mut(place)?;
        let Some(other) = slot(entry, 1).checked_sub(1) else {
            *entry = [hash, id + 1].map(u32::to_le_bytes);
            break;
        };
        if slot(entry, 0) == hash && Bag::of(words.key(other), words.shape).first() == bag.first() {
            visit(other)?;
        }
    }
    Some(())
}

impl Traits {
    fn byte(self) -> u8 {
        let marks = u8::from(self.is_delicate) << 4 | u8::from(self.is_inflected) << 5;
        self.tier as u8 | (self.familiarity as u8) << 2 | marks
    }

    /// Those of a word that a move index has.
    #[inline]
    pub(crate) fn from_byte(byte: u8) -> Self {
        use crate::Familiarity::{Child, Common, Known, Obscure};
        let pick = |shift: u8| usize::from(byte >> shift & 3);
        Self {
            tier: Tier::ALL.get(pick(0)).copied().unwrap_or(Tier::Avoided),
            familiarity: [Child, Common, Known].get(pick(2)).copied().unwrap_or(Obscure),
            is_delicate: byte & 1 << 4 != 0,
            is_inflected: byte & 1 << 5 != 0,
        }
    }
}
