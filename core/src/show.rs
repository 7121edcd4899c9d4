//! Text and numbers for format strings.
//!
//! The standard `Display` of either links the code for widths and padding: 2 KB that no screen needs.

use core::fmt::{self, Display, Write};

use crate::text::Characters;

pub(crate) fn text(text: &(impl AsRef<[u8]> + ?Sized)) -> impl Display {
    Text(text.as_ref())
}

pub(crate) fn number(number: u32) -> impl Display {
    Number { is_negative: false, size: number }
}

pub(crate) fn signed(number: i32) -> impl Display {
    Number { is_negative: number < 0, size: number.unsigned_abs() }
}

/// A count with its noun: "1 move", "2 moves".
pub(crate) fn counted(count: u32, noun: &'static str) -> impl Display {
    let ending = if count == 1 { "" } else { "s" };
    from_fn(move |f| write!(f, "{} {}{}", number(count), text(noun), text(ending)))
}

pub(crate) fn spaces(count: usize) -> impl Display {
    from_fn(move |f| (0..count).try_for_each(|_| f.write_char(' ')))
}

/// `core::fmt::from_fn`, which would need Rust 1.93.
pub(crate) fn from_fn(write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result) -> impl Display {
    FromFn(write)
}

struct FromFn<F>(F);

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> Display for FromFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

struct Text<'a>(&'a [u8]);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Characters(self.0).try_for_each(|character| f.write_char(character))
    }
}

struct Number {
    is_negative: bool,
    size: u32,
}

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_negative {
            f.write_char('-')?;
        }
        let mut unit = 1;
        while self.size / 10 >= unit {
            unit *= 10;
        }
        while let Some(digits) = self.size.checked_div(unit) {
            f.write_char(char::from(b'0' + (digits % 10) as u8))?;
            unit /= 10;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    #[test]
    fn numbers_look_as_usual() {
        for number in (-1001..=1001).chain([i32::MIN, i32::MAX]) {
            assert_eq!(super::signed(number).to_string(), number.to_string());
        }
        assert_eq!(super::number(u32::MAX).to_string(), "4294967295");
    }
}
