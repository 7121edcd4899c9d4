//! The lists of string literals in source code, found by its brackets and with no other grammar.

use std::mem::take;

use logos::{Lexer, Logos};

use super::node::{LineCounter, Node, deeper};
use super::tokens::Token::{self, Bare, Call, Close, Colon, Comma, Equals, Open, Semicolon, Text};
use super::tokens::{is_packed, tokens, unquoted};
use crate::list::choice::most;
use crate::list::entries::Entries;
use crate::list::error::ListErrorKind;

/// Whether it is or assigns a list of strings, or each of its lines passes a string to a call.
pub(super) fn has_a_list(head: &str) -> bool {
    let tokens = Vec::from_iter(tokens(head).take(1000));
    let is_list = |value: &[(Token, &str)]| {
        let kinds = Vec::from_iter(value.iter().map(|token| token.0).take(12));
        // As `new`, `map[int]string` and `&` stand before a list, where words stand before a remark.
        let opens = |at: &usize| {
            matches!(kinds[*at], Open | Call)
                && (value[*at].1 != "(" || !kinds[..*at].ends_with(&[Bare]))
        };
        let is_packed =
            |at: usize| value.get(at + 1).is_some_and(|next| next.1.starts_with(".split"));
        let types = kinds.iter().take_while(|it| matches!(it, Bare | Open | Call | Close)).count();
        (kinds.get(types) == Some(&Text) && (is_packed(types) || value[types].1.contains('\n')))
            || (0..types).filter(opens).any(|at| {
                matches!(
                    kinds[at + 1..],
                    [Text, ..] | [Bare, Comma | Colon | Open, Text | Open, ..]
                ) || matches!(kinds[at + 1..], [Bare, Colon, Bare, Comma, ..] | [Bare])
            })
    };
    let is_call = |line: &str| line.contains("('") || line.contains("(\"");
    let mut values = tokens.split(|token| token.0 == Equals);
    values
        .next()
        .is_some_and(|first| matches!(first, [(Open, _), ..]) && first.len() > 3 && is_list(first))
        || values.any(is_list)
        || most(head.lines(), |line| is_call(line) && line.ends_with(");"))
}

/// The lists, each under its name. Code that has none gives the words of all its strings.
pub(super) fn parse(text: &str, entries: &mut Entries) -> Result<Node, ListErrorKind> {
    let (lexer, lines) = (Token::lexer(text), LineCounter::new(text));
    let mut parser = Parser { lexer, lines, lists: Vec::new(), strings: Vec::new() };
    parser.group(None, 0)?.items.into_iter().for_each(|item| parser.sort(item));
    let Parser { mut lists, mut strings, .. } = parser;
    // An object of settings looks like one keyed by word, but is smaller than the list.
    let largest = lists.iter().map(Node::size).max();
    strings.extend(lists.extract_if(.., |list| !list.holds_list() && Some(list.size()) < largest));
    if lists.is_empty() {
        entries.note("took the words of every string in the code");
        let words = strings.drain(..).filter(|it| !it.text.contains('\n'));
        let words = words.flat_map(|it| Node::split(it.line, String::new(), &it.text).items);
        return Ok(Node::group(1, String::new(), words.collect()));
    }
    for (line, text) in strings.iter().filter_map(|it| Some((it.line, it.first_text()?))) {
        entries.count("a string that is in no list", line, text);
    }
    lists.sort_by_key(|list| list.line);
    for list in lists.iter_mut().filter(|list| list.key.is_empty()) {
        list.key = format!("line {}", list.line);
    }
    Ok(Node::group(1, String::new(), lists))
}

struct Parser<'a> {
    lexer: Lexer<'a, Token>,
    lines: LineCounter<'a>,
    lists: Vec<Node>,
    /// Those that are in no list.
    strings: Vec<Node>,
}

/// What a pair of brackets holds.
#[derive(Default)]
struct Group {
    items: Vec<Node>,
    commas: usize,
    has_statements: bool,
    /// The key of the next item, and the name that the last one would be as a key.
    key: String,
    name: String,
    after_value: bool,
}

