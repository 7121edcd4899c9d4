//! Finds the words in a tree: lists of words or of records, objects around them, or one keyed by word.

use super::cell::{Habits, gives_word};
use super::columns::Choice;
use super::columns::field;
use super::labels::{self, Label};
use super::{Outcome, SAMPLE, most, separator};
use crate::list::advice::Advice;
use crate::list::entries::Entries;
use crate::list::error::ListErrorKind;
use crate::list::format::node::Node;
use crate::list::options::Column;
use crate::text::excerpt;

/// An object with more members than this is keyed by word, and a list that is longer is no note.
const FEW: usize = 32;

/// `keys_are_names` is true of source code and XML, where a list's key is never one of the words.
pub(in crate::list) fn read(
    root: &Node,
    keys_are_names: bool,
    column: Option<&Column>,
    entries: &mut Entries,
) -> Outcome {
    let mut named = Vec::new();
    if let Some(Column::Name(name)) = column {
        find_named(root, &labels::key(name), &mut named);
    }
    let column = column.filter(|_| named.is_empty());
    let mut reader = Reader { keys_are_names, column, entries };
    match named.is_empty() {
        true if keys_are_names && root.is_keyed() => {
            reader.sections(root, Vec::from_iter(&root.items))
        }
        true => reader.node(root),
        false => named.into_iter().try_for_each(|list| reader.node(list)),
    }
}

struct Reader<'r> {
    keys_are_names: bool,
    column: Option<&'r Column>,
    entries: &'r mut Entries,
}

