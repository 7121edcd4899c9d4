//! JSON, also with comments and trailing commas, as JSON Lines, or cut out of a larger file.

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};

use super::node::{LineCounter, Node, deeper};
use super::tokens::Token::{self, Bare, Colon, Comma, Open, Text};
use super::tokens::tokens;
use crate::list::error::ListErrorKind;

/// Neither `[Animals]` nor `"cat": a pet` is JSON, and `[('cat', True)]` is source code.
pub(super) fn starts(head: &str) -> bool {
    let (kinds, texts): (Vec<Token>, Vec<&str>) = tokens(head).take(8).unzip();
    !texts.iter().any(|text| text.starts_with(['\'', '(']))
        && matches!(
            kinds[..],
            [Open, Open | Text, ..]
                | [Open, Bare, Colon, Text | Open, ..]
                | [Open, Bare, Colon, Bare, Comma, ..]
                | [Text, Colon, Text, Comma, ..]
                | [Text, Colon, Open, Text | Open, ..]
                | [Text, Colon, Bare, Comma, Text, Colon, ..]
        )
}

pub(super) fn parse(text: &str) -> Result<Node, ListErrorKind> {
    let text = text.trim_end_matches([';', '\n', ' ', '\0', '\x1A']);
    let is_members = matches!(tokens(text).next(), Some((Text, _)));
    let whole = if is_members { format!("[{{{text}\n}}]") } else { format!("[{text}\n]") };
    let refusal = |error: ParseError| {
        let line = error.line_display().min(text.lines().count());
        match error.kind() {
            ParseErrorKind::NestingDepthExceeded => ListErrorKind::TooDeep { line },
            _ => ListErrorKind::BadJson { line },
        }
    };
    let parsed = jsonc_parser::parse_to_ast(&whole, &Default::default(), &Default::default());
    let Some(Value::Array(all)) = parsed.map_err(refusal)?.value else {
        return Ok(Node::default());
    };
    let lines = &mut LineCounter::new(&whole);
    let nodes = all.elements.into_iter().map(|value| node(String::new(), value, 0, lines));
    Ok(Node::group(1, String::new(), nodes.collect::<Result<_, _>>()?))
}

fn node(
    key: String,
    value: Value<'_>,
    depth: usize,
    lines: &mut LineCounter<'_>,
) -> Result<Node, ListErrorKind> {
    let line = lines.at(value.start());
    let members: Vec<_> = match value {
        Value::StringLit(string) => return Ok(Node::new(line, key, &string.value)),
        Value::NumberLit(number) if !number.value.contains(['N', 'I']) => {
            return Ok(Node::new(line, key, number.value));
        }
        Value::BooleanLit(it) => return Ok(Node::new(line, key, if it.value { "1" } else { "0" })),
        Value::NumberLit(_) | Value::NullKeyword(_) => return Ok(Node::new(line, key, "")),
        Value::Array(array) => array.elements.into_iter().map(|it| (String::new(), it)).collect(),
        Value::Object(object) => {
            object.properties.into_iter().map(|it| (it.name.into_string(), it.value)).collect()
        }
    };
    let depth = deeper(depth, line)?;
    let items = members.into_iter().map(|(key, value)| node(key, value, depth, lines));
    Ok(Node::group(line, key, items.collect::<Result<_, _>>()?))
}
