//! Familiarity in a compact table, which leaves out the obscure words that aren't everyday ones.
//! They are two thirds of English.

use super::bits::Bits;
use super::layout::{Column, IDS_PER_COUNT};
use super::list::List;
use super::{Familiarity, Id, WordsOfLength};

pub(super) struct Grades<'a> {
    /// The everyday words before every so many ids.
    counts: List<'a>,
    /// The id and the grade of each other word that is not obscure.
    others: List<'a>,
    /// Two bits for each everyday word.
    of_everyday: Bits<'a>,
}

impl<'a> Grades<'a> {
    #[inline(always)]
    pub fn of(section: &'a [u8]) -> Self {
        let (counts, rest) = List::split(section);
        let (others, rest) = List::split(rest);
        Self { counts, others, of_everyday: Bits(rest) }
    }

    /// The number of a word's grade. `everyday` has a bit for each word.
    #[inline(never)]
    pub fn get(section: &'a [u8], everyday: Bits<'_>, id: Id) -> Option<u32> {
        let grades = Self::of(section);
        if !everyday.get(id)? {
            let listed = grades.others.last_up_to(id << 2 | 3).filter(|&(_, it)| it >> 2 == id);
            return Some(listed.map_or(Familiarity::Obscure as u32, |(_, entry)| entry & 3));
        }
        let in_block = everyday.count((id - id % IDS_PER_COUNT) / 8, id)?;
        grades.of_everyday.number(grades.counts.get(id / IDS_PER_COUNT)?.wrapping_add(in_block), 2)
    }

    /// Whether the counts are right, the others are in order, and every everyday word has a grade.
    pub fn are_sound(&self, words: &WordsOfLength<'_>) -> bool {
        let (count, everyday) = (words.packed.count, words.everyday_bits());
        let total = (0..count.div_ceil(IDS_PER_COUNT)).try_fold(0_u32, |before, block| {
            let start = block * IDS_PER_COUNT;
            self.counts.get(block).filter(|&stated| stated == before)?;
            before.checked_add(everyday.count(start / 8, count.min(start + IDS_PER_COUNT))?)
        });
        let is_other = |entry: u32| entry >> 2 < count && everyday.get(entry >> 2) == Some(false);
        total == Some(words.row.get(Column::Everyday))
            && total.is_some_and(|total| self.of_everyday.number(total, 2).is_some())
            && self.others.iter().is_sorted_by(|a, b| a >> 2 < b >> 2)
            && self.others.iter().all(is_other)
    }
}