impl Reader<'_> {
    fn node(&mut self, node: &Node) -> Outcome {
        match &node.items[..] {
            [] => Habits::default().take(node.line, &node.text, &[], self.entries),
            _ if node.is_keyed() => self.object(node)?,
            [only] if !only.items.is_empty() => self.node(only)?,
            // Lists of records, as the documents of a YAML file may be.
            lists
                if lists
                    .iter()
                    .any(|it| !it.is_keyed() && it.items.first().is_some_and(Node::is_keyed)) =>
            {
                lists.iter().try_for_each(|list| self.node(list))?;
            }
            items => self.list(items)?,
        }
        Ok(())
    }

    fn object(&mut self, object: &Node) -> Outcome {
        let members = &object.items;
        let lists = Vec::from_iter(members.iter().filter(|it| self.is_section(it, members)));
        let is_index =
            lists.len() == members.len() && lists.iter().all(|it| labels::names_a_group(&it.key));
        let is_record =
            members.iter().any(|it| labels::says_words(&it.key) && gives_word(&it.text))
                && most(members, |it| labels::meaning(&it.key).is_some());
        match self.column {
            _ if is_record && members.len() <= FEW => self.list(std::slice::from_ref(object)),
            _ if lists.is_empty() => self.keys(members),
            Some(Column::Number(1)) => self.keys(members),
            Some(Column::All) => self.sections(object, lists),
            _ if members.len() <= FEW || is_index => self.sections(object, lists),
            _ => self.keys(members),
        }
    }

    /// Whether a member's key may only name a group of words.
    fn is_section(&self, member: &Node, siblings: &[Node]) -> bool {
        if !member.is_keyed() {
            return member.holds_list();
        }
        // The entries of an object that is keyed by word have the same fields.
        let is_alike =
            |it: &&Node| it.items.first().is_some_and(|it| it.key == member.items[0].key);
        let is_unlike = siblings.iter().take(FEW).filter(is_alike).count() < 2;
        let is_wrapper = self.keys_are_names || siblings.len() == 1;
        member.items.iter().any(|it| it.holds_list() && labels::names_a_group(&it.key))
            || ((is_wrapper || is_long(member)) && member.items.iter().all(Node::holds_list))
            || (is_unlike && (is_long(member) || labels::says_words(&member.key)))
            || (is_unlike && is_wrapper && member.holds_list())
    }

    /// Takes the lists that are surely words. If none is, the words may as well be their keys.
    fn sections(&mut self, object: &Node, lists: Vec<&Node>) -> Outcome {
        let is_sure = |list: &&Node| {
            let is_named =
                self.keys_are_names || lists.len() == 1 || labels::names_a_group(&list.key);
            self.column == Some(&Column::All)
                || (!labels::is_aside(&list.key) && (is_named || is_long(list)))
        };
        let (taken, others): (Vec<&Node>, Vec<&Node>) = lists.iter().copied().partition(is_sure);
        let has_words =
            taken.iter().any(|it| labels::meaning(&it.key) == Some(Label::Words) || is_long(it));
        let open = others.iter().filter(|list| !labels::is_aside(&list.key)).count();
        let (taken, others) = match taken.len() > open && !has_words {
            true => lists.iter().copied().partition(|it| is_sure(it) || !labels::is_aside(&it.key)),
            _ if has_words => (taken, others),
            _ => {
                let names =
                    object.items.iter().take(12).map(|it| format!("\"{}\"", excerpt(&it.key)));
                let choices = ["1 (the keys)".to_owned()].into_iter().chain(names);
                return Err(ListErrorKind::UnclearColumn(choices.collect()));
            }
        };
        let names = |lists: &[&Node]| {
            excerpt(&Vec::from_iter(lists.iter().map(|it| &*it.key)).join("\", \""))
        };
        let note = format!("took the words under \"{}\"", names(&taken));
        match (&taken[..], &others[..]) {
            (_, [_, ..]) => {
                let note =
                    format!("{note}, and not those under \"{}\"; for all, give", names(&others));
                self.entries.advise(note, Advice::AllColumns);
            }
            ([first, _, ..], _) if self.column.is_none() => {
                let first = Advice::ColumnNamed(excerpt(&first.key));
                self.entries.advise(note + "; for only the first, give", first);
            }
            ([only], _) if only.is_keyed() || only.key.starts_with("line ") => {}
            _ => self.entries.note(note),
        }
        taken.into_iter().try_for_each(|list| self.node(list))
    }

    fn keys(&mut self, members: &[Node]) -> Outcome {
        if most(members, |it| {
            !gives_word(&it.key) && !it.key.contains(' ') && it.first_text().is_some()
        }) {
            return self.list(members);
        }
        let note = "took the words from the keys of the object";
        match self.column.is_none() && most(members, Node::holds_list) {
            true => self
                .entries
                .advise(format!("{note}; for the lists under them, give"), Advice::AllColumns),
            false => self.entries.note(note),
        }
        for member in members {
            let notes = member.items.iter();
            let notes = notes.filter_map(|it| Some((field(&it.key, &[&it.text])?, &*it.text)));
            self.entries.has_unread_notes |=
                notes.clone().count() < member.items.len() || !member.text.is_empty();
            let mut notes = Vec::from_iter(notes);
            notes.sort_by_key(|&(field, _)| field);
            Habits::default().take(member.line, &member.key, &notes, self.entries);
        }
        Ok(())
    }

    /// Reads a list of words, of rows or of records as a table.
    fn list(&mut self, items: &[Node]) -> Outcome {
        let header = Vec::from_iter(items[0].items.iter().map(|cell| &*cell.text));
        let is_header = !items[0].is_keyed()
            && header.len() > 1
            && header.iter().all(|it| labels::label(it).is_some());
        let items = &items[usize::from(is_header)..];
        let sample = &items[..items.len().min(SAMPLE)];
        let keys = if is_header { header } else { keys_of(sample) };
        let choice = self.choose(sample, &keys)?;
        for item in items {
            if item.items.is_empty() {
                self.node(item)?;
                continue;
            }
            let cells = cells(item, &keys);
            let texts = Vec::from_iter(cells.iter().map(|it| it.map_or("", |it| it.text.trim())));
            choice.take(item.line, &texts, self.entries);
            let chosen = cells.iter().enumerate().filter(|(at, _)| choice.includes(*at));
            let chosen = Vec::from_iter(chosen.filter_map(|(_, cell)| *cell));
            if let Some(text) = item.first_text().filter(|_| chosen.is_empty()) {
                self.entries.count("a record without the words' field", item.line, text);
            }
            let column = self.column.filter(|&column| *column == Column::All);
            let mut inner = Reader { column, entries: self.entries, ..*self };
            chosen
                .into_iter()
                .filter(|it| !it.items.is_empty())
                .try_for_each(|it| inner.node(it))?;
        }
        Ok(())
    }

    fn choose(&mut self, sample: &[Node], keys: &[&str]) -> Result<Choice, ListErrorKind> {
        // A list in a record stands as its first word, unless it is only a note such as its tags.
        let is_note =
            |list: &Node| !keys.is_empty() && list.items.len() < sample.len().clamp(5, FEW);
        let row = |item| {
            let cells = cells(item, keys);
            let has_word = cells.iter().flatten().any(|cell| gives_word(&cell.text));
            let stands = |cell: &&Node| {
                cell.items.is_empty() || cell.holds_list() && !(has_word && is_note(cell))
            };
            let text = |cell: &'_ Node| cell.first_text().unwrap_or(&cell.text).to_owned();
            Vec::from_iter(cells.iter().map(|it| it.filter(stands).map(text).unwrap_or_default()))
        };
        let rows = Vec::from_iter(sample.iter().map(row));
        let rows =
            Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(String::as_str))));
        let is_open = keys.is_empty() && self.column.is_none();
        if is_open && (rows.iter().all(|row| row.len() == 1) || separator::is_run(&rows, false)) {
            return Ok(Choice::default());
        }
        let are_words = most(rows.iter().flatten(), |cell| gives_word(cell));
        match Choice::of(keys, &rows, self.column, &mut Entries::default()) {
            Err(ListErrorKind::UnclearColumn(_)) if is_open && self.keys_are_names => {
                Ok(Choice::default())
            }
            _ if is_open && are_words && rows.iter().any(|it| it.len() != rows[0].len()) => {
                Ok(Choice::default())
            }
            _ => Choice::of(keys, &rows, self.column, self.entries),
        }
    }
}

