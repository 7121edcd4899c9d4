//! YAML, in which a bare `no` or `null` in a list is a word like any other.

use std::str::Chars;

use yaml_rust2::Event;
use yaml_rust2::parser::Parser;

use super::node::{Node, deeper};
use crate::list::error::ListErrorKind;

/// A list of the file's documents.
pub(super) fn parse(text: &str) -> Result<Node, ListErrorKind> {
    Ok(Node::group(1, String::new(), items(&mut Parser::new_from_str(text), false, 0)?))
}

/// The nodes up to the end of a sequence or a mapping.
fn items(
    parser: &mut Parser<Chars<'_>>,
    is_keyed: bool,
    depth: usize,
) -> Result<Vec<Node>, ListErrorKind> {
    let (mut nodes, mut key) = (Vec::new(), None);
    loop {
        let (event, place) = parser.next_token().map_err(|error| ListErrorKind::BadMarkup {
            format: "YAML",
            line: error.marker().line(),
        })?;
        let (line, is_key) = (place.line(), is_keyed && key.is_none());
        let name: String = key.take().unwrap_or_default();
        let node = match event {
            Event::SequenceEnd | Event::MappingEnd | Event::StreamEnd => return Ok(nodes),
            Event::Scalar(text, ..) => {
                let is_null = text == "~" || (text == "null" && !name.is_empty());
                Node::new(line, name, if is_null { "" } else { &text })
            }
            // Its words were read where they first stood.
            Event::Alias(_) => Node::new(line, name, ""),
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                let is_keyed = matches!(event, Event::MappingStart(..));
                Node::group(line, name, items(parser, is_keyed, deeper(depth, line)?)?)
            }
            _ => continue,
        };
        if is_key { key = Some(node.text) } else { nodes.push(node) }
    }
}
