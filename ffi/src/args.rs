//! Turns the pointers of one call into references. Every raw pointer is read here.

use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::slice;

use lexicade::{Dictionary, MAX_INPUT};

use crate::output::{List, Text};
use crate::status::*;
use crate::words::lexicade_words;

/// Runs the body of an export. The caller vouches for each pointer that it gives to `Args`.
#[inline]
pub(crate) fn call(body: impl FnOnce(&mut Args) -> Result<()>) -> lexicade_status {
    let run = || body(&mut Args::default());
    #[cfg(feature = "hosted")]
    let outcome = std::panic::catch_unwind(core::panic::AssertUnwindSafe(run))
        .unwrap_or(Err(Refusal(LEXICADE_ERROR_INTERNAL)));
    #[cfg(not(feature = "hosted"))]
    let outcome = run();
    status_of(outcome)
}

/// Like [`call`] in two parts, so that what borrowing takes is off a chip's stack during a search.
#[inline]
pub(crate) fn call_search<T>(
    borrow: impl FnOnce(&mut Args) -> Result<T>,
    search: impl FnOnce(T) -> Result<()>,
) -> lexicade_status {
    call(|_| {
        let borrowed = borrow(&mut Args::default())?;
        search(borrowed)
    })
}

/// A C struct whose bytes hold a Rust value, behind a tag that says that they do.
pub(crate) trait Opaque {
    type Value;
    const TAG: u64;
}

#[repr(C)]
pub(crate) struct Tagged<T> {
    tag: u64,
    value: T,
}

/// Lets the C struct `$type`, of `$size` bytes, hold a `$value`, and proves that it fits.
macro_rules! opaque {
    ($type:ty, $size:expr, $value:ty, $tag:literal) => {
        impl crate::args::Opaque for $type {
            type Value = $value;
            const TAG: u64 = u64::from_le_bytes(*$tag);
        }

        const _: () = {
            assert!(size_of::<$type>() == $size);
            assert!(size_of::<crate::args::Tagged<$value>>() <= $size);
            assert!(align_of::<crate::args::Tagged<$value>>() <= align_of::<$type>());
            assert!(align_of::<$type>() <= crate::library::LEXICADE_ALIGNMENT);
        };
    };
}

pub(crate) use opaque;

/// Room for a value, which is written only once the call can no longer fail.
pub(crate) struct Out<'a, T>(&'a mut MaybeUninit<T>);

impl<T> Out<'_, T> {
    pub fn set(self, value: T) -> Result<()> {
        self.0.write(value);
        Ok(())
    }

    /// Out of line, so that the copies which converting takes are not on the stack during a search.
    #[inline(never)]
    pub fn set_found<V: Copy + Into<T>>(self, found: &lexicade::Result<V>) -> Result<()> {
        self.set((*found)?.into())
    }
}

/// An opaque struct that is about to be set up, whatever it holds now.
pub(crate) struct Blank<'a, T: Opaque>(Out<'a, Tagged<T::Value>>);

impl<T: Opaque> Blank<'_, T> {
    pub fn set(self, value: T::Value) -> Result<()> {
        // SAFETY: the pointer is from a mutable reference.
        unsafe { Args::set_up(self.0.0.as_mut_ptr().cast::<T>(), value) };
        Ok(())
    }
}

impl<'a, T: Opaque> Blank<'a, T> {
    /// Sets it up with no copy on the stack. The value must be plain data, as every game is.
    pub unsafe fn copy(self, value: &T::Value) -> Result<()> {
        let tagged = self.0.0.as_mut_ptr();
        (&raw mut (*tagged).tag).write(T::TAG);
        (&raw mut (*tagged).value).copy_from_nonoverlapping(value, 1);
        Ok(())
    }