/// The keys of the records among the items, in the order in which they first occur.
fn keys_of(items: &[Node]) -> Vec<&str> {
    let mut keys = Vec::new();
    for member in items.iter().filter(|item| item.is_keyed()).flat_map(fields) {
        if keys.len() < 200 && !keys.contains(&&*member.key) {
            keys.push(&*member.key);
        }
    }
    keys
}

/// A record's members, with those of a small object in that one's place.
fn fields(record: &Node) -> impl Iterator<Item = &Node> {
    record.items.iter().flat_map(|it| {
        match it.items.len() <= FEW && it.is_keyed() && !labels::says_words(&it.key) {
            true => &it.items[..],
            false => std::slice::from_ref(it),
        }
    })
}

fn cells<'n>(item: &'n Node, keys: &[&str]) -> Vec<Option<&'n Node>> {
    match &item.items[..] {
        [] => vec![Some(item)],
        _ if item.is_keyed() => {
            keys.iter().map(|key| fields(item).find(|it| it.key == *key)).collect()
        }
        cells => cells.iter().map(Some).collect(),
    }
}

fn is_long(node: &Node) -> bool {
    node.items.len() > FEW || node.items.iter().any(is_long)
}

/// Finds the lists and objects that have this key, at any depth.
fn find_named<'n>(node: &'n Node, key: &str, named: &mut Vec<&'n Node>) {
    for item in node.items.iter().filter(|item| !item.items.is_empty()) {
        match !item.key.is_empty() && labels::key(&item.key) == key {
            true => named.push(item),
            false => find_named(item, key, named),
        }
    }
}
