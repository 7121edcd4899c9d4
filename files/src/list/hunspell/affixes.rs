//! The rules of an `.aff` file. Those for compounds and suggestions are passed over.

use std::borrow::Cow;

use encoding_rs::Encoding;

use super::conversion::Conversions;
use super::flags::{Flag, Kind, Notation, number};
use super::rule::{Rule, condition, edges, length, may_be_letters};

/// No pattern or replacement of a real file comes near this many bytes.
const LONGEST_FIELD: usize = 512;

/// The rules of each flag by its number, those that add the fewest letters first.
pub(super) type Classes = Vec<Vec<Rule>>;

#[derive(Default)]
pub(in crate::list) struct Affixes {
    pub(super) notation: Notation,
    pub(super) marks: Marks,
    pub(super) prefixes: Classes,
    pub(super) suffixes: Classes,
    /// A word may have two prefixes and one suffix, and not the other way round.
    pub has_complex_prefixes: bool,
    pub may_strip_all: bool,
    pub(super) conversions: Conversions,
    ignored: String,
    /// The lines whose rules could not be read.
    pub bad_lines: Vec<usize>,
}

/// The flags that have a meaning of their own.
#[derive(Default)]
pub(super) struct Marks {
    pub forbidden: Option<Flag>,
    pub needs_affix: Option<Flag>,
    pub only_in_compound: Option<Flag>,
    pub no_suggest: Option<Flag>,
    pub circumfix: Option<Flag>,
    pub warn: Option<Flag>,
    pub forbids_warned: bool,
}

/// The first line of a class, and how many of its rules are still to come.
struct Heading {
    flag: Option<Flag>,
    crosses: bool,
    left: u32,
}

/// Each line as its fields. They stay bytes, since flags need not be UTF-8 where the rest is.
pub(super) fn lines(file: &[u8]) -> impl Iterator<Item = Vec<&[u8]>> {
    let file = file.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(file);
    file.split(|&byte| byte == b'\n').map(|line| {
        line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty()).take(5).collect()
    })
}

impl Affixes {
    /// `encoding` is what the file was in, if it has been decoded.
    pub fn parse(file: &[u8], encoding: Option<&'static Encoding>) -> Self {
        let mut affixes = Self::default();
        affixes.notation.encoding = encoding;
        // Each pass needs the one before, wherever the file has put its lines.
        lines(file).for_each(|fields| affixes.read_option(&fields));
        let aliases = lines(file).filter(|fields| matches!(fields[..], [b"AF", _, ..])).skip(1);
        affixes.notation.aliases =
            aliases.map(|fields| affixes.notation.written_out(fields[1])).collect();
        lines(file).for_each(|fields| affixes.read_mark(&fields));
        affixes.read_classes(file);
        affixes.conversions.undo_input();
        affixes
    }

    /// A stem or an affix without the characters that `IGNORE` lists.
    pub fn without_ignored<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let is_ignored = |c| self.ignored.contains(c);
        if text.contains(is_ignored) { text.replace(is_ignored, "").into() } else { text.into() }
    }

    fn read_option(&mut self, fields: &[&[u8]]) {
        let pair = |from, to| text(from).zip(text(to)).map(|(from, to)| (from.into(), to.into()));
        match *fields {
            [b"FLAG", b"long", ..] => self.notation.kind = Kind::TwoBytes,
            [b"FLAG", b"num", ..] => self.notation.kind = Kind::Number,
            [b"FLAG", b"UTF-8", ..] => self.notation.kind = Kind::Character,
            [b"COMPLEXPREFIXES", ..] => self.has_complex_prefixes = true,
            [b"FULLSTRIP", ..] => self.may_strip_all = true,
            [b"FORBIDWARN", ..] => self.marks.forbids_warned = true,
            [b"IGNORE", characters, ..] => {
                self.ignored = text(characters).unwrap_or_default().into()
            }
            [b"ICONV", from, to, ..] => self.conversions.input.extend(pair(from, to)),
            [b"OCONV", from, to, ..] => self.conversions.output.extend(pair(from, to)),
            _ => {}
        }
    }

    fn read_mark(&mut self, fields: &[&[u8]]) {
        let [name, flag, ..] = *fields else { return };
        let mark = match name {
            b"FORBIDDENWORD" => &mut self.marks.forbidden,
            b"NEEDAFFIX" | b"PSEUDOROOT" => &mut self.marks.needs_affix,
            b"ONLYINCOMPOUND" => &mut self.marks.only_in_compound,
            b"NOSUGGEST" => &mut self.marks.no_suggest,
            b"CIRCUMFIX" => &mut self.marks.circumfix,
            b"WARN" => &mut self.marks.warn,
            _ => return,
        };
        *mark = self.notation.flag(flag);
    }

    fn read_classes(&mut self, file: &[u8]) {
        let mut heading = Heading { flag: None, crosses: false, left: 0 };
        for (line, fields) in (1..).zip(lines(file)) {
            if let [side @ (b"PFX" | b"SFX"), ref fields @ ..] = fields[..]
                && self.read_affix(side == b"PFX", fields, &mut heading).is_none()
            {
                self.bad_lines.push(line);
            }
        }
        for rules in self.prefixes.iter_mut().chain(&mut self.suffixes) {
            rules.sort_by_key(|rule| rule.growth);
        }
    }

    fn read_affix(
        &mut self,
        is_prefix: bool,
        fields: &[&[u8]],
        heading: &mut Heading,
    ) -> Option<()> {
        let [flag, second, third, ..] = *fields else { return None };
        let flag = self.notation.flag(flag)?;
        if heading.flag != Some(flag) || heading.left == 0 {
            let crosses = [b"N", b"Y"].iter().position(|&answer| answer == second)? == 1;
            *heading = Heading { flag: Some(flag), crosses, left: number(third)? };
            return Some(());
        }
        heading.left -= 1;
        let rule =
            self.rule(is_prefix, heading.crosses, [second, third], fields.get(3).copied())?;
        if may_be_letters(&rule.add) && !rule.flags.has(self.marks.only_in_compound) {
            let classes = if is_prefix { &mut self.prefixes } else { &mut self.suffixes };
            classes.resize_with(classes.len().max(usize::from(flag) + 1), Vec::new);
            classes[usize::from(flag)].push(rule);
        }
        Some(())
    }

    fn rule(
        &self,
        is_prefix: bool,
        crosses: bool,
        [strip, add]: [&[u8]; 2],
        pattern: Option<&[u8]>,
    ) -> Option<Rule> {
        let mut parts = add.splitn(2, |&byte| byte == b'/');
        let letters = |field| text(field).map(|text| if text == "0" { "" } else { text });
        let (strip, add) = (letters(strip)?, self.without_ignored(letters(parts.next()?)?));
        let condition = condition(text(pattern.filter(|&any| any != b".").unwrap_or_default())?)?;
        Some(Rule {
            edges: edges(is_prefix, strip, &condition),
            is_prefix,
            crosses,
            growth: length(&add) - length(strip),
            strip: strip.into(),
            add: add.into(),
            condition,
            flags: parts.next().map(|flags| self.notation.flags(flags)).unwrap_or_default(),
        })
    }
}

fn text(field: &[u8]) -> Option<&str> {
    str::from_utf8(field).ok().filter(|text| text.len() <= LONGEST_FIELD)
}
