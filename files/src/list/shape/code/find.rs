//! Tells JSON and source code from other text, and finds the lists in a program.

use logos::Logos;

use super::tokens::Token::{self, Bare, Call, Close, Colon, Comma, Equals, Open, Semicolon, Text};
use super::tokens::is_packed;
use super::tree::{Item, Value};
use super::{Syntax, holds_list, is_keyed};

/// How far into a text its first list is looked for.
const HEAD_TOKENS: usize = 1000;

pub(in crate::list::shape) fn syntax(text: &str) -> Option<Syntax> {
    let head: Vec<Token> =
        Token::lexer(text).take(HEAD_TOKENS).map(|it| it.unwrap_or(Bare)).collect();
    // Neither `[Animals]` nor `"cat": a pet` is JSON.
    match head[..] {
        [Open, Open | Text, ..]
        | [Open, Bare, Colon, Text | Open, ..]
        | [Open, Bare, Colon, Bare, Comma, ..]
        | [Text, Colon, Text, Comma, ..]
        | [Text, Colon, Open, Text | Open, ..]
        | [Text, Colon, Bare, Comma, Text, Colon, ..] => Some(Syntax::Json),
        _ if text.trim_start().starts_with("/*")
            && head.windows(2).any(|it| it == [Open, Text]) =>
        {
            Some(Syntax::Program)
        }
        _ => assigns_list(text).then_some(Syntax::Program),
    }
}

fn assigns_list(text: &str) -> bool {
    let (mut lexer, mut head) = (Token::lexer(text), Vec::new());
    while let Some(token) = lexer.next().filter(|_| head.len() < HEAD_TOKENS) {
        match token.unwrap_or(Bare) {
            Text if is_packed(&lexer) => head.extend([Open, Text]),
            Bare if matches!(lexer.slice(), "new" | "&" | "u") => {}
            token => head.push(token),
        }
    }
    let values: Vec<_> = head.split(|&token| token == Equals).skip(1).collect();
    values.iter().any(|value| {
        let brackets = value.iter().take_while(|it| matches!(it, Open | Call | Close)).count();
        match (brackets, &value[brackets..]) {
            (0, rest) => values.len() == 1 && rest.starts_with(&[Text, Semicolon]),
            (_, [Text, ..]) => value[brackets - 1] != Close,
            (_, rest) => matches!(
                rest,
                [Bare, Comma | Open, Text, ..]
                    | [Bare, Colon, Text | Open, ..]
                    | [Bare, Colon, Bare, Comma, ..]
            ),
        }
    })
}

/// The lists of a program, each with its name, which may be empty.
pub(super) fn lists<'i, 'a>(items: &'i [Item<'a>]) -> Vec<(&'a str, &'i Item<'a>)> {
    let mut lists = Vec::new();
    gather(items, "", &mut lists);
    // An object of settings or exports looks like one keyed by word, but is smaller than the list.
    let largest = lists.iter().map(|(_, list)| size(list)).max();
    lists.retain(|(_, list)| match list.items() {
        members if is_keyed(members) && !members.iter().any(holds_list) => {
            Some(size(list)) == largest
        }
        _ => list.first_text().is_some(),
    });
    lists
}

fn gather<'i, 'a>(items: &'i [Item<'a>], outer: &'a str, lists: &mut Vec<(&'a str, &'i Item<'a>)>) {
    // Python's `__all__` lists the names of a module.
    for item in items.iter().filter(|item| !item.key.starts_with("__")) {
        let name = if item.key.is_empty() { outer } else { item.key };
        let texts = item.items().iter().filter(|it| matches!(it.value, Value::Text(_)));
        let is_list = match &item.value {
            Value::Group(group) if group.is_program => false,
            Value::Group(group) if group.is_call => texts.count() > 2,
            Value::Group(group) => group.items.len() > 1 || !name.is_empty(),
            value => matches!(value, Value::Packed(_)),
        };
        match &item.value {
            _ if is_list => lists.push((name, item)),
            // Only a wrapper such as `frozenset(…)` passes its name on.
            _ => gather(item.items(), if item.items().len() == 1 { name } else { "" }, lists),
        }
    }
}

fn size(item: &Item<'_>) -> usize {
    match item.value {
        Value::Packed(text) => text.split_whitespace().count(),
        _ => 1 + item.items().iter().map(size).sum::<usize>(),
    }
}
