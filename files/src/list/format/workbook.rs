//! Excel and OpenDocument workbooks, whose sheets are read as if each had been saved as TSV.

use std::io::Cursor;

use calamine::{Data, Range, Reader, SheetType, SheetVisible};

use crate::input::SIZE_LIMIT;
use crate::list::advice::Advice;
use crate::list::choice::{self, Hints, labels};
use crate::list::entries::Entries;
use crate::list::error::ListErrorKind;
use crate::list::options::Column;
use crate::text::excerpt;

struct Sheet {
    name: String,
    text: String,
}

/// False if the bytes are no workbook.
pub(super) fn read(
    bytes: &[u8],
    mut hints: Hints<'_>,
    entries: &mut Entries,
) -> Result<bool, ListErrorKind> {
    let is_container = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0");
    if !is_container {
        return Ok(false);
    }
    let sheets = sheets(bytes)?;
    let mut chosen = chosen(&sheets, hints.column)?;
    if let Some(Column::Name(name)) = hints.column
        && let Some(named) = sheets.iter().find(|it| labels::key(&it.name) == labels::key(name))
        && !named.has_heading(hints.column)
    {
        (chosen, hints.column) = (vec![named], None);
    }
    for sheet in &sheets {
        let name = excerpt(&sheet.name);
        if !chosen.iter().any(|it| it.name == sheet.name) {
            let note = format!("left out the sheet \"{name}\"; to read it instead, give");
            entries.advise(note, Advice::ColumnNamed(name));
            continue;
        } else if sheets.len() > 1 {
            entries.note(format!("read the sheet \"{name}\""));
        }
        choice::read_text(&sheet.text, Hints { expects_header: true, ..hints }, entries)?;
    }
    Ok(true)
}

/// Those that are shown, and hold something.
fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, ListErrorKind> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| {
        ListErrorKind::NotAList("an archive, a document, or a workbook that doesn't open")
    })?;
    let (mut sheets, mut size) = (Vec::new(), 0);
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            let cells = book.worksheet_range(&sheet.name);
            let text = as_tsv(&cells.map_err(|_| ListErrorKind::Damaged("workbook"))?, &mut size)?;
            sheets.extend((!text.trim().is_empty()).then_some(Sheet { name: sheet.name, text }));
        }
    }
    Ok(sheets)
}

/// Lines and columns keep their numbers. `size` counts the bytes of all the sheets.
fn as_tsv(cells: &Range<Data>, size: &mut u64) -> Result<String, ListErrorKind> {
    let (top, left) = cells.start().unwrap_or_default();
    let mut text = "\n".repeat(top as usize);
    let written = |cell: &Data| match cell.to_string().replace(['\t', '\r', '\n'], " ") {
        text if text.starts_with('"') => format!("\"{}\"", text.replace('"', "\"\"")),
        text => text,
    };
    for row in cells.rows() {
        let line = "\t".repeat(left as usize) + &Vec::from_iter(row.iter().map(written)).join("\t");
        *size += line.len() as u64;
        if *size > SIZE_LIMIT {
            return Err(ListErrorKind::TooLarge);
        }
        text.extend([&line, "\n"]);
    }
    Ok(text)
}

/// The sheets with a heading over their words, or else those named as groups of words are.
fn chosen<'s>(
    sheets: &'s [Sheet],
    column: Option<&Column>,
) -> Result<Vec<&'s Sheet>, ListErrorKind> {
    let signs: [&dyn Fn(&&Sheet) -> bool; 4] = [
        &|_| sheets.len() == 1 || column == Some(&Column::All),
        &|sheet| sheet.has_heading(column),
        &|sheet| labels::names_a_group(&sheet.name),
        &|_| column.is_some(),
    ];
    let names = || sheets.iter().map(|sheet| format!("\"{}\"", excerpt(&sheet.name))).collect();
    let mut choices = signs.into_iter().map(|sign| Vec::from_iter(sheets.iter().filter(sign)));
    let chosen = choices.find(|chosen| !chosen.is_empty() || sheets.is_empty());
    chosen.ok_or_else(|| ListErrorKind::UnclearColumn(names()))
}

impl Sheet {
    fn has_heading(&self, column: Option<&Column>) -> bool {
        let rows = self.text.lines().filter(|row| !row.trim().is_empty()).take(10);
        rows.flat_map(|row| row.split('\t')).any(|cell| match column {
            Some(Column::Name(name)) => labels::key(cell) == labels::key(name),
            _ => labels::says_words(cell),
        })
    }
}
