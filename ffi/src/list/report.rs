//! What became of a word list's entries.

use lexicade_files::Report;

use super::options::as_member;
use crate::hosted::lexicade_message;
use crate::values::*;

/// Why an entry is not in the table: a LEXICADE_SKIP_ number, which is an index in a report.
pub type lexicade_skip_reason = u32;
/// It has more letters than a word may.
pub const LEXICADE_SKIP_TOO_LONG: lexicade_skip_reason = 0;
/// It holds something other than letters.
pub const LEXICADE_SKIP_NOT_ONE_WORD: lexicade_skip_reason = 1;
/// It starts with a capital, and the options skip those.
pub const LEXICADE_SKIP_CAPITALIZED: lexicade_skip_reason = 2;
/// Its length is not among those asked for.
pub const LEXICADE_SKIP_OTHER_LENGTH: lexicade_skip_reason = 3;
/// No entry is skipped for this: a word with a bad tier is kept, and the summary says so.
pub const LEXICADE_SKIP_UNKNOWN_TIER: lexicade_skip_reason = 4;
/// It has one of the rarest letters of a list that uses more than a table can hold.
pub const LEXICADE_SKIP_RARE_LETTER: lexicade_skip_reason = 5;

/// What was kept of a list, what was skipped and why.
#[repr(C)]
pub struct lexicade_report {
    /// How many words the table has.
    pub kept: u32,
    /// How many entries repeated an earlier word.
    pub duplicates: u32,
    /// How many entries were skipped, for each lexicade_skip_reason.
    pub skipped: [u32; 16],
    /// The line of the first of them, from 1, or 0 if there was none.
    pub first_line: [u32; 16],
    /// All of that in lines of text, with what the reader decided, such as the column.
    pub summary: lexicade_message,
    /// Room to grow.
    pub reserved: [u32; 14],
}

impl From<Report> for lexicade_report {
    fn from(report: Report) -> Self {
        let (mut skipped, mut first_line) = ([0; 16], [0; 16]);
        for entries in &report.skipped {
            let reason = entries.reason as usize;
            if let Some((count, line)) = skipped.get_mut(reason).zip(first_line.get_mut(reason)) {
                (*count, *line) = (entries.count as u32, entries.first_line as u32);
            }
        }
        let (kept, duplicates) = (report.kept as u32, report.duplicates as u32);
        let summary = lexicade_message { text: shown(report.worded(as_member)) };
        Self { kept, duplicates, skipped, first_line, summary, reserved: [0; 14] }
    }
}
