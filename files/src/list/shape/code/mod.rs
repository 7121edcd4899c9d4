//! JSON and source code: lists of words or of records, objects around them, or one keyed by word.

mod find;
mod records;
mod tokens;
mod tree;

use std::borrow::Cow;

use super::labels::{self, Label};
use super::most;
use super::rows::SAMPLE_ROWS;
use crate::list::advice::Advice;
use crate::list::error::ListErrorKind;
use crate::list::letters::is_word;
use crate::list::options::Column;
use crate::list::sieve::Sieve;
use crate::text::excerpt;
pub(super) use find::syntax;
use tree::{Item, Value};

/// An object with more members than this is keyed by word.
const MOST_SECTIONS: usize = 32;

/// Where JSON leaves a choice between lists, the reader asks. A program gives them all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    Json,
    Program,
}

type Outcome = Result<(), ListErrorKind>;

pub(super) fn read(
    text: &str,
    syntax: Syntax,
    column: Option<&Column>,
    sieve: &mut Sieve<'_>,
) -> Outcome {
    let items = tree::parse(text)?;
    let mut reader = Reader { syntax, column, sieve };
    let mut named = Vec::new();
    if let Some(Column::Name(name)) = column {
        find_named(&items, &labels::key(name), &mut named);
    }
    match (syntax, &items[..]) {
        _ if !named.is_empty() => {
            reader.column = None;
            named.into_iter().try_for_each(|list| reader.value(list))
        }
        (Syntax::Program, _) => reader.program(&items),
        (Syntax::Json, [only]) if only.key.is_empty() => reader.value(only),
        (Syntax::Json, _) => reader.group(&items),
    }
}

struct Reader<'r, 'o> {
    syntax: Syntax,
    column: Option<&'r Column>,
    sieve: &'r mut Sieve<'o>,
}

