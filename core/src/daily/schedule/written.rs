//! Calendars and riddles as people write them: a line for each day, with tabs between its fields.

use super::{BadLine, Content, Entry, Fault, Position, parse};
use crate::{Calendar, Date, MoveKinds, text};

pub(super) struct WrittenDays<'a> {
    rest: &'a [u8],
    line: u32,
    has_riddles: bool,
    last: Option<Position>,
    has_dates: bool,
    says_repeat: bool,
    pub id: Option<u64>,
}

impl<'a> WrittenDays<'a> {
    pub fn new(rest: &'a [u8], has_riddles: bool) -> Self {
        Self {
            rest,
            line: 0,
            has_riddles,
            last: None,
            has_dates: false,
            says_repeat: false,
            id: None,
        }
    }

    pub fn repeats(&self) -> bool {
        self.says_repeat || !self.has_dates
    }

    pub fn read(&mut self) -> Result<Option<Entry<'a>>, BadLine> {
        while let Some(fields) = self.next_line() {
            if let Some(entry) = self.take(fields).map_err(|fault| fault.at(self.line))? {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }

    fn next_line(&mut self) -> Option<Fields<'a>> {
        let size = self.rest.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
        let (line, rest) = self.rest.split_at_checked(size).filter(|_| !self.rest.is_empty())?;
        self.rest = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
        self.line += 1;
        Some(Fields(line.trim_ascii()))
    }

    /// The line's day, unless it is a comment, a setting or a heading.
    fn take(&mut self, fields: Fields<'a>) -> Result<Option<Entry<'a>>, Fault> {
        let is_above_days = self.last.is_none();
        match fields.get(0) {
            _ if matches!(fields.0, [] | [b'#', ..] | [b'"', b'#', ..]) => {}
            b"repeat" if fields.get(1).is_empty() => self.says_repeat = true,
            b"id" if is_above_days => self.id = Some(parse(fields.get(1), 16).ok_or(Fault::Id)?),
            // One month's file has been added to the last one's.
            b"id" => {}
            b"start" | b"target" if !self.has_riddles => return Err(Fault::Groups),
            _ if is_above_days && self.is_heading(fields) => {}
            _ => return self.day(fields).map(Some),
        }
        Ok(None)
    }

    /// A calendar's name, or the names of the columns. Whatever might be a day is not skipped.
    fn is_heading(&self, fields: Fields<'_>) -> bool {
        let first = fields.get(0);
        if self.has_riddles {
            return first.eq_ignore_ascii_case(b"phrase") || first.eq_ignore_ascii_case(b"date");
        }
        let is_name = fields.get(1).is_empty() && !first.first().is_some_and(u8::is_ascii_digit);
        is_name || !fields.0.iter().any(u8::is_ascii_digit)
    }

    fn day(&mut self, fields: Fields<'a>) -> Result<Entry<'a>, Fault> {
        let Position { day: before, number } = self.last.unwrap_or_default();
        // A phrase has letters, so what has none was meant for a date.
        let is_dated = !self.has_riddles || fields.get(0).iter().all(|&byte| byte < b'A');
        let day = match self.last {
            _ if is_dated => Position::of(Date::read(fields.get(0)).map_err(|_| Fault::Date)?).day,
            Some(_) => before + 1,
            None => Position::of(Calendar::FIRST_DAY).day,
        };
        if self.last.is_some() && day <= before {
            return Err(Fault::Order);
        }
        let (position, fields) =
            (Position { day, number: number + 1 }, if is_dated { fields.rest() } else { fields });
        (self.last, self.has_dates) = (Some(position), self.has_dates || is_dated);
        let content = if self.has_riddles { Content::Riddle } else { Content::Ladder };
        Ok(Entry { position, line: self.line, content: content(fields) })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    /// Without the space around it, or the quotation marks that a spreadsheet adds. A missing field is empty.
    pub fn get(self, index: usize) -> &'a [u8] {
        let field = self.all().nth(index).unwrap_or_default();
        let field = match field {
            [b'"', inner @ .., b'"'] if !inner.contains(&b'"') => inner,
            _ => field,
        };
        text::trimmed(field).unwrap_or(field)
    }

    pub fn first<const COUNT: usize>(self) -> [&'a [u8]; COUNT] {
        core::array::from_fn(|index| self.get(index))
    }

    /// Those that a day's last field names.
    pub(super) fn move_kinds(self) -> Result<MoveKinds, Fault> {
        let mut all = (0..4).map(MoveKinds::from_bits);
        all.find(|kinds| kinds.names().as_bytes() == self.get(4)).ok_or(Fault::Moves)
    }

    pub fn has_doubled_quotes(self) -> bool {
        let has_pair = |inner: &[u8]| inner.windows(2).any(|pair| pair == b"\"\"");
        self.all().any(|field| matches!(field, [b'"', inner @ .., b'"'] if has_pair(inner)))
    }

    fn all(self) -> impl Iterator<Item = &'a [u8]> {
        self.0.split(|&byte| byte == b'\t').map(<[u8]>::trim_ascii)
    }

    /// All but the first.
    pub fn rest(self) -> Self {
        Self(self.0.splitn(2, |&byte| byte == b'\t').nth(1).unwrap_or_default())
    }
}
