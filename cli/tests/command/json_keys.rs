//! The keys of everything that is printed as JSON, and the type of each.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Home, WINNING_ROUND};

/// Between them they print every key.
const COMMANDS: &[&str] = &[
    "solve cat dog",
    "solve cat dog --all",
    "solve cat dog --count",
    "solve cat dog --familiar",
    "check cat cot",
    "check cat dog",
    "puzzle --seed 1 --solution",
    "puzzle --seed 1 --solution --ends ends.txt",
    "daily --date 2027-01-01 --solution",
    "calendar --from 2026-11-30 --solution",
    "define cat",
    "find cat",
    "distances ladder",
    "stats --length 3",
    "scores",
    "record",
    "table info ends.txt --language de",
    "table build --lengths 3 --output three.lxt",
];

/// A line for each key under `value`, as in `find cat => [].word: string`.
fn describe(path: &str, value: &Value, lines: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(members) => {
            return members
                .iter()
                .for_each(|(key, it)| describe(&format!("{path}.{key}"), it, lines));
        }
        Value::Array(items) => {
            return items.iter().for_each(|item| describe(&format!("{path}[]"), item, lines));
        }
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    lines.insert(format!("{path}: {kind}"));
}

#[test]
fn json_keys_are_only_ever_added() {
    let home = Home::new();
    home.write("ends.txt", "ship\nshop\n");
    home.feed("", format!("{WINNING_ROUND}JJ\n")).ok();
    let mut now = BTreeSet::new();
    for command in COMMANDS {
        let path = format!("{command} => ");
        for line in home.run(&format!("{command} --json")).out.lines() {
            describe(&path, &serde_json::from_str(line).unwrap(), &mut now);
        }
    }
    let released: BTreeSet<_> = include_str!("../json.txt").lines().map(String::from).collect();
    let lost: Vec<_> = released.difference(&now).collect();
    let new: Vec<_> = now.difference(&released).cloned().collect();
    assert!(lost.is_empty(), "scripts may rely on these: {lost:?}");
    assert!(new.is_empty(), "add these to tests/json.txt:\n{}\n", new.join("\n"));
}

#[test]
fn every_subcommand_that_prints_json_is_tried() {
    let flags = include_str!("../flags.txt").lines();
    for path in flags.filter_map(|flag| flag.strip_prefix("lexicade ")?.strip_suffix(" --json")) {
        assert!(COMMANDS.iter().any(|command| command.starts_with(path)), "{path}");
    }
}