impl Reader<'_, '_> {
    fn program(&mut self, items: &[Item<'_>]) -> Outcome {
        let lists = find::lists(items);
        if lists.is_empty() {
            self.sieve.note("took the words of every string in the code");
            self.strings(items);
        }
        self.note_sections(lists.iter().map(|&(name, _)| tokens::unquoted(name)));
        lists.into_iter().try_for_each(|(_, list)| self.value(list))
    }

    fn strings(&mut self, items: &[Item<'_>]) {
        for item in items {
            match item.value {
                Value::Text(text) if !text.contains('\n') => self.split(item.line, text),
                _ => self.strings(item.items()),
            }
        }
    }

    fn split(&mut self, first_line: usize, text: &str) {
        for (line, text) in (first_line..).zip(tokens::unquoted(text).lines()) {
            text.split([' ', '\t', ',', ';', '|']).for_each(|word| self.sieve.entry(line, word));
        }
    }

    fn value(&mut self, item: &Item<'_>) -> Outcome {
        match &item.value {
            Value::Group(group) => return self.group(&group.items),
            Value::Packed(text) | Value::Text(text) => self.split(item.line, text),
            Value::Bare(_) => {}
        }
        Ok(())
    }

    fn group(&mut self, items: &[Item<'_>]) -> Outcome {
        if is_keyed(items) { self.object(items) } else { self.list(items) }
    }

    fn object(&mut self, members: &[Item<'_>]) -> Outcome {
        let sections: Vec<_> = members.iter().filter(|it| self.is_section(it, members)).collect();
        // As in {"3": [...], "4": [...]} and {"a": [...], "b": [...]}.
        let is_index = |it: &&Item<'_>| !is_word(&it.name()) || it.name().chars().count() == 1;
        let is_small = members.len() <= MOST_SECTIONS;
        let is_grouped =
            (is_small || sections.len() == members.len()) && sections.iter().all(is_index);
        let labelled = sections.iter().find(|it| labels::meaning(&it.name()) == Some(Label::Words));
        let chosen = match (labelled, self.column) {
            _ if sections.is_empty() => return self.keys(members),
            (_, Some(Column::Number(1))) => return self.keys(members),
            _ if is_grouped => return sections.into_iter().try_for_each(|it| self.value(it)),
            (_, Some(Column::All)) => sections,
            _ if !is_small => return self.keys(members),
            (Some(&labelled), _) => vec![labelled],
            _ if sections.len() == 1 || self.syntax == Syntax::Program => sections,
            _ => {
                let names = sections.iter().map(|it| format!("\"{}\"", excerpt(&it.name())));
                let choices = ["1 (the keys)".to_owned()].into_iter().chain(names);
                return Err(ListErrorKind::UnclearColumn(choices.collect()));
            }
        };
        self.note_sections(chosen.iter().map(|it| it.name()));
        chosen.into_iter().try_for_each(|it| self.value(it))
    }

    /// Whether a member's key only names a group of words.
    fn is_section(&self, member: &Item<'_>, siblings: &[Item<'_>]) -> bool {
        let says_words = |it: &Item<'_>| labels::label(&it.name()) == Some(Label::Words);
        let inner = member.items();
        if !is_keyed(inner) {
            let is_only_text = siblings.len() == 1 && member.first_text().is_some();
            return holds_list(member) || (is_only_text && says_words(member));
        }
        // The entry for "word", in an object keyed by word, has the fields of the other entries.
        let is_alike = |it: &&Item<'_>| it.items().first().is_some_and(|it| it.key == inner[0].key);
        let is_unlike = || siblings.iter().take(MOST_SECTIONS).filter(is_alike).count() < 2;
        let is_long = is_long(member);
        inner.iter().any(|it| holds_list(it) && says_words(it))
            || ((is_long || self.syntax == Syntax::Program) && inner.iter().all(holds_list))
            || ((is_long || says_words(member)) && is_unlike())
    }

    fn note_sections<'n>(&mut self, names: impl Iterator<Item = Cow<'n, str>>) {
        let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
        let note = format!("took the words under \"{}\"", excerpt(&names.join("\", \"")));
        match &names[..] {
            [] => {}
            [first, _, ..] if self.column.is_none() => self
                .sieve
                .advise(note + "; for only the first, give", Advice::ColumnNamed(excerpt(first))),
            _ => self.sieve.note(note),
        }
    }

    fn keys(&mut self, members: &[Item<'_>]) -> Outcome {
        if most(members, |member| {
            member.key.contains(|c: char| c.is_ascii_digit()) && !is_word(&member.name())
        }) {
            return self.list(members);
        }
        let note = "took the words from the keys of the object";
        match self.column.is_none() && most(members, holds_list) {
            true => self
                .sieve
                .advise(format!("{note}; for the lists under them, give"), Advice::AllColumns),
            false => self.sieve.note(note),
        }
        for member in members {
            let note = |it: &Item<'_>| Some((labels::field(&it.name())?, it.cell().into_owned()));
            let mut notes: Vec<_> = member.items().iter().filter_map(note).collect();
            notes.sort_by_key(|&(field, _)| field);
            let cells: Vec<_> = notes.iter().map(|(field, cell)| (*field, cell.as_str())).collect();
            self.sieve.variants(member.line, &member.name(), "", &cells);
        }
        Ok(())
    }
}

fn is_keyed(items: &[Item<'_>]) -> bool {
    most(items.iter().take(SAMPLE_ROWS), |item| !item.key.is_empty())
}

fn holds_list(item: &Item<'_>) -> bool {
    match &item.value {
        Value::Group(group) if is_keyed(&group.items) => group.items.iter().any(holds_list),
        Value::Group(_) => item.first_text().is_some(),
        value => matches!(value, Value::Packed(_)),
    }
}

fn is_long(item: &Item<'_>) -> bool {
    item.items().len() > MOST_SECTIONS || item.items().iter().any(is_long)
}

/// Finds the groups that have this key, at any depth.
fn find_named<'i, 'a>(items: &'i [Item<'a>], key: &str, named: &mut Vec<&'i Item<'a>>) {
    for item in items.iter().filter(|item| matches!(item.value, Value::Group(_) | Value::Packed(_)))
    {
        match !item.key.is_empty() && labels::key(&item.name()) == key {
            true => named.push(item),
            false => find_named(item.items(), key, named),
        }
    }
}
