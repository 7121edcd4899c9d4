//! The kinds of value that arguments take.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use lexicade::{Date, Error, Vocabulary, Word};

/// The date where the user is.
pub fn today() -> lexicade::Result<Date> {
    jiff::ZonedDateTime::now().date().to_string().parse()
}

pub fn word_length() -> RangedU64ValueParser<usize> {
    (1..=Word::MAX_LEN as u64).into()
}

pub fn vocabulary() -> impl TypedValueParser<Value = Vocabulary> {
    one_of(Vocabulary::ALL, Vocabulary::name)
}

/// Takes a variant by its name, and lists the names in the help.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let variants = move || all.iter().copied();
    PossibleValuesParser::new(variants().map(name_of))
        .try_map(move |name| variants().find(|&it| name_of(it) == name).ok_or(Error::OutOfRange))
}

/// Parses `A-B`, or `N` for `N-N`, within 1 to `limit`.
pub fn range(text: &str, limit: u32) -> Result<RangeInclusive<u32>, String> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if 1 <= least && least <= most && most <= limit => Ok(least..=most),
        _ => Err(format!("give a number or a range such as 3-5, from 1 to {limit}")),
    }
}

pub fn lengths(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (least, most) = range(text, Word::MAX_LEN as u32)?.into_inner();
    Ok(least as usize..=most as usize)
}
