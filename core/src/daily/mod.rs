//! A puzzle for each day, and what a player has made of them.

mod calendar;
mod record;
mod sequel;

pub use calendar::Calendar;
pub use record::{Day, Record, Series, Totals};

/// The lines of a data file, without its comments and blank lines, each split at its tabs.
pub(crate) fn rows(text: &[u8]) -> impl Iterator<Item = DataLine<'_>> + Clone {
    let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    lines.filter(|line| !matches!(line, [] | [b'#', ..])).map(DataLine)
}

#[derive(Clone, Copy)]
pub(crate) struct DataLine<'a>(pub &'a [u8]);

impl<'a> DataLine<'a> {
    /// A missing field is empty.
    pub fn field(self, index: usize) -> &'a [u8] {
        self.0.split(|&byte| byte == b'\t').nth(index).unwrap_or_default()
    }
}