    /// Sets it up with no copy on the stack. Zeros must be a valid value.
    pub unsafe fn zeroed(self) -> &'a mut T::Value {
        let tagged = self.0.0.as_mut_ptr();
        tagged.write_bytes(0, 1);
        (*tagged).tag = T::TAG;
        &mut (*tagged).value
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Read,
    Write,
}

#[derive(Clone, Copy, Default)]
struct Claim {
    start: usize,
    end: usize,
}

/// The memory that a call has borrowed so far, so that nothing that it writes is borrowed twice.
#[derive(Default)]
pub(crate) struct Args {
    // Feeding the console borrows the most: eight places, and a move index.
    claims: [Claim; if cfg!(target_os = "none") { 8 } else { 9 }],
    count: u8,
    /// A bit for each claim that is written to.
    written: u16,
}

impl Args {
    /// Where an opaque struct's value lies.
    pub unsafe fn value_in<T: Opaque>(object: *mut T) -> *mut T::Value {
        &raw mut (*object.cast::<Tagged<T::Value>>()).value
    }

    /// Member by member, since a whole `Tagged` would be a second copy on the stack.
    #[inline(always)]
    pub unsafe fn set_up<T: Opaque>(object: *mut T, value: T::Value) {
        object.cast::<u64>().write(T::TAG);
        Self::value_in(object).write(value);
    }

    fn check(&self, start: usize, size: usize, align: usize, access: Access) -> Result<Claim> {
        ensure(start != 0, LEXICADE_ERROR_NULL_POINTER)?;
        ensure(start & align.wrapping_sub(1) == 0, LEXICADE_ERROR_MISALIGNED)?;
        let end = start.checked_add(size).filter(|_| size <= isize::MAX as usize);
        let end = end.ok_or(Refusal(LEXICADE_ERROR_OUT_OF_RANGE))?;
        let clashes = |(index, other): (u8, &Claim)| {
            let is_written = access == Access::Write || self.written >> index & 1 != 0;
            start < other.end && other.start < end && is_written
        };
        ensure(!(0..self.count).zip(&self.claims).any(clashes), LEXICADE_ERROR_OVERLAP)?;
        Ok(Claim { start, end })
    }

    fn claim_bytes(&mut self, at: usize, size: usize, align: usize, access: Access) -> Result<()> {
        let claim = self.check(at, size, align, access)?;
        let place = self.claims.get_mut(usize::from(self.count));
        *place.ok_or(Refusal(LEXICADE_ERROR_INTERNAL))? = claim;
        self.written |= u16::from(access == Access::Write) << self.count;
        self.count += 1;
        Ok(())
    }

    fn claim<T>(&mut self, start: *const T, count: usize, access: Access) -> Result<()> {
        let size = size_of::<T>().saturating_mul(count);
        self.claim_bytes(start.addr(), size, align_of::<T>(), access)
    }

    /// A struct that the caller filled in. Any bytes must be a valid `T`.
    pub unsafe fn input<'a, T>(&mut self, input: *const T) -> Result<&'a T> {
        self.claim(input, 1, Access::Read).map(|()| &*input)
    }

    pub unsafe fn optional_input<'a, T>(&mut self, input: *const T) -> Result<Option<&'a T>> {
        if input.is_null() { Ok(None) } else { self.input(input).map(Some) }
    }

    pub unsafe fn slice<'a, T>(&mut self, start: *const T, count: usize) -> Result<&'a [T]> {
        if count == 0 {
            return Ok(&[]);
        }
        self.claim(start, count, Access::Read).map(|()| slice::from_raw_parts(start, count))
    }

    pub unsafe fn slice_mut<'a, T>(&mut self, start: *mut T, count: usize) -> Result<&'a mut [T]> {
        if count == 0 {
            return Ok(&mut []);
        }
        self.claim(start, count, Access::Write).map(|()| slice::from_raw_parts_mut(start, count))
    }

    /// What a player typed, unchecked. One byte past the limit is enough for the core to refuse it.
    pub unsafe fn typed<'a>(&mut self, text: *const c_char) -> Result<&'a [u8]> {
        self.text(text, MAX_INPUT + 1)
    }

