//! The lines of a `.dic` file.

use std::borrow::Cow;

use super::affixes::Affixes;
use super::flags::Flags;
use super::inflector::Inflector;
use super::rule;

/// What the dictionary says of a word. Of two stems that make the same form, the later here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Unsuggested,
    Plain,
    Forbidden,
}

pub(super) struct Stem<'t> {
    pub line: usize,
    pub stem: Cow<'t, str>,
    pub flags: Flags,
    pub standing: Standing,
    /// It is listed in its own right, and not only as the root of other words.
    pub stands_alone: bool,
}

/// The stem and the flags of a line such as `walk/DSG po:verb`.
fn split(line: &str) -> (&str, &str) {
    let line = line.split('\t').next().unwrap_or(line);
    // A stem may hold a space, but not before a field such as `po:verb`.
    let mut spaces = line.match_indices(' ').map(|(at, _)| at);
    let line =
        spaces.find(|at| line.get(at + 3..at + 4) == Some(":")).map_or(line, |at| &line[..at]);
    let mut slashes = line.match_indices('/').map(|(at, _)| at);
    match slashes.find(|&at| at > 0 && !line[..at].ends_with('\\')) {
        Some(at) => (line[..at].trim(), line[at + 1..].split(' ').next().unwrap_or_default()),
        None => (line.trim(), ""),
    }
}

pub(super) fn listed<'t>(
    text: &'t str,
    affixes: &Affixes,
    inflector: &Inflector<'_>,
) -> Vec<Stem<'t>> {
    let lines = (1..).zip(text.lines()).map(|(line, text)| (line, split(text)));
    let mut lines =
        lines.filter(|(_, (stem, _))| !stem.is_empty() && !stem.starts_with('#')).peekable();
    lines.next_if(|(_, (count, _))| count.starts_with(|c: char| c.is_ascii_digit()));
    let entry = |(line, (stem, flags)): (usize, (&'t str, &str))| {
        let (stem, flags) =
            (affixes.without_ignored(stem), affixes.notation.flags(flags.as_bytes()));
        let mut stands_alone = !flags.has(affixes.marks.needs_affix);
        if !stands_alone {
            // French has an empty suffix for the singular, and so needs an affix on most nouns.
            let length = rule::length(&stem) as usize;
            inflector.inflect(&stem, &flags, length, &mut |form| stands_alone |= form == stem);
        }
        let standing = standing(&flags, affixes);
        stands_alone &= !flags.has(affixes.marks.only_in_compound);
        Stem {
            line,
            stem,
            flags,
            standing,
            stands_alone: stands_alone || standing == Standing::Forbidden,
        }
    };
    lines.map(entry).collect()
}

fn standing(flags: &Flags, Affixes { marks, .. }: &Affixes) -> Standing {
    if flags.has(marks.forbidden) || marks.forbids_warned && flags.has(marks.warn) {
        Standing::Forbidden
    } else if flags.has(marks.no_suggest) {
        Standing::Unsuggested
    } else {
        Standing::Plain
    }
}
