//! The adjacency index: each playable word's playable neighbours, listed in order.

use super::layout::{Column, Layout, Row, Slot};
use super::shelf::Id;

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
}

impl<'a> Links<'a> {
    pub(super) fn of(layout: Layout<'a>, row: Row<'a>) -> Option<Self> {
        let starts = Some(row.get(Column::LinkStarts)).filter(|&offset| offset != 0)?;
        let ids = layout.section(row.get(Column::Links));
        let ids = match row.get(Column::Words) {
            ..=0x1_0000 => Ids::Narrow(ids.as_chunks().0),
            _ => Ids::Wide(ids.as_chunks().0),
        };
        Some(Self { starts: layout.slots(starts), ids })
    }

    /// Visits the neighbours of `id`. `None` means that the table doesn't hold the whole list.
    #[inline]
    pub fn each(&self, id: Id, mut visit: impl FnMut(Id)) -> Option<()> {
        let [first, end] = self.starts.get(id as usize..)?.first_chunk()?.map(u32::from_le_bytes);
        let list = first as usize..end as usize;
        match self.ids {
            Ids::Narrow(ids) => {
                ids.get(list)?.iter().for_each(|&id| visit(u16::from_le_bytes(id).into()))
            }
            Ids::Wide(ids) => ids.get(list)?.iter().for_each(|&id| visit(u32::from_le_bytes(id))),
        }
        Some(())
    }
}