    /// A string, or its first `limit` bytes.
    pub unsafe fn text<'a>(&mut self, text: *const c_char, limit: usize) -> Result<&'a [u8]> {
        self.slice(text.cast(), length(text, limit)?)
    }

    /// Like `text`, for any number of strings. The call must have borrowed its outputs already.
    pub unsafe fn last_text<'a>(&self, text: *const c_char, limit: usize) -> Result<&'a [u8]> {
        let length = length(text, limit)?;
        self.check(text.addr(), length, 1, Access::Read)?;
        Ok(slice::from_raw_parts(text.cast(), length))
    }

    unsafe fn tagged<T: Opaque>(
        &mut self,
        object: *const T,
        access: Access,
    ) -> Result<*mut Tagged<T::Value>> {
        self.claim(object, 1, access)?;
        ensure(object.cast::<u64>().read() == T::TAG, LEXICADE_ERROR_UNINITIALIZED)?;
        Ok(object.cast_mut().cast())
    }

    pub unsafe fn object<'a, T: Opaque>(&mut self, object: *const T) -> Result<&'a T::Value> {
        self.tagged(object, Access::Read).map(|tagged| &(*tagged).value)
    }

    pub unsafe fn object_mut<'a, T: Opaque>(&mut self, object: *mut T) -> Result<&'a mut T::Value> {
        self.tagged(object, Access::Write).map(|tagged| &mut (*tagged).value)
    }

    /// A dictionary, whose table no output of the call may overlap.
    pub unsafe fn words(&mut self, words: *const lexicade_words) -> Result<Dictionary<'static>> {
        let words = *self.object(words)?;
        self.table(words).map(|()| words)
    }

    pub fn table(&mut self, words: Dictionary<'_>) -> Result<()> {
        self.claim(words.as_bytes().as_ptr(), words.as_bytes().len(), Access::Read)
    }

    pub unsafe fn blank<'a, T: Opaque>(&mut self, object: *mut T) -> Result<Blank<'a, T>> {
        self.claim(object, 1, Access::Write).map(|()| Blank(Out(&mut *object.cast())))
    }

    pub unsafe fn out<'a, T>(&mut self, out: *mut T) -> Result<Out<'a, T>> {
        self.claim(out, 1, Access::Write).map(|()| Out(&mut *out.cast()))
    }

    pub unsafe fn optional_out<'a, T>(&mut self, out: *mut T) -> Result<Option<Out<'a, T>>> {
        if out.is_null() { Ok(None) } else { self.out(out).map(Some) }
    }

    pub unsafe fn out_list<'a, T>(
        &mut self,
        out: *mut T,
        capacity: usize,
        count: *mut usize,
    ) -> Result<List<'a, T>> {
        Ok(List { room: self.slice_mut(out.cast(), capacity)?, count: Some(self.out(count)?) })
    }

    pub unsafe fn out_text<'a>(
        &mut self,
        text: *mut c_char,
        capacity: usize,
        needed: *mut usize,
    ) -> Result<Text<'a>> {
        let room = self.slice_mut(text.cast(), capacity)?;
        Ok(Text(List { room, count: self.optional_out(needed)? }))
    }
}

unsafe fn length(text: *const c_char, limit: usize) -> Result<usize> {
    ensure(!text.is_null(), LEXICADE_ERROR_NULL_POINTER)?;
    // Volatile, or the compiler calls `strlen`, which bare metal may lack.
    Ok((0..limit).take_while(|&offset| text.add(offset).read_volatile() != 0).count())
}

#[cfg(all(test, feature = "hosted"))]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        let status = call(|_| std::panic::resume_unwind(std::boxed::Box::new("a bug")));
        assert_eq!(status, LEXICADE_ERROR_INTERNAL);
    }
}
