//! The text of a score file.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use lexicade::{Entry, Name};

use super::{ScoreErrorKind, Scores, UnreadableLine};
use crate::cells::Cells;
use crate::input::{foreign_format, is_table};
use crate::text::{excerpt, nfc, unify_line_ends};

const SIGNATURE: &str = "# Lexicade scores format ";
const VERSION: u32 = 1;
const HEADER: [&str; 3] = ["name", "score", "game"];
/// Ends every entry, so that one that was cut short is never taken for a whole one.
const GAME: &str = "morph";
/// A spreadsheet saves with whichever of these its user's country has.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];

/// Where the name, the score and the game are.
type Order = [usize; 3];
const WRITTEN_ORDER: Order = [0, 1, 2];

pub(super) fn parse(bytes: &[u8]) -> Result<Scores, ScoreErrorKind> {
    let (text, _) = decode(bytes)?;
    let mut scores = Scores::default();
    let mut order = WRITTEN_ORDER;
    for (index, line) in text.split('\n').enumerate().filter(|(_, line)| !is_comment(line)) {
        // Entries that were added after a user moved the columns are still in the written order.
        if let Some(entry) = entry(line, order).or_else(|| entry(line, WRITTEN_ORDER)) {
            scores.entries.push(entry);
        } else if let Some(found) = header(line) {
            order = found;
        } else {
            scores.unreadable.push(UnreadableLine { line: index + 1, text: excerpt(line) });
        }
    }
    Ok(scores)
}

/// The bytes to append to a file with these contents, in its own encoding and line ends.
pub(super) fn addition(existing: &[u8], entry: Entry) -> Result<Vec<u8>, ScoreErrorKind> {
    let (text, encoding) = decode(existing)?;
    let mut lines = String::new();
    if text.is_empty() {
        lines = format!("{SIGNATURE}{VERSION}\n{}\n", HEADER.join("\t"));
    } else if !text.ends_with('\n') {
        lines.push('\n');
    }
    lines += &format!("{}\t{}\t{GAME}\n", name_cell(entry.name.as_str()), entry.score);
    if existing.iter().take(200).any(|&byte| byte == b'\r') {
        lines = lines.replace('\n', "\r\n");
    }
    if encoding == UTF_8 {
        return Ok(lines.into_bytes());
    }
    let unit = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
    Ok(missing_half(existing).into_iter().chain(lines.encode_utf16().flat_map(unit)).collect())
}

/// What completes UTF-16 that was cut in the middle of a unit. If that was a line end, it is again.
fn missing_half(bytes: &[u8]) -> Option<u8> {
    let (encoding, _) = Encoding::for_bom(bytes).filter(|_| bytes.len() % 2 == 1)?;
    (encoding != UTF_8).then_some(if encoding == UTF_16BE { b'\n' } else { 0 })
}

/// The text of a file that this release may read and add to.
fn decode(bytes: &[u8]) -> Result<(String, &'static Encoding), ScoreErrorKind> {
    let bytes = [bytes, missing_half(bytes).as_slice()].concat();
    if let Some(format) = foreign_format(&bytes) {
        return Err(ScoreErrorKind::BadScores(format));
    }
    if is_table(&bytes) {
        return Err(ScoreErrorKind::BadScores("a table of words"));
    }
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    let text = unify_line_ends(match encoding == UTF_8 {
        true => utf8_with_gaps(&bytes[mark..]).into(),
        false => encoding.decode_without_bom_handling(&bytes[mark..]).0,
    });
    match text.split('\n').find_map(version) {
        Some(version) if version > VERSION => Err(ScoreErrorKind::NewerFormat(version)),
        _ => Ok((text.into_owned(), encoding)),
    }
}

/// Puts NUL, which no name can hold, for what isn't UTF-8. The usual U+FFFD would pass for a letter.
fn utf8_with_gaps(bytes: &[u8]) -> String {
    let parts = bytes
        .utf8_chunks()
        .flat_map(|chunk| [chunk.valid(), if chunk.invalid().is_empty() { "" } else { "\0" }]);
    parts.collect()
}

fn version(line: &str) -> Option<u32> {
    let number = line.trim_start_matches('"').strip_prefix(SIGNATURE)?;
    let digits = number.split(|c: char| !c.is_ascii_digit()).next()?;
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || "\u{FEFF}\",;".contains(c));
    // A spreadsheet writes a formula that failed as #NAME? or #N/A, and that is a lost entry.
    let is_note = line.starts_with('#') && !line.contains(GAME) || line.starts_with("# ");
    line.is_empty() || is_note || (line.starts_with("sep=") && line.len() <= 5)
}

/// The ways to divide a line into cells: at each separator, or else at its last two gaps, for an
/// editor that turns tabs into spaces.
fn divisions(line: &str) -> impl Iterator<Item = Vec<&str>> {
    let separated =
        SEPARATORS.into_iter().map(|separator| Cells::new(line, separator).take(32).collect());
    let spaced = std::iter::once_with(|| {
        let (rest, game) = line.trim_end().rsplit_once(' ')?;
        let (name, score) = rest.trim_end().rsplit_once(' ')?;
        Some(vec![Cells::new(name, '\n').next()?, score, game])
    });
    separated.chain(spaced.flatten())
}

fn header(line: &str) -> Option<Order> {
    divisions(line).find_map(|cells| {
        let place = |heading| cells.iter().position(|cell| cell.eq_ignore_ascii_case(heading));
        let [name, score, game] = HEADER.map(place);
        Some([name?, score?, game?])
    })
}

fn entry(line: &str, order: Order) -> Option<Entry> {
    divisions(line).find_map(|cells| {
        let [name, score, game] = order.map(|at| cells.get(at).copied());
        game.filter(|game| game.eq_ignore_ascii_case(GAME))?;
        Some(Entry { name: read_name(name?)?, score: read_score(score?)? })
    })
}

fn read_name(cell: &str) -> Option<Name> {
    let name = cell.strip_prefix('\'').unwrap_or(cell).replace("\"\"", "\"");
    Name::new(&name).or_else(|_| Name::new(&*nfc(&name))).ok()
}

/// Not "1.000", which is a thousand in much of the world.
fn read_score(cell: &str) -> Option<i32> {
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros));
    whole.unwrap_or(cell).replace('−', "-").parse().ok()
}

/// A name as a cell that a spreadsheet leaves alone.
fn name_cell(name: &str) -> Cow<'_, str> {
    let mut cell = Cow::Borrowed(name);
    // No name starts with punctuation, so the apostrophe is never a name's own.
    if looks_like_a_value(name) {
        cell = format!("'{name}").into();
    }
    // A line that is cut after the name "a 1 morph" must not pass for an entry.
    if name.contains(['"', ',', ';']) || name.to_lowercase().contains(GAME) {
        cell = format!("\"{}\"", cell.replace('"', "\"\"")).into();
    }
    cell
}

/// Whether a spreadsheet might turn it into a number, a date or a truth value: 007, May 4, true.
fn looks_like_a_value(name: &str) -> bool {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
    let name = name.to_lowercase();
    let is_date =
        name.contains(char::is_numeric) && MONTHS.split(' ').any(|month| name.starts_with(month));
    is_date || !name.starts_with(char::is_alphabetic) || matches!(&*name, "true" | "false")
}
