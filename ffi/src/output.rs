//! Outputs of varying size. Each is measured first, so that a short buffer stays untouched.

use core::fmt::{self, Write};
use core::mem::MaybeUninit;
use core::slice::IterMut;

use crate::args::Out;
use crate::status::*;

/// The caller's array, and the place for the number of items.
pub(crate) struct List<'a, T> {
    pub room: &'a mut [MaybeUninit<T>],
    pub count: Option<Out<'a, usize>>,
}

impl<'a, T> List<'a, T> {
    /// Reports that `count` items are needed, and gives their places if there is room.
    pub fn reserve(self, count: usize) -> Result<IterMut<'a, MaybeUninit<T>>> {
        self.count.map(|out| out.set(count));
        Ok(self.room.get_mut(..count).ok_or(Refusal(LEXICADE_ERROR_BUFFER_TOO_SMALL))?.iter_mut())
    }

    pub fn set(self, count: usize, items: impl IntoIterator<Item: Into<T>>) -> Result<()> {
        for (place, item) in self.reserve(count)?.zip(items) {
            place.write(item.into());
        }
        Ok(())
    }

    /// For items that can only be counted by going through them.
    pub fn set_from<I: Iterator<Item: Into<T>>>(self, items: impl Fn() -> Result<I>) -> Result<()> {
        // By reference, since each move of a large iterator is another copy on a chip's stack.
        let count = items().as_mut().map(Iterator::count).map_err(|refusal| *refusal)?;
        self.set(count, items().as_mut().map_err(|refusal| *refusal)?)
    }
}

impl<'a> List<'a, u8> {
    /// Room for a save whose size is known, so that it needs no copy on the stack.
    pub fn zeroed(self, size: usize) -> Result<&'a mut [u8]> {
        let room = self.reserve(size)?.into_slice();
        room.fill(MaybeUninit::new(0));
        // SAFETY: every byte has just been written.
        Ok(unsafe { &mut *(core::ptr::from_mut(room) as *mut [u8]) })
    }

    /// For bytes that take more room to work out than they fill. `work` returns their size.
    pub fn work_in(
        self,
        room: usize,
        work: impl FnOnce(&mut [u8]) -> lexicade::Result<usize>,
    ) -> Result<()> {
        let Self { room: bytes, count } = self;
        if bytes.len() < room {
            return List { room: bytes, count }.reserve(room).map(drop);
        }
        let size = work(List { room: bytes, count: None }.zeroed(room)?)?;
        count.map_or(Ok(()), |count| count.set(size))
    }

    #[cfg(feature = "hosted")]
    pub fn set_bytes(self, bytes: &[u8]) -> Result<()> {
        self.set(bytes.len(), bytes.iter().copied())
    }

    /// `write` gives the size of a save, whatever room it has. It runs twice: to measure, and to fill.
    pub fn set_save(self, write: &dyn Fn(&mut [u8]) -> usize) -> Result<()> {
        write(self.zeroed(write(&mut []))?);
        Ok(())
    }
}

/// The caller's buffer for a string.
pub(crate) struct Text<'a>(pub List<'a, u8>);

impl Text<'_> {
    pub fn set(self, text: impl fmt::Display) -> Result<()> {
        self.set_with(&|pen| write!(pen, "{text}"))
    }

    /// Refuses, with the size needed, unless the text would fit.
    pub fn ensure_room(self, text: &str) -> Result<Self> {
        if text.len() < self.0.room.len() {
            return Ok(self);
        }
        self.0.reserve(text.len() + 1).and(Err(Refusal(LEXICADE_ERROR_BUFFER_TOO_SMALL)))
    }

    /// `write` runs twice: to measure, and to fill the buffer.
    pub fn set_with(self, write: &dyn Fn(&mut Pen<'_>) -> fmt::Result) -> Result<()> {
        let run = |room| {
            let mut pen = Pen { room, size: 0 };
            let written = write(&mut pen).and_then(|()| pen.write_str("\0"));
            written.map(|()| pen.size).map_err(|_| Refusal(LEXICADE_ERROR_INTERNAL))
        };
        let needed = run(IterMut::default())?;
        run(self.0.reserve(needed)?).map(drop)
    }
}

/// Writes what there is room for, and counts all of it.
pub(crate) struct Pen<'a> {
    room: IterMut<'a, MaybeUninit<u8>>,
    size: usize,
}

impl Write for Pen<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for (byte, place) in text.bytes().zip(&mut self.room) {
            place.write(byte);
        }
        self.size = self.size.saturating_add(text.len());
        Ok(())
    }
}
