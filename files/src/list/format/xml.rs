//! XML, such as Android's string arrays. An element's key is its `name`, or else its tag.

use std::collections::HashMap;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::node::{LineCounter, Node, deeper};
use crate::list::error::ListErrorKind;

pub(super) fn parse(text: &str) -> Result<Node, ListErrorKind> {
    let (mut reader, mut lines) = (Reader::from_str(text), LineCounter::new(text));
    reader.config_mut().expand_empty_elements = true;
    let (mut open, mut parents) = (Node::default(), Vec::new());
    loop {
        let line = lines.at(reader.buffer_position() as usize);
        let broken = || ListErrorKind::BadMarkup { format: "XML", line };
        match reader.read_event().map_err(|_| broken())? {
            Event::Start(tag) => {
                deeper(parents.len(), line)?;
                parents.push(std::mem::replace(&mut open, element(&tag, line).ok_or_else(broken)?));
            }
            Event::End(tag) => {
                let closed = std::mem::replace(&mut open, parents.pop().ok_or_else(broken)?);
                open.items.push(finished(closed, tag.local_name().as_ref()));
            }
            Event::Text(text) => open.text += &text,
            Event::CData(text) => open.text += &text,
            Event::GeneralRef(name) => {
                let written = format!("&{};", &*name);
                open.text += unescape(&written).as_deref().unwrap_or(&written);
            }
            Event::Eof if parents.is_empty() => return Ok(finished(open, "text")),
            Event::Eof => return Err(broken()),
            _ => {}
        }
    }
}

fn element(tag: &BytesStart<'_>, line: usize) -> Option<Node> {
    let mut node = Node::new(line, tag.local_name().as_ref().into(), "");
    for attribute in tag.attributes() {
        let attribute = attribute.ok()?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
        match attribute.key.as_ref() {
            "name" => node.key = value.into(),
            // These are about the file, as `xmlns:tools` and `translatable` are.
            key if key.contains(':') || matches!(key, "xmlns" | "translatable") => {}
            key => node.items.push(Node::new(line, key.into(), &value)),
        }
    }
    Some(node)
}

/// Makes a list of the children that share a key, and a member of text that stands beside them.
fn finished(Node { line, key, text, items, .. }: Node, tag: &str) -> Node {
    if items.is_empty() {
        return Node::new(line, key, text.trim());
    }
    let own =
        Some(text.trim()).filter(|it| !it.is_empty()).map(|it| Node::new(line, tag.into(), it));
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for mut item in own.into_iter().chain(items) {
        let place = *places.entry(std::mem::take(&mut item.key)).or_insert_with_key(|key| {
            groups.push(Node::group(item.line, key.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[place].items.push(item);
    }
    let is_list = |group: &Node| group.items.len() > 1 || group.key == "item";
    if let [only] = &mut groups[..]
        && is_list(only)
    {
        return Node::group(line, key, std::mem::take(&mut only.items));
    }
    let members = groups.into_iter().map(|mut group| match is_list(&group) {
        true => group,
        false => Node { key: group.key, ..group.items.remove(0) },
    });
    Node::group(line, key, members.collect())
}
