//! The notation of a transcript's line.

use core::fmt::{self, Display, Write};
use core::str::FromStr;

use lexicade::MoveKinds;

const MAX_ARGUMENTS: usize = 7;

/// A call's arguments, without their quotes or brackets and with their escapes undone.
pub struct Arguments<'a> {
    bytes: [u8; 1100],
    bounds: [usize; MAX_ARGUMENTS + 1],
    names: [&'a str; MAX_ARGUMENTS],
}

impl<'a> Arguments<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut arguments = Self { bytes: [0; _], bounds: [0; _], names: [""; _] };
        let (mut parts, mut size) = (text.split(" | "), 0);
        for (end, name) in arguments.bounds[1..].iter_mut().zip(&mut arguments.names) {
            let value;
            (*name, value) = name_and_value(parts.next().unwrap_or(""));
            for byte in Unescaped(value.as_bytes()) {
                arguments.bytes[size] = byte;
                size += 1;
            }
            *end = size;
        }
        arguments
    }

    pub fn get(&self, index: usize) -> &[u8] {
        &self.bytes[self.bounds[index]..self.bounds[index + 1]]
    }

    pub fn text(&self, index: usize) -> &str {
        str::from_utf8(self.get(index)).expect("an argument in UTF-8")
    }

    pub fn value<T: FromStr>(&self, index: usize) -> T {
        self.text(index).parse().ok().expect("a number or a truth value")
    }

    pub fn named(&self, name: &str) -> Option<&str> {
        Some(self.text(self.names.iter().position(|&given| given == name)?))
    }

    pub fn option<T: FromStr>(&self, name: &str) -> Option<T> {
        Some(self.value(self.names.iter().position(|&given| given == name)?))
    }

    /// Changes a setting, if an argument has its name.
    pub fn set<T: FromStr>(&self, name: &str, setting: &mut T) {
        if let Some(value) = self.option(name) {
            *setting = value;
        }
    }

    pub fn move_kinds(&self) -> MoveKinds {
        let is_on = |name| self.option(name).unwrap_or(false);
        MoveKinds { resize: is_on("resize"), rearrange: is_on("rearrange") }
    }

    /// Decodes the first argument from hexadecimal.
    pub fn hex<'b>(&self, buffer: &'b mut [u8]) -> &'b [u8] {
        let pairs = self.get(0).as_chunks().0;
        buffer.iter_mut().zip(pairs).for_each(|(byte, &pair)| *byte = hex_byte(pair));
        &buffer[..pairs.len()]
    }
}

fn name_and_value(argument: &str) -> (&str, &str) {
    let is_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'_'))
    };
    let (name, value) =
        argument.split_once('=').filter(|(name, _)| is_name(name)).unwrap_or(("", argument));
    (name, if value.starts_with(['"', '[']) { &value[1..value.len() - 1] } else { value })
}

fn hex_byte(digits: [u8; 2]) -> u8 {
    digits.iter().fold(0, |byte, &digit| {
        byte << 4 | char::from(digit).to_digit(16).expect("a hexadecimal digit") as u8
    })
}

struct Unescaped<'a>(&'a [u8]);

impl Iterator for Unescaped<'_> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let (byte, rest) = match self.0 {
            [b'\\', b'n', rest @ ..] => (b'\n', rest),
            [b'\\', b'x', high, low, rest @ ..] => (hex_byte([*high, *low]), rest),
            [byte, rest @ ..] => (*byte, rest),
            [] => return None,
        };
        self.0 = rest;
        Some(byte)
    }
}

/// Fails to take any text but the expected result.
pub struct Expectation<'a>(Unescaped<'a>);

impl<'a> Expectation<'a> {
    /// Takes the result as a transcript writes it.
    pub fn new(result: &'a str) -> Self {
        Self(Unescaped(result.as_bytes()))
    }

    /// Whether all of it has been written.
    pub fn is_met(&self) -> bool {
        self.0.0.is_empty()
    }
}

impl Write for Expectation<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.bytes().all(|byte| self.0.next() == Some(byte)) { Ok(()) } else { Err(fmt::Error) }
    }
}

/// Writes values with a space between them, or `-` for none.
pub fn list(out: &mut dyn Write, values: impl IntoIterator<Item = impl Display>) -> fmt::Result {
    joined(out, " ", values)
}

/// Values that are together one of a list's.
pub fn nested(values: impl IntoIterator<Item = impl Display> + Clone) -> impl Display {
    fmt::from_fn(move |f| joined(f, ":", values.clone()))
}

pub fn joined(
    out: &mut dyn Write,
    separator: &str,
    values: impl IntoIterator<Item = impl Display>,
) -> fmt::Result {
    let mut values = values.into_iter();
    write!(out, "{}", or_dash(values.next()))?;
    values.try_for_each(|value| write!(out, "{separator}{value}"))
}

pub fn or_dash(value: Option<impl Display>) -> impl Display {
    fmt::from_fn(move |f| match &value {
        Some(value) => value.fmt(f),
        None => f.write_str("-"),
    })
}
