//! Nests the values of a text by its brackets, with no more grammar than that.

use std::borrow::Cow;

use logos::{Lexer, Logos};

use super::tokens::{Token, is_packed, unquoted};
use crate::list::error::ListErrorKind;

const MOST_DEPTH: usize = 128;

pub(super) struct Item<'a> {
    pub line: usize,
    /// Its key or its variable as written, or nothing.
    pub key: &'a str,
    pub value: Value<'a>,
}

pub(super) enum Value<'a> {
    Text(&'a str),
    /// A string that is a whole list.
    Packed(&'a str),
    Bare(&'a str),
    Group(Box<Group<'a>>),
}

#[derive(Default)]
pub(super) struct Group<'a> {
    pub items: Vec<Item<'a>>,
    pub is_call: bool,
    /// It has statements or expressions, and not only values with commas between them.
    pub is_program: bool,
}

impl<'a> Item<'a> {
    pub fn name(&self) -> Cow<'a, str> {
        unquoted(self.key)
    }

    /// What it holds, if it is a group.
    pub fn items(&self) -> &[Self] {
        if let Value::Group(group) = &self.value { &group.items } else { &[] }
    }

    /// As a table's cell. A name such as `true` is never taken for a word.
    pub fn cell(&self) -> Cow<'a, str> {
        match self.value {
            Value::Text(text) => unquoted(text),
            Value::Bare("null" | "NULL" | "nullptr" | "None" | "undefined" | "NaN") => "".into(),
            Value::Bare(name) if name.starts_with(char::is_alphabetic) => {
                format!("({name})").into()
            }
            Value::Bare(number) => number.into(),
            Value::Packed(_) | Value::Group(_) => "".into(),
        }
    }

    pub fn first_text(&self) -> Option<Cow<'a, str>> {
        match self.value {
            Value::Text(text) | Value::Packed(text) => Some(unquoted(text)),
            _ => self.items().iter().find_map(Self::first_text),
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Vec<Item<'_>>, ListErrorKind> {
    let mut parser = Parser { lexer: Token::lexer(text), line: 1, counted: 0 };
    let root = parser.group(None, 0);
    Ok(root.ok_or(ListErrorKind::BadJson { line: parser.line })?.items)
}

struct Parser<'a> {
    lexer: Lexer<'a, Token>,
    line: usize,
    /// The offset up to which lines are counted.
    counted: usize,
}

/// A group whose end is still to come.
#[derive(Default)]
struct Open<'a> {
    group: Group<'a>,
    /// The line and key of the next value.
    key: Option<(usize, &'a str)>,
    last_name: &'a str,
    after_value: bool,
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Option<Token> {
        let token = self.lexer.next()?.unwrap_or(Token::Bare);
        let passed = &self.lexer.source()[self.counted..self.lexer.span().start];
        self.line += passed.matches('\n').count();
        self.counted += passed.len();
        Some(token)
    }

    /// Reads up to the closing bracket. A fragment may close brackets that it never opened.
    fn group(&mut self, closer: Option<&str>, depth: usize) -> Option<Group<'a>> {
        let mut open = Open::default();
        while let Some(token) = self.next() {
            let (line, text) = (self.line, self.lexer.slice());
            match token {
                Token::Close if closer.is_some() => {
                    return (closer == Some(text)).then_some(open.group);
                }
                Token::Open | Token::Call => {
                    let inner = self.inner(text, depth)?;
                    open.group.is_program |= inner.is_program && !inner.is_call;
                    open.push(line, text, Value::Group(inner.into()));
                }
                Token::Text if is_packed(&self.lexer) => open.push(line, "", Value::Packed(text)),
                Token::Text => open.push(line, "", Value::Text(text)),
                Token::Bare => open.push(line, text, Value::Bare(text)),
                _ => open.divide(line, token),
            }
        }
        closer.is_none().then_some(open.group)
    }

    fn inner(&mut self, opener: &str, depth: usize) -> Option<Group<'a>> {
        let closer = match opener.split('/').next()?.chars().next_back()? {
            _ if depth == MOST_DEPTH => return None,
            '[' => "]",
            '{' => "}",
            _ => ")",
        };
        // Rust's `vec![` is no index.
        let is_call = opener.len() > 1 && !opener.ends_with("![");
        Some(Group { is_call, ..self.group(Some(closer), depth + 1)? })
    }
}

impl<'a> Open<'a> {
    fn push(&mut self, line: usize, name: &'a str, value: Value<'a>) {
        let (mut line, mut key) = self.key.take().unwrap_or((line, ""));
        let items = &mut self.group.items;
        if self.after_value {
            // As the `new` of `new Set(…)`, or the `u` of `u"cat"`.
            let is_prefix =
                |last: &mut Item<'_>| last.line == line && matches!(last.value, Value::Bare(_));
            let prefix = items.pop_if(is_prefix);
            (line, key) = prefix.as_ref().map_or((line, key), |prefix| (prefix.line, prefix.key));
            let is_text = matches!(value, Value::Text(_));
            let is_long =
                |it: Item<'_>| !matches!(it.value, Value::Bare("u" | "u8" | "b" | "r" | "L"));
            self.group.is_program |= !is_text || prefix.is_some_and(is_long);
        }
        let name = name.trim_matches(|c: char| !c.is_alphanumeric() && c != '_');
        self.last_name = if name.is_empty() { self.last_name } else { name };
        items.push(Item { line, key, value });
        self.after_value = true;
    }

    fn divide(&mut self, line: usize, token: Token) {
        let (items, after_value) = (&mut self.group.items, std::mem::take(&mut self.after_value));
        self.group.is_program |= matches!(token, Token::Equals | Token::Semicolon);
        let is_scalar = |last: &mut Item<'_>| after_value && !matches!(last.value, Value::Group(_));
        self.key = match token {
            Token::Colon => items.pop_if(is_scalar).and_then(|key| match key.value {
                Value::Text(text) | Value::Bare(text) => Some((line, text)),
                _ => None,
            }),
            // What stands before it may be the variable's type, as in `words: list[str] =`.
            Token::Equals => match items.pop_if(|last| after_value && last.line == line) {
                Some(typed) if !typed.key.is_empty() => Some((line, typed.key)),
                variable => variable.map(|_| (line, self.last_name)),
            },
            _ => None,
        };
    }
}