impl Parser<'_> {
    /// Reads up to the closing bracket. A fragment may close brackets that it never opened.
    fn group(&mut self, closer: Option<&str>, depth: usize) -> Result<Group, ListErrorKind> {
        let (mut group, mut line) = (Group::default(), self.lines.at(0));
        while let Some(token) = self.lexer.next() {
            let text = self.lexer.slice();
            line = self.lines.at(self.lexer.span().start);
            let node = match token.unwrap_or(Bare) {
                Close if closer == Some(text) => return Ok(group),
                Close if closer.is_some() => break,
                Open | Call => self.bracketed(text, line, depth)?,
                Text if is_packed(&self.lexer) => Node::split(line, String::new(), &unquoted(text)),
                Text => Node::new(line, String::new(), &unquoted(text)),
                Bare => Node::new(line, String::new(), value_of(text)),
                divider => {
                    group.divide(divider, line);
                    continue;
                }
            };
            group.push(Node { line, ..node }, text);
        }
        if closer.is_none() { Ok(group) } else { Err(ListErrorKind::BadJson { line }) }
    }

    fn bracketed(
        &mut self,
        opener: &str,
        line: usize,
        depth: usize,
    ) -> Result<Node, ListErrorKind> {
        let closer = match opener.split('/').next().and_then(|it| it.chars().next_back()) {
            Some('[') => "]",
            Some('{') => "}",
            _ => ")",
        };
        let Group { mut items, commas, has_statements, .. } =
            self.group(Some(closer), deeper(depth, line)?)?;
        // Rust's `vec![` is no index.
        let is_call = opener.len() > 1 && !opener.ends_with("![");
        if has_statements || 2 * commas + 1 < items.len() {
            items.drain(..).for_each(|item| self.sort(item));
        } else if let [only] = &mut items[..]
            && (is_call || closer == ")")
            && only.key.is_empty()
            && commas == 0
        {
            return Ok(take(only));
        }
        Ok(Node { is_call, ..Node::group(line, String::new(), items) })
    }

    /// Takes what a statement holds. Python's `__all__` lists the names of a module.
    fn sort(&mut self, node: Node) {
        let strings =
            node.items.iter().filter(|it| it.items.is_empty() && it.first_text().is_some());
        let is_list = match node.is_call {
            true => strings.count() > 2,
            false => node.items.len() > usize::from(node.key.is_empty()),
        };
        match node.items.is_empty() {
            _ if node.key.starts_with("__") || is_filler(&node) => {}
            true => self.strings.push(node),
            false if is_list => self.lists.push(node),
            false => node.items.into_iter().for_each(|item| self.sort(item)),
        }
    }
}

impl Group {
    /// A name before a value is its type or a word such as `new`, and one after it is a cast.
    fn push(&mut self, mut node: Node, token: &str) {
        let name = unquoted(token.trim_end_matches(['(', '[', '{']));
        if name.contains(char::is_alphanumeric) {
            self.name = name.trim_start_matches(['*', '&', '$']).into();
        }
        node.key = take(&mut self.key);
        match self.items.last_mut().filter(|last| self.after_value && last.line == node.line) {
            Some(last) if is_filler(last) => *last = Node { key: take(&mut last.key), ..node },
            Some(_) if is_filler(&node) => {}
            _ => self.items.push(node),
        }
        self.after_value = true;
    }

    fn divide(&mut self, token: Token, line: usize) {
        let after_value = take(&mut self.after_value);
        let is_name = |last: &mut Node| after_value && (last.items.is_empty() || is_filler(last));
        match token {
            Comma => self.commas += 1,
            Semicolon => self.has_statements = true,
            Colon | Equals => match self.items.pop_if(is_name) {
                // As in `words: list[str] =`.
                Some(typed) if !typed.key.is_empty() && typed.line == line => self.key = typed.key,
                Some(_) => self.key = take(&mut self.name),
                None => {}
            },
            _ => {}
        }
    }
}

/// Whether it has neither a string nor a key with a number, and so is only names.
fn is_filler(node: &Node) -> bool {
    node.first_text().is_none()
        && node.items.iter().all(|it| it.key.is_empty() || it.text.is_empty())
}

fn value_of(name: &str) -> &str {
    match name {
        "true" | "True" => "1",
        "false" | "False" => "0",
        _ if name.starts_with(|c: char| c.is_ascii_digit()) && name.parse::<f64>().is_ok() => name,
        _ => "",
    }
}
