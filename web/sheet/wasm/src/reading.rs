//! The list reader, with a button in the place of each option that it advises.

use std::path::Path;

use lexicade_files::{Advice, Column, ListErrorKind, ListOptions, Report};
use serde::Deserialize;
use serde_json::{Value, json};

/// A file's name, and what the teacher has chosen.
#[derive(Deserialize)]
pub struct Source {
    name: Option<String>,
    column: Option<String>,
    encoding: Option<String>,
}

pub fn read(bytes: &[u8], Source { name, column, encoding }: Source) -> Value {
    let mut options = ListOptions::default();
    (options.column, options.encoding) = (column.as_deref().map(Column::from), encoding);
    let (words, title, notes) = match options.listing_of(bytes, name.as_deref().map(Path::new)) {
        Ok(list) => (list.entries, list.title, notes(&list.report)),
        Err(cause) => (Vec::new(), None, refusal(cause)),
    };
    json!({ "words": words, "title": title, "notes": notes })
}

/// A note's advice is its last clause. No note has a tab of its own.
fn notes(report: &Report) -> Vec<Value> {
    let spell = |advice: &Advice| match advice {
        Advice::AllColumns => "\tall".into(),
        Advice::ColumnNamed(name) => format!("\t{name}"),
        _ => "\t".into(),
    };
    let with_button = |text: &String| match text.split_once('\t') {
        Some((text, column)) => {
            let text = text.rsplit_once("; ").map_or(text, |(before, _)| before);
            note(text, Vec::from_iter((!column.is_empty()).then(|| choice(column, column))))
        }
        None => note(text, Vec::new()),
    };
    report.worded(spell).notes.iter().map(with_button).collect()
}

fn refusal(cause: ListErrorKind) -> Vec<Value> {
    let every_word = choice("all", "");
    vec![match cause {
        ListErrorKind::NoWords(report) => {
            return [vec![note("no word was found", Vec::new())], notes(&report)].concat();
        }
        // Each is such as `2 (German)`, or a name in quotes.
        ListErrorKind::UnclearColumn(places) => {
            let button =
                |place: &String| match place.split_once(" (").filter(|_| !place.starts_with('"')) {
                    Some((number, shown)) => choice(number, shown.trim_end_matches(')')),
                    None => choice(place.trim_matches('"'), place.trim_matches('"')),
                };
            let choices = places.iter().map(button).chain([every_word]);
            note("the words could be in more than one place. Which do you want?", choices.collect())
        }
        ListErrorKind::PassedOver { entry, .. } => note(
            &format!("most of the words are stuck to something else, as in {entry}"),
            vec![every_word],
        ),
        ListErrorKind::Undecodable { .. } => {
            let western =
                json!({ "label": "Read it as Western European", "encoding": "windows-1252" });
            note("this file is not saved as UTF-8", vec![western])
        }
        other => note(&other.to_string(), Vec::new()),
    }]
}

fn note(text: &str, choices: Vec<Value>) -> Value {
    json!({ "text": text, "choices": choices })
}

fn choice(column: &str, shown: &str) -> Value {
    let label =
        if column == "all" { "Take every word".into() } else { format!("Take “{shown}”") };
    json!({ "label": label, "column": column })
}
